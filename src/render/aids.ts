import { centredArrow } from "../drawing/arrow.js";
import { type Box, centreOf, type Drawn, line, rect, type Style } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import type { Panel, Tile } from "../drawing/tiles.js";
import { COMPASS, range, STEP } from "../puzzle/grid.js";
import { readNumber } from "../puzzle/kinds.js";
import type { Aid } from "../puzzle/look.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { THIN } from "./grid-lines.js";
import { listedDigits } from "./lists.js";
import { ringList } from "./ring-list.js";

const OUTLINE: Style = { stroke: "ink", weight: 0.03 };

/** Each piece lies so that it looks like its letter. */
const PENTOMINOES: Readonly<Record<string, string>> = {
  F: ".## ##. .#.",
  I: "# # # # #",
  L: "#. #. #. ##",
  N: ".# ## #. #.",
  P: "## ## #.",
  T: "### .#. .#.",
  U: "#.# ###",
  V: "#.. #.. ###",
  W: "#.. ##. .##",
  X: ".#. ### .#.",
  Y: ".# ## .# .#",
  Z: "##. .#. .##",
};

/** A clue, and a shading of its ring clockwise from north. */
const RINGS = [
  ["3", "###....."],
  ["1,4", "#.####.."],
  ["1,1,2", ".#.##..#"],
];

const SKYLINE = [2, 1, 4, 5, 3];

function square(x: number, y: number, side: number): Box {
  return { x, y, width: side, height: side };
}

function pentominoTile([letter, picture]: [string, string]): Tile {
  const [side, width, tallest] = [0.27, 0.81, 1.35];
  const rows = picture.split(" ");
  const [left, top] = [(width - rows[0].length * side) / 2, tallest - rows.length * side];
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === "#" ? square(left + x * side, top + y * side, side) : [])),
  );
  const shapes = [
    ...squares.map((box) => rect(box, { fill: "gray", ...OUTLINE })),
    text({ x: width / 2, y: tallest + 0.34 }, letter, 0.42, { bold: true }),
  ];
  return { width, height: tallest + 0.6, shapes, label: letter };
}

/** The listed digits, or else all from the lowest in the grid to the highest. None if the set could never fit. */
function dominoDigits(puzzle: Puzzle): number[] {
  const fits = (count: number): boolean => count > 0 && count * (count + 1) <= 2 * puzzle.grid.size;
  const listed = listedDigits(puzzle);
  if (listed.length > 0) return fits(listed.length) ? listed : [];
  const inCells = puzzle.clues(puzzle.genre.clues.filter(({ place }) => place === "cell"));
  const numbers = inCells.flatMap(({ token }) => readNumber(token) ?? []);
  const lowest = Math.min(...numbers);
  const count = Math.max(...numbers) - lowest + 1;
  return fits(count) ? range(count, lowest) : [];
}

function dominoTile(ends: readonly number[]): Tile {
  const side = 0.48;
  const box = { x: 0, y: 0, width: 2 * side, height: side };
  const shapes = [
    line(
      [
        { x: side, y: 0.07 },
        { x: side, y: side - 0.07 },
      ],
      THIN,
    ),
    rect(box, OUTLINE),
    ...ends.map((end, i) => text(centreOf(square(i * side, 0, side)), String(end), 0.36, { within: 0.38 })),
  ];
  return { ...box, shapes, label: ends.join("-") };
}

/** A triangle with a row for each lower end and a column for each higher one. */
function dominoTable(puzzle: Puzzle): Pick<Panel, "tiles" | "rows"> {
  const digits = dominoDigits(puzzle);
  const blank = { width: 0, height: 0, shapes: [] };
  const tiles = digits.flatMap((low) => digits.map((high) => (high < low ? blank : dominoTile([low, high]))));
  return { tiles, rows: digits.length };
}

function ringTile([clue, shading]: readonly string[]): Tile {
  const side = 0.62;
  const whole = square(0, 0, 3 * side);
  const ring = COMPASS.map((direction, i) => {
    const [dx, dy] = STEP[direction];
    return rect(square((dx + 1) * side, (dy + 1) * side, side), {
      ...THIN,
      fill: shading[i] === "#" ? "shade" : "paper",
    });
  });
  return {
    ...whole,
    shapes: [...ring, rect(whole, OUTLINE), ...ringList(clue.split(","), centreOf(whole), "ink", side)],
  };
}

/** A row of buildings from the side, with the number seen from each end. */
function skylineTile(): Tile {
  const [side, storey, end] = [0.52, 0.24, 1.15];
  const ground = Math.max(...SKYLINE) * storey;
  const width = SKYLINE.length * side + 2 * end;
  const seen = (heights: number[]): number =>
    heights.filter((own, i) => own === Math.max(...heights.slice(0, i + 1))).length;
  const buildings = SKYLINE.flatMap((height, i): Drawn[] => [
    rect(
      { x: end + i * side + 0.06, y: ground - height * storey, width: side - 0.12, height: height * storey },
      { fill: "gray", ...OUTLINE },
    ),
    text({ x: end + (i + 0.5) * side, y: ground + 0.28 }, String(height), 0.38),
  ]);
  const eye = (x: number, sign: number, count: number): Drawn[] => [
    text({ x: x + sign * 0.2, y: ground - 0.25 }, String(count), 0.48, { bold: true }),
    ...centredArrow({ x: x + sign * 0.72, y: ground - 0.25 }, sign > 0 ? "e" : "w", 0.48, {
      paint: "ink",
      weight: 0.04,
      head: 0.18,
    }),
  ];
  const shapes = [...buildings, ...eye(0, 1, seen(SKYLINE)), ...eye(width, -1, seen([...SKYLINE].reverse()))];
  return { width, height: ground + 0.5, shapes };
}

/** The aids that are panels under the grid. `examples` adds those that only illustrate the rules. */
export function aidPanels(puzzle: Puzzle, examples: boolean): Panel[] {
  const panelOf = (id: Aid): Panel[] => {
    switch (id) {
      case "domino-checklist":
        return [{ id, gap: [0.16, 0.13], ...dominoTable(puzzle) }];
      case "pentomino-chart":
        return [{ id, gap: [0.3, 0.15], tiles: Object.entries(PENTOMINOES).map(pentominoTile) }];
      case "ring-examples":
        return examples ? [{ id, gap: [0.25, 0.25], tiles: RINGS.map(ringTile) }] : [];
      case "skyline-examples":
        return examples ? [{ id, gap: [0, 0], tiles: [skylineTile()] }] : [];
      case "line-weights":
      case "column-letters":
        return [];
    }
  };
  return (puzzle.genre.look?.aids ?? []).flatMap(panelOf);
}
