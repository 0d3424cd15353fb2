import type { Genre } from "../../puzzle/genre.js";
import { pata } from "./pata.js";
import { tapa } from "./tapa.js";
import { tapaBorders } from "./tapa-borders/tapa-borders.js";
import { tapaCompass } from "./tapa-compass/tapa-compass.js";
import { tapaCrossOut } from "./tapa-cross-out/tapa-cross-out.js";
import { tapaDistiller } from "./tapa-distiller/tapa-distiller.js";
import { tapaFiller } from "./tapa-filler/tapa-filler.js";
import { tapaLoop } from "./tapa-loop/tapa-loop.js";
import { tapaOddEven } from "./tapa-odd-even.js";
import { tapaTotalFalse } from "./tapa-total-false.js";
import { tapaUniqueClues } from "./tapa-unique-clues/tapa-unique-clues.js";

export const tapaGenres: readonly Genre[] = [
  tapa,
  pata,
  tapaOddEven,
  tapaCrossOut,
  tapaBorders,
  tapaDistiller,
  tapaCompass,
  tapaFiller,
  tapaLoop,
  tapaUniqueClues,
  tapaTotalFalse,
];
