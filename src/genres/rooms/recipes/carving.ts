// For genres whose only clues are their regions. The solution comes first, and regions are carved round it.

import { shade } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { boardOf } from "../../../recipes/growth.js";
import { FREE, type Partition } from "../../../recipes/partitions.js";
import { clearedAt, nooksRound, partsWithout, regionTokens } from "./outlines.js";

/** A solution with its regions. */
export interface Carving {
  readonly labels: Partition;
  /** For each shaded cell the kind of its piece, and "" for the others. */
  readonly pieces: readonly string[];
}

export interface CarvingPlan extends Pick<Recipe, "refuses"> {
  /** The shaded cells of a region. A region of just that size is a gift to the solver. */
  readonly shadedInEach: number;
  /** Gives the free cells new pieces and regions. Undefined is bad luck. */
  laid(workshop: Workshop, rest: Carving): Carving | undefined;
  /** How often to lay a part of a fresh carving anew, for each cell. */
  readonly stirring: number;
}

/** What a region with no unshaded cell weighs, in nooks. */
const GIFT_WEIGHT: Readonly<Record<Level, number>> = { easy: 0, medium: 1, hard: 3, expert: 3 };
const REPEAT_WEIGHT = 3;
const NOISE = 2;
/** Where a rival can only be met by a shift that weighs more, the solution is changed. */
const HEAVIEST_SHIFT = 5;
const TRIES = 12;

/** Some unshaded cells go to a region beside them. */
interface Shift {
  readonly labels: Partition;
  readonly key: string;
  readonly weight: number;
}

class Carver {
  /** How often each shift has been made. One that comes again has been undone, and is going in circles. */
  private readonly made = new Map<string, number>();

  constructor(
    private readonly plan: CarvingPlan,
    private readonly workshop: Workshop,
  ) {}

  first(): Draft | undefined {
    const { plan, workshop } = this;
    const { grid, random } = workshop;
    let carving = plan.laid(workshop, { labels: grid.cells.map(() => FREE), pieces: grid.cells.map(() => "") });
    if (carving === undefined) return undefined;
    for (let count = 0; count < plan.stirring * grid.size; count++)
      carving = this.relaid(carving, random.pick(grid.cells)) ?? carving;
    return this.draftOf(this.smoothed(carving, grid.cells));
  }

  private draftOf(carving: Carving): Draft {
    const { workshop } = this;
    return {
      puzzle: workshop.puzzle({ regions: regionTokens(carving.labels) }),
      solution: boardOf(workshop, carving.pieces.map(Boolean)).marks,
      repair: (cells, rival) => {
        const next = this.changed(carving, cells, rival);
        return next && this.draftOf(next);
      },
    };
  }

  /** A cell that only the rival shades spoils the rival by going to another region. */
  private changed(carving: Carving, cells: readonly number[], rival?: Board): Carving | undefined {
    const { grid, random } = this.workshop;
    const centre = random.pick(cells);
    const movable = rival ? cells.filter((cell) => rival.marked(shade)[cell]) : [centre, ...grid.around(centre)];
    const shift = rival || random.chance(0.7) ? this.lightest(carving, movable) : undefined;
    if (shift !== undefined && shift.weight <= HEAVIEST_SHIFT) {
      this.made.set(shift.key, (this.made.get(shift.key) ?? 0) + 1);
      return { ...carving, labels: shift.labels };
    }
    for (let tries = 0; tries < TRIES; tries++) {
      const next = this.relaid(carving, random.pick(cells));
      if (next !== undefined) return next;
    }
    return undefined;
  }

  private relaid(carving: Carving, cell: number): Carving | undefined {
    const { plan, workshop } = this;
    const labels = clearedAt(workshop, carving.labels, cell);
    const next = plan.laid(workshop, { ...carving, labels });
    const freed = workshop.grid.cells.filter((each) => labels[each] === FREE);
    return next && this.smoothed(next, freed);
  }

  private smoothed(start: Carving, cells: readonly number[]): Carving {
    const { pieces } = start;
    let { labels } = start;
    for (const cell of this.workshop.random.shuffled(cells)) {
      const shift = this.lightest({ labels, pieces }, [cell]);
      if (shift !== undefined && shift.weight < NOISE / 2) labels = shift.labels;
    }
    return { labels, pieces };
  }

  private lightest(carving: Carving, cells: readonly number[]): Shift | undefined {
    return cells.flatMap((cell) => this.shiftsOf(carving, cell)).sort((a, b) => a.weight - b.weight)[0];
  }

  /** The cell takes along the unshaded cells that hang on it. */
  private shiftsOf({ labels: before, pieces }: Carving, cell: number): Shift[] {
    const { plan, workshop } = this;
    const { grid, random, level = "medium" } = workshop;
    if (pieces[cell]) return [];
    const [kept, ...others] = partsWithout(grid, before, cell).filter((part) => part.some((each) => pieces[each]));
    if (others.length > 0) return [];
    const moved = grid.cells.filter((each) => before[each] === before[cell] && !kept.includes(each));
    const hosts = new Set(moved.flatMap((each) => grid.neighbours[each]).map((each) => before[each]));
    hosts.delete(before[cell]);
    workshop.spend((1 + hosts.size) * (5 + grid.size / 30));
    return [...hosts].map((host) => {
      const labels = [...before];
      for (const each of moved) labels[each] = host;
      const hostSize = before.filter((label) => label === host).length;
      const gifts = Number(kept.length === plan.shadedInEach) - Number(hostSize === plan.shadedInEach);
      const key = `${cell} ${host}`;
      const weight =
        nooksRound(grid, labels, moved) -
        nooksRound(grid, before, moved) +
        GIFT_WEIGHT[level] * gifts +
        REPEAT_WEIGHT * (this.made.get(key) ?? 0) +
        NOISE * random.next();
      return { labels, key, weight };
    });
  }
}

export function carvedRecipe(plan: CarvingPlan): Recipe {
  return { refuses: plan.refuses, draft: (workshop) => new Carver(plan, workshop).first() };
}
