import type { Layout } from "../../drawing/layout.js";
import type { Box } from "../../drawing/shape.js";
import { clueLookOf, markLookOf } from "../../looks/look-of.js";
import { isLink } from "../../puzzle/lattice.js";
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
  const hasOnlyLines = puzzle.genre.answer.layers.every((each) => markLookOf(each).role === "line");
  const clues = puzzle.clues(puzzle.genre.clues).filter(({ layer: own, site }) => {
    const { place } = own;
    const look = clueLookOf(own);
    if (place === "whole" || isLink(place) || place === "corner" || look.leavesRoom) return false;
    if (place !== "cell" || layout.sheets[0] !== layout.grid) return true;
    if (hasOnlyLines) return look.typing !== undefined;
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
