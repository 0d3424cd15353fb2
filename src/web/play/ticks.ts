import type { Box } from "../../drawing/shape.js";
import type { Layout } from "../../render/layout.js";
import { tappedLayer } from "./cycles.js";
import type { Game } from "./game.js";

export interface Tickable {
  readonly id: string;
  readonly label: string;
  readonly box: Box;
}

/** What can be crossed off: the items of lists, outside clues, and clues in cells that take no mark. */
export function tickables(game: Game, layout: Layout): Tickable[] {
  const { puzzle } = game;
  const layer = tappedLayer(game);
  const clues = puzzle.clues(puzzle.genre.clues).filter(({ layer: { place, kind }, site }) => {
    if (place === "whole" || place === "edge" || place === "corner" || kind.look.kind === "region") return false;
    if (place !== "cell" || layout.sheets[0] !== layout.grid) return true;
    return layer !== undefined && (layer.place === "rim" || (layer.place === "cell" && game.isGiven(layer, site)));
  });
  return [
    ...layout.items,
    ...clues.map((clue) => ({
      id: `${clue.layer.field} ${clue.site}`,
      label: puzzle.nameOf(clue),
      box: layout.clues[clue.layer.field][clue.site],
    })),
  ];
}
