import type { Genre } from "../../puzzle/genre.js";
import { araf } from "./araf/araf.js";
import { dominoSearch } from "./domino-search/domino-search.js";
import { fillomino } from "./fillomino/fillomino.js";
import { fillominoCheckerboard } from "./fillomino/fillomino-checkerboard.js";
import { goatsAndWolves } from "./goats-and-wolves/goats-and-wolves.js";
import { pentominous } from "./pentominous/pentominous.js";
import { shikaku } from "./shikaku/shikaku.js";
import { spiralGalaxies } from "./spiral-galaxies/spiral-galaxies.js";

export const regionGenres: readonly Genre[] = [
  fillomino,
  fillominoCheckerboard,
  pentominous,
  dominoSearch,
  goatsAndWolves,
  shikaku,
  araf,
  spiralGalaxies,
];
