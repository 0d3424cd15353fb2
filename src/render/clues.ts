import type { Layout } from "../drawing/layout.js";
import { type Drawn, onTier, rect, type Shape, withTiers } from "../drawing/shape.js";
import { clueLookOf, markLookOf } from "../looks/look-of.js";
import { pageOf } from "../looks/page.js";
import { Board } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { headingShapes } from "./headings.js";

/** A cell that a clue gives as shaded is printed shaded. */
function givenShading(puzzle: Puzzle, layout: Layout): Drawn[] {
  const layers = puzzle.genre.answer.layers.filter((layer) => markLookOf(layer).role === "shade");
  return layers.flatMap((layer) => {
    const given = Board.start(puzzle).marked(layer);
    return layout.marks[layer.name].filter((_, site) => given[site]).map((box) => rect(box, { fill: "shade" }));
  });
}

/** The clues in and round the grid. */
export function clueShapes(puzzle: Puzzle, layout: Layout): Shape[] {
  const page = pageOf(puzzle);
  const shapes = puzzle.genre.clues.flatMap((layer) => {
    const { drawLayer } = clueLookOf(layer);
    if (drawLayer !== undefined) return withTiers("clue", drawLayer(puzzle, layer));
    if (layer.place === "whole") return [];
    return puzzle
      .clues(layer)
      .flatMap((clue) => page.drawClue(clue, layout.clues[layer.field][layer.span ? clue.cells[0] : clue.site], "ink"));
  });
  return [
    ...onTier("ground", givenShading(puzzle, layout)),
    ...shapes,
    ...onTier("clue", headingShapes(puzzle, layout)),
  ];
}
