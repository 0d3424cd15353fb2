import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";
import { type Fact, holding, lacking } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { sumOf } from "../../../techniques/sums/arithmetic.js";
import { bridges, type Gap, gapsOf, islands, ONE, TWO } from "./bridges.js";

/** An island as techniques see it. */
export interface Island extends Scope {
  readonly site: number;
  /** Infinite for an island without a number. */
  readonly wanted: number;
  readonly name: string;
  readonly links: Link[];
}

/** A gap as seen from one of its ends. */
export interface Link {
  readonly gap: Gap;
  readonly to: Island;
}

export const islandsOf = oncePer((puzzle: Puzzle): readonly Island[] => {
  const bySite = new Map<number, Island>();
  for (const { layer, site, cells, value } of puzzle.clues(islands)) {
    const name = `the ${value === HIDDEN ? "island" : value} at ${puzzle.grid.name(site)}`;
    bySite.set(site, { layer, site, cells, name, wanted: value === HIDDEN ? Infinity : Number(value), links: [] });
  }
  for (const gap of gapsOf(puzzle)) {
    const [from, to] = gap.ends.flatMap((end) => bySite.get(end) ?? []);
    from.links.push({ gap, to });
    to.links.push({ gap, to: from });
  }
  return [...bySite.values()];
});

export function leastOver(position: Position, { sites: [site] }: Gap): number {
  if (position.can(bridges, site, NOTHING)) return 0;
  return position.can(bridges, site, ONE) ? 1 : 2;
}

export function mostOver(position: Position, { sites: [site] }: Gap): number {
  if (position.can(bridges, site, TWO)) return 2;
  return position.can(bridges, site, ONE) ? 1 : 0;
}

export function atLeast({ sites: [site] }: Gap, count: number): Fact[] {
  return count < 1 ? [] : [holding(bridges, site, count === 1 ? ONE : TWO)];
}

export function atMost({ sites: [site] }: Gap, count: number): Fact[] {
  if (count > 1) return [];
  return [count === 1 ? lacking(bridges, site, TWO) : holding(bridges, site, NOTHING)];
}

/** As premises: the bridges that are drawn over the links. */
export function drawnOver(position: Position, links: readonly Link[]): Fact[] {
  return [...new Set(links.map(({ gap }) => gap))].flatMap((gap) => atLeast(gap, leastOver(position, gap)));
}

/** As premises: that the links take no more than they still can. */
export function limitsOf(position: Position, links: readonly Link[]): Fact[] {
  return links.flatMap(({ gap }) => atMost(gap, mostOver(position, gap)));
}

/** How many more bridges the island needs. */
export function needOf(position: Position, { wanted, links }: Island): number {
  return wanted - sumOf(links.map(({ gap }) => leastOver(position, gap)));
}

/** The islands that drawn bridges join to some islands. The search gives up once they need more than `mostNeed`. */
export function groupOf(position: Position, starts: readonly Island[], mostNeed = Infinity): Island[] | undefined {
  const group = new Set(starts);
  let need = 0;
  for (const island of group) {
    need += Math.max(0, needOf(position, island));
    if (need > mostNeed) return undefined;
    for (const { gap, to } of island.links) if (leastOver(position, gap) > 0) group.add(to);
  }
  return [...group];
}
