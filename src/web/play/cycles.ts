import { markLookOf } from "../../looks/look-of.js";
import type { Button } from "../../looks/mark-look.js";
import { type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Game } from "./game.js";

/** A step in the cycle of a site: a mark of the tapped layer, or of an extra one. */
export interface State {
  readonly layer: MarkLayer;
  readonly token: string;
}

/** The layer that a plain tap acts on. */
export function tappedLayer(game: Game): MarkLayer | undefined {
  return game.entered("tap")[0];
}

function extrasOf(game: Game, layer: MarkLayer): MarkLayer[] {
  return game.entered("extra").filter((extra) => extra !== layer && extra.place === layer.place);
}

function stateAt(game: Game, layer: MarkLayer, site: number): State {
  const extra = extrasOf(game, layer).find((each) => ![UNDECIDED, NOTHING].includes(game.mark(each, site))) ?? layer;
  return { layer: extra, token: game.mark(extra, site) };
}

export function setState(game: Game, layer: MarkLayer, site: number, state: State): void {
  if (game.isGiven(state.layer, site)) return;
  for (const each of [...extrasOf(game, layer), layer])
    game.setMark(each, site, each === state.layer ? state.token : UNDECIDED);
}

function cycleOf(game: Game, layer: MarkLayer, site: number, button: Button): State[] {
  const statesOf = (of: MarkLayer, tokens: readonly string[]): State[] => tokens.map((token) => ({ layer: of, token }));
  const own = markLookOf(layer).cycle?.(game.tokens(layer), button);
  if (own !== undefined) return statesOf(layer, own);
  const empty = statesOf(
    layer,
    game.tokens(layer).filter((token) => token === NOTHING),
  );
  const full = [layer, ...extrasOf(game, layer).filter((extra) => !game.isGiven(extra, site))].flatMap((each) =>
    statesOf(
      each,
      game.tokens(each).filter((token) => token !== NOTHING),
    ),
  );
  return { main: full, only: [...full, ...empty], other: empty.length > 0 ? empty : full.toReversed() }[button];
}

/** What a press turns a site into. The other button marks it empty, or where it cannot be, cycles backwards. */
export function nextState(game: Game, layer: MarkLayer, site: number, button: Button): State {
  const [states, now] = [cycleOf(game, layer, site, button), stateAt(game, layer, site)];
  const at = states.findIndex((state) => state.layer === now.layer && state.token === now.token);
  return states[at + 1] ?? { layer, token: UNDECIDED };
}

export function tapSite(game: Game, layer: MarkLayer, site: number, button: Button): void {
  setState(game, layer, site, nextState(game, layer, site, button));
}
