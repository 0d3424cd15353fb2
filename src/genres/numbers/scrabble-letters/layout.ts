import { OFF } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Workshop } from "../../../puzzle/recipe.js";

const MICROSECONDS_PER_WORD = 0.3;

export interface Layout {
  readonly words: readonly string[];
  /** The letter in each cell, or `.`. */
  readonly cells: readonly string[];
}

/** Where a word begins, and whether it runs across. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly isAcross: boolean;
}

/** A crossword that grows a word at a time. */
class Crossword {
  readonly words: string[] = [];
  readonly cells: string[];
  private readonly cellsByLetter = new Map<string, number[]>();

  constructor(private readonly workshop: Workshop) {
    this.cells = workshop.grid.cells.map(() => NOTHING);
  }

  /** Lays a word where it crosses most others, if that is at least `least`. */
  lay(letters: readonly string[], least: number): boolean {
    const { workshop } = this;
    workshop.spend(MICROSECONDS_PER_WORD * (1 + this.words.length));
    let best: Spot | undefined;
    let bestScore = -1;
    for (const spot of this.spotsFor(letters)) {
      const crossed = this.crossings(letters, spot);
      const score = crossed < least ? -1 : crossed + workshop.random.next();
      if (score <= bestScore) continue;
      best = spot;
      bestScore = score;
    }
    if (best !== undefined) this.write(letters, best);
    return best !== undefined;
  }

  /** The first word may begin anywhere, and the others must pass through a letter that is there. */
  private spotsFor(letters: readonly string[]): Spot[] {
    const { grid } = this.workshop;
    const spots: Spot[] = [];
    for (let i = 0; i < letters.length; i++) {
      const anchors = i === 0 && this.words.length === 0 ? grid.cells : this.cellsByLetter.get(letters[i]);
      for (const cell of anchors ?? []) {
        const x = grid.x(cell);
        const y = grid.y(cell);
        if (x >= i && x - i + letters.length <= grid.width) spots.push({ x: x - i, y, isAcross: true });
        if (y >= i && y - i + letters.length <= grid.height) spots.push({ x, y: y - i, isAcross: false });
      }
    }
    return spots;
  }

  /** How many words it would cross, or -1 if it does not fit. */
  private crossings(letters: readonly string[], spot: Spot): number {
    const dx = spot.isAcross ? 1 : 0;
    const dy = 1 - dx;
    let { x, y } = spot;
    if (this.isFilled(x - dx, y - dy)) return -1;
    let count = 0;
    for (let i = 0; i < letters.length; i++, x += dx, y += dy) {
      if (this.isFilled(x, y)) {
        if (this.cells[this.workshop.grid.at(x, y)] !== letters[i] || this.isFilled(x + dx, y + dy)) return -1;
        count++;
      } else if (this.isFilled(x - dy, y - dx) || this.isFilled(x + dy, y + dx)) {
        return -1;
      }
    }
    return this.isFilled(x, y) ? -1 : count;
  }

  private isFilled(x: number, y: number): boolean {
    const cell = this.workshop.grid.at(x, y);
    return cell !== OFF && this.cells[cell] !== NOTHING;
  }

  private write(letters: readonly string[], { x, y, isAcross }: Spot): void {
    const { grid } = this.workshop;
    for (const [i, letter] of letters.entries()) {
      const cell = isAcross ? grid.at(x + i, y) : grid.at(x, y + i);
      if (this.cells[cell] === NOTHING)
        this.cellsByLetter.set(letter, [...(this.cellsByLetter.get(letter) ?? []), cell]);
      this.cells[cell] = letter;
    }
    this.words.push(letters.join(""));
  }
}

/** Lays up to `most` of the words into one crossword, trying them in their order. */
export function layOut(workshop: Workshop, words: readonly string[], most: number): Layout {
  const crossword = new Crossword(workshop);
  const waiting = words.map((word) => [...word]);
  for (let laid = 0; laid < most; laid++) {
    // A word that crosses two others closes a ring, which is what holds a crossword in place.
    let index = laid > 2 ? waiting.findIndex((letters) => crossword.lay(letters, 2)) : -1;
    if (index < 0) index = waiting.findIndex((letters) => crossword.lay(letters, Math.min(1, laid)));
    if (index < 0) break;
    waiting.splice(index, 1);
  }
  return crossword;
}
