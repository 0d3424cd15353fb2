import { sampleOf } from "../../format/read.js";
import { layersOf } from "../../format/tokens.js";
import type { Typing } from "../../looks/clue-look.js";
import { clueLookOf } from "../../looks/look-of.js";
import { cleanToken } from "../../looks/tokens.js";
import { type Direction, type Grid, ORTHOGONAL } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { ALWAYS_JOINED, JOIN_KEY } from "../play/digits.js";

/** How the layers of a field are typed, as one. */
function typingOf({ genre }: Puzzle, field: string): Typing {
  return Object.assign({}, ...layersOf(genre, field).map((layer) => clueLookOf(layer).typing));
}

/** A clue after a drag or key in a direction: an arrow is aimed, or a compass gains or loses that arrow. */
export function aimed(puzzle: Puzzle, field: string, held: string, way: Direction): string | undefined {
  const token = typingOf(puzzle, field).aim?.(held, way);
  return token === undefined || token === NOTHING ? token : cleanToken(puzzle, field, token);
}

function largestIn(tokens: readonly string[]): number {
  return Math.max(0, ...tokens.flatMap((token) => token.match(/\d+/g) ?? []).map(Number));
}

/** How large a clue is likely to get, going by the draft's clues and by the genre's example at the draft's size. */
function likelyLargest(puzzle: Puzzle, field: string): number {
  const { genre, grid } = puzzle;
  const example = sampleOf(genre);
  const inCells = (name: string): boolean =>
    genre.clues.some((layer) => layer.field === name && layer.place === "cell");
  const largest = ({ fields }: Puzzle): number =>
    largestIn(Object.keys(fields).flatMap((name) => (inCells(name) === inCells(field) ? fields[name] : [])));
  const longerSide = ({ width, height }: Grid): number => Math.max(width, height);
  // An outside clue that is longer than its line is a sum.
  const outside = largest(example) > longerSide(example.grid) ? Infinity : longerSide(grid);
  const scaled = inCells(field) ? (largest(example) * grid.size) / example.grid.size : outside;
  return Math.max(ALWAYS_JOINED, largest(puzzle), scaled);
}

/**
 * What one more key makes of a clue, and the text so far. It joins the `earlier` keys if that gives a likely clue, and
 * otherwise starts anew.
 */
export function typed(
  puzzle: Puzzle,
  field: string,
  held: string,
  earlier: string,
  key: string,
): { token: string; text: string } | undefined {
  const { parts, complete, largest } = typingOf(puzzle, field);
  const isByKey = parts === "each-key";
  if (key === "," || key === " ") {
    return parts && held !== NOTHING ? { token: held, text: `${held},` } : undefined;
  }
  if (key === JOIN_KEY) {
    const digits = isByKey ? undefined : /^.*\d/.exec(held)?.[0];
    // The key may be a sign of the clue too, as in a cage's 12+.
    const text = digits + JOIN_KEY;
    return digits === undefined ? undefined : { token: cleanToken(puzzle, field, text) ?? held, text };
  }
  const way = ORTHOGONAL.find((each) => each === key.toLowerCase());
  const turned = way && aimed(puzzle, field, held, way);
  if (turned) return { token: turned, text: "" };
  const comma = isByKey && /[^,]$/.test(earlier) ? "," : "";
  const joined = earlier.replace(JOIN_KEY, "") + comma + key;
  const number = /\d\d+$/.exec(joined)?.[0];
  const putsRight = number && !earlier.endsWith(JOIN_KEY) && Number(number) > (largest ?? likelyLargest(puzzle, field));
  for (const text of [putsRight ? joined.slice(0, -number.length) + key : joined, key]) {
    const token = cleanToken(puzzle, field, complete?.(text, held) ?? text) ?? cleanToken(puzzle, field, text);
    if (token !== undefined) return { token, text };
  }
  return undefined;
}

/** The keys of the on-screen pad: those that mean something in a field. */
export function padKeys(puzzle: Puzzle, field: string): string[] {
  const keys = [..."1234567890?*ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((key) => typed(puzzle, field, NOTHING, "", key));
  const joins = (key: string): boolean => keys.includes("1") && typed(puzzle, field, "1", "", key) !== undefined;
  return [...keys, ...(typingOf(puzzle, field).keys ?? ""), ...[",", JOIN_KEY].filter(joins)];
}
