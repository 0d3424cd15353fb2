import { Board } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { tokenAt } from "../../../puzzle/puzzle.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { givensOf, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { digits, type Run, runsOf, type Sums, sumPair, sums } from "./clues.js";
import { Filling } from "./filling.js";
import { blackRound } from "./finishing.js";
import { blackPattern } from "./pattern.js";

/** Longer runs make a puzzle harder, and harder to find. */
const WHITE_SHARE: Readonly<Record<Level, number>> = { easy: 0.68, medium: 0.72, hard: 0.72, expert: 0.72 };
/** How many bits of doubt plain reasoning is to leave. */
const DOUBT: Readonly<Record<Level, number>> = { easy: 0, medium: 8, hard: 35, expert: 55 };
const CHANGES_PER_CELL = 150;
const PROOFS_PER_BIT = 6;
/** A change that adds this many bits of doubt is kept about one time in three. */
const TEMPERATURE = 0.4;

function draftOf(workshop: Workshop, runs: readonly Run[], filling: Filling): Draft {
  const pairs = new Map<number | undefined, Sums>();
  for (const { head, way, cells } of runs) pairs.set(head, { ...pairs.get(head), [way]: filling.sumOf(cells) });
  const clues = filling.digits.map((digit, cell) => {
    const pair = pairs.get(cell);
    return digit > 0 ? NOTHING : pair === undefined ? "#" : sumPair.write(pair);
  });
  const solution = { [digits.name]: filling.digits.map((digit) => (digit > 0 ? String(digit) : NOTHING)) };
  return { puzzle: workshop.puzzle({ [sums.field]: clues }), solution };
}

/** Changes digits where the solving sticks, until it no longer does. False if that takes too long. */
function makePlain(workshop: Workshop, filling: Filling, white = filling.white): boolean {
  const { random, grid } = workshop;
  let doubt = filling.doubt();
  let open = filling.openCells();
  for (let changes = 0; doubt > 0 && changes < CHANGES_PER_CELL * white.length; changes++) {
    workshop.spend(grid.size / 2);
    const cell = random.pick(random.chance(0.8) ? open : white);
    const before = filling.digits[cell];
    if (!white.includes(cell) || !filling.change(cell, random)) continue;
    // Most changes are for the worse, which shows nearby.
    const most = doubt - TEMPERATURE * Math.log(1 - random.next());
    const looksGood = filling.doubtNear(cell) <= most;
    const digit = filling.digits[cell];
    filling.undo(cell, looksGood ? digit : before);
    if (!looksGood) continue;
    const next = filling.doubt();
    if (next <= most) [doubt, open] = [next, filling.openCells()];
    else filling.undo(cell, before);
  }
  return doubt === 0;
}

/** Changes digits, as far as there is still one solution, until plain reasoning leaves `wanted` bits of doubt. */
function makeHarder(workshop: Workshop, runs: readonly Run[], filling: Filling, wanted: number): void {
  const { random, grid } = workshop;
  const { white } = filling;
  const isUnique = (): boolean => {
    const { puzzle, solution } = draftOf(workshop, runs, filling);
    return workshop.rival(puzzle, solution) === "none";
  };
  let [doubt, proofs] = [filling.doubt(), PROOFS_PER_BIT * wanted];
  for (let changes = CHANGES_PER_CELL * white.length; doubt < wanted && changes > 0 && proofs > 0; changes--) {
    workshop.spend(grid.size / 2);
    const cell = random.pick(white);
    const before = filling.digits[cell];
    if (!filling.change(cell, random)) continue;
    const next = filling.doubt();
    if (next > 0 && next >= doubt) proofs--;
    if (next >= doubt && (next === 0 || isUnique())) doubt = next;
    else filling.digits[cell] = before;
  }
}

/** To be steered to a level, it changes one digit at a time. A change that lets a rival in is given up. */
function changeable(workshop: Workshop, runs: readonly Run[], filling: Filling): Draft {
  const { random } = workshop;
  const own = [...filling.digits];
  return {
    ...draftOf(workshop, runs, filling),
    repair([near], rival) {
      if (rival !== undefined) return undefined;
      filling.digits.splice(0, own.length, ...own);
      const cell = filling.white.includes(near) ? near : random.pick(filling.white);
      return filling.change(cell, random) ? changeable(workshop, runs, filling) : undefined;
    },
  };
}

/** Adds black cells and their sums. The digits under the setter's own sums cannot be changed, so some may be given. */
function finish(workshop: Workshop, { puzzle: start, marks }: Board): Draft | undefined {
  const { grid } = workshop;
  const own = (cell: number): string => tokenAt(start, sums.field, cell);
  const black = blackRound(workshop, new Board(start, marks), WHITE_SHARE.easy);
  if (black === undefined) return undefined;
  const shaped = start.withFields({
    [sums.field]: grid.cells.map((cell) => (black[cell] && own(cell) === NOTHING ? "#" : own(cell))),
  });
  const solved = workshop.complete(withMarks(shaped, marks));
  if (solved === undefined) return undefined;
  const runs = runsOf(grid, black).filter(({ cells }) => cells.length > 0);
  const filling = new Filling(
    grid.size,
    runs.map(({ cells }) => cells),
  );
  for (const cell of filling.white) filling.digits[cell] = Number(solved.tokens(digits)[cell]);
  const summed = runs.flatMap(({ head, cells }) => (head !== undefined && own(head) !== NOTHING ? cells : []));
  const isFree = (cell: number): boolean =>
    !summed.includes(cell) && own(cell) === NOTHING && !marks[digits.name][cell];
  makePlain(workshop, filling, filling.white.filter(isFree));
  const { puzzle, solution } = draftOf(workshop, runs, filling);
  const tokens = puzzle.fields[sums.field].map((token, cell) => (own(cell) === NOTHING ? token : own(cell)));
  return reveal(new Board(workshop.puzzle({ [sums.field]: tokens }), solution), [givensOf(givenNumbers, digits)]);
}

export const recipe: Recipe = {
  finish,
  takesNoTheme: "its sums follow from its black cells, which a draft can give",
  refuses: sidesFrom(4, 25),
  draft(workshop) {
    const { grid, random, level = "medium" } = workshop;
    const black = blackPattern(grid, WHITE_SHARE[level], random);
    if (black === undefined) return undefined;
    const runs = runsOf(grid, black).filter(({ cells }) => cells.length > 0);
    const filling = new Filling(
      grid.size,
      runs.map(({ cells }) => cells),
      level === "easy",
    );
    if (!filling.white.every((cell) => filling.change(cell, random)) || !makePlain(workshop, filling)) return undefined;
    makeHarder(workshop, runs, filling, DOUBT[level]);
    return changeable(workshop, runs, filling);
  },
};
