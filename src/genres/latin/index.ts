import type { Genre } from "../../puzzle/genre.js";

export const latinGenres: readonly Genre[] = [];
