import type { Genre } from "../../puzzle/genre.js";
import { arrows } from "./arrows.js";
import { countShapes } from "./count-shapes.js";
import { everySecondTurn } from "./every-second-turn.js";
import { fourWinds } from "./four-winds.js";
import { laser } from "./laser.js";
import { yajilin } from "./yajilin.js";
import { yajilinMinesweeper } from "./yajilin-minesweeper.js";

export const lineGenres: readonly Genre[] = [
  yajilin,
  yajilinMinesweeper,
  everySecondTurn,
  fourWinds,
  arrows,
  laser,
  countShapes,
];
