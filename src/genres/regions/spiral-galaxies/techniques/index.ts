import { bordersPartRegions, onlyExit } from "../../../../techniques/areas/plot-techniques.js";
import type { Technique } from "../../../../techniques/technique.js";
import { farCellsTaken, wayToCircle } from "./far.js";
import { galaxiesApart, halfTurn, needs } from "./near.js";
import { noSharedCircle, onlyOneReaches } from "./reach.js";
import { Sky } from "./sky.js";

export const galaxyTechniques: readonly Technique[] = [
  galaxiesApart,
  bordersPartRegions(needs),
  halfTurn,
  onlyExit(needs, ({ cells: [cell] }, position) =>
    Sky.of(position).ownerOf(cell)
      ? undefined
      : () => ({ name: `the galaxy at ${position.grid.name(cell)}`, lack: "has no circle yet" }),
  ),
  onlyOneReaches,
  wayToCircle,
  noSharedCircle,
  farCellsTaken,
];
