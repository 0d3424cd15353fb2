// Plays a solver who shares ring clues out among sheets by asking only where each clue still fits.
import type { Grid } from "../../../puzzle/grid.js";

/** A clue that one sheet could show. */
export interface SheetClue {
  readonly sheet: number;
  readonly cell: number;
  readonly token: string;
  readonly ring: readonly number[];
  /** The ways to fill the ring, as bits. */
  readonly fillings: readonly number[];
}

const SHADED = 1;
const UNSHADED = -1;
const NO_FIT = -1;

/** The places of the ring that are shaded in every filling that fits, and eight bits higher those shaded in any. */
function fit({ cell, ring, fillings }: SheetClue, known: Int8Array): number {
  if (known[cell] === SHADED) return NO_FIT;
  let decided = 0;
  let shaded = 0;
  for (let place = 0; place < 8; place++) {
    if (ring[place] < 0 || known[ring[place]] === 0) continue;
    decided |= 1 << place;
    if (known[ring[place]] === SHADED) shaded |= 1 << place;
  }
  let always = 255;
  let ever = 0;
  let fits = false;
  for (const bits of fillings) {
    if ((bits & decided) !== shaded) continue;
    always &= bits;
    ever |= bits;
    fits = true;
  }
  return fits ? always | (ever << 8) : NO_FIT;
}

/** Marks all that a sheet's clues and the ban on shaded 2x2 blocks settle. */
function settle(grid: Grid, clues: readonly SheetClue[], known: Int8Array): void {
  for (let moved = true; moved; ) {
    moved = false;
    for (const clue of clues) {
      known[clue.cell] = UNSHADED;
      let bits: number | undefined;
      for (let at = 0; at < 8; at++) {
        const cell = clue.ring[at];
        if (cell < 0 || known[cell] !== 0) continue;
        bits ??= fit(clue, known);
        known[cell] = (bits >> at) & 1 ? SHADED : (bits >> (8 + at)) & 1 ? 0 : UNSHADED;
        moved ||= known[cell] !== 0;
      }
    }
    for (const block of grid.blocks) {
      if (known[block[0]] + known[block[1]] + known[block[2]] + known[block[3]] !== 3 * SHADED) continue;
      for (const cell of block) known[cell] ||= UNSHADED;
      moved = true;
    }
  }
}

export interface Sharing {
  /** The clues that were given their sheet, at most one a cell. */
  readonly placed: readonly SheetClue[];
  /** By sheet and cell, 0 if they leave it open. */
  readonly known: readonly Int8Array[];
  /** How often a clue was placed although it still fitted another sheet. */
  readonly leaps: number;
  /** How often a clue was kept off another sheet by its ring, and not at a glance by a shaded cell. */
  readonly misfits: number;
}

/**
 * Places the `offered` clues one by one, always the first of those that fit the fewest other sheets. The sheets' order is
 * that of their first clues, so all sheets but the last are opened by the very first clues in reading order.
 */
export function shareOut(grid: Grid, offered: readonly SheetClue[], sheets: number): Sharing {
  const known = Array.from({ length: sheets }, () => new Int8Array(grid.size));
  const placed: SheetClue[] = [];
  const isTaken = new Uint8Array(grid.size);
  /** For each clue, the other sheets that it still fits, as bits. */
  const others = offered.map((clue) => ((1 << sheets) - 1) ^ (1 << clue.sheet));
  let [leaps, misfits] = [0, 0];
  const placeBest = (among: number, mayBe: (clue: SheetClue) => boolean): boolean => {
    let [best, fewest] = [-1, Infinity];
    for (let at = 0; at < offered.length && fewest > 0; at++) {
      if (isTaken[offered[at].cell] || !mayBe(offered[at])) continue;
      let count = 0;
      for (let sheet = 0; sheet < among; sheet++) count += (others[at] >> sheet) & 1;
      if (count < fewest) [best, fewest] = [at, count];
    }
    if (best < 0) return false;
    const { cell, sheet } = offered[best];
    leaps += fewest;
    for (let other = 0; other < among; other++) if (other !== sheet && known[other][cell] !== SHADED) misfits++;
    placed.push(offered[best]);
    isTaken[cell] = 1;
    settle(
      grid,
      placed.filter((clue) => clue.sheet === sheet),
      known[sheet],
    );
    for (let at = 0; at < offered.length; at++) {
      const isOpen = (others[at] >> sheet) & 1 && !isTaken[offered[at].cell];
      if (isOpen && fit(offered[at], known[sheet]) === NO_FIT) others[at] ^= 1 << sheet;
    }
    return true;
  };
  for (let sheet = 0; sheet < sheets - 1; sheet++) {
    const first = Math.min(
      ...offered.filter((clue) => clue.sheet === sheet && !isTaken[clue.cell]).map(({ cell }) => cell),
    );
    if (placeBest(sheet, (clue) => clue.sheet === sheet && clue.cell <= first + 1))
      isTaken.fill(1, 0, placed[placed.length - 1].cell);
  }
  while (placeBest(sheets, () => true));
  return { placed, leaps, misfits, known };
}
