import { taughtIn } from "../explain/by-technique/catalogue.js";
import { Oracle, type Solved, withSolver } from "../explain/solved.js";
import { Board, type Marks, UNDECIDED } from "../puzzle/board.js";
import type { Genre } from "../puzzle/genre.js";
import { oncePer } from "../puzzle/memo.js";
import { isStockTechnique } from "../techniques/technique.js";
import type { Effort } from "./effort.js";

const CONFLICTS_TO_SOLVE = 20_000;

/** The draft's puzzle has no solution, or none that is found soon. */
export class Unsolved extends Error {}

const hasOnlyStockTechniques = oncePer((genre: Genre) =>
  taughtIn(genre).every(({ technique }) => isStockTechnique(technique)),
);

function bySearch({ puzzle }: Board, effort: Effort): Solved {
  return withSolver((solver) => {
    const oracle = new Oracle(puzzle, solver, { maxConflicts: CONFLICTS_TO_SOLVE });
    effort.spendOnModel(solver);
    if (effort.booking(solver, () => oracle.ask()) !== "sat") throw new Unsolved();
    return oracle.solved();
  });
}

/** The solver is asked only once the techniques are stuck, and so reading `lits` may throw `Unsolved`. */
class Drafted implements Solved {
  readonly board: Board;
  readonly tokens: Marks;
  private searched: Solved | undefined;

  constructor(
    drafted: Board,
    private readonly effort: Effort,
  ) {
    const { puzzle, marks } = drafted;
    const isWhole = puzzle.genre.answer.layers.every(({ name }) => marks[name]?.includes(UNDECIDED) === false);
    this.board = isWhole ? drafted : Board.fromSolution(puzzle, drafted.solution());
    this.tokens = this.board.marks;
  }

  get lits(): Solved["lits"] {
    this.searched ??= bySearch(this.board, this.effort);
    return this.searched.lits;
  }
}

/** A drafted board as a path needs it. A plug-in's technique would be blamed for a wrong draft, so there none is trusted. */
export function solvedOf(drafted: Board, effort: Effort): Solved {
  return hasOnlyStockTechniques(drafted.puzzle.genre) ? new Drafted(drafted, effort) : bySearch(drafted, effort);
}
