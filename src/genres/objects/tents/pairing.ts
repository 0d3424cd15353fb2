import type { Board } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { cellsWithNeighbours } from "../../../rules/scopes.js";
import { type Lit, not } from "../../../sat/literal.js";

/** The cells that have a partner in a largest pairing of the `owners` with neighbours that are `free` to be taken. */
function pairedCells({ grid }: Board, owners: readonly number[], free: (cell: number) => boolean): Set<number> {
  const partners = new Map<number, number>();
  for (const start of owners) {
    const askedBy = new Map<number, number>();
    const askers = [start];
    let found: number | undefined;
    for (let at = 0; at < askers.length && found === undefined; at++) {
      for (const cell of grid.neighbours[askers[at]]) {
        if (!free(cell) || askedBy.has(cell)) continue;
        askedBy.set(cell, askers[at]);
        const rival = partners.get(cell);
        if (rival === undefined) found = cell;
        else askers.push(rival);
      }
    }
    // Each owner on the way takes the cell that it asked for, and gives up the one that it had.
    while (found !== undefined) {
      const owner = askedBy.get(found) ?? start;
      const released = partners.get(owner);
      partners.set(found, owner).set(owner, found);
      found = released;
    }
  }
  return new Set(partners.keys());
}

interface PairingWords {
  readonly text: string;
  /** Such as "tree" and "tent". */
  readonly owner: string;
  readonly object: string;
}

/** The clues and the objects pair off, each object beside its own clue. The pairing is no part of the solution. */
export function pairsOff(owners: ClueLayer, objects: CellSet, { text, owner, object }: PairingWords): Rule {
  /** For each cell, a literal for each pair that it could be in. It is in at most one. */
  const links = (model: Model): Lit[][] => {
    const isOwner = model.puzzle.values(owners);
    const placed = objects.lits(model);
    const byCell = model.grid.cells.map((): Lit[] => []);
    for (const { site } of model.puzzle.clues(owners)) {
      for (const cell of model.grid.neighbours[site]) {
        if (isOwner[cell] !== undefined) continue;
        const link = model.fresh();
        model.clause(not(link), placed[cell]);
        byCell[site].push(link);
        byCell[cell].push(link);
      }
    }
    for (const lits of byCell) if (lits.length > 1) model.atMostOne(lits);
    return byCell;
  };
  const paired = (board: Board): Set<number> => {
    const isOwner = board.puzzle.values(owners);
    const sites = board.puzzle.clues(owners).map(({ site }) => site);
    return pairedCells(board, sites, (cell) => objects.on(board)[cell] && isOwner[cell] === undefined);
  };
  return defineRule({
    id: "pairing",
    text,
    scopes(puzzle) {
      const values = puzzle.values(owners);
      return cellsWithNeighbours(puzzle).map(({ cells }, cell) => ({
        cells,
        cell,
        isOwner: values[cell] !== undefined,
      }));
    },
    says: ({ cell, isOwner }, { grid }) =>
      isOwner
        ? `the ${owner} at ${grid.name(cell)} needs a ${object} of its own beside it`
        : `a ${object} at ${grid.name(cell)} needs a ${owner} of its own beside it`,
    check(board, { cell, isOwner }) {
      if (!(isOwner || objects.on(board)[cell]) || board.once(paired, paired).has(cell)) return undefined;
      const [lonely, missing] = isOwner ? [owner, object] : [object, owner];
      return {
        message: `the ${lonely} at ${board.grid.name(cell)} is left without a ${missing} of its own`,
        cells: [cell],
      };
    },
    encode(model, { cell, isOwner }) {
      const own = model.once(links, links)[cell];
      model.atLeastOne(isOwner ? own : [not(objects.lits(model)[cell]), ...own]);
    },
  });
}
