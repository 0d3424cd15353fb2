// The eight places round a cell as bits, clockwise from north.

import { range } from "../../puzzle/grid.js";
import { sizeOf } from "../sums/digits.js";

export const WHOLE_RING = 255;
export const PLACES: readonly number[] = range(8);

export function placesOf(bits: number): number[] {
  return PLACES.filter((place) => (bits >> place) & 1);
}

/** The places next to some places. */
export function beside(bits: number): number {
  return ((bits << 1) | (bits >> 7) | (bits >> 1) | (bits << 7)) & WHOLE_RING & ~bits;
}

/** The unbroken stretch of `within` that holds the places of `seed`. */
export function arcThrough(seed: number, within: number): number {
  let arc = seed;
  while ((beside(arc) & within) !== 0) arc |= beside(arc) & within;
  return arc;
}

const arcs: (readonly number[])[] = [];

/** The unbroken stretches of some places. */
export function arcsOf(bits: number): readonly number[] {
  arcs[bits] ??= [...new Set(placesOf(bits).map((place) => arcThrough(1 << place, bits)))];
  return arcs[bits];
}

/** The lengths of the stretches, in ascending order. */
export function runsIn(bits: number): number[] {
  return arcsOf(bits)
    .map(sizeOf)
    .sort((a, b) => a - b);
}

/** Every set that can be made of some places. */
export function subsetsOf(bits: number): number[] {
  const subsets = [0];
  for (let subset = bits; subset !== 0; subset = (subset - 1) & bits) subsets.push(subset);
  return subsets;
}
