import type { Genre } from "../../puzzle/genre.js";
import { cave } from "./cave.js";
import { coral } from "./coral/coral.js";
import { hydra } from "./hydra/hydra.js";
import { nurikabe } from "./nurikabe/nurikabe.js";
import { nurikabeSnake } from "./nurikabe/nurikabe-snake.js";
import { snake } from "./snake/snake.js";

export const shadingGenres: readonly Genre[] = [cave, coral, nurikabe, nurikabeSnake, snake, hydra];
