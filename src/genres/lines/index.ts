import type { Genre } from "../../puzzle/genre.js";
import { arrows } from "./arrows/arrows.js";
import { balanceLoop } from "./balance-loop/balance-loop.js";
import { castleWall } from "./castle-wall/castle-wall.js";
import { countShapes } from "./count-shapes/count-shapes.js";
import { countryRoad } from "./country-road/country-road.js";
import { doubleBack } from "./double-back/double-back.js";
import { everySecondTurn } from "./every-second-turn/every-second-turn.js";
import { fourWinds } from "./four-winds/four-winds.js";
import { geradeweg } from "./geradeweg/geradeweg.js";
import { hashi } from "./hashi/hashi.js";
import { laser } from "./laser/laser.js";
import { masyu } from "./masyu/masyu.js";
import { simpleLoop } from "./simple-loop/simple-loop.js";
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
  simpleLoop,
  countryRoad,
  doubleBack,
  geradeweg,
  balanceLoop,
  castleWall,
];
