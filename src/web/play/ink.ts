import type { Layout } from "../../drawing/layout.js";
import { type Drawn, grown, line, onTier, type Shape } from "../../drawing/shape.js";
import { Board, UNDECIDED } from "../../puzzle/board.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import { layerNamed, spotKey } from "../../render/argument/standing.js";
import { markShapes } from "../../render/marks.js";
import { cornerNoteShapes, madeMarkShapes, noteShapes } from "../../render/working-marks.js";
import { type Game, markSlot } from "./game.js";
import type { Tickable } from "./ticks.js";

/** The player's marks and notes, by the depth of the trial that they were made in, from 0. `covered` notes are left out. */
export function inkByTrial(game: Game, layout: Layout, covered?: ReadonlySet<string>): Shape[][] {
  const { puzzle } = game;
  const board = new Board(puzzle, game.marks());
  const depths = game.history.trialSlots();
  const byTrial = Array.from({ length: game.history.trialDepth + 1 }, (): Shape[] => []);
  for (const layer of puzzle.genre.answer.layers) {
    board.tokens(layer).forEach((token, site) => {
      if (token === UNDECIDED) return;
      const depth = depths.size === 0 ? 0 : (depths.get(markSlot(layer, site)) ?? 0);
      const shapes = game.isGiven(layer, site)
        ? markShapes(layout, board, layer, site)
        : madeMarkShapes(layout, board, layer, site, depth > 0 ? "trial" : undefined);
      byTrial[depth].push(...shapes);
    });
  }
  for (const note of onePerStretch(puzzle, game.openNotes())) {
    if (covered?.has(spotKey(note))) continue;
    byTrial[0].push(...onTier("mark", noteShapes(puzzle, layout, { ...note, layer: layerNamed(puzzle, note.layer) })));
  }
  for (const note of game.openNotes("corner")) {
    const shapes = cornerNoteShapes(puzzle, layout, { ...note, layer: layerNamed(puzzle, note.layer) });
    byTrial[0].push(...onTier("mark", shapes));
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
