import { decodeText } from "../format/decode.js";
import { type Reading, readAny } from "../interop/read-any.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { innerPath } from "./paths.js";
import { pictureType } from "./pictures.js";
import { isPath, type RoundFiles } from "./round.js";
import type { SourceSpec } from "./schema.js";

const SOURCES = ["file", "link", "text", "picture"] as const;

function fileAt(files: RoundFiles, path: string): { path: string; bytes: Uint8Array } {
  const inner = innerPath(path);
  if (inner === undefined) throw new PuzzleError(`the path ${quoted(path)} leads outside the round's folder`);
  const bytes = files.get(inner);
  if (bytes === undefined) throw new PuzzleError("there is no such file", inner);
  return { path: inner, bytes };
}

/** The clean path of a picture that the round holds. */
export function pictureAt(files: RoundFiles, path: string): string {
  const file = fileAt(files, path);
  if (pictureType(file.bytes) === undefined) throw new PuzzleError("a picture must be a PNG or JPEG file", file.path);
  return file.path;
}

export function refuseUnclearSource(spec: SourceSpec): void {
  const given = SOURCES.filter((field) => spec[field] !== undefined);
  if (given.length === 0) throw new PuzzleError('it needs one of "file", "link", "text", "generate" or "picture"');
  if (given.length > 1) throw new PuzzleError(`it has both "${given[0]}" and "${given[1]}", but may have only one`);
}

/** The one puzzle that a `file`, `link` or `text` stands for. */
export function puzzleAt(files: RoundFiles, spec: SourceSpec): Reading {
  const stored = spec.file === undefined ? undefined : fileAt(files, spec.file);
  const file = stored?.path ?? (spec.link === undefined ? "its text" : "its link");
  const text = stored === undefined ? (spec.link ?? spec.text ?? "") : decodeText(stored.bytes);
  const all = readAny(text, { genre: spec.genre, file });
  const chosen = all.filter(({ puzzle }) => spec.id === undefined || puzzle.details.id === spec.id);
  if (chosen.length === 1) return chosen[0];
  const which = spec.id === undefined ? "" : ` with the id ${quoted(spec.id)}`;
  if (chosen.length === 0) throw new PuzzleError(`there is no puzzle${which} in it`, file);
  throw new PuzzleError(`it holds ${chosen.length} puzzles${which || '. Choose one with "id"'}`, file);
}

/** A request's pattern or draft, and what messages call it. */
export function themeText(files: RoundFiles, written: string, name: string): { text: string; file: string } {
  if (!isPath(written)) return { text: written, file: `its ${name}` };
  const { path, bytes } = fileAt(files, written);
  return { text: decodeText(bytes), file: path };
}
