import type { Genre } from "../puzzle/genre.js";
import { latinGenres } from "./latin/index.js";
import { lineGenres } from "./lines/index.js";
import { numberGenres } from "./numbers/index.js";
import { objectGenres } from "./objects/index.js";
import { regionGenres } from "./regions/index.js";
import { roomGenres } from "./rooms/index.js";
import { shadingGenres } from "./shading/index.js";
import { tapaGenres } from "./tapa/index.js";

export const families: readonly { readonly name: string; readonly genres: readonly Genre[] }[] = [
  { name: "Tapa and its variants", genres: tapaGenres },
  { name: "Shading", genres: shadingGenres },
  { name: "Shading in regions", genres: roomGenres },
  { name: "Objects", genres: objectGenres },
  { name: "Latin squares", genres: latinGenres },
  { name: "Numbers and letters", genres: numberGenres },
  { name: "Regions", genres: regionGenres },
  { name: "Lines and arrows", genres: lineGenres },
];
