import { malformationOf } from "../../puzzle/genre.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { stepsApart } from "../../puzzle/shapes.js";
import { orbit } from "../../puzzle/symmetry.js";
import { scattered } from "../../recipes/growth.js";
import type { SolvingWorkshop } from "../workshop.js";
import { sitesAt } from "./clues.js";
import { Outliner } from "./outliner.js";
import type { Plan } from "./plans.js";
import type { ClueSort, Profile } from "./profile.js";
import { clashes, type Relaxation } from "./relaxing.js";

const CLASH_CONFLICTS = 150;
const RESAMPLINGS_PER_CELL = 4;
/** How often a change is kept though it makes one clash more. */
const STRAY_CHANCE = 0.05;
/** Up to this share of the cells, clues can be kept from sharing an edge. */
const MOST_SCATTERED = 0.35;

/** Lays out and changes the frame of a puzzle: its regions, and the clues that shape its solution. */
export class Frames {
  private readonly outliners: readonly Outliner[];

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly profile: Profile,
    private readonly plan: Plan,
  ) {
    this.outliners = profile.outlines
      .map(({ layer, styles }) => new Outliner(workshop, layer, styles[plan.style % styles.length]))
      .filter(({ hasFreeCells }) => hasFreeCells);
  }

  get hasOutlines(): boolean {
    return this.outliners.length > 0;
  }

  fresh(isScattered = true): Puzzle {
    const { profile, plan } = this;
    const frame = this.outliners.reduce((puzzle, outliner) => outliner.fresh(puzzle), profile.bare);
    return isScattered && plan.dropped.length === 0 ? this.scatter(frame) : frame;
  }

  /** Changes a frame with no solution where its rules clash, until they clash no more. */
  solvable(start: Puzzle, relaxation: Relaxation): Puzzle {
    const { workshop, plan } = this;
    const { random, grid } = workshop;
    if (malformationOf(start) !== undefined || !(this.hasOutlines || plan.shaping.length > 0)) return start;
    let [frame, left] = [start, clashes(workshop, start, relaxation, CLASH_CONFLICTS, Infinity)];
    for (let tries = 0; tries < grid.size * RESAMPLINGS_PER_CELL && left.length > 0; tries++) {
      const cell = random.pick(random.pick(left));
      const movesBorder = this.hasOutlines && (plan.shaping.length === 0 || random.chance(0.5));
      const changed = movesBorder ? this.withBorderMoved(frame, cell) : this.withClueMoved(frame, cell);
      if (changed === undefined || changed === frame || malformationOf(changed) !== undefined) continue;
      const most = left.length + Number(random.chance(STRAY_CHANCE));
      const next = clashes(workshop, changed, relaxation, CLASH_CONFLICTS, most);
      if (next.length <= most) [frame, left] = [changed, next];
    }
    return frame;
  }

  /** Adds a shaping clue at the cell or beside it, takes one out or moves one. */
  withClueMoved(frame: Puzzle, centre: number): Puzzle {
    const { grid, random } = this.workshop;
    const cell = random.pick([centre, centre, centre, ...grid.neighbours[centre]]);
    const sort = this.someSort();
    const site = random.pick(sitesAt(frame, sort, cell));
    const old = this.clueNear(frame, cell);
    const kind = random.next();
    const less = old !== undefined && kind < 0.6 ? this.laid(frame, old.sort, old.site, false) : frame;
    return site !== undefined && kind > 0.2 ? this.laid(less, sort, site, true) : less;
  }

  withBorderMoved(frame: Puzzle, cell: number): Puzzle | undefined {
    return this.workshop.random.pick(this.outliners).moved(frame, cell);
  }

  clueNear(frame: Puzzle, cell: number): { sort: ClueSort; site: number } | undefined {
    const { grid, random, theme } = this.workshop;
    const clues = this.plan.shaping.flatMap((sort) =>
      frame
        .clues(sort.layer)
        .filter(({ site }) => theme.isFree(sort.layer, site))
        .map(({ site, cells }) => ({ sort, site, far: stepsApart(grid, cells[0], cell) + 2 * random.next() })),
    );
    return clues.sort((a, b) => a.far - b.far)[0];
  }

  /** A shaping clue in a cell and its images, or none. */
  private laid(frame: Puzzle, sort: ClueSort, site: number, isClue: boolean): Puzzle {
    const { grid, random, symmetry, theme } = this.workshop;
    const { layer, blank, shown, tokens } = sort;
    const token = (): string => (isClue ? (blank ?? random.pick(shown.length > 0 ? shown : tokens)) : NOTHING);
    const sites = layer.field === "grid" ? orbit(grid, symmetry, site) : [site];
    if (!sites.every((each) => theme.isFree(layer, each))) return frame;
    return sites.reduce((puzzle, each) => puzzle.withToken(layer, each, token()), frame);
  }

  private someSort(): ClueSort {
    const { shaping } = this.plan;
    const weighted = shaping.flatMap((sort) => sort.shown.map(() => sort));
    return this.workshop.random.pick(weighted.length > 0 ? weighted : shaping);
  }

  private scatter(start: Puzzle): Puzzle {
    const { workshop, plan } = this;
    const { grid, random } = workshop;
    if (plan.shaping.length === 0) return start;
    const taken = [
      ...workshop.theme.pinned,
      ...start.clues(plan.shaping.map(({ layer }) => layer)).map(({ cells }) => cells[0]),
    ];
    const count = Math.max(0, plan.share * grid.size * (plan.share < 1 ? 0.7 + 0.3 * random.next() : 1) - taken.length);
    const cells =
      plan.share < MOST_SCATTERED
        ? [...scattered(workshop, count, taken)]
        : random.shuffled(grid.cells.filter((cell) => !taken.includes(cell))).slice(0, Math.ceil(count));
    return cells.reduce((frame, cell) => {
      const sort = this.someSort();
      const site = sort.layer.place === "cell" ? cell : random.below(siteCount(grid, sort.layer));
      return this.laid(frame, sort, site, true);
    }, start);
  }
}
