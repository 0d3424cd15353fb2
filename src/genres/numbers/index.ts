import type { Genre } from "../../puzzle/genre.js";
import { doppelblock } from "./doppelblock/doppelblock.js";
import { easyAsAbc } from "./easy-as-abc/easy-as-abc.js";
import { hidato } from "./hidato/hidato.js";
import { japaneseSums } from "./japanese-sums/japanese-sums.js";
import { japaneseSumsHitori } from "./japanese-sums/japanese-sums-hitori.js";
import { kakuro } from "./kakuro/kakuro.js";
import { nanro } from "./nanro/nanro.js";
import { neighbors } from "./neighbors/neighbors.js";
import { rippleEffect } from "./ripple-effect/ripple-effect.js";
import { scrabbleLetters } from "./scrabble-letters/scrabble-letters.js";
import { skyscrapers } from "./skyscrapers/skyscrapers.js";
import { skyscrapersPark } from "./skyscrapers/skyscrapers-park.js";
import { suguru } from "./suguru/suguru.js";
import { towerDefense } from "./tower-defense/tower-defense.js";

export const numberGenres: readonly Genre[] = [
  skyscrapers,
  skyscrapersPark,
  japaneseSums,
  japaneseSumsHitori,
  suguru,
  neighbors,
  towerDefense,
  scrabbleLetters,
  kakuro,
  easyAsAbc,
  doppelblock,
  rippleEffect,
  nanro,
  hidato,
];
