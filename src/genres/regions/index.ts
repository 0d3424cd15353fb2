import type { Genre } from "../../puzzle/genre.js";
import { dominoSearch } from "./domino-search.js";
import { fillomino } from "./fillomino.js";
import { fillominoCheckerboard } from "./fillomino-checkerboard.js";
import { goatsAndWolves } from "./goats-and-wolves.js";
import { pentominous } from "./pentominous.js";

export const regionGenres: readonly Genre[] = [
  fillomino,
  fillominoCheckerboard,
  pentominous,
  dominoSearch,
  goatsAndWolves,
];
