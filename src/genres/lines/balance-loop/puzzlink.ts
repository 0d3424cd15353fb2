import { numbers, type Packing } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cells } from "../../../codecs/sections.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { circles } from "./circles.js";

const codes = numbers();

/** A circle's code is twice its number, and one more if it is black. With no number it is 0 or 1. */
const packedCircles: Packing = {
  read: (body, length) =>
    codes.read(body, length).map((code) => {
      if (code === HIDDEN) throw new PuzzleError("the link is damaged: a circle has no colour");
      if (code === NOTHING) return code;
      return circles.kind.write({ isWhite: Number(code) % 2 === 0, total: Number(code) >> 1 || undefined });
    }),
  write: (tokens) =>
    codes.write(
      tokens.map((token) => {
        const circle = circles.kind.read(token);
        return circle === undefined ? NOTHING : String(2 * (circle.total ?? 0) + Number(!circle.isWhite));
      }),
    ),
};

export const puzzlink: Codec = { names: ["balance"], sections: [cells(packedCircles)] };
