import { readArrowCode, withoutArrowless, writeArrowCode } from "../../../codecs/arrow-numbers.js";
import { sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells, type Section } from "../../../codecs/sections.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { arrowToken, readWall, writeWall } from "./wall.js";

const SIDES = [undefined, "in", "out"] as const;

/** A digit for the colour, and then an arrow's code. An arrow with no number says nothing. */
const wallClues = sparse(
  "a",
  (sign, body) => {
    const side = SIDES[body.digit(sign, SIDES.length)];
    const next = body.sign();
    if (next === undefined) throw new PuzzleError("the link ends in the middle of a clue. Was it cut short?");
    const arrow = readArrowCode(next, body);
    return /^\d/.test(arrow) ? [side, arrow].filter(Boolean).join() : writeWall({ side });
  },
  (token) => {
    const wall = readWall(token) ?? {};
    const code = writeArrowCode(arrowToken(wall) ?? BLOCKED);
    return code && SIDES.indexOf(wall.side) + code;
  },
);

const wallCells: Section = {
  read: (body, grid) => ({
    grid: withoutArrowless(
      body,
      grid,
      wallClues.read(body, grid.size),
      (token) => token.replace(/,?\d+$/, "") || BLOCKED,
    ),
  }),
  write: cells(wallClues).write,
};

export const puzzlink: Codec = { names: ["castle"], sections: [wallCells] };
