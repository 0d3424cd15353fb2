import type { Genre } from "../../puzzle/genre.js";

export const roomGenres: readonly Genre[] = [];
