import { type Board, MARKED, type MarkLayer, type Marks } from "../../../puzzle/board.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import type { Grid } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { needsSides } from "../../../recipes/judging.js";
import { rubbedOutNear } from "../../../recipes/redraw.js";

/** One way in which a clue cell could count: the cells that it looks at, and what follows the number in its token. */
export interface View {
  readonly cells: readonly number[];
  readonly suffix: string;
}

const CLUE_SHARE: Readonly<Record<Level, number>> = { easy: 0.21, medium: 0.15, hard: 0.13, expert: 0.13 };
/** So much of that share is not scattered at first, but goes where the draft is ambiguous. */
const KEPT_BACK = 0.05;
const LOOSENING = 0.0003;
const BLACK_CHANCE = 0.2;

/** The clue cells, each with its view. */
type Lookouts = ReadonlyMap<number, View>;

class Drafter {
  private mends = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly black: MarkLayer,
    private readonly viewsFrom: (grid: Grid, cell: number) => View[],
  ) {}

  first(): Draft | undefined {
    const { grid, random, level = "hard" } = this.workshop;
    let sites: number[] = [];
    for (const cell of random.shuffled(grid.cells)) {
      if (sites.length < (CLUE_SHARE[level] - KEPT_BACK) * grid.size) sites = this.withSite(sites, cell) ?? sites;
    }
    const wanted = { [this.black.name]: grid.cells.map(() => (random.chance(BLACK_CHANCE) ? MARKED : NOTHING)) };
    return this.around(sites, wanted, new Map());
  }

  /** Adds a cell and its images, unless that leaves a cell through which the loop cannot pass. */
  private withSite(sites: readonly number[], cell: number): number[] | undefined {
    const { grid, symmetry } = this.workshop;
    const all = new Set([...sites, ...orbit(grid, symmetry, cell)]);
    const isDeadEnd = (other: number): boolean =>
      !all.has(other) && grid.neighbours[other].filter((next) => !all.has(next)).length < 2;
    return sites.includes(cell) || grid.neighbours[cell].some(isDeadEnd) ? undefined : [...all];
  }

  private count(board: Board, { cells }: View): number {
    return cells.filter((cell) => board.marked(this.black)[cell]).length;
  }

  /** Finds a loop round the sites. A site with no view yet takes one that sees far and sees something. */
  private around(sites: readonly number[], wanted: Marks, known: Lookouts): Draft | undefined {
    const { workshop } = this;
    const { grid, random } = workshop;
    const tokens = grid.cells.map(() => NOTHING);
    for (const site of sites) tokens[site] = "#";
    const solved = workshop.complete(workshop.puzzle({ [blockedCells.field]: tokens }), wanted);
    if (solved === undefined) return undefined;
    const bestView = (site: number): View =>
      this.viewsFrom(grid, site)
        .map((view) => ({ view, merit: random.next() * (view.cells.length + 2 * this.count(solved, view)) }))
        .sort((a, b) => b.merit - a.merit)[0].view;
    return this.draft(solved, new Map(sites.map((site) => [site, known.get(site) ?? bestView(site)])), []);
  }

  private draft(solved: Board, lookouts: Lookouts, rivals: readonly Board[]): Draft {
    const { workshop } = this;
    const tokens = workshop.grid.cells.map(() => NOTHING);
    for (const [site, view] of lookouts) tokens[site] = this.count(solved, view) + view.suffix;
    return {
      puzzle: workshop.puzzle({ [blockedCells.field]: tokens }),
      solution: solved.marks,
      repair: (cells, rival) => {
        this.mends = rival ? this.mends + 1 : 0;
        return (rival && this.turned(solved, lookouts, [rival, ...rivals])) ?? this.reshaped(solved, lookouts, cells);
      },
    };
  }

  /** Turns one clue so that all the rivals met so far break some clue. */
  private turned(solved: Board, lookouts: Lookouts, rivals: readonly Board[]): Draft | undefined {
    const { grid, random } = this.workshop;
    const refutes = (view: View, rival: Board): boolean => this.count(rival, view) !== this.count(solved, view);
    for (const site of random.shuffled([...lookouts.keys()])) {
      for (const view of this.viewsFrom(grid, site).filter((each) => refutes(each, rivals[0]))) {
        const changed = new Map(lookouts).set(site, view);
        const views = [...changed.values()];
        if (rivals.every((rival) => views.some((each) => refutes(each, rival))))
          return this.draft(solved, changed, rivals);
      }
    }
    return undefined;
  }

  /** Puts a clue on or beside one of the cells, at the cost of another if there are enough, and mends the loop there. */
  private reshaped(solved: Board, lookouts: Lookouts, cells: readonly number[]): Draft | undefined {
    const { grid, random, symmetry, level = "hard" } = this.workshop;
    // The longer a draft stays ambiguous, the more clues it may have.
    const most = CLUE_SHARE[level] * grid.size + Math.floor(this.mends * grid.size * LOOSENING);
    for (let tries = 0; tries < 8; tries++) {
      const centre = random.pick(cells);
      const cell = random.pick([centre, centre, ...grid.around(centre)]);
      let sites = [...lookouts.keys()];
      if (sites.length >= most || cells.length === 1) {
        const distance = (site: number): number =>
          Math.abs(grid.x(site) - grid.x(cell)) + Math.abs(grid.y(site) - grid.y(cell));
        const nearest = random.pick(sites.sort((a, b) => distance(a) - distance(b)).slice(0, 3));
        sites = sites.filter((site) => !orbit(grid, symmetry, nearest).includes(site));
      }
      const changed = this.withSite(sites, cell);
      const draft = changed && this.around(changed, rubbedOutNear(solved, cell, 0), lookouts);
      if (draft !== undefined) return draft;
    }
    return undefined;
  }
}

/** For genres in which a loop passes all cells but the black ones and the clues, which count black cells. */
export function blackCellsAndLoop(black: MarkLayer, viewsFrom: (grid: Grid, cell: number) => View[]): Recipe {
  return {
    symmetric: true,
    symmetricShare: 0.5,
    refuses: needsSides(4),
    draft: (workshop) => new Drafter(workshop, black, viewsFrom).first(),
    accepts: (solved) => solved.marked(black).filter(Boolean).length >= 0.07 * solved.grid.size,
  };
}
