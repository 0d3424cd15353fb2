// What follows from there being just one loop.

import { DistinctList, gathered } from "../../puzzle/lists.js";
import type { Constraint } from "../../puzzle/rule.js";
import type { Fact } from "../fact.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { hasKnownVisits, type Loop, type LoopView, loopView, type NodeScope, nodeScopes } from "./loop-view.js";

interface Ring {
  readonly nodes: ReadonlySet<number>;
  readonly links: readonly number[];
}

function lineOnFrom(view: LoopView, node: number, last: number, added: readonly number[]): number | undefined {
  for (const link of view.graph.edgesAt[node]) {
    if (link !== last && (added.includes(link) || view.state(link) > 0)) return link;
  }
  return undefined;
}

/** The ring that the lines and the `added` links make through `first`, if it has no node below `least`. */
function ringThrough(view: LoopView, first: number, added: readonly number[], least = 0): Ring | undefined {
  const [start, second] = view.graph.edges[first];
  const nodes = new DistinctList([start]);
  const links = [first];
  for (let node = second, last = first; node !== start; node = view.beyond(node, last)) {
    if (node < least || nodes.has(node)) return undefined;
    nodes.add(node);
    const next = lineOnFrom(view, node, last, added);
    if (next === undefined) return undefined;
    links.push(next);
    last = next;
  }
  return { nodes: new Set(nodes.items), links };
}

export interface LeftOut {
  readonly node: number;
  /** Such as "the line at r2c3". */
  readonly name: string;
  readonly premises: readonly Fact[];
}

/** A node that the loop must pass and that is not among some nodes. One next to them is preferred. */
export function leftOutOf(view: LoopView, nodes: ReadonlySet<number>): LeftOut | undefined {
  const isLeftOut = (node: number): boolean => !nodes.has(node) && view.whyNeeded(node) !== undefined;
  const node =
    gathered([...nodes], (each) => view.graph.neighbours[each]).find(isLeftOut) ?? view.graph.cells.find(isLeftOut);
  if (node === undefined) return undefined;
  const name = view.visit(node) > 0 ? view.neededName(node) : `the line at ${view.nameOf(node)}`;
  return { node, name, premises: view.whyNeeded(node) ?? [] };
}

export interface EarlyClosing {
  /** Such as "the line at r2c3". */
  readonly leftOut: string;
  /** Those of the links that are part of the ring. */
  readonly added: readonly number[];
  readonly premises: readonly Fact[];
  /** Those of the place that is left out. */
  readonly cells: readonly number[];
}

/** What goes wrong if drawing some links would close a loop before it is complete. */
export function earlyClosing(view: LoopView, added: readonly number[]): EarlyClosing | undefined {
  const ring = ringThrough(view, added[0], added);
  const leftOut = ring && leftOutOf(view, ring.nodes);
  if (ring === undefined || leftOut === undefined) return undefined;
  return {
    leftOut: leftOut.name,
    added: ring.links.filter((link) => added.includes(link)),
    premises: [...view.known(ring.links), ...leftOut.premises],
    cells: view.cellsAt([leftOut.node]),
  };
}

function closesTooEarly(view: LoopView, { node }: NodeScope): Finding[] | undefined {
  if (view.countAt(node, 1) !== 1) return undefined;
  return gathered(view.openAt(node), (link) => {
    const { links, nodes } = view.passageFrom(node, link);
    const end = nodes[nodes.length - 1];
    const closing = end > node && view.countAt(end, 1) === 1 ? earlyClosing(view, links) : undefined;
    if (closing === undefined) return [];
    const joining = links.length === 1 ? "Joining them" : `Joining them by way of ${view.nameOf(nodes[0])}`;
    return {
      marks: view.crossed(links),
      extraCost: links.length === 1 ? 0 : 0.5,
      argue: () => ({
        because:
          view.lattice.nodes === "cell"
            ? `${view.nameOf(node)} and ${view.nameOf(end)} are the two ends of one line. ${joining} would close the loop and leave out ${closing.leftOut}`
            : `going on along ${view.linkName(link)} would join the two ends of one line, and close the loop while other lines are left out`,
        premises: [...closing.premises, ...view.crossesAt(nodes.slice(0, -1))],
        cells: view.cellsAt([node, end]),
        picture: { supposed: view.drawn(links), breaks: closing.cells },
      }),
    };
  });
}

function thirdExit(view: LoopView, { node }: NodeScope): Finding[] | undefined {
  const exits = view.openAt(node);
  if (exits.length !== 3 || view.visit(node) <= 0 || view.countAt(node, 1) > 0) return undefined;
  return gathered(exits, (third) => {
    const others = exits.filter((link) => link !== third);
    const ends = others.map((link) => view.beyond(node, link));
    const closing = ends.every((end) => view.countAt(end, 1) === 1) ? earlyClosing(view, others) : undefined;
    if (closing === undefined) return [];
    const [first, second] = ends.map((end) => view.nameOf(end));
    return {
      marks: view.drawn([third]),
      argue: () => ({
        because: `the loop uses two of the three exits of ${view.neededName(node)}. Going to both ${first} and ${second} would close the loop and leave out ${closing.leftOut}`,
        so: `it uses the third, to ${view.nameOf(view.beyond(node, third))}`,
        premises: [...closing.premises, ...view.visited(node), ...view.knownAt([node])],
        picture: { supposed: view.drawn(others), breaks: closing.cells },
      }),
    };
  });
}

/** A ring is found from its first node alone, where it runs right and down. */
function closedRing(view: LoopView, { node }: NodeScope): Finding | undefined {
  const { graph } = view;
  const right = graph.edgeTowards(node, "e");
  if (view.state(right) <= 0 || view.state(graph.edgeTowards(node, "s")) <= 0) return undefined;
  const ring = ringThrough(view, right, [], node);
  if (ring === undefined) return undefined;
  const leftOut = leftOutOf(view, ring.nodes);
  if (leftOut !== undefined) {
    return broken(() => ({
      because: `the loop would close too early and leave out ${leftOut.name}`,
      premises: [...view.drawn(ring.links), ...leftOut.premises],
      cells: view.cellsAt([...ring.nodes]),
      picture: { breaks: view.cellsAt([leftOut.node]) },
    }));
  }
  const rest = graph.cells.filter((other) => !ring.nodes.has(other) && view.visit(other) === 0);
  const off = rest.flatMap((other) => view.visited(other, false));
  return {
    marks: [...off, ...view.crossed(view.undecided(graph.edges.map((_, link) => link)))],
    argue: () => ({
      because: "the loop is closed",
      so: off.length === 0 ? "there are no more lines" : "all the cells that it has missed stay off it",
      premises: view.drawn(ring.links),
      cells: [],
    }),
  };
}

/** `passes` is the rule that gives each node two lines or none. */
export function closingTechniques(loop: Loop, passes: Constraint): Technique[] {
  const atNodes = (
    about: Pick<Technique, "id" | "name" | "text" | "cost">,
    find: (view: LoopView, scope: NodeScope) => Finding | Finding[] | undefined,
  ): Technique =>
    defineTechnique<NodeScope>({
      ...about,
      needs: [passes],
      scopes: ({ grid }) => nodeScopes(grid)(loop.layer),
      find: (position, scope) => find(loopView(position, loop), scope),
    });
  const byThirdExit = atNodes(
    {
      id: "third-exit",
      name: "The third exit",
      text: "If two of a cell's three exits lead to the two ends of one line, the loop cannot take both, so it takes the third.",
      cost: 3,
    },
    thirdExit,
  );
  return [
    atNodes(
      {
        id: "loop-closed",
        name: "The loop is closed",
        text: "Once the loop is closed, nothing more joins it.",
        cost: 1,
      },
      closedRing,
    ),
    atNodes(
      {
        id: "closing-too-early",
        name: "Closing too early",
        text: "There is only one loop, so the two ends of a line may not meet while anything else still has to join it.",
        cost: 2,
      },
      closesTooEarly,
    ),
    ...(hasKnownVisits(loop) ? [byThirdExit] : []),
  ];
}
