import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PlayGrid } from "../play/play-grid.js";
import type { Canvas } from "./argument.js";
import { Illustrator } from "./illustrator.js";
import { standingOf } from "./moves.js";

/** A playing grid to draw arguments on. It is another object whenever a mark or a note has changed. */
export function usePlayCanvas(grid: PlayGrid): Canvas {
  const illustrator = useMemo(() => new Illustrator(grid.game.puzzle, grid.scene), [grid]);
  useLayoutEffect(() => grid.widen(illustrator.bounds), [grid]);
  const standing = standingOf(grid.game);
  return useMemo(
    () => ({ illustrator, standing, show: (overlay) => grid.illustrate(overlay) }),
    [grid, JSON.stringify(standing)],
  );
}
