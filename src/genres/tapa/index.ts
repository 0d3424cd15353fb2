import type { Genre } from "../../puzzle/genre.js";
import { tapa } from "./tapa.js";
import { tapaDistiller } from "./tapa-distiller.js";

export const tapaGenres: readonly Genre[] = [tapa, tapaDistiller];
