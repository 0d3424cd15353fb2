import { cellName } from "../../puzzle/cell-name.js";
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { cellsNamed, clueName } from "../../techniques/names.js";
import type { RuleInstance } from "../guarded-model.js";

/** The name of one cell or of two side by side; empty for anything larger. */
function placeName(puzzle: Puzzle, cells: readonly number[]): string {
  const hasName = cells.length === 1 || (cells.length === 2 && puzzle.grid.neighbours[cells[0]]?.includes(cells[1]));
  return hasName ? cells.map((cell) => cellName(puzzle, cell)).join("–") : "";
}

/** Several instances of one rule are worded once, and the others named by their clue or place. */
function ruleSays(puzzle: Puzzle, instances: readonly RuleInstance[]): string[] {
  const said = [...new Set(instances.map(({ constraint, scope }) => constraint.says(scope, puzzle)))];
  const names = instances.slice(1).map(({ scope }) => clueName(puzzle, scope) ?? placeName(puzzle, scope.cells));
  if (said.length > 1 && !names.includes("")) return [`${said[0]} (likewise ${listed([...new Set(names)])})`];
  const places = instances.slice(1).flatMap(({ scope }) => scope.cells.slice(0, 1));
  return said.length <= 3 || places.length === 0 ? said : [`${said[0]} (likewise at ${cellsNamed(puzzle, places)})`];
}

export function rulesSay(puzzle: Puzzle, instances: readonly RuleInstance[]): string {
  const parts = [...grouped(instances, ({ constraint }) => constraint.id).values()].flatMap((group) =>
    ruleSays(puzzle, group),
  );
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}`;
}
