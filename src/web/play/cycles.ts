import { MARKED, type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Game } from "./game.js";

/** `only` is a finger, a pen or the space bar, which has to reach everything that two mouse buttons do. */
export type Button = "main" | "other" | "only";

/** In a cycle, stands for "this sheet holds the printed clue". */
const CLUE_HERE = "clue";

/** The layer that a plain tap acts on. */
export function tappedLayer(game: Game): MarkLayer | undefined {
  return game.layer("shade", "figure", "strike", "diagonal", "arrow", "ray");
}

function stateAt(game: Game, layer: MarkLayer, site: number): string {
  const copy = game.layer("clue-copy");
  return copy && game.mark(copy, site) === MARKED ? CLUE_HERE : game.mark(layer, site);
}

export function setState(game: Game, layer: MarkLayer, site: number, state: string): void {
  const copy = game.layer("clue-copy");
  if (copy && state === CLUE_HERE && game.isGiven(copy, site)) return;
  if (copy) game.setMark(copy, site, state === CLUE_HERE ? MARKED : UNDECIDED);
  game.setMark(layer, site, state === CLUE_HERE ? UNDECIDED : state);
}

/** What a press turns a site into. The other button marks it empty, or where it cannot be, cycles backwards. */
export function nextState(game: Game, layer: MarkLayer, site: number, button: Button): string {
  const copy = game.layer("clue-copy");
  if (layer.look.kind === "ray" && button === "other") return UNDECIDED;
  const tokens = game.tokens(layer);
  const empty = tokens.includes(NOTHING) && layer.look.kind !== "ray" ? [NOTHING] : [];
  const full = [
    ...tokens.filter((token) => token !== NOTHING),
    ...(copy && !game.isGiven(copy, site) ? [CLUE_HERE] : []),
  ];
  const states = { main: full, only: [...full, ...empty], other: empty.length > 0 ? empty : full.toReversed() }[button];
  return states[states.indexOf(stateAt(game, layer, site)) + 1] ?? UNDECIDED;
}

export function tapSite(game: Game, layer: MarkLayer, site: number, button: Button): void {
  setState(game, layer, site, nextState(game, layer, site, button));
}
