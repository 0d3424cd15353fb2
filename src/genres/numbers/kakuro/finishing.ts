import { type Board, UNDECIDED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { tokenAt } from "../../../puzzle/puzzle.js";
import type { Workshop } from "../../../puzzle/recipe.js";
import { blackCells, digits, type Run, runsOf, sums } from "./clues.js";
import { LONGEST_RUN } from "./pattern.js";

const FLIPS_PER_CELL = 40;
const TEMPERATURE = 0.3;
/** What each flaw of a run costs. With an `impossible` one there is no solution. */
const COST = { impossible: 20, unsummed: 3, single: 2, perLongCell: 0.4 };
const USUAL_LONGEST = 5;

function canMake(sum: number, length: number): boolean {
  return length > 0 && 2 * sum >= length * (length + 1) && 2 * sum <= length * (19 - length);
}

/** The setter's black cells and more, so that each of the setter's sums has a run that can make it. Undefined after bad luck. */
export function blackRound(workshop: Workshop, start: Board, whiteShare: number): boolean[] | undefined {
  const { grid, random } = workshop;
  const { puzzle } = start;
  const own = blackCells(puzzle);
  const isImpossible = ({ way, head = -1, cells: { length } }: Run): boolean => {
    const sum = puzzle.values(sums)[head]?.[way];
    return length > LONGEST_RUN || (typeof sum === "number" && !canMake(sum, length));
  };
  const costOfRun = (run: Run): number => {
    const { way, head, cells } = run;
    if (isImpossible(run)) return COST.impossible + cells.length;
    const isUnsummed = head === undefined || (own[head] && puzzle.values(sums)[head]?.[way] === undefined);
    if (cells.length === 0) return 0;
    const length = cells.length === 1 ? COST.single : COST.perLongCell * Math.max(0, cells.length - USUAL_LONGEST);
    return length + (isUnsummed ? COST.unsummed : 0);
  };
  const wanted = whiteShare * (grid.width - 1) * (grid.height - 1);
  const costOf = (black: readonly boolean[]): number =>
    runsOf(grid, black).reduce(
      (sum, run) => sum + costOfRun(run),
      Math.max(0, wanted - black.filter((each) => !each).length) / 3,
    );
  const isDrawn = (cell: number): boolean => start.tokens(digits)[cell] !== UNDECIDED;
  const free = grid.cells.filter((cell) => tokenAt(puzzle, sums.field, cell) === NOTHING && !isDrawn(cell));
  const black = grid.cells.map(
    (cell) =>
      own[cell] || start.tokens(digits)[cell] === NOTHING || (free.includes(cell) && grid.x(cell) * grid.y(cell) === 0),
  );
  let cost = costOf(black);
  for (let flips = 0; cost > 0 && flips < FLIPS_PER_CELL * free.length; flips++) {
    workshop.spend(grid.size / 4);
    const cell = random.pick(free);
    black[cell] = !black[cell];
    const next = costOf(black);
    if (next <= cost || random.chance(1 / (1 + (next - cost) / TEMPERATURE) ** 3)) cost = next;
    else black[cell] = !black[cell];
  }
  return runsOf(grid, black).some(isImpossible) ? undefined : black;
}
