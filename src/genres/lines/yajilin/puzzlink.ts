import { readArrowCode, withoutArrowless, writeArrowCode } from "../../../codecs/arrow-numbers.js";
import { sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells, type Section } from "../../../codecs/sections.js";

const arrowClues = sparse("a", readArrowCode, writeArrowCode);

const arrowCells: Section = {
  read: (body, grid) => ({ grid: withoutArrowless(body, grid, arrowClues.read(body, grid.size), () => BLOCKED) }),
  write: cells(arrowClues).write,
};

export const puzzlink: Codec = { names: ["yajilin", "yajirin"], sections: [arrowCells], lookFlags: "b" };
