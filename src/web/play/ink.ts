import type { Layout } from "../../drawing/layout.js";
import {
  type Box,
  centreOf,
  type Drawn,
  grown,
  line,
  moved,
  onTier,
  type Paint,
  type Shape,
} from "../../drawing/shape.js";
import { text } from "../../drawing/text.js";
import { markLookOf } from "../../looks/look-of.js";
import { Board, type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { markShapes } from "../../render/marks.js";
import { tappedLayer } from "./cycles.js";
import { type Game, markSlot } from "./game.js";
import type { Tickable } from "./ticks.js";

function noteShapes(notes: readonly string[], box: Box): Drawn[] {
  const perRow = Math.max(3, Math.ceil(Math.sqrt(notes.length)));
  const pitch = 0.86 / perRow;
  return notes.map((note, index) => {
    const at = {
      x: box.x + 0.07 + pitch * ((index % perRow) + 0.5),
      y: box.y + 0.07 + pitch * (Math.floor(index / perRow) + 0.5),
    };
    return text(at, note, pitch * 1.05, { fill: "mark", within: pitch });
  });
}

/** Where there is no border, a short bar joins the two cells. */
function joinShape(board: Board, edge: number, box: Box, stroke: Paint): Drawn {
  const [first, second] = board.grid.edges[edge];
  const [dx, dy] = board.grid.y(first) === board.grid.y(second) ? [0.17, 0] : [0, 0.17];
  return line([moved(centreOf(box), dx, dy), moved(centreOf(box), -dx, -dy)], { stroke, weight: 0.07 });
}

function siteShapes(game: Game, layout: Layout, board: Board, layer: MarkLayer, site: number, paint?: Paint): Shape[] {
  const token = board.tokens(layer)[site];
  const box = layout.marks[layer.name][site];
  const isOwn = !game.isGiven(layer, site);
  if (token === UNDECIDED) return onTier("mark", noteShapes(game.notes(layer, site), box));
  if (token === NOTHING && markLookOf(layer).role === "border" && isOwn)
    return onTier("mark", [joinShape(board, site, box, paint ?? "mark")]);
  return markShapes(layout, board, layer, site, { paint, showEmpty: isOwn });
}

/** The player's marks and notes, by the depth of the trial that they were made in, from 0. */
export function inkByTrial(game: Game, layout: Layout): Shape[][] {
  const board = new Board(game.puzzle, game.marks());
  const depths = game.history.trialSlots();
  const byTrial = Array.from({ length: game.history.trialDepth + 1 }, (): Shape[] => []);
  const typed = game.entered("type")[0] ?? tappedLayer(game);
  for (const layer of game.puzzle.genre.answer.layers) {
    board.tokens(layer).forEach((token, site) => {
      if (token === UNDECIDED && layer !== typed) return;
      const depth = depths.size === 0 ? 0 : (depths.get(markSlot(layer, site)) ?? 0);
      byTrial[depth].push(...siteShapes(game, layout, board, layer, site, depth > 0 ? "trial" : undefined));
    });
  }
  return byTrial;
}

export function tickShapes(game: Game, ticks: readonly Tickable[]): Drawn[] {
  return ticks
    .filter(({ id }) => game.isTicked(id))
    .map(({ box }) => {
      const { x, y, width, height } = grown(box, -0.14);
      return line(
        [
          { x, y: y + height },
          { x: x + width, y },
        ],
        { stroke: "mark", weight: 0.06 },
      );
    });
}
