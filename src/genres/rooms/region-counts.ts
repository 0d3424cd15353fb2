import { regionName, regionNumbers } from "../../rules/outlined-regions.js";
import { shaded } from "../../rules/shading.js";
import { tallies } from "../../rules/tallies.js";

export const shadedInRegions = tallies("shaded cell", ({ cells }, puzzle) => `${regionName(puzzle, cells)} holds`, {
  id: "region-count",
  text: "A number tells how many cells of its outlined region are shaded. Its own cell may be one of them.",
  clues: regionNumbers,
  counted: shaded,
  disjointName: ({ cells }, puzzle) => regionName(puzzle, cells),
});
