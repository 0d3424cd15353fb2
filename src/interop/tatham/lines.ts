import { cellsIn } from "../../codecs/fields.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { fromSide, type Game } from "./game.js";
import { clueBeyond, digits, signCells } from "./runs.js";

export const loopy: Game = {
  name: "Loopy",
  genre: "slitherlink",
  form: /^[a-z0-4]+$/,
  flags: /^(t\d+)?(d[a-z])?$/,
  otherRules: (flags) => (/^t0*[1-9]/.test(flags) ? 'on another grid than squares (which is "t0")' : undefined),
  ...fromSide(3),
  parameters: ({ grid }) => `${grid.width}x${grid.height}t0`,
  ...signCells(digits("01234")),
};

export const pearl: Game = {
  name: "Pearl",
  genre: "masyu",
  form: /^[a-zBW]+$/,
  flags: /^(d[a-z])?n?$/,
  ...fromSide(5),
  ...signCells({ B: "b", W: "w" }),
};

export const bridges: Game = {
  name: "Bridges",
  genre: "hashi",
  form: /^[a-z1-9]+$/,
  flags: /^(i\d+)?(e\d+)?(m\d+)?L?(d\d)?$/,
  otherRules(flags) {
    const most = Number(/m(\d+)/.exec(flags)?.[1] ?? 2);
    if (most !== 2)
      return `with at most ${most} ${most === 1 ? "bridge" : "bridges"} between two islands (the "m${most}")`;
    return flags.includes("L") ? 'without loops (the "L")' : undefined;
  },
  ...fromSide(3),
  refuses(puzzle) {
    const { grid } = puzzle;
    const isLand = cellsIn(puzzle).map((token) => token !== NOTHING);
    const pair = grid.edges.find((cells) => cells.every((cell) => isLand[cell]));
    if (pair !== undefined) return `islands side by side, as at ${grid.name(pair[0])} and ${grid.name(pair[1])}`;
    return isLand.filter(Boolean).length < 2 ? "fewer than two islands" : clueBeyond(9, puzzle);
  },
  parameters: ({ grid }) => `${grid.width}x${grid.height}m2`,
  ...signCells(digits("123456789")),
};
