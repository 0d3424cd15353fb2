import { yesOrNo } from "../../../puzzle/answers.js";
import { blockedCells, type ClueLayer, inCells } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { number } from "../../../puzzle/kinds.js";
import { cellsWith } from "../../../rules/cell-set.js";
import { lightLook } from "./look.js";
import { sightlinesOf } from "./sightlines.js";

export const numbers = inCells(number({ kind: "number", on: "blocked", typing: {}, candidates: () => range(5) }));
export const blackCells: readonly ClueLayer[] = [numbers, blockedCells];
export const sightlines = sightlinesOf(blackCells);
export const light = yesOrNo("light", "cell", lightLook(sightlines), "a light", "empty");
export const lights = cellsWith(light, "lights");
