import type { Genre } from "../../puzzle/genre.js";

export const regionGenres: readonly Genre[] = [];
