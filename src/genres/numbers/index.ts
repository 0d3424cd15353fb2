import type { Genre } from "../../puzzle/genre.js";
import { japaneseSums } from "./japanese-sums.js";
import { japaneseSumsHitori } from "./japanese-sums-hitori.js";
import { neighbors } from "./neighbors.js";
import { scrabbleLetters } from "./scrabble-letters.js";
import { skyscrapers } from "./skyscrapers.js";
import { skyscrapersPark } from "./skyscrapers-park.js";
import { suguru } from "./suguru.js";
import { towerDefense } from "./tower-defense.js";

export const numberGenres: readonly Genre[] = [
  skyscrapers,
  skyscrapersPark,
  japaneseSums,
  japaneseSumsHitori,
  suguru,
  neighbors,
  towerDefense,
  scrabbleLetters,
];
