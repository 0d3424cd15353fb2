import { pathToken } from "../../../looks/path-look.js";
import { Board, MARKED, type Marks } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Draft, Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { countOn } from "../../../rules/cell-set.js";
import { filled, mercury, totals, tubes, tubesByCell } from "./clues.js";
import { laidOut, type Tube } from "./layout.js";

/** For each shape, the chance that a tube turns in a cell. */
const BENDING: ReadonlyMap<string, number> = new Map([
  ["straight", 0],
  ["bent", 0.35],
]);

function bendingOf({ settings: { shape = "straight" } }: Order): number | undefined {
  return BENDING.get(shape);
}

/** The puzzle with thermometers in all the cells that have none. */
function covered(workshop: Workshop, puzzle: Puzzle): Puzzle {
  const { grid } = workshop;
  const free = grid.cells.filter((cell) => tubesByCell(puzzle)[cell] === undefined);
  const added = laidOut(workshop, free, bendingOf(workshop) ?? 0).sort((a, b) => a[0] - b[0]);
  const own = puzzle.fields[tubes.field] ?? [];
  return puzzle.withFields({ [tubes.field]: [...own, ...added.map((cells) => pathToken(grid, cells))] });
}

/** The marks with some tubes filled to new heights. */
function refilled({ grid, random }: Workshop, some: readonly Tube[], before?: Board): Marks {
  const marks = before?.tokens(mercury).slice() ?? grid.cells.map(() => NOTHING);
  for (const cells of some) {
    const height = random.between(0, cells.length);
    for (const [at, cell] of cells.entries()) marks[cell] = at < height ? MARKED : NOTHING;
  }
  return { [mercury.name]: marks };
}

/** `mend` brings a filling into line with what a setter has laid down. */
function draftOf(workshop: Workshop, puzzle: Puzzle, mend: (marks: Marks) => Marks | undefined): Draft | undefined {
  const counts = lineClues(totals, (solved, cells) => countOn(solved, filled, cells), workshop.level !== "expert");
  const drafted = (some: readonly Tube[], before?: Board): Draft | undefined => {
    const marks = mend(refilled(workshop, some, before));
    if (marks === undefined) return undefined;
    const solved = new Board(puzzle, marks);
    return {
      ...reveal(solved, counts),
      repair: (cells) => drafted([tubesByCell(puzzle)[workshop.random.pick(cells)] ?? []], solved),
    };
  };
  return drafted(puzzle.clues(tubes).map(({ cells }) => cells));
}

/** A line that is all filled or all empty gives itself away, so there is one at most for so many lines. */
const LINES_PER_PLAIN_ONE = 12;

function hasFewPlainLines(solved: Board): boolean {
  const lines = [...solved.grid.rows, ...solved.grid.columns];
  const plain = lines.filter((cells) => countOn(solved, filled, cells) % cells.length === 0);
  return plain.length <= Math.ceil(lines.length / LINES_PER_PLAIN_ONE);
}

export const recipe: Recipe = {
  settings: { shape: "straight (the default), or bent for thermometers that may turn corners" },
  sparesAreIndependent: true,
  refuses: (order) =>
    sidesFrom(3, 20)(order) ??
    (bendingOf(order) === undefined ? 'the setting "shape" must be straight or bent' : undefined),
  draft: (workshop) => draftOf(workshop, covered(workshop, workshop.puzzle()), (marks) => marks),
  accepts: hasFewPlainLines,
  finish(workshop, start) {
    const puzzle = covered(workshop, start.puzzle);
    return draftOf(workshop, puzzle, (marks) => workshop.complete(withMarks(puzzle, start.marks), marks)?.marks);
  },
};
