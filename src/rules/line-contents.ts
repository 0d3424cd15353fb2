import type { Board, MarkLayer } from "../puzzle/board.js";
import type { Malformation } from "../puzzle/genre.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Fault, type Rule, type Scope } from "../puzzle/rule.js";
import { FALSE } from "../sat/literal.js";
import type { DistinctGroups } from "../techniques/latin/groups.js";
import { eachOnceTechniques, noRepeatTechniques } from "../techniques/latin/latin.js";
import { pointing } from "../techniques/latin/pointing.js";
import { justEnoughPlaces, shareComplete } from "../techniques/latin/shares.js";
import { crossedLines, yWing } from "../techniques/latin/wings.js";
import type { Technique } from "../techniques/technique.js";
import { holding } from "./fillings.js";

/** Cells that a rule takes together: a line, a region, a run. */
export interface Group extends Scope {
  /** Such as "row 3". */
  readonly name: string;
}

export function rowsOf({ grid }: Puzzle): Group[] {
  return grid.rows.map((cells, y) => ({ cells, name: `row ${y + 1}` }));
}

export function columnsOf({ grid }: Puzzle): Group[] {
  return grid.columns.map((cells, x) => ({ cells, name: `column ${x + 1}` }));
}

export function linesOf(puzzle: Puzzle): Group[] {
  return [...rowsOf(puzzle), ...columnsOf(puzzle)];
}

/** The name of the row or column beside which a clue stands. */
export function lineBeside({ layer, site = 0 }: Scope): string {
  return `${layer?.place === "top" || layer?.place === "bottom" ? "column" : "row"} ${site + 1}`;
}

/** A fault for each token that more than `most` of the cells hold. */
export function surplus(
  board: Board,
  layer: MarkLayer,
  { cells, name }: Group,
  most: (token: string) => number,
): Fault[] {
  const tokens = board.tokens(layer);
  return [...new Set(cells.map((cell) => tokens[cell]))].flatMap((token) => {
    const holders = cells.filter((cell) => tokens[cell] === token);
    if (holders.length <= most(token)) return [];
    const subject = holders.length === 1 ? `a cell of ${name} is` : `${holders.length} cells of ${name} are`;
    return { message: `${subject} ${layer.describe(token)}, which is too many`, cells: holders };
  });
}

/** Every row and column holds all the layer's tokens equally often. `holds` follows the line's name in a hint. */
export function evenLines(
  layer: MarkLayer,
  text: string,
  holds: (length: number) => string,
  techniques: readonly Technique[] = [shareComplete(layer), justEnoughPlaces(layer)],
): Rule {
  return defineRule({
    id: "line-contents",
    text,
    techniques,
    scopes: linesOf,
    says: ({ name, cells }) => `${name} holds ${holds(cells.length)}`,
    check: (board, line) => surplus(board, layer, line, () => line.cells.length / layer.tokens(board.puzzle).length),
    encode(model, { cells }) {
      const kinds = layer.tokens(model.puzzle).length;
      const share = cells.length / kinds;
      // Of two tokens, the count of one settles the other's.
      const first = kinds === 2 ? 1 : 0;
      if (share === 1) return model.eachOnce(layer, cells, first, kinds);
      for (let index = first; index < kinds; index++) {
        model.count(holding(model, layer, cells, index), Math.ceil(share), Math.floor(share));
      }
    },
  });
}

/** `evenLines` for a square with as many tokens as rows. `one` names a token, such as "height". */
export function latinSquare(one: string, layer: MarkLayer, text: string, holds = `each ${one} once`): Rule {
  const lines: DistinctGroups = {
    layer,
    one,
    groups: (puzzle) => linesOf(puzzle).filter(({ cells }) => cells.length === layer.tokens(puzzle).length),
    required: (puzzle) => layer.tokens(puzzle),
  };
  const wings = [crossedLines(lines, 2), crossedLines(lines, 3), yWing(lines)];
  return evenLines(layer, text, () => holds, [...noRepeatTechniques(lines), ...eachOnceTechniques(lines), ...wings]);
}

export interface DifferentRule<G extends Group = Group> {
  readonly id: string;
  readonly text: string;
  readonly layer: MarkLayer;
  groups(puzzle: Puzzle): readonly G[];
  /** No group has to hold every token, so the techniques that look for a token's place are left out. */
  readonly partial?: boolean;
}

/** No token comes twice in a group, but for `.`, which any number of cells may hold. */
export function allDifferent(one: string, { id, text, layer, groups, partial }: DifferentRule): Rule {
  const holdsAll = (cells: readonly number[], puzzle: Puzzle): boolean =>
    !layer.open && cells.length >= layer.tokens(puzzle).length && !layer.tokens(puzzle).includes(NOTHING);
  const distinct: DistinctGroups = {
    layer,
    one,
    groups,
    repeatable: NOTHING,
    required: (puzzle, { cells }) => (holdsAll(cells, puzzle) ? layer.tokens(puzzle) : []),
  };
  return defineRule({
    id,
    text,
    techniques: [
      ...noRepeatTechniques(distinct),
      ...(partial ? [] : [...eachOnceTechniques(distinct), pointing(distinct)]),
    ],
    scopes: groups,
    says: ({ name, cells }, puzzle) =>
      holdsAll(cells, puzzle) ? `${name} holds each ${one} once` : `no ${one} comes twice in ${name}`,
    check: (board, group) => surplus(board, layer, group, (token) => (token === NOTHING ? Infinity : 1)),
    encode(model, { cells }) {
      const tokens = layer.tokens(model.puzzle);
      const needsEach = holdsAll(cells, model.puzzle);
      // A search would take very long to find that there are too few tokens to go round.
      if (needsEach && cells.length > tokens.length) model.clause(FALSE);
      const empty = tokens.indexOf(NOTHING);
      model.eachOnce(layer, cells, 0, empty, true);
      model.eachOnce(layer, cells, empty + 1, tokens.length, !needsEach);
    },
  });
}

export function mustBeSquare({ grid: { width, height } }: Puzzle): Malformation | undefined {
  return width === height
    ? undefined
    : { field: "size", message: `the grid is ${width}x${height}, but must be square` };
}
