import type { Genre } from "../../puzzle/genre.js";

export const numberGenres: readonly Genre[] = [];
