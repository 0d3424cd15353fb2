// Cages that are cut round the numbers of a filled grid, and cut anew wherever a rival solution differs.
import { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../puzzle/puzzle.js";
import type { Draft, Recipe, Wishes, Workshop } from "../puzzle/recipe.js";
import { groupAround, labelledGroups } from "../puzzle/spans.js";
import { orbit } from "../puzzle/symmetry.js";
import { pick } from "../rules/cell-set.js";
import { givenNumbers } from "../rules/fillings.js";
import { latinNumbers } from "../rules/latin-squares.js";
import { CageCutter } from "./cage-cutter.js";
import { withMarks } from "./drawn-marks.js";
import { draftOnGrid } from "./latin-grids.js";
import { reveal } from "./reveal.js";

const SIZES_FOR_A_TOTAL = [1, 2, 3, 4, 5, 6];
const NEIGHBOURS_RECUT = 3;

export interface CageStyle {
  readonly labels: ClueLayer;
  readonly totals: ClueLayer;
  /** The sizes to draw from, each as often as it is wanted. */
  sizes(workshop: Workshop): readonly number[];
  /** Whether one cage may hold these numbers. */
  allows(numbers: readonly number[]): boolean;
  /** The tokens to draw from for a cage of these numbers, each as often as it is wanted. */
  totalsOf(numbers: readonly number[], workshop: Workshop): readonly string[];
  meets(token: string, numbers: readonly number[]): boolean;
  /** Whether givens may help. */
  hasGivens(workshop: Workshop): boolean;
}

interface Cage {
  readonly cells: readonly number[];
  /** The total to add, if any. */
  readonly total?: string;
  /** The setter has drawn it, or written its total. */
  readonly isFixed?: boolean;
}

function strayTotals(puzzle: Puzzle, { labels, totals }: CageStyle): number[] {
  return puzzle.clues(totals).flatMap(({ site }) => (groupAround(puzzle, labels, site) ? [] : site));
}

/** The drafts for one filled grid. */
class Caging {
  private readonly numbers: readonly number[];
  private readonly cutter: CageCutter;

  constructor(
    private readonly workshop: Workshop,
    private readonly style: CageStyle,
    private readonly solved: Board,
    private readonly wishes: Wishes = {},
  ) {
    this.numbers = solved.tokens(latinNumbers).map(Number);
    this.cutter = new CageCutter(workshop, {
      symmetry: solved.puzzle.clues([style.labels, style.totals]).length > 0 ? "none" : workshop.symmetry,
      sizes: style.sizes(workshop),
      mayShare: (cells) => style.allows(pick(this.numbers, cells)),
      isWanted: (cells) => this.totalsFor(cells).length > 0,
    });
  }

  /** Undefined if a total that the setter has left outside all cages cannot be met. */
  first(): Draft | undefined {
    const { puzzle } = this.solved;
    const { labels, totals, meets } = this.style;
    const cages = labelledGroups(puzzle, labels).map((cells): Cage => {
      const hasTotal = cells.some((cell) => puzzle.values(totals)[cell] !== undefined);
      return { ...(hasTotal ? { cells } : this.cageOf(cells)), isFixed: true };
    });
    const strays = strayTotals(puzzle, this.style);
    for (const site of strays) {
      const free = new Set(this.cellsOutside([...cages, { cells: strays }]));
      const isMet = (cells: readonly number[]): boolean =>
        meets(tokenAt(puzzle, totals.field, site), pick(this.numbers, cells));
      const [cells] = this.cutter.passing(site, SIZES_FOR_A_TOTAL, free, isMet) ?? [];
      if (cells === undefined) return undefined;
      cages.push({ cells, isFixed: true });
    }
    return this.completed(cages);
  }

  private cellsOutside(cages: readonly Cage[]): number[] {
    const caged = new Set(cages.flatMap(({ cells }) => cells));
    return this.workshop.grid.cells.filter((cell) => !caged.has(cell));
  }

  private totalsFor(cells: readonly number[]): string[] {
    const { style, wishes } = this;
    return style
      .totalsOf(pick(this.numbers, cells), this.workshop)
      .filter((token) => wishes.allows?.(style.totals.field, token) ?? true);
  }

  private cageOf(cells: readonly number[]): Cage {
    return { cells, total: this.workshop.random.pick(this.totalsFor(cells)) };
  }

  /** The cages at a cell and near it are cut anew, with any single cells next to those. */
  private recut(cages: readonly Cage[], cell: number): Draft | undefined {
    const { grid, random, symmetry } = this.workshop;
    const near = [cell, ...random.shuffled(grid.around(cell)).slice(0, NEIGHBOURS_RECUT)].flatMap((at) =>
      orbit(grid, symmetry, at),
    );
    const opened = cages.filter(({ cells, isFixed }) => !isFixed && cells.some((each) => near.includes(each)));
    const beside = opened.flatMap(({ cells }) => cells.flatMap((each) => grid.neighbours[each]));
    const goes = (cage: Cage): boolean =>
      opened.includes(cage) || (!cage.isFixed && cage.cells.length === 1 && beside.includes(cage.cells[0]));
    return opened.length === 0 ? undefined : this.completed(cages.filter((cage) => !goes(cage)));
  }

  private withCages(cages: readonly Cage[]): Puzzle {
    const { puzzle, grid } = this.solved;
    const fields = [this.style.labels.field, this.style.totals.field];
    const [labels, totals] = fields.map((field) => grid.cells.map((cell) => tokenAt(puzzle, field, cell)));
    const used = new Set(labels);
    let number = 0;
    for (const { cells, total } of cages.toSorted((a, b) => a.cells[0] - b.cells[0])) {
      if (total !== undefined) totals[cells[0]] = total;
      if (labels[cells[0]] !== NOTHING) continue;
      while (used.has(String(++number)));
      for (const cell of cells) labels[cell] = String(number);
    }
    return puzzle.withFields({ [fields[0]]: labels, [fields[1]]: totals });
  }

  private completed(kept: readonly Cage[]): Draft {
    const { workshop, style, solved } = this;
    const { pattern, tokens } = this.wishes;
    const cages = [...kept, ...this.cutter.cut(this.cellsOutside(kept)).map((cells) => this.cageOf(cells))];
    // A setter's cages may leave open what no other cage can settle.
    const mayGive = style.hasGivens(workshop) || solved.puzzle.clues([style.labels, givenNumbers]).length > 0;
    const token = (_: Board, cell: number): string | undefined => {
      const own = solved.tokens(latinNumbers)[cell];
      return (pattern?.includes(cell) ?? mayGive) && (tokens?.includes(own) ?? true) ? own : undefined;
    };
    const givens = { layer: givenNumbers, token, always: pattern !== undefined };
    return {
      ...reveal(new Board(this.withCages(cages), solved.marks), [givens]),
      sparesAreIndependent: true,
      repair: (cells) => this.recut(cages, workshop.random.pick(cells)),
    };
  }
}

/** Drafts on the grid that `blank` gives. A symmetry is that of the cages too, unless a setter has begun them. */
export function cageRecipe(style: CageStyle, blank: (workshop: Workshop) => Puzzle): Recipe {
  return {
    symmetric: true,
    finishesAnyTheme: true,
    draft(workshop) {
      const solved = workshop.complete(blank(workshop));
      return solved && new Caging(workshop, style, solved).first();
    },
    finish(workshop, start, wishes = {}) {
      const puzzle = draftOnGrid(start.puzzle, () => blank(workshop));
      if (puzzle === undefined) return workshop.search();
      const { pattern = [], tokens = [] } = wishes;
      const wanted = workshop.grid.cells.map((cell) => (pattern.includes(cell) && workshop.random.pick(tokens)) || "");
      const sure = strayTotals(puzzle, style).reduce(
        (less, site) => less.withToken(style.totals, site, NOTHING),
        puzzle,
      );
      const solved = workshop.complete(withMarks(sure, start.marks), { [latinNumbers.name]: wanted });
      return solved && new Caging(workshop, style, new Board(puzzle, solved.marks), wishes).first();
    },
  };
}
