import { regions, type Section } from "../../codecs/sections.js";
import { MARKED } from "../../puzzle/board.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";

/** For a genre in which puzz.link heeds a border with one region on both its sides. Labels cannot hold that. */
export const closedRegions: Section = {
  ...regions,
  read(body, grid, earlier) {
    const fields = regions.read(body, grid, earlier);
    const labels = fields.regions;
    const inner = grid.edges.find(([a, b], edge) => fields.walls[edge] === MARKED && labels[a] === labels[b]);
    if (inner === undefined) return fields;
    const [from, to] = inner.map((cell) => grid.name(cell));
    throw new PuzzleError(`the border between ${from} and ${to} lies inside one region, which changes the rules`);
  },
};
