import type { Board } from "../puzzle/board.js";
import { type Grid, OFF } from "../puzzle/grid.js";
import { grouped } from "../puzzle/grouped.js";
import type { Model } from "../puzzle/model.js";
import { orientations, type Polyomino } from "../puzzle/polyominoes.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Fault, type Rule, type Scope } from "../puzzle/rule.js";
import { groupsOf } from "../puzzle/shapes.js";
import { type Lit, not } from "../sat/literal.js";
import { spelt } from "../techniques/numerals.js";
import { bankTechniques } from "../techniques/pieces/bank.js";
import type { Bank, Kind } from "../techniques/pieces/bank-view.js";
import { type CellSet, pick } from "./cell-set.js";

export interface Piece {
  /** Cells that are joined by their edges, as rows of `#` and `.` with `/` between them. */
  readonly picture: string;
  /** Goes before the word for a piece: "3-cell" for a ship, "T" for a tetromino. */
  readonly name: string;
}

export interface BankRule {
  readonly id: string;
  readonly text: string;
  readonly covered: CellSet;
  /** A piece that is to be placed twice is listed twice. */
  pieces(puzzle: Puzzle): readonly Piece[];
}

/** The pieces that are the same when turned or mirrored. */
interface Shape {
  readonly name: string;
  readonly forms: readonly Polyomino[];
  count: number;
}

export interface Placement {
  readonly shape: Shape;
  readonly cells: readonly number[];
  /** These cells are covered, and none that shares an edge with them. */
  readonly lit: Lit;
}

interface Placements {
  readonly all: readonly Placement[];
  /** For each cell, the literals of the placements that cover it. */
  readonly over: readonly (readonly Lit[])[];
}

/** What two shapes share just if one is the other, turned or mirrored. */
export function keyOfForms(forms: readonly Polyomino[]): string {
  return forms.map(String).sort()[0];
}

function shapesOf(rule: BankRule, puzzle: Puzzle): readonly Shape[] {
  return puzzle.once(rule, () => {
    const shapes = new Map<string, Shape>();
    for (const [picture, equal] of grouped(rule.pieces(puzzle), (piece) => piece.picture)) {
      const forms = orientations(picture);
      const key = keyOfForms(forms);
      const shape = shapes.get(key) ?? { name: equal[0].name, forms, count: 0 };
      shape.count += equal.length;
      shapes.set(key, shape);
    }
    return [...shapes.values()];
  });
}

/** The cells of a form whose first lies on a cell, with `OFF` for those beyond the frame. */
export function cellsFrom(grid: Grid, first: number, form: Polyomino): number[] {
  return form.map((step) => grid.at(grid.x(first) + step[0], grid.y(first) + step[1]));
}

function kindsOf(one: string, rule: BankRule, puzzle: Puzzle): Kind[] {
  const { grid } = puzzle;
  return shapesOf(rule, puzzle).map(({ name, count, forms }) => ({
    name: `${name} ${one}`,
    count,
    size: forms[0].length,
    places: forms
      .flatMap((form) => grid.cells.map((first) => cellsFrom(grid, first, form)))
      .filter((cells) => !cells.includes(OFF)),
  }));
}

const banks = new WeakMap<BankRule, Bank>();

/** A bank as techniques see it. All that ask about one rule get the same, so that they share their work. */
export function bankOf(one: string, rule: BankRule): Bank {
  const bank = banks.get(rule) ?? { one, covered: rule.covered, kinds: (puzzle) => kindsOf(one, rule, puzzle) };
  banks.set(rule, bank);
  return bank;
}

/** One variable for each place where a shape may still lie. */
export function placementsOf(rule: BankRule, model: Model): Placements {
  return model.once(rule, () => {
    const { grid } = model;
    const lits = rule.covered.lits(model);
    const all: Placement[] = [];
    const over = grid.cells.map((): Lit[] => []);
    const lastOver = grid.cells.map((): readonly number[] => []);
    const fitsAt = (first: number, form: Polyomino): boolean => {
      for (let i = 0; i < form.length; i++) {
        const cell = grid.at(grid.x(first) + form[i][0], grid.y(first) + form[i][1]);
        if (cell === OFF || model.known(lits[cell]) < 0) return false;
      }
      return true;
    };
    for (const shape of shapesOf(rule, model.puzzle)) {
      for (const form of shape.forms) {
        for (const first of grid.cells) {
          if (!fitsAt(first, form)) continue;
          const cells = cellsFrom(grid, first, form);
          const needs = pick(lits, cells);
          for (const cell of cells) lastOver[cell] = cells;
          for (const cell of cells) {
            for (const next of grid.neighbours[cell]) if (lastOver[next] !== cells) needs.push(not(lits[next]));
          }
          const lit = model.all(needs);
          if (model.known(lit) < 0) continue;
          all.push({ shape, cells, lit });
          for (const cell of cells) over[cell].push(lit);
        }
      }
    }
    return { all, over };
  });
}

/** The groups of covered cells, each with its shape if the bank has it. */
function groupsOn(rule: BankRule, board: Board): readonly { cells: readonly number[]; shape?: Shape }[] {
  return board.once(rule, ({ grid, puzzle }) =>
    groupsOf(grid.neighbours, (cell) => rule.covered.on(board)[cell]).map((cells) => {
      const isForm = (form: Polyomino): boolean =>
        form.length === cells.length && cellsFrom(grid, cells[0], form).every((cell) => cells.includes(cell));
      return { cells, shape: shapesOf(rule, puzzle).find(({ forms }) => forms.some(isForm)) };
    }),
  );
}

/**
 * The covered cells are the pieces of a bank, each once, turned or mirrored at will. No two share an edge, and equal
 * pieces are not told apart. `one` names a piece, such as "ship".
 */
export function placesBank(one: string, rule: BankRule): Rule {
  const amount = (count: number, { name }: Shape): string => `${spelt(count)} ${name} ${one}${count === 1 ? "" : "s"}`;
  // A scope is either how often one shape is placed, or that one cell is covered only by a piece.
  return defineRule<Scope & { readonly shape?: Shape }>({
    id: rule.id,
    text: rule.text,
    techniques: bankTechniques(bankOf(one, rule)),
    scopes: (puzzle) => [
      ...puzzle.grid.cells.map((cell) => ({ cells: [cell] })),
      ...shapesOf(rule, puzzle).map((shape) => ({ cells: [], shape })),
    ],
    says: ({ cells, shape }, { grid }) =>
      shape === undefined
        ? `only a whole ${one} of those listed may cover ${grid.name(cells[0])}`
        : `there ${shape.count === 1 ? "is" : "are"} exactly ${amount(shape.count, shape)}`,
    check(board, { cells: [cell], shape }): Fault | undefined {
      const groups = groupsOn(rule, board).filter((group) => group.shape === shape);
      if (shape === undefined) {
        const stray = groups.find(({ cells }) => cells[0] === cell);
        return stray && { message: `these ${rule.covered.noun} form no ${one} that is listed`, cells: stray.cells };
      }
      if (groups.length === shape.count) return undefined;
      const message = `there must be ${amount(shape.count, shape)}, not ${groups.length}`;
      return { message, cells: groups.flatMap(({ cells }) => cells) };
    },
    encode(model, { cells: [cell], shape }) {
      const { all, over } = placementsOf(rule, model);
      if (shape === undefined) model.atLeastOne([not(rule.covered.lits(model)[cell]), ...over[cell]]);
      else {
        const lits = all.filter((placement) => placement.shape === shape).map(({ lit }) => lit);
        model.count(lits, shape.count);
        // The search starts by placing the largest pieces.
        for (const lit of lits) model.prefer(lit, shape.forms[0].length);
      }
    },
  });
}
