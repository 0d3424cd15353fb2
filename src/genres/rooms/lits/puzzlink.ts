import type { Codec } from "../../../codecs/codec.js";
import { regionsOf, wallsOf } from "../../../codecs/regions.js";
import type { Section } from "../../../codecs/sections.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { closedRegions } from "../puzzlink.js";

/** One sign for each cell, with a border wherever two differ. */
const signsOfCells: Pick<Section, "read"> = {
  read(body, grid) {
    const signs = body.sites(grid.size, (sign) => sign);
    if (body.endedEarly) throw new PuzzleError("the link has too few cells. Was it cut short?");
    return { regions: regionsOf(grid, wallsOf(grid, signs)) };
  },
};

/** The flag `c` only says that a link is not of the older form. */
export const litsCodec: Codec = {
  names: ["lits"],
  sections: [closedRegions],
  older: { flag: "d", sections: [signsOfCells] },
  lookFlags: "c",
};
