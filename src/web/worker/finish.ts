// Adds clues to a setter's draft until it is unique. It knows clues only by their looks, and tries them out.

import { Effort } from "../../generate/effort.js";
import { generate } from "../../generate/generate.js";
import { SolvingWorkshop } from "../../generate/workshop.js";
import { clueLookOf } from "../../looks/look-of.js";
import { likelyTokens, optionalLayers } from "../../looks/tokens.js";
import { Board, type Solution, UNDECIDED } from "../../puzzle/board.js";
import { check } from "../../puzzle/check.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { malformationOf } from "../../puzzle/genre.js";
import { range } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { cellsOfSite, siteCount } from "../../puzzle/place.js";
import { type Clue, type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { Random } from "../../puzzle/random.js";
import { solve } from "../../solve/solve.js";
import { layerWithOpenClues, OpenClues } from "./open-clues.js";
import { thinned } from "./spare-clues.js";

const PATIENCE_MS = 20_000;
const CONFLICTS_TO_JUDGE = 5000;
const CONFLICTS_TO_TRY = 500;
/** How many clues that change the solution are tried at most, and how many that work are compared. */
const [TRIES, CHOICES] = [120, 5];

interface Spot {
  readonly layer: ClueLayer;
  readonly site: number;
}

/** A solution to keep, and one to rule out. */
type Pair = readonly [Solution, Solution];

class Finisher {
  /** In some genres no clue leaves the solution as it is, and looking for one is soon given up. */
  private credit = 2;

  constructor(
    private readonly draft: Puzzle,
    private readonly workshop: SolvingWorkshop,
    private readonly deadline: number,
  ) {}

  run(): Puzzle | undefined {
    let puzzle = this.draft;
    while (performance.now() < this.deadline) {
      const { status, solution, other } = solve(puzzle, { maxConflicts: CONFLICTS_TO_JUDGE });
      if (status === "unique" && solution) return thinned(puzzle, solution, this.added(puzzle));
      const pair = solution && other && this.pairOf(puzzle, solution, other);
      const spots = this.freeSpots(puzzle, pair);
      const told = pair && this.credit > 0 ? this.telling(puzzle, spots, pair) : undefined;
      if (pair) this.credit += told ? 2 : -1;
      const next = told ?? this.tightest(puzzle, spots);
      if (next === undefined && spots.length === 0 && puzzle === this.draft) return undefined;
      puzzle = next ?? this.loosened(puzzle);
    }
    return undefined;
  }

  /** The solver's own solutions are bare and striped, so the one to keep is drawn at random. */
  private pairOf(puzzle: Puzzle, first: Solution, second: Solution): Pair {
    const wanted = this.workshop.complete(puzzle)?.solution() ?? first;
    return [wanted, wanted.join() === second.join() ? first : second];
  }

  private added(puzzle: Puzzle): Clue<unknown>[] {
    const clues = puzzle.clues(optionalLayers(puzzle));
    return this.workshop.random.shuffled(
      clues.filter(({ layer, site }) => tokenAt(this.draft, layer.field, site) === NOTHING),
    );
  }

  /** A way out of a dead end. */
  private loosened(puzzle: Puzzle): Puzzle {
    const clues = this.added(puzzle).slice(0, 3);
    return clues.reduce((rest, { layer, site }) => rest.withToken(layer, site, NOTHING), puzzle);
  }

  /** The sites without a clue: those of the main layers first, and of them those near where the solutions differ. */
  private freeSpots(puzzle: Puzzle, pair?: Pair): Spot[] {
    const { grid } = puzzle;
    const [first, second] = pair?.map((solution) => solution.flat()) ?? [[], []];
    const differing = second.flatMap((token, at) => (token === first[at] ? [] : at % grid.size));
    const [at, near] = [new Set(differing), new Set(differing.flatMap((cell) => grid.around(cell)))];
    const spots = optionalLayers(puzzle).flatMap((layer) =>
      range(siteCount(grid, layer)).flatMap((site) => {
        if (tokenAt(puzzle, layer.field, site) !== NOTHING) return [];
        const cells = cellsOfSite(grid, layer, site);
        const distance = cells.some((cell) => at.has(cell)) ? 0 : cells.some((cell) => near.has(cell)) ? 0.5 : 2;
        const isMinor = clueLookOf(layer).typing === undefined;
        const givesAway = layer.place === "cell" && puzzle.genre.clues.some(({ place }) => place === "top");
        return { layer, site, rank: distance + (isMinor ? 3 : 0) + (givesAway ? 3 : 0) + this.workshop.random.next() };
      }),
    );
    return spots.sort((a, b) => a.rank - b.rank);
  }

  private withClue(puzzle: Puzzle, { layer, site }: Spot, token: string): Puzzle | undefined {
    const next = puzzle.withToken(layer, site, token);
    return malformationOf(next) === undefined ? next : undefined;
  }

  /** A clue that one of two solutions keeps and the other breaks. */
  private telling(puzzle: Puzzle, spots: readonly Spot[], [solution, other]: Pair): Puzzle | undefined {
    const board = Board.fromSolution(puzzle, solution);
    for (const spot of spots) {
      if (performance.now() > this.deadline) break;
      for (const token of likelyTokens(puzzle, spot.layer, spot.site, board)) {
        const next = this.withClue(puzzle, spot, token);
        if (next && check(next, solution).length === 0 && check(next, other).length > 0) return next;
      }
    }
    return undefined;
  }

  /** Where a new clue changes the solution, as an island's number does: of a few that can be met, the one that settles most. */
  private tightest(puzzle: Puzzle, spots: readonly Spot[]): Puzzle | undefined {
    const found: { next: Puzzle; open: number }[] = [];
    for (let tries = 0; tries < TRIES && found.length < CHOICES && spots.length > 0; tries++) {
      const spot = spots[tries % Math.min(spots.length, 12 + (tries >> 1))];
      const tokens = likelyTokens(puzzle, spot.layer, spot.site);
      // Small values come first, and are the likelier to fit.
      const token = tokens[Math.floor(this.workshop.random.next() ** 2 * tokens.length)];
      const next = token === undefined ? undefined : this.withClue(puzzle, spot, token);
      if (next === undefined || performance.now() > this.deadline) continue;
      const { status, shared, solution } = solve(next, { maxConflicts: CONFLICTS_TO_TRY, shared: true });
      if (status === "unique") return next;
      const open = shared && Object.values(shared).flat();
      if (solution) found.push({ next, open: open?.filter((mark) => mark === UNDECIDED).length ?? 1e6 });
    }
    return found.sort((a, b) => a.open - b.open)[0]?.next;
  }
}

/** The draft with all its clues and more, proved unique. A draft with no clues at all is left to the generator. */
export function finish(draft: Puzzle, seed: string): Puzzle {
  const { genre, grid } = draft;
  const isBlank = draft.clues(genre.clues.filter(({ place }) => place !== "whole")).length === 0;
  const hasList = draft.clues(genre.clues.filter(({ place }) => place === "whole")).length > 0;
  if (isBlank && !hasList) return generate(genre, { seed, size: [grid.width, grid.height] });
  const fault = malformationOf(draft);
  if (fault) throw new Error(fault.message);
  const order = { genre, grid, symmetry: "none", settings: {} } as const;
  const workshop = new SolvingWorkshop(order, new Random(seed), new Effort(Infinity));
  const deadline = performance.now() + PATIENCE_MS;
  const layer = layerWithOpenClues(draft);
  // More clues can give a draft its first solution only if they shape it.
  const needsShaping = layer !== undefined && solve(draft, { maxConflicts: CONFLICTS_TO_JUDGE }).status === "none";
  const share = layer === undefined ? 1 : needsShaping ? 0 : 0.5;
  const finished =
    new Finisher(draft, workshop, performance.now() + share * PATIENCE_MS).run() ??
    (layer && new OpenClues(draft, layer, workshop).run(deadline));
  if (finished) return finished;
  throw new Error("No clues were found that make it unique. Try again, or change a clue first.");
}
