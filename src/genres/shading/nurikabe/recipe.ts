import type { Board } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Grid } from "../../../puzzle/grid.js";
import { type Count, NOTHING } from "../../../puzzle/kinds.js";
import { DistinctList, gathered } from "../../../puzzle/lists.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { groupByNode, groupsOf } from "../../../puzzle/shapes.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { boardOf, grown, keepsWall, type Shading, scattered } from "../../../recipes/growth.js";
import { needsSides } from "../../../recipes/judging.js";

/** How a genre of numbered islands in a connected sea is drafted. */
interface IslandPlan {
  readonly layer: ClueLayer<Count>;
  /** The area that islands should have on average. */
  readonly area: number;
  /** The same in a medium puzzle. The default is a little less. */
  readonly mediumArea?: number;
  /** The same in a hard puzzle. The default is `area`. */
  readonly hardArea?: number;
  /** How far an island is from a shape that the genre allows. */
  flaws?(grid: Grid, sea: Shading, island: readonly number[]): number;
  accepts?(solved: Board, workshop: Workshop): boolean;
}

/** Smaller islands leave fewer ways to grow, so they make gentler puzzles. */
const EASY_AREA = 2.4;
const MEDIUM_SHARE = 0.8;
const FLAW_COST = 4;
const TEMPERATURE = 0.35;
const STEPS_PER_CELL = 40;

/** A sea and the cells of the numbers, changed one cell at a time until each island has one number and a good size. */
class Chart {
  private readonly grid: Grid;

  constructor(
    private readonly plan: IslandPlan,
    private readonly workshop: Workshop,
    readonly sea: boolean[],
    readonly numbered: Set<number>,
  ) {
    this.grid = workshop.grid;
  }

  islands(): number[][] {
    return groupsOf(this.grid.neighbours, (cell) => !this.sea[cell]);
  }

  /** Stirs the cells of `region`, and then those round any flaw. Says whether no flaw is left. */
  settle(region: readonly number[]): boolean {
    const { grid, workshop } = this;
    this.stir(region, 6 * region.length);
    for (let round = 0; round < STEPS_PER_CELL; round++) {
      const flawed = this.islands()
        .filter((island) => this.flaws(island) > 0)
        .flat();
      if (flawed.length === 0) return true;
      const near = gathered(flawed, (cell) => [cell, ...grid.around(cell)]);
      this.stir(near, Math.min(2 * near.length, 4 * grid.size));
      workshop.spend(grid.size / 4);
    }
    return false;
  }

  private flaws(island: readonly number[]): number {
    const numbers = island.filter((cell) => this.numbered.has(cell)).length;
    return Math.abs(numbers - 1) + (this.plan.flaws?.(this.grid, this.sea, island) ?? 0);
  }

  private flood(from: number, seen: DistinctList, until?: (cell: number) => boolean): number[] {
    const cells = [from];
    seen.add(from);
    for (const cell of cells) {
      if (until?.(cell)) break;
      for (const next of this.grid.neighbours[cell]) {
        if (this.sea[next] !== this.sea[from] || seen.has(next)) continue;
        seen.add(next);
        cells.push(next);
      }
    }
    this.workshop.spend(cells.length / 10);
    return cells;
  }

  /** The cost of the islands on and beside a cell. */
  private costAt(cell: number): number {
    const seen = new DistinctList();
    let cost = 0;
    for (const start of [cell, ...this.grid.neighbours[cell]]) {
      if (this.sea[start] || seen.has(start)) continue;
      const island = this.flood(start, seen);
      cost +=
        FLAW_COST * this.flaws(island) + Math.abs(island.length - this.plan.area) / 6 + (island.length === 1 ? 0.3 : 0);
    }
    return cost;
  }

  private canFlip(cell: number): boolean {
    const { grid, sea } = this;
    const shores = grid.neighbours[cell].filter((other) => sea[other]);
    if (shores.length === 0) return false;
    if (!sea[cell]) return !this.numbered.has(cell) && keepsWall(grid, sea, cell);
    let apart = shores.length;
    this.flood(shores[0], new DistinctList([cell]), (other) => shores.includes(other) && --apart === 0);
    return apart === 0;
  }

  private stir(region: readonly number[], steps: number): void {
    const { random } = this.workshop;
    for (let step = 0; step < steps; step++) {
      const cell = random.pick(region);
      if (!this.canFlip(cell)) continue;
      const before = this.costAt(cell);
      this.sea[cell] = !this.sea[cell];
      const rise = this.costAt(cell) - before;
      // A rational curve in place of an exponential, whose last digits differ between machines.
      if (rise > 0 && !random.chance(1 / (1 + rise / TEMPERATURE) ** 2)) this.sea[cell] = !this.sea[cell];
    }
  }
}

function draftOf(plan: IslandPlan, workshop: Workshop, chart: Chart): Draft {
  const { grid, random, symmetry } = workshop;
  const { sea, numbered } = chart;
  const islandAt = groupByNode(chart.islands());
  const tokens = grid.cells.map((cell) => (numbered.has(cell) ? String(islandAt[cell]?.length) : NOTHING));
  const draft: Draft = {
    puzzle: workshop.puzzle({ [plan.layer.field]: tokens }),
    solution: boardOf(workshop, sea).marks,
    repair(cells) {
      for (let tries = 0; tries < 8; tries++) {
        const centre = random.pick(cells);
        const next = new Chart(plan, workshop, [...sea], new Set(numbered));
        const images = orbit(grid, symmetry, centre);
        const moves = random.chance(0.7) && images.every((cell) => !sea[cell] && !numbered.has(cell));
        if (moves) {
          const old = islandAt[centre]?.find((cell) => numbered.has(cell)) ?? centre;
          if (random.chance(0.85)) for (const cell of orbit(grid, symmetry, old)) next.numbered.delete(cell);
          for (const cell of images) next.numbered.add(cell);
        }
        if (next.settle(moves ? [] : [centre, ...grid.around(centre)])) return draftOf(plan, workshop, next);
      }
      return undefined;
    },
  };
  return draft;
}

/** Numbers cannot be added or dropped, so a rival solution is met by moving a number or reshaping an island. */
export function islandsRecipe(usual: IslandPlan): Recipe {
  return {
    symmetric: true,
    symmetricShare: 0.5,
    refuses: needsSides(3),
    draft(workshop) {
      const { grid, level } = workshop;
      const { area, mediumArea = area * MEDIUM_SHARE, hardArea = area } = usual;
      const plan = {
        ...usual,
        area: { easy: EASY_AREA, medium: mediumArea, hard: hardArea, expert: area }[level ?? "expert"],
      };
      const numbered = scattered(workshop, (grid.size * 0.44) / plan.area);
      const chart = new Chart(
        plan,
        workshop,
        [...grown(workshop, [], { admits: keepsWall, barred: numbered })],
        numbered,
      );
      return chart.settle(grid.cells) ? draftOf(plan, workshop, chart) : undefined;
    },
    accepts(solved, workshop) {
      const areas = solved.puzzle.clues(usual.layer);
      const ones = areas.filter(({ value }) => value === 1).length;
      return ones <= areas.length / 4 && (usual.accepts?.(solved, workshop) ?? true);
    },
  };
}
