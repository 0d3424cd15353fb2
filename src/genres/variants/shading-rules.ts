import { shade } from "../../puzzle/answers.js";
import { MARKED } from "../../puzzle/board.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Rule } from "../../puzzle/rule.js";
import { connected } from "../../rules/connected.js";
import { localRule } from "../../rules/local-rule.js";
import { noBlock, shaded, unshaded } from "../../rules/shading.js";
import { cellsNamed } from "../../techniques/names.js";
import { fours } from "../rooms/aqre/fours.js";
import type { ExtraRule } from "./extra-rule.js";

function onShading(id: string, name: string, rule: () => Rule): ExtraRule {
  const fits = ({ answer }: Genre): boolean => answer.layers.includes(shade) && answer.sheets === undefined;
  return { id, name, needs: "one grid is shaded", ruleFor: (genre) => (fits(genre) ? rule() : undefined) };
}

function noFourShaded(): Rule {
  return localRule({
    id: "no-four-shaded",
    text: "No four shaded cells may follow one another in a row or column.",
    layer: shade,
    scopes: fours,
    says: ({ cells }, puzzle) => `${cellsNamed(puzzle, cells)} are not all shaded`,
    holds: (tokens) => tokens.some((token) => token !== MARKED),
  });
}

export const shadingRules: readonly ExtraRule[] = [
  onShading("no-four", "No Four", noFourShaded),
  onShading("no-shaded-2x2", "No Shaded 2x2", () => noBlock(shaded, "no-shaded-2x2")),
  onShading("no-unshaded-2x2", "No Unshaded 2x2", () => noBlock(unshaded, "no-unshaded-2x2")),
  onShading("connected-unshaded", "Connected Unshaded", () => connected(unshaded, { id: "unshaded-connected" })),
];
