// Cages that are cut round the numbers of a filled grid, and cut anew wherever a rival solution differs.
import { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../puzzle/puzzle.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { groupAround, labelledGroups } from "../puzzle/spans.js";
import { orbit } from "../puzzle/symmetry.js";
import { pick } from "../rules/cell-set.js";
import { givenNumbers } from "../rules/fillings.js";
import { latinNumbers } from "../rules/latin-squares.js";
import { withMarks } from "./drawn-marks.js";
import { givensOf } from "./fillings.js";
import { reveal } from "./reveal.js";

const CUTS_TRIED = 6;
const GROWTHS_FOR_A_TOTAL = 60;
const LARGEST_FOR_A_TOTAL = 6;
const MICROSECONDS_PER_CELL = 3;

export interface CageStyle {
  readonly labels: ClueLayer;
  readonly totals: ClueLayer;
  /** The sizes to draw from, each as often as it is wanted. */
  sizes(workshop: Workshop): readonly number[];
  /** Whether one cage may hold these numbers. */
  allows(numbers: readonly number[]): boolean;
  /** A token for a cage of these numbers. */
  totalOf(numbers: readonly number[], workshop: Workshop): string;
  meets(token: string, numbers: readonly number[]): boolean;
  /** Whether givens may help. */
  hasGivens(workshop: Workshop): boolean;
}

interface Cage {
  readonly cells: readonly number[];
  /** Undefined where the setter has written one. */
  readonly total?: string;
  /** The setter's label. */
  readonly label?: string;
  readonly isFixed?: boolean;
}

class Cutter {
  private readonly numbers: readonly number[];

  constructor(
    private readonly workshop: Workshop,
    private readonly style: CageStyle,
    private readonly solved: Board,
  ) {
    this.numbers = solved.tokens(latinNumbers).map(Number);
  }

  /** Undefined if a total that the setter has left outside all cages cannot be met. */
  first(): Draft | undefined {
    const { puzzle } = this.solved;
    const { labels, totals } = this.style;
    const cages = labelledGroups(puzzle, labels).map((cells): Cage => {
      const hasTotal = cells.some((cell) => puzzle.values(totals)[cell] !== undefined);
      const label = tokenAt(puzzle, labels.field, cells[0]);
      return { ...(hasTotal ? { cells } : this.cageOf(cells)), label, isFixed: true };
    });
    const strays = strayTotals(puzzle, this.style);
    const free = this.cellsOutside([...cages, ...strays.map((site) => ({ cells: [site] }))]);
    for (const site of strays) {
      const cells = this.grownToMeet(site, tokenAt(puzzle, totals.field, site), free);
      if (cells === undefined) return undefined;
      for (const cell of cells) free.delete(cell);
      cages.push({ cells, isFixed: true });
    }
    return this.draftOf(this.completed(cages));
  }

  private cellsOutside(cages: readonly Cage[]): Set<number> {
    const free = new Set(this.workshop.grid.cells);
    for (const { cells } of cages) for (const cell of cells) free.delete(cell);
    return free;
  }

  private cageOf(cells: readonly number[]): Cage {
    return { cells, total: this.style.totalOf(pick(this.numbers, cells), this.workshop) };
  }

  /** A cage and its images under the symmetry, which are each the same cage or share no cell with it. */
  private imagesOf(cells: readonly number[]): number[][] | undefined {
    const { grid, symmetry } = this.workshop;
    const orbits = cells.map((cell) => orbit(grid, symmetry, cell));
    const turns = range(Math.max(...orbits.map(({ length }) => length)));
    const images = turns.map((turn) => orbits.map((each) => each[turn % each.length]).sort((a, b) => a - b));
    const distinct = [...new Map(images.map((image) => [image.join(), image])).values()];
    return new Set(distinct.flat()).size === distinct.length * cells.length ? distinct : undefined;
  }

  /** As near to `size` cells as the free ones allow. */
  private grown(first: number, size: number, free: ReadonlySet<number>): number[][] {
    const { grid, random, symmetry } = this.workshop;
    const fitting = (cells: readonly number[]): number[][] | undefined => {
      const images = this.imagesOf(cells);
      const fits = (image: number[]): boolean =>
        image.every((cell) => cell === first || free.has(cell)) && this.style.allows(pick(this.numbers, image));
      return images?.every(fits) ? images : undefined;
    };
    let cages = fitting([first]) ?? [[first]];
    for (let before = 0; cages[0].length > before && cages[0].length < size; ) {
      const [cells] = cages;
      before = cells.length;
      for (const next of random.shuffled(cells.flatMap((cell) => grid.neighbours[cell]))) {
        if (cells.includes(next) || !free.has(next)) continue;
        // A cage that is its own image grows at both ends.
        const ends = cages.length === 1 ? orbit(grid, symmetry, next) : [next];
        const larger = fitting([...cells, ...ends]);
        if (larger === undefined) continue;
        cages = larger;
        break;
      }
    }
    return cages;
  }

  private grownToMeet(site: number, token: string, free: ReadonlySet<number>): number[] | undefined {
    for (const _ of range(GROWTHS_FOR_A_TOTAL)) {
      const [cells] = this.grown(site, this.workshop.random.between(1, LARGEST_FOR_A_TOTAL), free);
      if (this.style.meets(token, pick(this.numbers, cells))) return cells;
    }
    return undefined;
  }

  /** Cuts up the free cells, the most hemmed-in first, and counts the single cells that were not wanted. */
  private cut(free: Set<number>): { cut: number[][]; leftOver: number } {
    const { grid, random } = this.workshop;
    const order = random.shuffled([...free]);
    const room = (cell: number): number => grid.neighbours[cell].filter((next) => free.has(next)).length;
    const cut: number[][] = [];
    let leftOver = 0;
    this.workshop.spend(MICROSECONDS_PER_CELL * free.size);
    while (free.size > 0) {
      const first = order.filter((cell) => free.has(cell)).reduce((a, b) => (room(b) < room(a) ? b : a));
      const size = random.pick(this.style.sizes(this.workshop));
      for (const cells of this.grown(first, size, free)) {
        for (const cell of cells) free.delete(cell);
        if (cells.length === 1 && size > 1) leftOver++;
        cut.push(cells);
      }
    }
    return { cut, leftOver };
  }

  private completed(kept: readonly Cage[]): Cage[] {
    let best = this.cut(this.cellsOutside(kept));
    for (let tries = 1; tries < CUTS_TRIED && best.leftOver > 0; tries++) {
      const other = this.cut(this.cellsOutside(kept));
      if (other.leftOver < best.leftOver) best = other;
    }
    return [...kept, ...best.cut.map((cells) => this.cageOf(cells))];
  }

  /** The cages at a cell and beside it are cut anew, with any single cells next to those. */
  private recut(cages: readonly Cage[], cell: number): Draft | undefined {
    const { grid, random, symmetry } = this.workshop;
    const near = [cell, ...random.shuffled(grid.around(cell)).slice(0, 3)].flatMap((at) => orbit(grid, symmetry, at));
    const opened = cages.filter(({ cells, isFixed }) => !isFixed && cells.some((each) => near.includes(each)));
    const beside = opened.flatMap(({ cells }) => cells.flatMap((each) => grid.neighbours[each]));
    const goes = (cage: Cage): boolean =>
      opened.includes(cage) || (!cage.isFixed && cage.cells.length === 1 && beside.includes(cage.cells[0]));
    return opened.length === 0 ? undefined : this.draftOf(this.completed(cages.filter((cage) => !goes(cage))));
  }

  private draftOf(cages: readonly Cage[]): Draft {
    const { workshop, style, solved } = this;
    const [labels, totals] = [style.labels, style.totals].map(({ field }) =>
      workshop.grid.cells.map((cell) => tokenAt(solved.puzzle, field, cell)),
    );
    const used = new Set(labels);
    let number = 0;
    for (const { cells, total, label } of cages.toSorted((a, b) => a.cells[0] - b.cells[0])) {
      if (total !== undefined) totals[cells[0]] = total;
      if (label !== undefined) continue;
      while (used.has(String(++number)));
      for (const cell of cells) labels[cell] = String(number);
    }
    const puzzle = solved.puzzle.withFields({ [style.labels.field]: labels, [style.totals.field]: totals });
    const needsGivens = style.hasGivens(workshop) || cages.every(({ isFixed }) => isFixed);
    return {
      ...reveal(new Board(puzzle, solved.marks), needsGivens ? [givensOf(givenNumbers, latinNumbers)] : []),
      sparesAreIndependent: true,
      repair: (cells) => this.recut(cages, workshop.random.pick(cells)),
    };
  }
}

function strayTotals(puzzle: Puzzle, { labels, totals }: CageStyle): number[] {
  return puzzle.clues(totals).flatMap(({ site }) => (groupAround(puzzle, labels, site) ? [] : site));
}

/** Drafts on the grid that `blank` gives. A symmetry is that of the cages too. */
export function cageRecipe(style: CageStyle, blank: (workshop: Workshop) => Puzzle): Recipe {
  const caged = (workshop: Workshop, puzzle: Puzzle, solved: Board | undefined): Draft | undefined =>
    solved && new Cutter(workshop, style, new Board(puzzle, solved.marks)).first();
  return {
    symmetric: true,
    draft(workshop) {
      const puzzle = blank(workshop);
      return caged(workshop, puzzle, workshop.complete(puzzle));
    },
    finish(workshop, { puzzle, marks }) {
      const sure = strayTotals(puzzle, style).reduce(
        (less, site) => less.withToken(style.totals, site, NOTHING),
        puzzle,
      );
      return caged(workshop, puzzle, workshop.complete(withMarks(sure, marks)));
    },
  };
}
