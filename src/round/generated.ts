import { genreNamed } from "../format/read.js";
import { writePuzzle } from "../format/write.js";
import { GenerateError, generate } from "../generate/generate.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import type { Finding } from "./fault.js";
import { innerPath } from "./paths.js";
import { RoundYaml } from "./read-yaml.js";
import { generatedFiles, type Round } from "./round.js";
import type { GeneratorRequest } from "./schema.js";

/** 128 bits, so that nobody can make a contest's puzzle for themselves. */
function secretSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function fulfil({ genre, size, level, seed = secretSeed() }: GeneratorRequest): Uint8Array {
  const [width, height] = size?.split(/[x×]/i).map(Number) ?? [];
  const puzzle = generate(genreNamed(genre), { seed, level, size: size === undefined ? undefined : [width, height] });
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
      files.set(path, fulfil(request));
    } catch (error) {
      if (!(error instanceof GenerateError || error instanceof PuzzleError)) throw error;
      const finding = new RoundYaml(round.text, round.name).finding(["puzzles", index, "generate"], error.message);
      faults.push({ ...finding, malformed: true });
    }
  });
  return { files, faults };
}
