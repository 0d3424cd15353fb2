import type { Genre } from "../../puzzle/genre.js";
import { columnDance } from "./column-dance.js";
import { kakurasu } from "./kakurasu.js";
import { magnets } from "./magnets.js";
import { minesweeper } from "./minesweeper.js";
import { tents } from "./tents.js";
import { ticTacLogic } from "./tic-tac-logic.js";

export const objectGenres: readonly Genre[] = [kakurasu, columnDance, minesweeper, tents, magnets, ticTacLogic];
