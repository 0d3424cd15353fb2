import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";
import type { Diagram } from "./diagram.js";
import { laidEndToEnd } from "./graph.js";

/** For each position of a line, a literal for each symbol. Other constraints must make exactly one of them true. */
export type Choices = readonly (readonly Lit[])[];

/** The line spells a path of a diagram. It strikes out every symbol that lies on no such path. */
export class DiagramPath extends StockPropagator {
  constructor({ symbols, root, exits, targets }: Diagram, choices: Choices) {
    super("diagramPath", [symbols, root, exits, targets, choices.length, laidEndToEnd(choices).next]);
  }
}
