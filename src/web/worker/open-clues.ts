// Finishes a draft whose clues shape the solution, as an island's number does, so that none can be read off a solution.
// It places open clues (`?`), has the solver find a solution, and writes in the values that this gives them.

import type { SolvingWorkshop } from "../../generate/workshop.js";
import { likelyTokens, optionalLayers } from "../../looks/tokens.js";
import { type Board, UNDECIDED } from "../../puzzle/board.js";
import { check } from "../../puzzle/check.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { solve } from "../../solve/solve.js";

const CELLS_PER_CLUE = 7;
const CONFLICTS_TO_JUDGE = 2000;
/** What an added clue, and one of the smallest value, are worth in open marks. Else the grid fills up with 1s. */
const [CLUE_COST, DULL_COST] = [1, 2];
const TOLERANCE = 3;

interface Attempt {
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** The cells where its solutions differ. */
  readonly loose: readonly number[];
  readonly cost: number;
}

export function layerWithOpenClues(puzzle: Puzzle): ClueLayer | undefined {
  return optionalLayers(puzzle).find(
    ({ place, kind }) => place === "cell" && kind.read("1") === 1 && kind.read(HIDDEN) !== undefined,
  );
}

export class OpenClues {
  constructor(
    private readonly draft: Puzzle,
    private readonly layer: ClueLayer,
    private readonly workshop: SolvingWorkshop,
  ) {}

  run(deadline: number): Puzzle | undefined {
    const { random } = this.workshop;
    let best: Attempt | undefined;
    while (performance.now() < deadline) {
      const next = best === undefined ? this.scattered() : this.changed(best);
      if (next?.loose.length === 0) return next.puzzle;
      if (next && (best === undefined || next.cost <= best.cost + TOLERANCE * random.next() ** 3)) best = next;
    }
    return undefined;
  }

  private scattered(): Attempt | undefined {
    const { grid, random } = this.workshop;
    const missing = grid.size / CELLS_PER_CLUE - this.draft.clues(this.layer).length;
    const amount = random.between(1, Math.ceil(Math.max(grid.size / 12, 1.5 * missing)));
    return this.attempt(this.opened(this.draft, grid.cells, amount));
  }

  /** Round one loose cell, the added clues go or are opened again, and a few new ones come. */
  private changed({ puzzle, board, loose }: Attempt): Attempt | undefined {
    const { grid, random } = this.workshop;
    const near = [...new Set(grid.around(random.pick(loose)).flatMap((cell) => grid.around(cell)))];
    const reopened = this.added(puzzle).reduce(
      (rest, cell) => rest.withToken(this.layer, cell, near.includes(cell) && random.chance(0.4) ? NOTHING : HIDDEN),
      puzzle,
    );
    return this.attempt(this.opened(reopened, near, random.below(3)), board);
  }

  private opened(puzzle: Puzzle, cells: readonly number[], amount: number): Puzzle {
    const { grid, random } = this.workshop;
    // Not every genre lets two clues lie side by side.
    const keepsApart = random.chance(0.7);
    let [next, left] = [puzzle, amount];
    for (const cell of random.shuffled(cells)) {
      if (left === 0) break;
      const room = keepsApart ? [cell, ...grid.neighbours[cell]] : [cell];
      if (room.some((each) => tokenAt(next, this.layer.field, each) !== NOTHING)) continue;
      next = next.withToken(this.layer, cell, HIDDEN);
      left--;
    }
    return next;
  }

  private added(puzzle: Puzzle): number[] {
    const isNew = (site: number): boolean => tokenAt(this.draft, this.layer.field, site) === NOTHING;
    return puzzle.clues(this.layer).flatMap(({ site }) => (isNew(site) ? site : []));
  }

  private attempt(open: Puzzle, before?: Board): Attempt | undefined {
    const board = this.workshop.complete(open, before?.marks);
    if (board === undefined) return undefined;
    const solution = board.solution();
    let [puzzle, cost] = [open, 0];
    for (const cell of this.added(open)) {
      const tokens = likelyTokens(puzzle, this.layer, cell);
      const at = tokens.findIndex((token) => check(puzzle.withToken(this.layer, cell, token), solution).length === 0);
      if (at < 0) return undefined;
      puzzle = puzzle.withToken(this.layer, cell, tokens[at]);
      cost += at === 0 ? CLUE_COST + DULL_COST : CLUE_COST;
    }
    const { status, shared } = solve(puzzle, { maxConflicts: CONFLICTS_TO_JUDGE, shared: true });
    if (status !== "unique" && shared === undefined) return undefined;
    const loose = Object.values(shared ?? {}).flatMap((marks) =>
      marks.flatMap((mark, site) => (mark === UNDECIDED ? site % open.grid.size : [])),
    );
    return { puzzle, board, loose, cost: cost + loose.length };
  }
}
