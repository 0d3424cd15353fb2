import type { Constraint } from "../../puzzle/rule.js";
import type { Technique } from "../technique.js";
import { closingTechniques } from "./closing.js";
import { twoDoors } from "./doors.js";
import { twoExits } from "./exits.js";
import { nodeScopes, type RuledLoop } from "./loop-view.js";

/** What a plain loop gains from knowing of nodes that it must pass. `reasons` are the rules that say so, but for their holder. */
export function visitTechniques({ loop, passes, single }: RuledLoop, reasons: readonly Constraint[] = []): Technique[] {
  const ofOneLoop = [...closingTechniques(loop, passes), twoDoors(loop, passes)];
  return [
    { ...twoExits(loop), needs: [passes, ...reasons], scopes: ({ grid }) => nodeScopes(grid)(loop.layer) },
    ...ofOneLoop.map((technique) => ({ ...technique, needs: [single, passes, ...reasons] })),
  ];
}
