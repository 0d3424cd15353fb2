import type { MarkLayer } from "./board.js";
import { siteCount } from "./place.js";
import type { Puzzle } from "./puzzle.js";

/** Links in a row that always hold the same token, as the edges under one bridge do. */
export interface Stretch {
  readonly sites: readonly number[];
  /** The two nodes that it joins. */
  readonly ends: readonly [number, number];
}

const NONE: readonly undefined[] = [];

/** For each site of a layer, the stretch that it is part of, if any. */
export function stretchesBySite(puzzle: Puzzle, layer: MarkLayer): readonly (Stretch | undefined)[] {
  if (layer.stretches === undefined) return NONE;
  return puzzle.once(layer, () => {
    const bySite = new Array<Stretch | undefined>(siteCount(puzzle.grid, layer)).fill(undefined);
    for (const stretch of layer.stretches?.(puzzle) ?? []) for (const site of stretch.sites) bySite[site] = stretch;
    return bySite;
  });
}

/** A site and those that are marked with it. The first one stands for them all. */
export function markedWith(puzzle: Puzzle, layer: MarkLayer, site: number): readonly number[] {
  return stretchesBySite(puzzle, layer)[site]?.sites ?? [site];
}

/** Of the marks along a stretch, only the middle one: to count it once, or to point at it. */
export function onePerStretch<M extends { layer: string; site: number }>(puzzle: Puzzle, marks: readonly M[]): M[] {
  return marks.filter(({ layer: name, site }) => {
    const layer = puzzle.genre.answer.layers.find((each) => each.name === name);
    const sites = layer === undefined ? [site] : markedWith(puzzle, layer, site);
    return sites[(sites.length - 1) >> 1] === site;
  });
}
