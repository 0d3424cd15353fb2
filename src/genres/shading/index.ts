import type { Genre } from "../../puzzle/genre.js";
import { cave } from "./cave.js";
import { nurikabe } from "./nurikabe.js";

export const shadingGenres: readonly Genre[] = [cave, nurikabe];
