import { NOTHING } from "../puzzle/kinds.js";
import type { Workshop } from "../puzzle/recipe.js";

const MICROSECONDS_PER_CELL = 0.1;

interface Spot {
  readonly line: readonly number[];
  readonly start: number;
  readonly isAcross: boolean;
  readonly score: number;
}

export interface Layout {
  readonly words: readonly string[];
  /** The letter in each cell, or `.`. */
  readonly cells: readonly string[];
}

/** Lays up to `most` of the words into one crossword, trying them in their order and each where it crosses most. */
export function layOut(workshop: Workshop, words: readonly string[], most: number): Layout {
  const { grid, random } = workshop;
  const cells = grid.cells.map(() => NOTHING);
  const laid: string[] = [];
  const isFilled = (cell: number | undefined): boolean => (cells[cell ?? -1] ?? NOTHING) !== NOTHING;

  /** How many words it would cross, or -1 if it does not fit. */
  const crossings = (letters: readonly string[], line: readonly number[], start: number, isAcross: boolean): number => {
    if (isFilled(line[start - 1]) || isFilled(line[start + letters.length])) return -1;
    let count = 0;
    for (let i = 0; i < letters.length; i++) {
      const cell = line[start + i];
      if (isFilled(cell)) {
        if (cells[cell] !== letters[i] || isFilled(line[start + i + 1])) return -1;
        count++;
      } else if (isFilled(grid.step(cell, isAcross ? "n" : "w")) || isFilled(grid.step(cell, isAcross ? "s" : "e"))) {
        return -1;
      }
    }
    return count;
  };

  const lay = (word: string, leastCrossings: number): boolean => {
    workshop.spend(MICROSECONDS_PER_CELL * grid.size);
    const letters = [...word];
    let best: Spot | undefined;
    for (const isAcross of [true, false]) {
      for (const line of isAcross ? grid.rows : grid.columns) {
        for (let start = 0; start + letters.length <= line.length; start++) {
          const crossed = crossings(letters, line, start, isAcross);
          const score = crossed < leastCrossings ? -1 : crossed + random.next();
          if (score > (best?.score ?? -1)) best = { line, start, isAcross, score };
        }
      }
    }
    if (best === undefined) return false;
    for (const [i, letter] of letters.entries()) cells[best.line[best.start + i]] = letter;
    return laid.push(word) > 0;
  };

  const waiting = [...words];
  while (laid.length < most) {
    // A word that crosses two others closes a ring, which is what holds a crossword in place.
    let index = laid.length > 2 ? waiting.findIndex((word) => lay(word, 2)) : -1;
    if (index < 0) index = waiting.findIndex((word) => lay(word, Math.min(1, laid.length)));
    if (index < 0) break;
    waiting.splice(index, 1);
  }
  return { words: laid, cells };
}
