import { type Direction, ORTHOGONAL } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { ClueLook } from "../../puzzle/look.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { cleanToken } from "./tokens.js";

export const TYPED_LOOKS: readonly ClueLook["kind"][] = [
  "number",
  "ring-list",
  "line-list",
  "arrow-number",
  "compass",
  "letter",
];

function hasLook({ genre }: Puzzle, field: string, kind: ClueLook["kind"]): boolean {
  return genre.clues.some((layer) => layer.field === field && layer.kind.look.kind === kind);
}

/** A clue after a drag or key in a direction: an arrow is aimed, or a compass gains or loses that arrow. */
export function aimed(puzzle: Puzzle, field: string, held: string, way: Direction): string | undefined {
  if (hasLook(puzzle, field, "arrow-number")) return cleanToken(puzzle, field, (/^\d+/.exec(held)?.[0] ?? "?") + way);
  if (!hasLook(puzzle, field, "compass")) return undefined;
  const ways = ORTHOGONAL.filter((each) => held.split(",").includes(each) !== (each === way));
  return ways.length === 0 ? NOTHING : cleanToken(puzzle, field, ways.join());
}

/**
 * What one more key makes of a clue, and the text so far. It joins the `earlier` keys if that gives a clue, and
 * otherwise starts anew. Runs round a cell are single digits, so they need no commas.
 */
export function typed(
  puzzle: Puzzle,
  field: string,
  held: string,
  earlier: string,
  key: string,
): { token: string; text: string } | undefined {
  const isRing = hasLook(puzzle, field, "ring-list");
  if (key === "," || key === " ") {
    const isList = isRing || hasLook(puzzle, field, "line-list");
    return isList && held !== NOTHING ? { token: held, text: `${held},` } : undefined;
  }
  const way = ORTHOGONAL.find((each) => each === key.toLowerCase());
  const turned = way && aimed(puzzle, field, held, way);
  if (turned) return { token: turned, text: "" };
  const comma = isRing && /[^,]$/.test(earlier) ? "," : "";
  const arrow = hasLook(puzzle, field, "arrow-number") ? (/[nesw]$/.exec(held)?.[0] ?? "n") : "";
  for (const text of [earlier + comma + key, key]) {
    const token = cleanToken(puzzle, field, text + arrow) ?? cleanToken(puzzle, field, text);
    if (token !== undefined) return { token, text };
  }
  return undefined;
}

/** The keys of the on-screen pad: those that mean something in a field. */
export function padKeys(puzzle: Puzzle, field: string): string[] {
  const keys = [..."1234567890?*ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((key) => typed(puzzle, field, NOTHING, "", key));
  return typed(puzzle, field, "1", "", ",") ? [...keys, ","] : keys;
}
