import { border } from "../../../../puzzle/answers.js";
import { MARKED } from "../../../../puzzle/board.js";
import type { Grid } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { Memo } from "../../../../puzzle/memo.js";
import { flood } from "../../../../techniques/areas/flood.js";
import { marksBetween, type Plot, Plots } from "../../../../techniques/areas/plots.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { type Circle, centres, territoryOf } from "../centres.js";
import { opposite } from "../points.js";

/** Cells that an argument has shown to lie in a circle's galaxy, though no marks may join them to it yet. */
export interface Claim {
  readonly circle: Circle;
  readonly cells: readonly number[];
}

/** What a position knows of the galaxies. A `claim` counts as known, and needs no premises. */
export class Sky {
  readonly plots: Plots;
  private readonly grid: Grid;
  private readonly memo = new Memo<Sky>(this);
  private readonly owners = new Map<Plot, Circle>();

  static of(position: Position): Sky {
    return position.once(Sky, () => new Sky(position));
  }

  constructor(
    private readonly position: Position,
    private readonly claim?: Claim,
  ) {
    this.plots = Plots.of(position);
    this.grid = position.grid;
    for (const circle of position.puzzle.clues(centres)) this.owners.set(this.plots.byCell[circle.cells[0]], circle);
  }

  /** The circle that a cell is joined to. */
  ownerOf(cell: number): Circle | undefined {
    return (
      this.owners.get(this.plots.byCell[cell]) ?? (this.claim?.cells.includes(cell) ? this.claim.circle : undefined)
    );
  }

  whyOwned(cell: number): Fact[] {
    const owner = this.owners.get(this.plots.byCell[cell]);
    return owner ? this.plots.link(cell, owner.cells[0]) : [];
  }

  /** The cells that a circle's galaxy can still get to, nearest first. */
  reachOf(circle: Circle): ReadonlySet<number> {
    return this.memo.get(circle, () => this.reachWithout(circle, []));
  }

  reachWithout(circle: Circle, without: readonly number[]): Set<number> {
    const territory = territoryOf(this.position.puzzle, circle);
    const enters = (cell: number, from: number): boolean =>
      territory.has(cell) && !without.includes(cell) && this.obstacle(circle, cell, from) === undefined;
    return new Set(flood(this.grid, circle.cells, enters));
  }

  /** The circles that can reach all the cells of a plot. */
  suitors({ cells }: Plot): Circle[] {
    return this.circlesNear(cells[0]).filter((circle) => cells.every((cell) => this.reachOf(circle).has(cell)));
  }

  /** The circles that could reach a cell on a blank board. */
  circlesNear(cell: number): readonly Circle[] {
    return this.position.puzzle.once(Sky, (puzzle) => {
      const byCell = puzzle.grid.cells.map((): Circle[] => []);
      for (const circle of puzzle.clues(centres))
        for (const own of territoryOf(puzzle, circle)) byCell[own].push(circle);
      return byCell;
    })[cell];
  }

  /** A cell of the plot whose opposite about the circle belongs to another, if there is one. */
  unmatched(circle: Circle, { cells }: Plot): number | undefined {
    const territory = territoryOf(this.position.puzzle, circle);
    return cells.find(
      (cell) => !territory.has(cell) || this.isForeign(circle, opposite(this.grid, circle.value, cell)),
    );
  }

  /** As premises: why the plot lies in no galaxy but those of its suitors. */
  whyNoOthers(plot: Plot): Fact[] {
    const suitors = this.suitors(plot);
    const whyNot = (circle: Circle): Fact[] => {
      const cell = this.unmatched(circle, plot);
      if (cell === undefined) return this.fence(circle, this.reachOf(circle));
      return territoryOf(this.position.puzzle, circle).has(cell)
        ? this.whyOwned(opposite(this.grid, circle.value, cell))
        : [];
    };
    const others = this.circlesNear(plot.cells[0]).filter((circle) => !suitors.includes(circle));
    return [...this.plots.joints([plot]), ...others.flatMap(whyNot)];
  }

  /** As premises: what keeps a galaxy inside its reach. */
  fence(circle: Circle, reach: ReadonlySet<number>): Fact[] {
    const territory = territoryOf(this.position.puzzle, circle);
    return [...reach].flatMap((from) =>
      this.grid.neighbours[from]
        .filter((cell) => territory.has(cell) && !reach.has(cell))
        .flatMap((cell) => this.obstacle(circle, cell, from)?.() ?? []),
    );
  }

  /** The claim of some cells and their opposites. */
  claimOf(circle: Circle, cells: readonly number[]): Claim {
    return { circle, cells: [...new Set([...cells, ...cells.map((cell) => opposite(this.grid, circle.value, cell))])] };
  }

  /** The edges that a claim settles, and why the cells across them belong where they do. */
  settledBy({ circle, cells }: Claim): { marks: Fact[]; premises(): Fact[] } {
    const claimed = new Set(cells.map((cell) => this.plots.byCell[cell]));
    const marks: Fact[] = [];
    const beside = new Set<Plot>();
    for (const plot of claimed) {
      for (const other of plot.gates.keys()) {
        const owner = claimed.has(other) ? circle : this.owners.get(other);
        if (owner === undefined) continue;
        marks.push(...marksBetween(plot, other, owner === circle ? NOTHING : MARKED));
        beside.add(other).add(plot);
      }
    }
    return { marks, premises: () => this.plots.joints(beside) };
  }

  private isForeign(circle: Circle, cell: number): boolean {
    return (this.ownerOf(cell) ?? circle) !== circle;
  }

  /** What bars a step within a circle's territory, or the opposite step. It gives its premises when asked. */
  private obstacle(circle: Circle, cell: number, from: number): (() => Fact[]) | undefined {
    const { grid, plots } = this;
    const image = opposite(grid, circle.value, cell);
    const edge = grid.edgeBetween(cell, from);
    const turned = grid.edgeBetween(image, opposite(grid, circle.value, from));
    if (plots.marks[edge] === MARKED) return () => [holding(border, edge, MARKED)];
    if (plots.marks[turned] === MARKED) return () => [holding(border, turned, MARKED)];
    if (this.isForeign(circle, cell)) return () => this.whyOwned(cell);
    return this.isForeign(circle, image) ? () => this.whyOwned(image) : undefined;
  }
}
