import { text as penpaText, TEXT_MODE } from "../codecs/penpa-drawing.js";
import { moved, type Paint, type Point, type Text } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { range } from "../puzzle/grid.js";
import type { ClueLook } from "./clue-look.js";

interface Setting {
  readonly size: number;
  readonly within: number;
  readonly offsets: readonly (readonly [number, number])[];
}

/** The usual places of one to four numbers: the middle, a diagonal, a triangle and a diamond. */
// biome-ignore format: a table
const USUAL: readonly Setting[] = [
  { size: 0.7, within: 0.8, offsets: [[0, 0]] },
  { size: 0.5, within: 0.36, offsets: [[-0.18, -0.17], [0.18, 0.17]] },
  { size: 0.43, within: 0.38, offsets: [[-0.21, -0.19], [0.21, -0.19], [0, 0.21]] },
  { size: 0.38, within: 0.28, offsets: [[0, -0.24], [-0.27, 0], [0.27, 0], [0, 0.24]] },
];

function inRows(count: number): Setting {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const pitch = 0.84 / columns;
  const offsets = Array.from({ length: count }, (_, i): [number, number] => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, count - row * columns);
    return [((i % columns) - (inRow - 1) / 2) * pitch, ((row - (rows - 1) / 2) * 0.84) / rows];
  });
  return { size: pitch * 1.1, within: pitch * 0.9, offsets };
}

/** The parts of a clue on the ring of cells round it, set in a cell of side `scale`. */
export function ringListShapes(parts: readonly string[], centre: Point, fill: Paint, scale = 1): Text[] {
  const { size, within, offsets } = USUAL[parts.length - 1] ?? inRows(parts.length);
  return parts.map((part, i) => {
    const at = moved(centre, offsets[i][0] * scale, offsets[i][1] * scale);
    // The font's asterisk is small and sits high.
    if (part === "*") return text(moved(at, 0, 0.22 * size * scale), part, 1.3 * size * scale, { fill, bold: true });
    return text(at, part, size * scale, { fill, bold: true, within: within * scale });
  });
}

/** The lists of runs that fit round a cell, shortest first. */
function ringLists(room = 8, least = 1): number[][] {
  const firsts = range(Math.max(0, room - least), least);
  return firsts.flatMap((first) => [[first], ...ringLists(room - first - 1, first).map((rest) => [first, ...rest])]);
}

export const ringListLook: ClueLook = {
  draw: ({ token, centre, paint }) => ringListShapes(token.split(","), centre, paint),
  parts: "together",
  // Runs round a cell are single digits, so they need no commas.
  typing: { parts: "each-key" },
  respell: (typed) => [typed.replace(/(?<=\S)(?:[,.;/、] *| +)(?=\S)/g, ",")],
  candidates() {
    const lists = [...ringLists(), [8], [0]].sort((a, b) => a.length - b.length);
    const byParity = lists.map((list) => list.map((run) => (run % 2 === 0 ? "E" : "O")));
    return [...lists, ...byParity].map(String);
  },
  penpa: {
    glyphs: ({ token }) => [
      /^.(,.){0,3}$/.test(token)
        ? penpaText(token.replaceAll(",", ""), TEXT_MODE.ring)
        : penpaText(token, TEXT_MODE.small),
    ],
    read({ glyphs, take }) {
      const written = glyphs.find((glyph) => glyph.kind === "text");
      return written && take(written.text, written);
    },
  },
};
