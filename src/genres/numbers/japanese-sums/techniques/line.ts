import type { MarkLayer } from "../../../../puzzle/board.js";
import { type Count, HIDDEN, NOTHING } from "../../../../puzzle/kinds.js";
import { capitalised, listed } from "../../../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint } from "../../../../puzzle/rule.js";
import { lineBeside } from "../../../../rules/line-contents.js";
import { type Fact, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { recalling } from "../../../../techniques/recall.js";
import { type Cells, type Claim, findingsOf } from "../../../../techniques/sums/claims.js";
import { digitsOf, unionOf } from "../../../../techniques/sums/digits.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { type Fits, fitsOf } from "./fits.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export type SumsClue = Clue<readonly Count[]>;

/** A lone 0 is a line with no group. */
export function groupsListed(clue: readonly Count[]): readonly Count[] {
  return clue.length === 1 && clue[0] === 0 ? [] : clue;
}

/** A row or column with its clue. */
export interface Line extends Cells {
  readonly clue: SumsClue;
  readonly name: string;
  readonly sums: readonly Count[];
  /** For each cell, the digit that is written in it, if any. */
  readonly written: readonly number[];
}

export function lineOf(position: Position, layer: MarkLayer, clue: SumsClue): Line | undefined {
  const digits = digitsOf(position.puzzle, layer);
  if (digits === undefined) return undefined;
  const { cells } = clue;
  const written = cells.map((cell) => digits.placedAt(position, cell));
  const free = digits.all & ~unionOf(written);
  const candidates = cells.map((cell) => digits.candidatesAt(position, cell));
  const plain = cells.map((cell, at) =>
    position.token(layer, cell) === "" ? free | (candidates[at] & digits.empty) : candidates[at],
  );
  const premises = (): Fact[] =>
    cells.flatMap((cell, at) => {
      if (position.token(layer, cell) !== "") return position.known(layer, [cell]);
      return plain[at] & digits.empty ? [] : [lacking(layer, cell, NOTHING)];
    });
  const noted = plain.map((set, at) => set & candidates[at]);
  const sums = groupsListed(clue.value);
  return { position, digits, cells, clue, name: lineBeside(clue), sums, written, plain, noted, premises };
}

/** How much of what is known a look at a line heeds. */
export interface Care {
  readonly notes?: boolean;
  /** That two groups cannot share a digit. */
  readonly apart?: boolean;
  /** That no two empty cells may touch. */
  readonly singleGaps?: boolean;
}

const recalledFits = recalling<Fits | undefined>();

export function fitsIn(
  line: Line,
  candidates: readonly number[],
  { apart = false, singleGaps = false }: Care,
): Fits | undefined {
  const state = `${apart} ${singleGaps} ${candidates} ${line.written}`;
  return recalledFits(line.clue, state, () => fitsOf({ ...line, apart, singleGaps }, candidates));
}

/** "the 13", or "the second 4" where the clue has two. */
export function groupName({ sums }: Line, group: number): string {
  const alike = [...sums.keys()].filter((other) => sums[other] === sums[group]);
  const which = alike.length === 1 ? "" : `${ORDINALS[alike.indexOf(group)] ?? "next"} `;
  return `the ${which}${sums[group] === HIDDEN ? "group marked ?" : sums[group]}`;
}

/** "the first group". */
export function groupInOrder({ sums }: Line, group: number): string {
  if (sums.length === 1) return "the only group";
  return group === sums.length - 1 ? "the last group" : `the ${ORDINALS[group] ?? `${group + 1}th`} group`;
}

/** "r3c2 to r3c5", "r3c2 and r3c3" or "r3c2". */
export function spanName({ position: { grid }, cells }: Line, start: number, end: number): string {
  const [first, last] = [grid.name(cells[start]), grid.name(cells[end - 1])];
  return end - start === 1 ? first : `${first} ${end - start === 2 ? "and" : "to"} ${last}`;
}

/** The line's name and what the look at it heeds, as the opening of an argument that goes on with `clause`. */
export function inLine({ name }: Line, { apart, singleGaps }: Care, notes: string, clause: string): string {
  const reasons = [singleGaps ? "empty cells cannot touch" : "", apart ? "no two groups share a digit" : "", notes];
  const given = reasons.filter((reason) => reason !== "");
  return given.length === 0 ? `in ${name}, ${clause}` : `in ${name}, ${listed(given)}. Then ${clause}`;
}

export function asSentence(clause: string): string {
  return /^r\d/.test(clause) ? clause : capitalised(clause);
}

/** A technique that reasons from where a line's groups can lie. */
export interface LineCraft extends Pick<Technique, "id" | "name" | "text" | "cost"> {
  /** The looks to take, the cheapest first. By default all four. */
  readonly looks?: readonly Care[];
  /** Whether it is for lines that cannot be filled, which the others pass over. */
  readonly findsBreaks?: boolean;
  claims(line: Line, fits: Fits, care: Care, candidates: readonly number[]): readonly Claim[];
}

const LOOKS: readonly Care[] = [{}, { notes: true }, { apart: true }, { apart: true, notes: true }];

/** A genre's layer and clues, and the rules that its techniques rest on besides the clues' own. */
export interface LineSource {
  readonly layer: MarkLayer;
  readonly needs: readonly Constraint[];
  readonly singleGaps?: boolean;
  scopes(puzzle: Puzzle): readonly SumsClue[];
}

export function overLines({ layer, needs, scopes, singleGaps }: LineSource, crafts: readonly LineCraft[]): Technique[] {
  return crafts.map(({ looks = LOOKS, findsBreaks = false, claims, ...about }) =>
    defineTechnique<SumsClue>({
      ...about,
      needs,
      scopes,
      find(position, clue) {
        const line = lineOf(position, layer, clue);
        if (line === undefined) return undefined;
        if (!findsBreaks && clue.cells.every((cell) => position.token(layer, cell) !== "")) return undefined;
        for (const look of looks) {
          const care = { ...look, singleGaps };
          const claimsOf = (candidates: readonly number[]): readonly Claim[] => {
            const fits = fitsIn(line, candidates, care);
            return fits === undefined || fits.isPossible === findsBreaks ? [] : claims(line, fits, care, candidates);
          };
          const extraCost = (care.notes ? 1 : 0) + (care.apart ? 1.4 : 0) + (singleGaps ? 0.4 : 0);
          const findings = findingsOf(line, care.notes ? line.noted : line.plain, claimsOf, extraCost);
          if (findings.length > 0) return findings;
        }
        return undefined;
      },
    }),
  );
}
