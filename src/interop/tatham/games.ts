import type { Game } from "./game.js";
import { keen, towers, unequal } from "./latin.js";
import { bridges, loopy, pearl } from "./lines.js";
import { lightUp, magnets, tents, unruly } from "./objects.js";
import { dominosa, filling, galaxies, rectangles } from "./regions.js";
import { pattern, range, singles } from "./shading.js";
import { killerSolo, solo } from "./solo.js";

/** An ID that names no game is thought likeliest to be of the first that can read it. */
export const GAMES: readonly Game[] = [
  tents,
  magnets,
  towers,
  dominosa,
  filling,
  pearl,
  unruly,
  loopy,
  bridges,
  lightUp,
  singles,
  rectangles,
  range,
  pattern,
  solo,
  killerSolo,
  keen,
  unequal,
  galaxies,
];
