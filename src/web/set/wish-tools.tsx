// The editor's two tools that change no clue: one marks cells for clues, and one draws a part of the solution.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { boxAt } from "../../drawing/hits.js";
import type { Layout } from "../../drawing/layout.js";
import { centreOf, circle, type Drawn } from "../../drawing/shape.js";
import { plainSpots, type Tool } from "../../looks/editing.js";
import { type Marks, UNDECIDED } from "../../puzzle/board.js";
import { OFF } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { Game } from "../play/game.js";
import { PlayGrid } from "../play/play-grid.js";
import { Mount } from "../studio/parts.js";

/** A tool works on a puzzle, so while this one is in hand the marked cells ride in a field that no genre has. */
const MARKED_FIELD = "marked cells";

export function withMarkedField(puzzle: Puzzle, cells: readonly number[]): Puzzle {
  return puzzle.withFields({ [MARKED_FIELD]: cells.map(String) });
}

export function markedField(puzzle: Puzzle): number[] | undefined {
  return puzzle.fields[MARKED_FIELD]?.map(Number);
}

export const CELLS_TOOL: Tool = {
  label: "Cells for clues",
  help: "Click or drag to mark cells, and again to unmark them. Finishing then puts a clue in each of these, and in no other cell.",
  spots: (layout) => plainSpots(layout.cells),
  apply(puzzle, layout, { path, erases }) {
    const marked = markedField(puzzle) ?? [];
    const passed = path.map((point) => boxAt(layout.cells, point)).filter((cell) => cell !== OFF);
    const cells = passed
      .map((cell) => cell % puzzle.grid.size)
      .filter((cell) => tokenAt(puzzle, "grid", cell) === NOTHING);
    if (cells.length === 0) return puzzle;
    const others = marked.filter((cell) => !cells.includes(cell));
    return withMarkedField(puzzle, erases || marked.includes(cells[0]) ? others : [...others, ...new Set(cells)]);
  },
};

/** The grid of the players stands in for the editor's, so this tool only has a name. */
export const SOLUTION_TOOL: Tool = {
  label: "Solution",
  help: "Draw a part of the solution, as a player would. Finishing then finds clues that lead to it.",
  spots: () => [],
  apply: (puzzle) => puzzle,
};

export function cellRings(layout: Layout, cells: readonly number[]): Drawn[] {
  return cells.map((cell) =>
    circle(centreOf(layout.cells[cell]), 0.27, { stroke: "trial", weight: 0.06, dashed: true }),
  );
}

interface SketchProps {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  onMarks(marks: Marks): void;
}

/** Marks under a clue stay as they were, for when that clue is taken away. */
export function SolutionSketch(props: SketchProps): VNode {
  const { puzzle, marks } = props;
  const latest = useRef(props);
  latest.current = props;
  const grid = useMemo(() => {
    const game = new Game(puzzle);
    const report = (): void => {
      const { marks: before, onMarks } = latest.current;
      const own = puzzle.genre.answer.layers.map((layer) => [
        layer.name,
        before[layer.name].map((token, site) => (game.isGiven(layer, site) ? token : game.mark(layer, site))),
      ]);
      if (JSON.stringify(own) !== JSON.stringify(Object.entries(before))) onMarks(Object.fromEntries(own));
    };
    return new PlayGrid(game, report, { keyMarks: {} });
  }, [puzzle.fields, puzzle.grid]);
  useLayoutEffect(() => {
    const { game } = grid;
    const stale = puzzle.genre.answer.layers.flatMap((layer) =>
      marks[layer.name].flatMap((token = UNDECIDED, site) =>
        game.isGiven(layer, site) || game.mark(layer, site) === token ? [] : { layer, site, token },
      ),
    );
    if (stale.length === 0) return;
    grid.act(() => {
      for (const { layer, site, token } of stale) game.setMark(layer, site, token);
    });
  }, [grid, marks]);
  return <Mount element={grid.element} />;
}
