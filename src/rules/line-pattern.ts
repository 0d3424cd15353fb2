import { type Automaton, type Diagram, unroll, withoutRepeats } from "../propagators/diagram.js";
import { type Choices, DiagramPath } from "../propagators/diagram-path.js";
import { PrefixWalk } from "../propagators/prefix-walk.js";
import type { MarkLayer } from "../puzzle/board.js";
import type { Model } from "../puzzle/model.js";
import { choicesAlong } from "./fillings.js";

const TARGETS_KEPT = 2_000_000;
/** What an entry costs besides its targets. */
const ENTRY_SIZE = 100;
const MOST_SINGLE_SYMBOLS = 10;

const diagrams = new Map<string, Diagram | undefined>();
let kept = 0;

/** A condition on the tokens along some cells. The automaton's symbols are the layer's tokens, in their order. */
interface LinePattern {
  /** Tells this automaton from every other, so that its diagram is built once. */
  readonly key: string;
  readonly automaton: Automaton;
  /** Other rules let no symbol from this one on come twice. The pattern uses that where it can afford to. */
  readonly firstSingle?: number;
}

function diagramOf({ key, automaton, firstSingle }: LinePattern): Diagram | undefined {
  if (diagrams.has(key)) return diagrams.get(key);
  const tracksRepeats = firstSingle !== undefined && automaton.symbols - firstSingle <= MOST_SINGLE_SYMBOLS;
  const diagram = (tracksRepeats ? unroll(withoutRepeats(automaton, firstSingle)) : undefined) ?? unroll(automaton);
  if (kept > TARGETS_KEPT) {
    diagrams.clear();
    kept = 0;
  }
  kept += ENTRY_SIZE + (diagram?.targets.length ?? 0);
  diagrams.set(key, diagram);
  return diagram;
}

/** Posts the pattern as a diagram, unless that would be too large, and says whether it did. */
export function postDiagram(model: Model, layer: MarkLayer, cells: readonly number[], pattern: LinePattern): boolean {
  const diagram = diagramOf(pattern);
  if (diagram !== undefined) model.add(new DiagramPath(diagram, choicesAlong(model, layer, cells)));
  return diagram !== undefined;
}

/** Posts the pattern in the strongest form that its size allows. */
export function postPattern(model: Model, layer: MarkLayer, cells: readonly number[], pattern: LinePattern): void {
  postPatternOn(model, choicesAlong(model, layer, cells), pattern);
}

/** The same for symbols that are not a layer's tokens. */
export function postPatternOn(model: Model, choices: Choices, pattern: LinePattern): void {
  const diagram = diagramOf(pattern);
  model.add(diagram === undefined ? new PrefixWalk(pattern.automaton, choices) : new DiagramPath(diagram, choices));
}
