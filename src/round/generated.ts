import { readPattern } from "../format/pattern.js";
import { genreNamed } from "../format/read.js";
import { writePuzzle } from "../format/write.js";
import { GenerateError, type GenerateOptions, generate } from "../generate/generate.js";
import { readAny } from "../interop/read-any.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import type { Finding } from "./fault.js";
import { innerPath } from "./paths.js";
import { RoundYaml } from "./read-yaml.js";
import { generatedFiles, type Round, type RoundFiles } from "./round.js";
import type { GeneratorRequest } from "./schema.js";
import { themeText } from "./sources.js";

export type PuzzleTheme = Pick<
  GenerateOptions,
  "symmetry" | "pattern" | "clues" | "technique" | "settings" | "allowSearch"
>;

/** 128 bits, so that nobody can make a contest's puzzle for themselves. */
function secretSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** What a request says of its puzzle's clues and path, as plain data. A draft is no part of it. */
export function themeOf(files: RoundFiles, request: GeneratorRequest): PuzzleTheme {
  const { symmetry, clues, technique, settings, "allow-search": allowSearch } = request;
  const { text: pattern, file } = request.pattern === undefined ? {} : themeText(files, request.pattern, "pattern");
  if (pattern !== undefined) readPattern(pattern, file);
  return { symmetry, pattern, clues, technique, settings, allowSearch };
}

function draftOf(files: RoundFiles, written: string, genre: string): Puzzle {
  const { text, file } = themeText(files, written, "draft");
  const readings = readAny(text, { genre, file, isDraft: true });
  if (readings.length !== 1) throw new PuzzleError(`it holds ${readings.length} puzzles, but a draft is one`, file);
  return readings[0].puzzle;
}

function fulfil(files: RoundFiles, request: GeneratorRequest): Uint8Array {
  const { genre, size, level, seed = secretSeed() } = request;
  const [width, height] = size?.split(/[x×]/i).map(Number) ?? [];
  const puzzle = generate(genreNamed(genre), {
    ...themeOf(files, request),
    seed,
    level,
    size: size === undefined ? undefined : [width, height],
    from: request.from === undefined ? undefined : draftOf(files, request.from, genre),
  });
  return new TextEncoder().encode(writePuzzle(puzzle));
}

/** Makes the puzzles that the round requests and has no file for yet. The caller must store them, by `withFiles` at least. */
export function generateMissing(round: Round): { files: Map<string, Uint8Array>; faults: Finding[] } {
  const files = new Map<string, Uint8Array>();
  const faults: Finding[] = [];
  const paths = generatedFiles(round.spec.puzzles);
  round.spec.puzzles.forEach(({ generate: request }, index) => {
    const path = innerPath(paths[index] ?? "");
    if (request === undefined || path === undefined || round.files.has(path) || files.has(path)) return;
    try {
      files.set(path, fulfil(round.files, request));
    } catch (error) {
      if (!(error instanceof GenerateError || error instanceof PuzzleError)) throw error;
      const finding = new RoundYaml(round.text, round.name).finding(["puzzles", index, "generate"], error.message);
      faults.push({ ...finding, malformed: true });
    }
  });
  return { files, faults };
}
