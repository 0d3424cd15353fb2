import type { Genre } from "../../puzzle/genre.js";

export const objectGenres: readonly Genre[] = [];
