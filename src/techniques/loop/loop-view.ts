import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { type Grid, HEADINGS } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Lattice, latticeOf } from "../../puzzle/lattice.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
import type { CellSet } from "../../rules/cell-set.js";
import { type Fact, holding } from "../fact.js";
import type { Position } from "../position.js";
import { marksOfSet, viewOf } from "../set-view.js";
import { siteName } from "../wording.js";

/** What clues and marks, lines apart, say of whether the loop passes a node. */
export interface Visits {
  /** 1 if it must, -1 if it must not, and otherwise 0. */
  state(position: Position, node: number): number;
  /** The marks that say so, if any do. */
  facts(position: Position, node: number, isVisited: boolean): Fact[];
  /** A node that it must pass, in words that say why, where its name alone does not: "the 3 at r2c3". */
  describe?(position: Position, node: number): string;
}

export interface Loop {
  readonly layer: MarkLayer;
  readonly visits: Visits;
}

/** A loop with the rules that make it one: `passes` gives each node two lines or none, and `single` forbids a second loop. */
export interface RuledLoop {
  readonly loop: Loop;
  readonly passes: Rule;
  readonly single: Rule;
}

export interface NodeScope extends Scope {
  readonly node: number;
  readonly links: readonly number[];
  /** The node and then its links, where the nodes are numbered on after the links. */
  readonly star: readonly number[];
}

export const nodeScopes = oncePer((grid: Grid) =>
  oncePer((layer: MarkLayer): NodeScope[] => {
    const { graph, cellsAt } = latticeOf(grid, layer.place);
    return graph.edgesAt.map((links, node) => {
      const star = [graph.edges.length + node];
      for (let i = 0; i < links.length; i++) star.push(links[i]);
      return { cells: cellsAt(node), node, links, star };
    });
  }),
);

const UNKNOWN: Visits = { state: () => 0, facts: () => [] };
const visitsByLits = new WeakMap<object, Visits>();

/** Lets techniques read the nodes of a loop where they are not just the sites with certain marks. */
export function withVisits(set: CellSet, visits: Visits): CellSet {
  visitsByLits.set(set.lits, visits);
  return set;
}

function visitsOf(set: CellSet): Visits {
  const declared = visitsByLits.get(set.lits);
  if (declared !== undefined || marksOfSet(set) === undefined) return declared ?? UNKNOWN;
  return {
    state: (position, node) => viewOf(position, set).state(node),
    facts: (position, node, isVisited) => viewOf(position, set)[isVisited ? "areIn" : "areOut"]([node]),
  };
}

/** The loop on a layer that passes just the nodes of a set. */
export function loopThrough(set: CellSet, layer: MarkLayer): Loop {
  return { layer, visits: visitsOf(set) };
}

/** Whether anything but a line can show that the loop passes a node. */
export function hasKnownVisits({ visits }: Loop): boolean {
  return visits !== UNKNOWN;
}

/** What a position knows of a loop. */
export class LoopView {
  readonly lattice: Lattice;
  readonly graph: Grid;

  constructor(
    readonly position: Position,
    readonly loop: Loop,
  ) {
    this.lattice = latticeOf(position.grid, loop.layer.place);
    this.graph = this.lattice.graph;
  }

  /** 1 for a line, -1 for a link that is crossed out or off the grid, and otherwise 0. */
  state(link: number): number {
    if (link < 0) return -1;
    const token = this.position.token(this.loop.layer, link);
    return token === "" ? 0 : token === MARKED ? 1 : -1;
  }

  linesAt(node: number): number[] {
    return this.graph.edgesAt[node].filter((link) => this.state(link) > 0);
  }

  openAt(node: number): number[] {
    return this.graph.edgesAt[node].filter((link) => this.state(link) === 0);
  }

  /** How many of a node's links have the state. */
  countAt(node: number, state: number): number {
    let count = 0;
    for (const link of this.graph.edgesAt[node]) if (this.state(link) === state) count++;
    return count;
  }

  /** The links that are not crossed out. */
  exitsAt(node: number): number[] {
    return this.graph.edgesAt[node].filter((link) => this.state(link) >= 0);
  }

  beyond(node: number, link: number): number {
    const ends = this.graph.edges[link];
    return ends[0] === node ? ends[1] : ends[0];
  }

  /** The way from a node to another in its row or column, such as "up". */
  heading(from: number, to: number): string {
    const isAcross = this.graph.y(from) === this.graph.y(to);
    return HEADINGS[to > from ? (isAcross ? 1 : 2) : isAcross ? 3 : 0];
  }

  /** The links from a node along a passage with no side ways, and its nodes after the first. */
  passageFrom(start: number, first: number): { links: number[]; nodes: number[] } {
    const [links, nodes] = [[first], [this.beyond(start, first)]];
    for (let node = nodes[0]; node !== start && this.countAt(node, 1) === 0; ) {
      const ways = this.openAt(node).filter((link) => link !== links[links.length - 1]);
      if (ways.length !== 1) break;
      node = this.beyond(node, ways[0]);
      links.push(ways[0]);
      nodes.push(node);
    }
    return { links, nodes };
  }

  visit(node: number): number {
    return this.loop.visits.state(this.position, node);
  }

  visited(node: number, isVisited = true): Fact[] {
    return this.loop.visits.facts(this.position, node, isVisited);
  }

  /** Why the loop must pass a node, as premises, or undefined if it need not. */
  whyNeeded(node: number): Fact[] | undefined {
    if (this.visit(node) > 0) return this.visited(node);
    const lines = this.linesAt(node);
    return lines.length > 0 ? this.drawn([lines[0]]) : undefined;
  }

  drawn(links: readonly number[]): Fact[] {
    return links.map((link) => holding(this.loop.layer, link, MARKED));
  }

  crossed(links: readonly number[]): Fact[] {
    return links.filter((link) => link >= 0).map((link) => holding(this.loop.layer, link, NOTHING));
  }

  /** As premises: those of the links that are decided. */
  known(links: readonly number[]): Fact[] {
    return this.position.known(this.loop.layer, [...new Set(links.filter((link) => link >= 0))]);
  }

  knownAt(nodes: readonly number[]): Fact[] {
    return this.known(nodes.flatMap((node) => this.graph.edgesAt[node]));
  }

  crossesAt(nodes: readonly number[]): Fact[] {
    return this.knownAt(nodes).filter(({ token }) => token === NOTHING);
  }

  undecided(links: readonly number[]): number[] {
    return links.filter((link) => this.state(link) === 0);
  }

  nameOf(node: number): string {
    return this.lattice.nameOf(node);
  }

  /** The name of a node whose `visit` is 1. */
  neededName(node: number): string {
    return this.loop.visits.describe?.(this.position, node) ?? this.nameOf(node);
  }

  linkName(link: number): string {
    return siteName(this.position.puzzle, this.loop.layer, link);
  }

  cellsAt(nodes: readonly number[]): number[] {
    return [...new Set(nodes.flatMap((node) => this.lattice.cellsAt(node)))];
  }
}

const views = oncePer((position: Position) => oncePer((loop: Loop) => new LoopView(position, loop)));

export function loopView(position: Position, loop: Loop): LoopView {
  return views(position)(loop);
}
