import { stringify } from "yaml";
import { quoted } from "../puzzle/puzzle-error.js";
import { shortDigest } from "../puzzle/random.js";
import { type Finding, RoundError } from "./fault.js";
import { innerPath, slug } from "./paths.js";
import { RoundYaml } from "./read-yaml.js";
import { type EntrySpec, ROUND_FORMAT, type RoundFile, type SourceSpec } from "./schema.js";
import { type ScoringRules, scoringRules } from "./scoring-rules.js";
import { type ContestWindow, readWindow } from "./window.js";

/** The name of the round file in a bundle. */
export const ROUND_FILE = "round.yaml";

/** Files by their path from the round file's folder. */
export type RoundFiles = ReadonlyMap<string, Uint8Array>;

/** A round file and the files that it names, read but not yet proved. It is plain data, so it can cross to a worker. */
export interface Round {
  /** The round file's fields. */
  readonly spec: RoundFile;
  readonly scoring: ScoringRules;
  readonly window?: ContestWindow;
  /** The round file's text, and what messages call it. */
  readonly text: string;
  readonly name: string;
  readonly files: RoundFiles;
}

/**
 * The file that keeps each generated puzzle, by the entry's index. Its name comes from the request and not from the
 * entry's place, so that putting the puzzles in another order makes none anew.
 */
export function generatedFiles(puzzles: readonly EntrySpec[]): (string | undefined)[] {
  const taken = new Set<string>();
  return puzzles.map(({ generate, file }) => {
    if (generate === undefined) return undefined;
    if (file !== undefined) return file;
    const { genre, size, level, seed, ...theme } = generate;
    const parts = Object.entries(theme).filter(([, value]) => value !== undefined);
    const digest = parts.length > 0 ? shortDigest(JSON.stringify(parts.sort())) : undefined;
    const stem = [genre, size, level, seed, digest].flatMap((part) => (part === undefined ? [] : slug(part))).join("-");
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    return `puzzles/${name}.txt`;
  });
}

/** A request's pattern or draft is written out if it has several lines, and is else the path of a file. */
export function isPath(text: string | undefined): boolean {
  return text !== undefined && !text.includes("\n");
}

/** The clean paths of the files that a round names. One that leads outside is left to preflight. */
export function pathsOf({ logo, puzzles, genres = {} }: RoundFile): string[] {
  const examples = [...puzzles, ...Object.values(genres)].flatMap(({ example }) => example ?? []);
  const sources: SourceSpec[] = [...puzzles, ...examples];
  const paths = sources.flatMap((source) => [source.file, source.picture, source["solution-picture"]]);
  const themes = puzzles.flatMap(({ generate }) => [generate?.pattern, generate?.from].filter(isPath));
  return [
    ...new Set([logo, ...paths, ...themes, ...generatedFiles(puzzles)].flatMap((path) => innerPath(path ?? "") ?? [])),
  ];
}

/** The round with these files added, as far as it names them. */
export function withFiles(round: Round, files: RoundFiles): Round {
  const named = new Set(pathsOf(round.spec));
  const added = [...files].map(([path, bytes]) => [innerPath(path) ?? "", bytes] as const);
  return { ...round, files: new Map([...round.files, ...added.filter(([path]) => named.has(path))]) };
}

/** Reads a round file. Throws a `RoundError` if it is malformed; its puzzles are left to `preflight`. */
export function readRound(text: string, files: RoundFiles = new Map(), name: string = ROUND_FILE): Round {
  const yaml = new RoundYaml(text, name);
  const spec = yaml.read();
  const faults: Finding[] = [];
  const window = readWindow(
    spec.window,
    (field, reason) => faults.push(yaml.finding(["window", field], `${quoted(field)} ${reason}`)),
    // Preflight names a doubtful zone, so that a stored round still opens.
    () => {},
  );
  if (faults.length > 0) throw new RoundError(faults);
  const round = { spec, scoring: scoringRules(spec.scoring), ...(window && { window }), text, name, files: new Map() };
  return withFiles(round, files);
}

/** Where YAML may have read less of a round's text than was typed. Preflight lists these; a round made anew from `spec` has none. */
export function warningsOfText({ text, name }: Round): Finding[] {
  return new RoundYaml(text, name).doubts();
}

/** Makes a round from data, as if from a file. To change one: `makeRound({ ...round.spec, title }, round.files)`. */
export function makeRound(spec: RoundFile, files?: RoundFiles): Round {
  return readRound(
    stringify({ format: ROUND_FORMAT, ...spec }, { aliasDuplicateObjects: false, lineWidth: 110 }),
    files,
  );
}
