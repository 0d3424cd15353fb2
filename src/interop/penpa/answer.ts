import { type Canvas, type Drawing, type Glyph, isGray, keyOf, STROKE, TEXT_MODE } from "../../codecs/penpa-drawing.js";
import { GREEN_LINE, LISTS, type List, type PenpaTool, shadingTool, writingTool } from "../../codecs/penpa-tools.js";
import { markLookOf } from "../../looks/look-of.js";
import { type Page, pageOf } from "../../looks/page.js";
import { type Board, MARKED, type MarkLayer } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";

/** A look with no form of its own is shaded or written, if it lies in cells. */
function plainTools({ puzzle }: Page, layer: MarkLayer): PenpaTool[] {
  if (layer.place !== "cell") return [];
  return [(layer.tokens(puzzle).includes(MARKED) ? shadingTool : writingTool)(puzzle, layer)];
}

/**
 * The tools of a genre, the one to select first; none if a layer cannot be checked. Where there are borders, solvers
 * draw those and write no letters.
 */
export function toolsOf(puzzle: Puzzle): PenpaTool[] {
  const page = pageOf(puzzle);
  const byLayer = puzzle.genre.answer.layers
    .filter((layer) => {
      const { role } = markLookOf(layer);
      return role === "border" || !(layer.derived || (role === "text" && page.hasMarks("border")));
    })
    .map((layer) => (markLookOf(layer).penpa ?? plainTools)(page, layer));
  const tools = byLayer.some((own) => own.length === 0) ? [] : byLayer.flat();
  const shadesAndDraws = ["surface", "loopline"].every((list) => tools.some((tool) => tool.list === list));
  return shadesAndDraws ? tools.map((tool) => ({ ...tool, mode: ["combi", "yajilin", GREEN_LINE] })) : tools;
}

/** The text that Penpa+ makes of a solver's marks when they are right. It leaves out what the puzzle already shows. */
export function answerText(
  board: Board,
  tools: readonly PenpaTool[],
  { marks, strokes }: Drawing,
  canvas: Canvas,
): string {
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
