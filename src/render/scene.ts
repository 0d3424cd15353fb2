import type { Layout } from "../drawing/layout.js";
import { type Box, backToFront, grown, onTier, rect, type Shape, union, WEIGHT } from "../drawing/shape.js";
import { extentOf } from "../drawing/text.js";
import { type Item, type Panel, setPanel } from "../drawing/tiles.js";
import { wordPanel } from "../looks/list-looks.js";
import { aidsOf, clueLookOf } from "../looks/look-of.js";
import { Board, type Solution } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { KeyMarks } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { clueShapes } from "./clues.js";
import { gridShapes } from "./grid-lines.js";
import { guideShapes } from "./guides.js";
import { layOut } from "./layout.js";
import { boardShapes } from "./marks.js";

/** Plain data that any writer can draw: shapes from the back to the front, all within `bounds`. */
export interface Picture {
  readonly bounds: Box;
  readonly shapes: readonly Shape[];
}

export interface Scene extends Picture {
  readonly layout: Layout;
}

export interface SceneOptions {
  /** A solution to draw. */
  readonly solution?: Solution;
  /** Marks to draw instead, which may leave sites undecided. */
  readonly board?: Board;
  /** Draws a dot or a small cross where a site is known to be empty. */
  readonly showEmpty?: boolean;
  /** Where to point for the answer key; by default where the puzzle says. `{}` points nowhere. */
  readonly keyMarks?: KeyMarks;
  /** Whether the domino checklist, the pentomino chart and the like are printed; they are unless this is false. */
  readonly aids?: boolean;
  /** Whether the aids include the panels of clue examples. By default they do where no marks are drawn. */
  readonly examples?: boolean;
  /** Keeps room on the sides that could have clues but have none, as an editor needs. */
  readonly roomForClues?: boolean;
}

/** It holds whatever marks reach over the frame, so a puzzle and its solution have the same bounds. */
const MARGIN = 0.35;
const PANEL_GAP = 0.45;
/** Panels under a narrow grid may be this wide. */
const PANEL_WIDTH = 6.4;

const ANSWER = { x: 0, y: 0, width: 2.4, height: 1.1 };
/** A box in which to write an answer that is one number. */
const ANSWER_BOX: Panel = {
  gap: [0, 0],
  tiles: [{ ...ANSWER, shapes: [rect(ANSWER, { stroke: "grid", weight: WEIGHT.fine })] }],
};

/** The panel of a clue of the whole puzzle. It has no tiles if nothing is printed there. */
function cluePanel(puzzle: Puzzle, layer: ClueLayer): Panel {
  const { panel = wordPanel, drawLayer } = clueLookOf(layer);
  const isElsewhere = drawLayer !== undefined || aidsOf(puzzle.genre).some((aid) => aid.replaces?.(layer));
  return isElsewhere ? { gap: [0, 0], tiles: [] } : panel(puzzle, layer);
}

/** A puzzle as shapes, and where each of its sites lies. */
export function sceneOf(puzzle: Puzzle, options: SceneOptions = {}): Scene {
  const { genre, details } = puzzle;
  const board = options.board ?? (options.solution && Board.fromSolution(puzzle, options.solution));
  const { keyMarks = details.keyMarks ?? {}, aids = true, examples = !board, roomForClues = false } = options;
  const { layout: base, margins } = layOut(puzzle, roomForClues);
  let shapes = [
    ...gridShapes(puzzle, base),
    ...clueShapes(puzzle, base),
    ...guideShapes(puzzle, base, margins, keyMarks),
  ];
  const grids = union([base.grid, ...base.sheets]);
  const sites = [...Object.values(base.marks), ...(roomForClues ? Object.values(base.clues) : [])].flat();
  let taken = union([grids, ...sites.filter((box) => box.width >= 0.6), ...shapes.map(extentOf)]);

  let items: Item[] = [];
  const addPanel = (id: string, panel: Panel): Box[] => {
    if (panel.tiles.length === 0) return [];
    const room = grown(grids, Math.max(0, PANEL_WIDTH - grids.width) / 2);
    const set = setPanel(id, panel, { ...room, y: taken.y, height: taken.height + PANEL_GAP });
    shapes = shapes.concat(onTier("clue", set.shapes));
    items = items.concat(set.items);
    taken = union([taken, set.box]);
    return [set.box];
  };
  const [clues, marks] = [{ ...base.clues }, { ...base.marks }];
  for (const layer of genre.clues)
    if (layer.place === "whole") clues[layer.field] = addPanel(layer.field, cluePanel(puzzle, layer));
  for (const { name, place } of genre.answer.layers) if (place === "whole") marks[name] = addPanel(name, ANSWER_BOX);
  for (const { name, panel, isExample } of aids ? aidsOf(genre) : [])
    if (panel && (examples || !isExample)) addPanel(name, panel(puzzle));

  const layout = { ...base, clues, marks, items };
  const drawn = board === undefined ? [] : boardShapes(layout, board, { showEmpty: options.showEmpty });
  return {
    bounds: union([grown(grids, MARGIN), grown(taken, 0.12)]),
    shapes: backToFront([...shapes, ...drawn]),
    layout,
  };
}
