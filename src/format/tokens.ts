import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import { NOTHING } from "../puzzle/kinds.js";
import { quoted } from "../puzzle/puzzle-error.js";

const BLANKS = /^[-_–—−ー·・．。]$/;
const DASHES = /[‐-—−~〜]/g;
const ARROWS: Readonly<Record<string, string>> = {
  n: "↑⇑⇧⬆▲△^",
  e: "→⇒⇨➡▶▷>",
  s: "↓⇓⇩⬇▼▽v",
  w: "←⇐⇦⬅◀◁<",
  ne: "↗",
  se: "↘",
  sw: "↙",
  nw: "↖",
};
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

function withDirections(text: string): string {
  const named = (sign: string): string => Object.keys(ARROWS).find((name) => ARROWS[name].includes(sign)) ?? sign;
  return Array.from(text.replaceAll("\ufe0f", ""), named).join("");
}

/** Other ways to write what the text may mean in a layer. */
function respellings({ kind }: ClueLayer, text: string): string[] {
  switch (kind.look.kind) {
    case "ring-list":
      return [text.replace(/(?<=\S)(?:[,.;/、] *| +)(?=\S)/g, ",")];
    case "line-list":
      return [text.replace(/[\s,;/、]+/g, ",")];
    case "arrow-number":
      return [withDirections(text.replace(/\s/g, "").replace(/^([^\d?]+)([\d?]+)$/, "$2$1"))];
    case "compass":
      return [Array.from(withDirections(text.replace(/[\s,]/g, ""))).join(",")];
    case "gate":
      return [withDirections(text.replace(DASHES, "-"))];
    case "figure":
      return [text.replace(DASHES, "-"), text.replace(/[○◯]/, "o").replace(/[×✕]/, "x").replace(/[★☆]/, "*")];
    default:
      return [text.replace(DASHES, "-")];
  }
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
