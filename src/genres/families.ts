import type { Genre } from "../puzzle/genre.js";
import { latinGenres } from "./latin/index.js";
import { lineGenres } from "./lines/index.js";
import type { Part } from "./load.js";
import { numberGenres } from "./numbers/index.js";
import { objectGenres } from "./objects/index.js";
import { regionGenres } from "./regions/index.js";
import { roomGenres } from "./rooms/index.js";
import { shadingGenres } from "./shading/index.js";
import { tapaGenres } from "./tapa/index.js";

interface Family {
  readonly folder: Part;
  readonly name: string;
  readonly genres: readonly Genre[];
}

export const families: readonly Family[] = [
  { folder: "tapa", name: "Tapa and its variants", genres: tapaGenres },
  { folder: "shading", name: "Shading", genres: shadingGenres },
  { folder: "rooms", name: "Shading in regions", genres: roomGenres },
  { folder: "objects", name: "Objects", genres: objectGenres },
  { folder: "latin", name: "Latin squares", genres: latinGenres },
  { folder: "numbers", name: "Numbers and letters", genres: numberGenres },
  { folder: "regions", name: "Regions", genres: regionGenres },
  { folder: "lines", name: "Lines and arrows", genres: lineGenres },
];
