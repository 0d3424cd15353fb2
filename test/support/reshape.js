import { movedBy, resizing, turning } from "../../src/web/set/reshape.js";

export const turned = (puzzle, turn) => movedBy(puzzle, turning(puzzle, turn));
export const resized = (puzzle, side, count) => movedBy(puzzle, resizing(puzzle, side, count));
