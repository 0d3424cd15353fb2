// What a press does in the editor. The tools come from the looks of a genre's clue layers.

import { boxAt, cellAt, contains, headingOf } from "../../drawing/hits.js";
import type { Typing } from "../../looks/clue-look.js";
import { plainSpots, sitesPassed, spotsOf, type Tool, withTokens } from "../../looks/editing.js";
import { clueLookOf } from "../../looks/look-of.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { OFF, ORTHOGONAL } from "../../puzzle/grid.js";
import { grouped } from "../../puzzle/grouped.js";
import { type KeyMarks, keyStyleOf, readCellName } from "../../puzzle/key.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { sitesEditedAt } from "../../puzzle/spans.js";
import { JOIN_HELP } from "../play/digits.js";
import { aimed } from "./typing.js";

const DRAG = 0.5;

function typingTool(label: string, layers: readonly ClueLayer[]): Tool {
  const typings = layers.flatMap((layer) => clueLookOf(layer).typing ?? []);
  const has = (part: keyof Typing): boolean => typings.some((typing) => typing[part]);
  const spots = spotsOf(layers);
  return {
    label,
    types: true,
    help: [
      "Choose a place and type.",
      has("parts") ? "A comma adds a part to a clue." : "",
      typings.some(({ joinsDigits, largest }) => joinsDigits && largest !== Infinity) ? JOIN_HELP : "",
      has("aim") ? "Drag from a cell, or press Shift and an arrow key, to set an arrow." : "",
      ...new Set(typings.flatMap(({ help }) => help ?? [])),
      "The right button or Delete rubs out.",
    ].join(" "),
    spots,
    apply(puzzle, layout, { path, erases }) {
      const [from, to] = [path[0], path[path.length - 1]];
      const { layer, site } = spots(layout).find(({ box }) => contains(box, from)) ?? {};
      if (layer === undefined || site === undefined) return puzzle;
      if (erases) {
        const sites = sitesPassed(layout, layer, path).flatMap((passed) => sitesEditedAt(puzzle, layer, passed));
        return withTokens(puzzle, layer, sites, NOTHING);
      }
      if (Math.hypot(to.x - from.x, to.y - from.y) < DRAG) return puzzle;
      const token = aimed(puzzle, layer.field, tokenAt(puzzle, layer.field, site), headingOf(from, to, ORTHOGONAL));
      return token === undefined ? puzzle : puzzle.withToken(layer, site, token);
    },
  };
}

function keyTool(marks: keyof KeyMarks): Tool {
  return {
    label: `Key ${marks}`,
    help: `Click to choose the ${marks} where the answer key is read. With none chosen, they are chosen for you.`,
    spots: (layout) => plainSpots(layout.cells),
    apply(puzzle, layout, { path, erases }) {
      const { grid } = puzzle;
      const onSheet = boxAt(layout.cells, path[0]);
      const cell = onSheet === OFF ? cellAt(grid, path[0]) : onSheet % grid.size;
      if (cell === OFF) return puzzle;
      const old = puzzle.details.keyMarks ?? {};
      const toggled = <T>(items: readonly T[], item: T, rest = items.filter((each) => each !== item)): T[] =>
        erases || items.includes(item) ? items.filter((each) => each !== item) : [...rest, item];
      const dots = old.dots ?? [];
      const inOtherColumns = dots.filter((name) => readCellName(name)?.[0] !== grid.x(cell));
      const chosen =
        marks === "dots"
          ? toggled(dots, grid.name(cell), inOtherColumns)
          : toggled(old[marks] ?? [], (marks === "rows" ? grid.y(cell) : grid.x(cell)) + 1).sort((a, b) => a - b);
      return puzzle.withDetails({ keyMarks: { ...old, [marks]: chosen } });
    },
  };
}

export function toolsOf(puzzle: Puzzle): Tool[] {
  const { clues } = puzzle.genre;
  const typed = clues.filter((layer) => layer.place !== "whole" && clueLookOf(layer).typing);
  const keyMarks = ({ lines: ["rows", "columns"], dots: ["dots"], none: [] } as const)[keyStyleOf(puzzle).marks];
  const own = (layers: readonly ClueLayer[]): Tool[] =>
    layers.flatMap((layer) => clueLookOf(layer).tools?.(layer) ?? []);
  // Regions are drawn before anything is written in them.
  const first = clues.filter((layer) => layer.place === "cell" && clueLookOf(layer).isStructure);
  const typing = [...grouped(typed, (layer) => clueLookOf(layer).typing?.tool ?? "Clues")].map((each) =>
    typingTool(...each),
  );
  return [...own(first), ...typing, ...own(clues.filter((layer) => !first.includes(layer))), ...keyMarks.map(keyTool)];
}
