import { techniquesOf } from "../../explain/by-technique/catalogue.js";
import { fulfil } from "../../generate/generate.js";
import { GenerateError } from "../../generate/order.js";
import { contestSize, type Genre } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";

/** A drill should be short, so a grid with so many rows and columns fewer than at a contest is tried first. */
const SMALLER_BY = 3;
const LEAST_SIDE = 6;
const SHARE_FOR_SMALL = 0.3;

/** A new puzzle that needs a technique, and says so. */
export function drill(genre: Genre, technique: string, seed: string): Puzzle {
  const [width, height] = contestSize(genre);
  const less = Math.max(0, Math.min(SMALLER_BY, Math.min(width, height) - LEAST_SIDE));
  const made = (): Puzzle => {
    try {
      return fulfil(genre, { technique, size: [width - less, height - less] }, seed, SHARE_FOR_SMALL);
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
      return fulfil(genre, { technique }, `${seed} again`);
    }
  };
  const { name, text } = techniquesOf(genre).find(({ id }) => id === technique) ?? {};
  return made().withDetails({ title: `Drill: ${name}`, note: text });
}
