import { Connectivity } from "../../../propagators/connectivity.js";
import { type Claims, Exclusion } from "../../../propagators/exclusion.js";
import type { LitGraph } from "../../../propagators/graph.js";
import { SizedRegion } from "../../../propagators/sized-region.js";
import type { Board } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Rule, wholeGrid } from "../../../puzzle/rule.js";
import { groupByNode, groupsOf } from "../../../puzzle/shapes.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { cellScopes } from "../../../rules/scopes.js";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.js";

const FREE = -1;
const CONTESTED = -2;

/** The cells that a clue's island can reach, nearest first, and whether it holds each. */
interface Territory extends LitGraph {
  readonly cells: readonly number[];
}

/** For each cell, the one clue on it or beside it, which alone can own it; or `FREE`, or `CONTESTED`. */
function claimants(puzzle: Puzzle, clues: readonly Clue<Count>[]): number[] {
  const claimant = puzzle.grid.cells.map(() => FREE);
  for (const { site } of clues) {
    for (const cell of [site, ...puzzle.grid.neighbours[site]])
      claimant[cell] = claimant[cell] === FREE ? site : CONTESTED;
  }
  return claimant;
}

/** A variable for each cell and each clue whose island could hold it. */
class Ownership {
  private readonly claimant: readonly number[];
  private readonly node: number[];

  constructor(
    private readonly model: Model,
    private readonly land: readonly Lit[],
    private readonly clues: readonly Clue<Count>[],
  ) {
    this.claimant = claimants(model.puzzle, clues);
    this.node = model.grid.cells.map(() => -1);
  }

  territory(clue: Clue<Count>): Territory {
    return this.model.once(clue, () => this.survey(clue));
  }

  /** That a clue owns a cell, for each clue and each cell in its reach. */
  claims(): Claims {
    const claims = { lits: [] as Lit[], parties: [] as number[], spots: [] as number[] };
    for (const clue of this.clues) {
      const { cells, lits } = this.territory(clue);
      for (let node = 0; node < cells.length; node++) {
        claims.lits.push(lits[node]);
        claims.parties.push(clue.site);
        claims.spots.push(cells[node]);
      }
    }
    return claims;
  }

  private survey({ site, value }: Clue<Count>): Territory {
    const { model, claimant, node, land } = this;
    const reach = value === HIDDEN ? Infinity : value - 1;
    const cells = [site];
    const distances = [0];
    const lits = [TRUE];
    const start = [0];
    const next: number[] = [];
    node[site] = 0;
    for (let at = 0; at < cells.length; at++) {
      for (const cell of model.grid.neighbours[cells[at]]) {
        if (node[cell] < 0 && distances[at] < reach && (claimant[cell] === FREE || claimant[cell] === site)) {
          node[cell] = cells.length;
          cells.push(cell);
          distances.push(distances[at] + 1);
          lits.push(at === 0 ? land[cell] : model.fresh());
          model.clause(not(lits[node[cell]]), land[cell]);
        }
        if (node[cell] >= 0) next.push(node[cell]);
      }
      start.push(next.length);
    }
    for (const cell of cells) node[cell] = -1;
    return { lits, start, next, cells };
  }
}

/** Each group of a set holds exactly one clue, which is its area. The clues' own cells must be given as in the set. */
export function islands(set: CellSet, layer: ClueLayer<Count>): Rule[] {
  const groups = (board: Board): (readonly number[] | undefined)[] =>
    groupByNode(groupsOf(board.grid.neighbours, (cell) => set.on(board)[cell]));
  const numbersIn = (board: Board, cells: readonly number[]): number =>
    cells.filter((cell) => board.puzzle.values(layer)[cell] !== undefined).length;
  const ownership = (model: Model): Ownership => new Ownership(model, set.lits(model), model.puzzle.clues(layer));
  const claims = (model: Model): Claims => model.once(ownership, ownership).claims();
  const owners = (model: Model): Lit[][] => {
    const { lits, spots } = model.once(claims, claims);
    const byCell = model.grid.cells.map((): Lit[] => []);
    for (let claim = 0; claim < lits.length; claim++) byCell[spots[claim]].push(lits[claim]);
    return byCell;
  };

  const area = defineRule({
    id: "island-area",
    text: `The ${set.noun} fall into islands, joined through shared edges. A number tells how many cells its island has.`,
    scopes: (puzzle) => puzzle.clues(layer),
    says: (clue, puzzle) =>
      `the island of ${puzzle.nameOf(clue)} ${clue.value === HIDDEN ? "is in one piece" : `is in one piece and has an area of ${clue.value}`}`,
    check(board, clue) {
      const cells = board.once(groups, groups)[clue.site];
      if (cells === undefined || numbersIn(board, cells) > 1) return undefined;
      if (clue.value === HIDDEN || clue.value === cells.length) return undefined;
      return { message: `the island of ${board.puzzle.nameOf(clue)} has an area of ${cells.length}`, cells };
    },
    encode(model, clue) {
      const land = set.lits(model);
      const territory = model.once(ownership, ownership).territory(clue);
      const { cells, lits, start, next } = territory;
      for (let node = 0; node < cells.length; node++) {
        let at = start[node];
        for (const cell of model.grid.neighbours[cells[node]]) {
          const inReach = at < start[node + 1] && cells[next[at]] === cell;
          model.clause(not(lits[node]), not(land[cell]), inReach ? lits[next[at++]] : FALSE);
        }
      }
      // Deciding owners before shades grows one island at a time, which takes fewer conflicts.
      for (const lit of lits) model.prefer(not(lit), 0.01);
      const graph = { lits, start, next };
      model.add(clue.value === HIDDEN ? new Connectivity(graph, 1) : new SizedRegion(graph, clue.value));
    },
  });

  const numbered = defineRule({
    id: "island-number",
    text: "Every island holds a number.",
    scopes: cellScopes,
    says: ({ cells }, { grid }) => `${grid.name(cells[0])} can be part of an island only if a number reaches it`,
    check(board, { cells: [cell] }) {
      const cells = board.once(groups, groups)[cell];
      return cells?.[0] === cell && numbersIn(board, cells) === 0
        ? { message: "this island has no number", cells }
        : undefined;
    },
    encode: (model, { cells }) =>
      model.atLeastOne([not(set.lits(model)[cells[0]]), ...model.once(owners, owners)[cells[0]]]),
  });

  const apart = defineRule({
    id: "islands-apart",
    text: "No island holds more than one number.",
    scopes: wholeGrid,
    says: () => "the islands of two numbers cannot touch",
    check: (board) =>
      [...new Set(board.once(groups, groups))].flatMap((cells) =>
        cells && numbersIn(board, cells) > 1 ? { message: "this island holds more than one number", cells } : [],
      ),
    encode: (model) => model.add(new Exclusion(model.once(claims, claims), model.grid.neighbours)),
  });

  return [area, numbered, apart];
}
