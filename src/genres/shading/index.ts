import type { Genre } from "../../puzzle/genre.js";
import { canalView } from "./canal-view/canal-view.js";
import { cave } from "./cave.js";
import { coral } from "./coral/coral.js";
import { hitori } from "./hitori/hitori.js";
import { hydra } from "./hydra/hydra.js";
import { kurodoko } from "./kurodoko/kurodoko.js";
import { kurotto } from "./kurotto/kurotto.js";
import { nonogram } from "./nonogram/nonogram.js";
import { nurikabe } from "./nurikabe/nurikabe.js";
import { nurikabeSnake } from "./nurikabe/nurikabe-snake.js";
import { snake } from "./snake/snake.js";
import { thermometers } from "./thermometers/thermometers.js";
import { yinYang } from "./yin-yang/yin-yang.js";

export const shadingGenres: readonly Genre[] = [
  cave,
  coral,
  nurikabe,
  nurikabeSnake,
  snake,
  hydra,
  hitori,
  kurodoko,
  canalView,
  kurotto,
  yinYang,
  nonogram,
  thermometers,
];
