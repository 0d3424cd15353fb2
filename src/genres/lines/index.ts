import type { Genre } from "../../puzzle/genre.js";
import { arrows } from "./arrows/arrows.js";
import { countShapes } from "./count-shapes/count-shapes.js";
import { everySecondTurn } from "./every-second-turn/every-second-turn.js";
import { fourWinds } from "./four-winds/four-winds.js";
import { hashi } from "./hashi/hashi.js";
import { laser } from "./laser/laser.js";
import { masyu } from "./masyu/masyu.js";
import { slitherlink } from "./slitherlink/slitherlink.js";
import { yajilin } from "./yajilin/yajilin.js";
import { yajilinMinesweeper } from "./yajilin/yajilin-minesweeper.js";

export const lineGenres: readonly Genre[] = [
  yajilin,
  yajilinMinesweeper,
  everySecondTurn,
  fourWinds,
  arrows,
  laser,
  countShapes,
  slitherlink,
  masyu,
  hashi,
];
