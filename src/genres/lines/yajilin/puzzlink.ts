import { sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells, type Section } from "../../../codecs/sections.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import { firstFew } from "../../../puzzle/listed.js";

const ARROWS = ["", "n", "s", "w", "e"];

/** A number with no arrow is read as just the number, which is no token. With no number either, the cell is out of play. */
const arrowClues = sparse(
  "a",
  (sign, body) => {
    const code = sign === "-" ? body.number(1, 5) : body.digit(sign, 10);
    const isHidden = sign !== "-" && code < 5 && body.rest.startsWith(".") && body.sign() !== undefined;
    const count = isHidden ? HIDDEN : body.number(sign === "-" ? 3 : code < 5 ? 1 : 2, 16);
    return code % 5 === 0 && isHidden ? BLOCKED : `${count}${ARROWS[code % 5]}`;
  },
  (token) => {
    if (token === BLOCKED) return "0.";
    const arrow = ARROWS.indexOf(token.slice(-1));
    const count = token.startsWith(HIDDEN) ? "." : Number(token.slice(0, -1)).toString(16);
    return [`${arrow}${count}`, `${arrow + 5}${count}`, `-${arrow}${count}`][count.length - 1];
  },
);

/** A number with no arrow counts nothing, and puzz.link accepts no solution of a puzzle that has one. */
const arrowCells: Section = {
  read(body, grid) {
    const tokens = arrowClues.read(body, grid.size);
    const bare = grid.cells.filter((cell) => /^\d+$/.test(tokens[cell]));
    const names = firstFew(bare.map((cell) => `${tokens[cell]} at ${grid.name(cell)}`));
    if (bare.length > 0) body.remarks.push(`a number has no arrow, so its cell is taken as a blank clue (${names})`);
    for (const cell of bare) tokens[cell] = BLOCKED;
    return { grid: tokens };
  },
  write: cells(arrowClues).write,
};

export const puzzlink: Codec = { names: ["yajilin", "yajirin"], sections: [arrowCells], lookFlags: "b" };
