import { clueLookOf } from "../looks/look-of.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import { NOTHING } from "../puzzle/kinds.js";
import { oncePer, oncePerToken } from "../puzzle/memo.js";
import { quoted } from "../puzzle/puzzle-error.js";

const BLANKS = /^[-_–—−ー·・．。]$/;
const DASHES = /[‐-—−~〜]/g;
const LOOK_ALIKES: Readonly<Record<string, string>> = { o: "0", O: "0", l: "1", I: "1", "0": "o" };

export function layersOf(genre: Genre, field: string): ClueLayer[] {
  return genre.clues.filter((layer) => layer.field === field);
}

/** The clean form of a token that one of the layers reads as it stands. */
export function cleanToken(layers: readonly ClueLayer[], text: string): string | undefined {
  if (text === NOTHING || text === "") return text || undefined;
  for (const { kind } of layers) {
    const value = kind.read(text);
    if (value !== undefined) return kind.write(value);
  }
  return undefined;
}

/** Other ways to write what the text may mean in a layer. */
function respellings(layer: ClueLayer, text: string): string[] {
  const dashed = text.replace(DASHES, "-");
  return [...(clueLookOf(layer).respell?.(dashed) ?? []), dashed];
}

/** The clean form of a token as people type it, or undefined if it means nothing in these layers. */
export function tidyToken(layers: readonly ClueLayer[], text: string): string | undefined {
  // A column with empty cells is often saved as decimals.
  const clean = cleanToken(layers, text) ?? cleanToken(layers, text.replace(/^(\d+)\.0+$/, "$1"));
  if (clean !== undefined) return clean;
  for (const layer of layers) {
    for (const spelling of respellings(layer, text)) {
      const token = cleanToken([layer], spelling);
      if (token !== undefined) return token;
    }
  }
  return BLANKS.test(text) ? NOTHING : undefined;
}

/** `tidyToken` for each field of a genre. */
export const tidiersOf = oncePer((genre: Genre) =>
  oncePerToken((field) => {
    const layers = layersOf(genre, field);
    return oncePerToken((text) => tidyToken(layers, text));
  }),
);

/** Why a token was refused, with what may have been meant. */
export function whyNoToken(genre: Genre, field: string, text: string): string {
  const layers = layersOf(genre, field);
  const expected = layers.map((layer) => layer.kind.expects).join("; or ");
  const meant = cleanToken(
    layers,
    text.replace(/[oOlI0]/g, (symbol) => LOOK_ALIKES[symbol]),
  );
  const advice = meant === undefined ? "" : ` Did you mean "${meant}"?`;
  return `${quoted(text)} is no token of "${field}" in ${genre.name}, which takes ${expected}.${advice}`;
}
