import { counted } from "../../puzzle/counted.js";
import { wholeGrid } from "../../puzzle/rule.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { type Loop, loopView } from "./loop-view.js";
import { type Network, sealedAreas } from "./sealed-areas.js";

/** Lines on a network, of which an even number meet at each node. */
export interface EvenLines {
  readonly graph: Network;
  /** 1 for a line, -1 for a link that is ruled out, and otherwise 0. */
  state(link: number): number;
  drawn(links: readonly number[]): Fact[];
  crossed(links: readonly number[]): Fact[];
  knownAt(nodes: readonly number[]): Fact[];
  cellsAt(nodes: readonly number[]): number[];
  linkName(link: number): string;
}

/** `noun` is what the lines make: "loop". */
export function looseEnds(linesOf: (position: Position) => EvenLines, noun: string): Technique {
  return defineTechnique({
    id: "loose-ends",
    name: "Ends pair off",
    text: `The ${noun} leaves an area as often as it enters, so the loose ends in it pair off. If the area has one way out, that is used when their number is odd, and not when it is even.`,
    cost: 4,
    scopes: wholeGrid,
    find(position) {
      const lines = linesOf(position);
      const { graph } = lines;
      const states = graph.edges.map((_, link) => lines.state(link));
      const isEnd = (node: number): boolean => graph.edgesAt[node].filter((link) => states[link] > 0).length % 2 === 1;
      const areas = sealedAreas(graph, (link) => states[link] === 0, isEnd);
      return areas.flatMap(({ door, size, ends, nodes }): Finding | Finding[] => {
        const isOdd = ends % 2 === 1;
        const argue = (because: string, so?: string): Argument => {
          const cells = lines.cellsAt(nodes());
          return { because, so, premises: lines.knownAt(nodes()), cells, picture: { groups: [cells] } };
        };
        const holds = ends === 0 ? "no loose end" : counted(ends, "loose end");
        if (door === undefined) {
          const because = `the outlined area would be shut in with ${holds}, and one would find no partner`;
          return isOdd ? broken(() => argue(because)) : [];
        }
        const outcome = isOdd
          ? "Ends join in pairs, and one is left over"
          : ends === 0
            ? "A line that went in could not come out"
            : "Ends join in pairs, and one more would have no partner";
        return {
          marks: isOdd ? lines.drawn([door]) : lines.crossed([door]),
          extraCost: Math.log2(size) / 2,
          argue: () =>
            argue(
              `the outlined area holds ${holds}, and its only way out is ${lines.linkName(door)}. ${outcome}`,
              `the ${noun} ${isOdd ? "takes" : "does not take"} that way`,
            ),
        };
      });
    },
  });
}

export function looseEndsOfLoop(loop: Loop): Technique {
  return looseEnds((position) => loopView(position, loop), "loop");
}
