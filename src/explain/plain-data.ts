import { gathered } from "../puzzle/lists.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Scope } from "../puzzle/rule.js";
import { markedWith } from "../puzzle/stretches.js";
import type { Fact } from "../techniques/fact.js";
import type { RuleInstance } from "./guarded-model.js";
import type { CluePlace, Mark, Reason } from "./types.js";

export function markOf({ layer, site, token, holds }: Fact): Mark {
  return { layer: layer.name, site, token, ...(!holds && { ruledOut: true }) };
}

/** A fact about a stretch is a mark at each of its sites. */
export function marksOf(puzzle: Puzzle, facts: readonly Fact[]): Mark[] {
  return facts.flatMap((fact) => markedWith(puzzle, fact.layer, fact.site).map((site) => markOf({ ...fact, site })));
}

function placeOf({ layer, site }: Pick<Scope, "layer" | "site">): CluePlace | undefined {
  return layer === undefined || site === undefined ? undefined : { field: layer.field, site };
}

export function reasonOf(puzzle: Puzzle, { constraint, scope, index }: RuleInstance): Reason {
  const clue = placeOf(scope);
  const says = constraint.says(scope, puzzle);
  return { rule: constraint.id, scope: index, says, cells: scope.cells, ...(clue && { clue }) };
}

export function cellsOf(puzzle: Puzzle, facts: readonly Fact[]): number[] {
  const cells = gathered(facts, ({ layer, site }) =>
    gathered(markedWith(puzzle, layer, site), (each) => cellsOfSite(puzzle.grid, layer, each)),
  );
  return [...new Set(cells)];
}

export function sortedCells(cells: readonly number[]): number[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}

export function cluesOf(
  reasons: readonly Reason[],
  others: readonly Pick<Scope, "layer" | "site">[] = [],
): CluePlace[] {
  const clues = [...reasons.map((reason) => reason.clue), ...others.map(placeOf)].flatMap((clue) => clue ?? []);
  return [...new Map(clues.map((clue) => [`${clue.field} ${clue.site}`, clue])).values()];
}
