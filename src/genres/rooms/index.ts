import type { Genre } from "../../puzzle/genre.js";
import { aqre } from "./aqre/aqre.js";
import { heyawake } from "./heyawake/heyawake.js";
import { lits } from "./lits/lits.js";
import { norinori } from "./norinori/norinori.js";

export const roomGenres: readonly Genre[] = [heyawake, lits, norinori, aqre];
