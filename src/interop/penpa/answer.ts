import {
  beside,
  type Canvas,
  centreOf,
  type Drawing,
  type Glyph,
  isGray,
  keyOf,
  type Point,
  STROKE,
  sideOf,
  TEXT_MODE,
} from "../../codecs/penpa-drawing.js";
import { type Board, MARKED, type MarkLayer } from "../../puzzle/board.js";
import { type Direction, type Grid, opposite } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Figure } from "../../puzzle/look.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { blockedCells, sheetOffset } from "./draw-clues.js";
import { SYMBOL_ARROWS } from "./figures.js";

/** Penpa+'s names for what its answer check can compare, in the order of the lists that it compares. */
const LISTS = ["surface", "loopline", "loopedge", "wall", "number", "symbol"] as const;
type List = (typeof LISTS)[number];

/** A mark of the answer: the points that it is on, and what follows them in Penpa+'s list. */
interface Entry {
  readonly at: readonly [Point] | readonly [Point, Point];
  readonly value?: string;
}

/** How a mark layer is entered in Penpa+. */
export interface Tool {
  /** Penpa+'s mode, and its sub-mode and style. */
  readonly mode: readonly [string, string, number];
  readonly list: List;
  /** The switch of the answer check, if it is not named as the list is. */
  readonly check?: string;
  /** Tells the solver what the check expects, where the rules leave that open. */
  readonly note?: string;
  /** The cells outside the grid in which the solver writes. */
  readonly boxes?: readonly Point[];
  entries(board: Board): Entry[];
}

const GREEN_TEXT = 2;
const GREEN_LINE = 3;
const SHADE = { mode: ["surface", "", 1], list: "surface" } as const;
const WRITE = { mode: ["number", "1", GREEN_TEXT], list: "number" } as const;
const LINE = { mode: ["combi", "linex", GREEN_LINE], list: "loopline" } as const;

/** The figures that Penpa+ has a tool for: the tool, the switch of its check, and the figure's code there. */
const PLACED: Partial<Record<Figure, readonly [string, string, string]>> = {
  tent: ["tents", "tent", "2F"],
  mine: ["mines", "mine", "4I"],
  plus: ["magnets", "math", "2G"],
  minus: ["magnets", "math", "3G"],
  star: ["star", "star", "1E"],
};

function diagonal([x, y]: Point, token: string): [Point, Point] {
  const slant = token === "N" ? 1 : -1;
  return [
    [x - slant, y - 1],
    [x + slant, y + 1],
  ];
}

function between(grid: Grid, first: number, second: number): Entry {
  return { at: [centreOf(grid, first), centreOf(grid, second)], value: "1" };
}

function toolsFor(puzzle: Puzzle, layer: MarkLayer): Tool[] {
  const { grid } = puzzle;
  const { look } = layer;
  const each =
    (entry: (token: string, site: number) => Entry | Entry[]): Tool["entries"] =>
    (board) =>
      board.tokens(layer).flatMap((token, site) => (token === NOTHING ? [] : entry(token, site)));
  const cell = (site: number): Point => {
    const [[x, y], [dx, dy]] = [centreOf(grid, site % grid.size), sheetOffset(puzzle, Math.floor(site / grid.size))];
    return [x + dx, y + dy];
  };
  const shading: Tool = { ...SHADE, entries: each((_, site) => ({ at: [cell(site)] })) };
  const writing: Tool = {
    ...WRITE,
    entries: each((value, site) => (value === MARKED ? [] : { at: [cell(site)], value })),
  };
  switch (look.kind) {
    case "shade":
      return [shading];
    case "number":
    case "letter":
      if (!layer.tokens(puzzle).includes(MARKED)) return [writing];
      return [{ ...writing, note: "Shade every filled cell, with a number or without." }, shading];
    case "figure": {
      const placed = Object.values(look.figures).map((figure) => PLACED[figure]);
      if (placed[0] === undefined || placed.includes(undefined)) return [MARKED in look.figures ? shading : writing];
      const entries = each((token, site) => ({ at: [cell(site)], value: PLACED[look.figures[token]]?.[2] }));
      return [{ mode: ["combi", placed[0][0], GREEN_LINE], list: "symbol", check: placed[0][1], entries }];
    }
    case "line":
      return [{ ...LINE, entries: each((_, edge) => between(grid, ...grid.edges[edge])) }];
    case "ray": {
      const entries = each((token, site) => between(grid, site, grid.step(site, opposite(token as Direction))));
      return [{ ...LINE, entries, note: "Draw each arrow as a line from its clue." }];
    }
    case "border": {
      const outline = new Set(blockedCells(puzzle).flatMap((site) => grid.edgesAt[site]));
      const entries = each((_, edge) => (outline.has(edge) ? [] : { at: sideOf(grid, edge), value: "1" }));
      return [{ mode: ["combi", "edgesub", GREEN_LINE], list: "loopedge", entries }];
    }
    case "diagonal": {
      const entries = each((token, site) => ({ at: diagonal(cell(site), token), value: "1" }));
      return [{ mode: ["lineE", "2", GREEN_LINE], list: "loopedge", entries }];
    }
    case "arrow": {
      const boxes = grid.rim().map(({ side, index }) => beside(grid, side, 2 * index + 1));
      const entries = each((token, site) => ({
        at: [boxes[site]],
        value: `${SYMBOL_ARROWS.indexOf(token as Direction) + 1}C`,
      }));
      return [{ mode: ["combi", "arrowS", GREEN_LINE], list: "symbol", check: "arrow", boxes, entries }];
    }
    case "strike":
      return [
        {
          ...SHADE,
          note: "Shade the whole of each column that goes.",
          entries: each((_, x) => grid.columns[x].map((site) => ({ at: [cell(site)] }))),
        },
      ];
    case "total": {
      const box = beside(grid, "bottom", 1, 1);
      return [
        {
          ...WRITE,
          boxes: [box],
          note: "Write the number in the box.",
          entries: each((value) => ({ at: [box], value })),
        },
      ];
    }
    case "clue-copy":
      return [{ ...SHADE, note: "Fill the empty grids in the reading order of their first clues.", entries: () => [] }];
  }
}

/** The tools of a genre, the one to select first. Where there are borders, solvers draw those and write no letters. */
export function toolsOf(puzzle: Puzzle): Tool[] {
  const { layers } = puzzle.genre.answer;
  const borders = layers.filter(({ look }) => look.kind === "border");
  const isWritten = ({ look }: MarkLayer): boolean =>
    borders.length > 0 && (look.kind === "number" || look.kind === "letter");
  const tools = layers
    .filter((layer) => borders.includes(layer) || !(layer.derived || isWritten(layer)))
    .flatMap((layer) => toolsFor(puzzle, layer));
  const shadesAndDraws = ["surface", "loopline"].every((list) => tools.some((tool) => tool.list === list));
  return shadesAndDraws ? tools.map((tool) => ({ ...tool, mode: ["combi", "yajilin", GREEN_LINE] })) : tools;
}

/** The text that Penpa+ makes of a solver's marks when they are right. It leaves out what the puzzle already shows. */
export function answerText(board: Board, tools: readonly Tool[], { marks, strokes }: Drawing, canvas: Canvas): string {
  const where = (wanted: (glyph: Glyph) => boolean): Set<string> =>
    new Set(marks.filter(({ glyph }) => wanted(glyph)).map(({ at }) => keyOf(at)));
  const printed: Partial<Record<List, Set<string>>> = {
    surface: where(isGray),
    number: where((glyph) => glyph.kind === "text" && glyph.mode === TEXT_MODE.normal),
    symbol: where((glyph) => glyph.kind === "symbol"),
    loopedge: new Set(
      strokes.filter(({ style }) => style === STROKE.bold).map(({ from, to }) => canvas.lineKey(from, to)),
    ),
  };
  const lists = LISTS.map((list) =>
    tools
      .filter((tool) => tool.list === list)
      .flatMap((tool) => tool.entries(board))
      .flatMap(({ at: [first, second], value }) => {
        const name = second === undefined ? String(canvas.indexOf(first)) : canvas.lineKey(first, second);
        if (printed[list]?.has(second === undefined ? keyOf(first) : name)) return [];
        return value === undefined
          ? name
          : `${name},${list === "number" ? value.replace(/[A-Z]/, (a) => a.toLowerCase()) : value}`;
      })
      .sort(),
  );
  return JSON.stringify(lists);
}
