import type { Layout } from "../drawing/layout.js";
import { centreOf, circle, type Drawn, onTier, type Paint, rect, type Shape } from "../drawing/shape.js";
import { drawWritten } from "../looks/cell-mark-looks.js";
import { clueLookOf, markLookOf } from "../looks/look-of.js";
import type { MarkSpot } from "../looks/mark-look.js";
import { pageOf } from "../looks/page.js";
import { type Board, type MarkLayer, UNDECIDED } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";

interface MarkOptions {
  /** Replaces the usual paint of the mark, as for a trial or a hint. */
  readonly paint?: Paint;
  /** Draws a dot or a small cross where a site is known to be empty, as solvers do on the way. */
  readonly showEmpty?: boolean;
}

/** Whether a clue or another mark runs through the middle of a site. */
function isTaken({ page, board, layer: { place }, site }: MarkSpot): boolean {
  const covers = (other: MarkLayer): boolean => markLookOf(other).covers?.(board, other, site) ?? false;
  if (place === "cell" && board.puzzle.genre.answer.layers.some(covers)) return true;
  return !(place === "cell" && board.puzzle.genre.answer.sheets) && page.clueAt(place, site) !== undefined;
}

function emptyBesideClue(spot: MarkSpot): readonly Drawn[] {
  const clue = spot.page.clueAt(spot.layer.place, spot.site);
  return (clue && clueLookOf(clue.layer).drawEmpty?.(spot)) ?? [];
}

function dot({ centre, paint }: MarkSpot): Drawn[] {
  return [circle(centre, 0.075, { fill: paint })];
}

/** The mark at one site. A look may go by its neighbours on the board, as for arrowheads and mirrors. */
export function markShapes(
  layout: Layout,
  board: Board,
  layer: MarkLayer,
  site: number,
  options: MarkOptions = {},
): Shape[] {
  const token = board.tokens(layer)[site];
  if (token === UNDECIDED || (token === NOTHING && !options.showEmpty)) return [];
  const box = layout.marks[layer.name][site];
  const { paint = "mark" } = options;
  const spot = { page: pageOf(board.puzzle), board, layer, site, token, box, centre: centreOf(box), paint };
  const { draw = drawWritten, drawEmpty = dot, fill } = markLookOf(layer);
  if (token === NOTHING) return onTier("mark", isTaken(spot) ? emptyBesideClue(spot) : drawEmpty(spot));
  // The studio redraws only these two tiers when a mark changes.
  const drawn = draw(spot).map((shape): Shape => ({ ...shape, tier: shape.tier === "fill" ? "fill" : "mark" }));
  const usual = fill?.(spot);
  const filling = usual !== undefined && drawn.length === 0 ? (options.paint ?? usual) : usual;
  return [...onTier("fill", filling === undefined ? [] : [rect(box, { fill: filling })]), ...drawn];
}

/** Every mark of a board. */
export function boardShapes(layout: Layout, board: Board, options: MarkOptions = {}): Shape[] {
  return board.puzzle.genre.answer.layers.flatMap((layer) =>
    board.tokens(layer).flatMap((_, site) => markShapes(layout, board, layer, site, options)),
  );
}
