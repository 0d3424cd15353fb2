import { characterName, PuzzleError } from "../puzzle/puzzle-error.js";
import { missingCharacters, missingFromPicture } from "../render/pdf.node.js";
import { sceneOf } from "../render/scene.js";
import { type Content, type Entry, puzzleOf } from "../round/entry.js";
import type { Finding } from "../round/fault.js";
import { innerPath } from "../round/paths.js";
import { pictureType } from "../round/pictures.js";
import { type FieldPath, RoundYaml } from "../round/read-yaml.js";
import type { Round } from "../round/round.js";
import { decodePicture } from "./picture.js";

const MOST_LISTED = 8;

function lacking(characters: readonly string[]): string[] {
  const named = [...new Set(characters)].slice(0, MOST_LISTED).map(characterName);
  return named.length === 0 ? [] : [`the booklets' font lacks ${named.join(", ")}`];
}

function missingFrom(texts: readonly (string | undefined)[]): string[] {
  return missingCharacters(texts.join(" ").normalize("NFC"));
}

/** What would keep a round from being printed as it is written: characters that the font lacks, damaged pictures. */
export function unprintable(round: Round, entries: readonly Entry[]): Finding[] {
  const yaml = new RoundYaml(round.text, round.name);
  const at = (path: FieldPath, reasons: readonly string[]): Finding[] =>
    reasons.map((reason) => ({ ...yaml.finding(path, reason), malformed: true }));

  const damage = (path = ""): string[] => {
    const bytes = round.files.get(path);
    try {
      if (bytes !== undefined && pictureType(bytes) !== undefined) decodePicture(bytes, path);
      return [];
    } catch (error) {
      if (error instanceof PuzzleError) return [error.message];
      throw error;
    }
  };
  const inContent = (content: Content | undefined): string[] => {
    if (content === undefined) return [];
    if (content.kind === "picture") return [...damage(content.picture), ...damage(content.solutionPicture)];
    const puzzle = puzzleOf(content);
    return lacking(missingFromPicture(sceneOf(puzzle, { solution: puzzle.details.solution })));
  };
  const inEntry = (entry: Entry): string[] => {
    const { name, rules, keyText, title, author, note, answer, alsoAccept, example } = entry;
    const texts = [name, rules, keyText, title, author, note, answer, ...alsoAccept, example?.answer];
    return [...new Set([...lacking(missingFrom(texts)), ...inContent(entry), ...inContent(example)])];
  };

  const { spec } = round;
  const fields = ["title", "series", "host", "authors", "version", "notes", "changes"] as const;
  return [
    ...fields.flatMap((field) => at([field], lacking(missingFrom([spec[field]].flat())))),
    ...Object.entries(spec.words ?? {}).flatMap(([word, text]) => at(["words", word], lacking(missingFrom([text])))),
    ...at(["logo"], damage(innerPath(spec.logo ?? ""))),
    ...entries.flatMap((entry) => at(["puzzles", entry.number - 1], inEntry(entry))),
  ];
}
