import type { Genre } from "../../puzzle/genre.js";
import { akari } from "./akari/akari.js";
import { battleships } from "./battleships/battleships.js";
import { columnDance } from "./column-dance/column-dance.js";
import { kakurasu } from "./kakurasu/kakurasu.js";
import { magnets } from "./magnets/magnets.js";
import { minesweeper } from "./minesweeper/minesweeper.js";
import { starBattle } from "./star-battle/star-battle.js";
import { statuePark } from "./statue-park/statue-park.js";
import { tents } from "./tents/tents.js";
import { ticTacLogic } from "./tic-tac-logic/tic-tac-logic.js";

export const objectGenres: readonly Genre[] = [
  kakurasu,
  columnDance,
  minesweeper,
  tents,
  magnets,
  ticTacLogic,
  starBattle,
  battleships,
  akari,
  statuePark,
];
