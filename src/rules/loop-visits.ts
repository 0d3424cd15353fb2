// Rules that go with `closedLoop(line)`, and name cells that it must pass.

import { line } from "../puzzle/answers.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { oncePer } from "../puzzle/memo.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import type { Loop, RuledLoop } from "../techniques/loop/loop-view.js";
import { visitTechniques } from "../techniques/loop/visits.js";
import { clueName } from "../techniques/names.js";
import { nodesOn } from "./arms.js";
import { ruledLoopOn } from "./loop.js";
import { cellScopes } from "./scopes.js";

export interface VisitingLoop extends RuledLoop {
  /** The rule that names the cells. */
  readonly visits: Rule;
}

function visiting(id: string, text: string, scopes: (puzzle: Puzzle) => readonly Scope[]): VisitingLoop {
  const byCell = oncePer((puzzle: Puzzle) => new Map(scopes(puzzle).map((scope) => [scope.cells[0], scope])));
  const nameOf = (puzzle: Puzzle, cell: number): string =>
    clueName(puzzle, byCell(puzzle).get(cell) ?? {}) ?? puzzle.grid.name(cell);
  const loop: Loop = {
    layer: line,
    visits: {
      state: ({ puzzle }, cell) => Number(byCell(puzzle).has(cell)),
      facts: () => [],
      describe: ({ puzzle }, cell) => nameOf(puzzle, cell),
    },
  };
  const ruled = { ...ruledLoopOn(line), loop };
  const visits = defineRule({
    id,
    text,
    techniques: visitTechniques(ruled),
    scopes,
    says: ({ cells: [cell] }, puzzle) => `the loop passes ${nameOf(puzzle, cell)}`,
    check: (board, { cells: [cell] }) => (nodesOn(line).on(board)[cell] ? undefined : "the loop misses this cell"),
    encode: (model, { cells: [cell] }) => model.clause(nodesOn(line).lits(model)[cell]),
  });
  return { ...ruled, visits };
}

/** The loop passes every clue of a layer. */
export function loopThroughClues(layer: ClueLayer, text: string): VisitingLoop {
  return visiting("clues-visited", text, (puzzle) => puzzle.clues(layer));
}

/** For a variant of a genre with `closedLoop(line)`: the loop passes every cell but those of the `avoided` clues. */
export function everyCellVisited(avoided: readonly ClueLayer[] = []): Rule {
  const text = `In this variant, the loop must pass every cell${avoided.length > 0 ? " that it may enter" : ""}.`;
  const openCells = (puzzle: Puzzle): Scope[] =>
    cellScopes(puzzle).filter(({ cells: [cell] }) =>
      avoided.every((layer) => puzzle.values(layer)[cell] === undefined),
    );
  return visiting("every-cell-visited", text, openCells).visits;
}
