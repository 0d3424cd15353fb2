import { malformationOf } from "../../puzzle/genre.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { orbit } from "../../puzzle/symmetry.js";
import { scattered } from "../../recipes/growth.js";
import { type Partition, type PartitionStyle, partition, repartitioned } from "../../recipes/partitions.js";
import type { SolvingWorkshop } from "../workshop.js";
import { sitesAt } from "./clues.js";
import type { Plan } from "./plans.js";
import type { ClueSort, Outline, Profile } from "./profile.js";
import { clashingCells, type Relaxation } from "./relaxing.js";
import { distance } from "./sketch.js";

const CLASH_CONFLICTS = 150;
const RESAMPLINGS_PER_CELL = 1;
/** Up to this share of the cells, clues can be kept from sharing an edge. */
const MOST_SCATTERED = 0.35;

/** Lays out and changes the frame of a puzzle: its regions, and the clues that shape its solution. */
export class Frames {
  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly profile: Profile,
    private readonly plan: Plan,
  ) {}

  fresh(): Puzzle {
    const { workshop, profile, plan } = this;
    const frame = profile.outlines.reduce(
      (puzzle, outline) => this.outlined(puzzle, outline, partition(workshop, this.styleOf(outline))),
      profile.bare,
    );
    return plan.dropped.length === 0 ? this.scatter(frame) : frame;
  }

  /** Changes a frame with no solution where its rules clash, until they clash no more. */
  solvable(start: Puzzle, relaxation: Relaxation): Puzzle {
    const { workshop, profile, plan } = this;
    const { random, grid } = workshop;
    let frame = start;
    for (let tries = 0; tries < grid.size * RESAMPLINGS_PER_CELL && malformationOf(frame) === undefined; tries++) {
      const cells = clashingCells(workshop, frame, relaxation, CLASH_CONFLICTS);
      if (cells.length === 0) break;
      for (let [left, picks] = [random.between(1, 3), 0]; left > 0 && picks < cells.length; picks++) {
        const cell = random.pick(cells);
        const movesBorder = profile.outlines.length > 0 && (plan.shaping.length === 0 || random.chance(0.5));
        const changed = movesBorder ? this.withBorderMoved(frame, cell) : this.withClueMoved(frame, cell);
        if (changed !== undefined && malformationOf(changed) === undefined) {
          [frame, left] = [changed, left - (movesBorder ? 1 : 2)];
        }
      }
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
    const outline = this.workshop.random.pick(this.profile.outlines);
    const before = frame.fields[outline.layer.field].map(Number);
    const labels = repartitioned(this.workshop, before, this.styleOf(outline), cell);
    return labels && this.outlined(frame, outline, labels);
  }

  clueNear(frame: Puzzle, cell: number): { sort: ClueSort; site: number } | undefined {
    const { grid, random } = this.workshop;
    const clues = this.plan.shaping.flatMap((sort) =>
      frame
        .clues(sort.layer)
        .map(({ site, cells }) => ({ sort, site, far: distance(grid, cells[0], cell) + 2 * random.next() })),
    );
    return clues.sort((a, b) => a.far - b.far)[0];
  }

  private styleOf({ styles }: Outline): PartitionStyle {
    return styles[this.plan.style % styles.length];
  }

  private outlined(frame: Puzzle, { layer }: Outline, labels: Partition): Puzzle {
    const order = [...new Set(labels)];
    return frame.withFields({ [layer.field]: labels.map((label) => String(order.indexOf(label) + 1)) });
  }

  /** A shaping clue in a cell and its images, or none. */
  private laid(frame: Puzzle, sort: ClueSort, site: number, isClue: boolean): Puzzle {
    const { grid, random, symmetry } = this.workshop;
    const { layer, blank, shown, tokens } = sort;
    const token = (): string => (isClue ? (blank ?? random.pick(shown.length > 0 ? shown : tokens)) : NOTHING);
    const sites = layer.field === "grid" ? orbit(grid, symmetry, site) : [site];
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
    const count = plan.share * grid.size * (plan.share < 1 ? 0.7 + 0.3 * random.next() : 1);
    const cells =
      plan.share < MOST_SCATTERED ? [...scattered(workshop, count)] : random.shuffled(grid.cells).slice(0, count);
    return cells.reduce((frame, cell) => {
      const sort = this.someSort();
      const site = sort.layer.place === "cell" ? cell : random.below(siteCount(grid, sort.layer));
      return this.laid(frame, sort, site, true);
    }, start);
  }
}
