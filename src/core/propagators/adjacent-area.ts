import { FALSE, Lit } from "../assignment";
import { imply } from "../inference";
import { Ints } from "../lists";
import { LOCAL, Propagator } from "../propagator";
import { cursor, freshStamps } from "../scratch";
import { Graph, NONE } from "./graph";
import { exitCount, exitOverflows, explainExcess, explainRim, findRoom, gather, takeNarrows } from "./groups";

/** Any other note is a node that would bring too many, or the root if there are too many already. */
const TOO_FEW = -1;

/** The hunt for narrows takes a flood for each missing node. With more missing than this, only the first exit is tried. */
const MOST_MISSING = 24;

export class AdjacentArea extends Propagator {
  constructor(
    private graph: Graph,
    private root: i32,
    private area: i32,
    near: Ints,
  ) {
    super();
    this.cost = LOCAL;
    for (let i = 0; i < near.length; i++) {
      this.watch(graph.lits[near[i]]);
      this.watch(graph.lits[near[i]] ^ 1);
    }
  }

  propagate(): bool {
    const graph = this.graph;
    const size = this.area + 1;
    const own = freshStamps(1);
    const count = gather(graph, this.root, size, own);
    const missing = size - count;
    if (missing < 0) return imply(FALSE, this.root);
    let ways = 0;
    for (let i = 0; i < exitCount; i++) {
      if (!exitOverflows(graph, cursor[i], own, missing)) ways++;
      else imply(graph.lits[cursor[i]] ^ 1, cursor[i]);
    }
    if (ways > missing || missing === 0) return true;
    if (!findRoom(graph, count, size)) return imply(FALSE, TOO_FEW);
    takeNarrows(graph, count, size, missing <= MOST_MISSING ? size : count + 1, TOO_FEW);
    return true;
  }

  explain(lit: Lit, note: i32): void {
    if (note === TOO_FEW) explainRim(this.graph, this.root, lit === FALSE ? NONE : lit);
    else explainExcess(this.graph, this.root, note, this.area + 1);
  }
}
