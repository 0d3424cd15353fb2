import { cellName } from "../../puzzle/cell-name.js";
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { clueName } from "../../techniques/names.js";
import type { Instance } from "../guarded-model.js";

/** The name of one cell or of two side by side; empty for anything larger. */
function placeName(puzzle: Puzzle, cells: readonly number[]): string {
  const hasName = cells.length === 1 || (cells.length === 2 && puzzle.grid.neighbours[cells[0]]?.includes(cells[1]));
  return hasName ? cells.map((cell) => cellName(puzzle, cell)).join("–") : "";
}

/** Several instances of one rule are worded once, and the others named by their clue or place. */
function ruleSays(puzzle: Puzzle, instances: readonly Instance[]): string[] {
  const said = [...new Set(instances.map(({ constraint, scope }) => constraint.says(scope, puzzle)))];
  const names = instances.slice(1).map(({ scope }) => clueName(puzzle, scope) ?? placeName(puzzle, scope.cells));
  if (said.length > 1 && !names.includes("")) return [`${said[0]} (likewise ${listed([...new Set(names)])})`];
  return said.length <= 3 ? said : [`${said[0]} (likewise in ${said.length - 1} more places)`];
}

export function rulesSay(puzzle: Puzzle, instances: readonly Instance[]): string {
  const parts = [...grouped(instances, ({ constraint }) => constraint.id).values()].flatMap((group) =>
    ruleSays(puzzle, group),
  );
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}`;
}
