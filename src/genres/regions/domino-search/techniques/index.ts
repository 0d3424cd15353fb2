import { countTheCells } from "../../../../techniques/pieces/cell-count.js";
import type { Technique } from "../../../../techniques/technique.js";
import { cut, inDominoes, pips } from "../rules.js";
import { forcedTwin, inTheWay, sameEitherWay } from "./overlaps.js";
import { cellsUseUp, dominoesUseUp } from "./sets.js";
import { onlyPartner, onlyPlace, usedAlready } from "./singles.js";

export const dominoTechniques: readonly Technique[] = [
  onlyPartner,
  usedAlready,
  onlyPlace,
  sameEitherWay,
  inTheWay,
  forcedTwin,
  countTheCells({
    one: "domino",
    size: 2,
    border: cut,
    needs: [inDominoes],
    isCovered: (puzzle, cell) => puzzle.values(pips)[cell] !== undefined,
  }),
  cellsUseUp,
  dominoesUseUp,
];
