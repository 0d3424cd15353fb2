// What the first page shows of a genre, and finds it by. For the built-in ones the build stores it in gallery.json.
import { sampleOf } from "../../format/read.js";
import { type Named, namesOf, plainName } from "../../genres/find-genre.js";
import { markLookOf } from "../../looks/look-of.js";
import { type Genre, rulesText } from "../../puzzle/genre.js";
import { type Markup, markupOf } from "../view/drawing.js";

export interface TileDetails {
  readonly picture: Markup;
  /** Words for the sort of puzzle that it is. */
  readonly kinds: string;
  readonly rules: string;
}

export interface Tile extends Named, Partial<TileDetails> {
  readonly family: string;
}

const KINDS_BY_MARKS = {
  shade: "shading shaded painting",
  line: "lines drawing",
  border: "regions division dissection",
  text: "filling",
  other: "objects placement",
};

function kindsOf(genre: Genre, rules: string): string {
  const marks = genre.answer.layers.filter(({ derived }) => !derived).map(markLookOf);
  const kinds = marks.map(({ role }) => KINDS_BY_MARKS[role ?? "other"]);
  return [...kinds, ...(/\bloop\b/.test(rules) ? ["loops"] : [])].join(" ");
}

export function detailsOf(genre: Genre): TileDetails {
  const [example, rules] = [sampleOf(genre), rulesText(genre)];
  const picture = markupOf(example, { solution: example.details.solution, aids: false, keyMarks: {} });
  return { picture, kinds: kindsOf(genre, rules), rules };
}

function wordsOf(text: string): string[] {
  return text.split(/[\s-]+/).map(plainName);
}

/** A search goes by names, aliases and kinds, or where none of those fits, by the words of the rules. */
export function matching(tiles: readonly Tile[], search: string): Tile[] {
  const words = wordsOf(search);
  const named = tiles.filter((tile) => {
    const kinds = wordsOf(`${tile.family} ${tile.kinds ?? ""}`);
    const fits = (word: string): boolean =>
      namesOf(tile).some((name) => plainName(name).includes(word)) || kinds.some((kind) => kind.startsWith(word));
    return words.every(fits);
  });
  if (named.length > 0) return named;
  return tiles.filter(({ rules = "" }) => words.every((word) => wordsOf(rules).some((each) => each.includes(word))));
}
