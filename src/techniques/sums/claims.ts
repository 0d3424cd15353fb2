// A technique here is a function from what some cells may hold to claims. Asking it again with fewer pencil notes
// shows which of the notes a claim needs, and only those are cited.
import { cellName } from "../../puzzle/cell-name.js";
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import { type Fact, holding } from "../fact.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import type { Argument, Finding, Picture } from "../technique.js";
import { type Digits, membersOf, sizeOf } from "./digits.js";

const MOST_NOTES_NAMED = 3;

/** Some cells, and what each may hold. */
export interface Cells {
  readonly position: Position;
  readonly digits: Digits;
  readonly cells: readonly number[];
  /** Going by the marks alone. */
  readonly plain: readonly number[];
  /** Going by the pencil notes too. */
  readonly noted: readonly number[];
  /** The facts behind `plain`. */
  premises(): Fact[];
}

export interface Words {
  readonly because: string;
  readonly so?: string;
  readonly picture?: Picture;
  /** It has just named the cells that change, so the conclusion can say "they". */
  readonly namesTargets?: boolean;
}

export interface Claim {
  /** Tells it from the technique's other claims about the same cells. */
  readonly key: number;
  /** For each cell all that it may hold, or undefined to say nothing of it. A claim without it says that a rule is broken. */
  readonly allowed?: readonly (number | undefined)[];
  readonly extraCost?: number;
  /** `notes` is a clause that states the pencil notes used, or "". `targets` are the places of the cells that change. */
  words(notes: string, targets: readonly number[]): Words;
}

export type ClaimsOf = (candidates: readonly number[]) => readonly Claim[];

export function onlyAt(at: number, set: number): (number | undefined)[] {
  const allowed: (number | undefined)[] = [];
  allowed[at] = set;
  return allowed;
}

/** What the claim takes from each cell. */
function lossesOf({ noted }: Cells, { allowed }: Claim): number[] {
  return noted.map((set, at) => set & ~(allowed?.[at] ?? set));
}

/** Ends a sentence about `count` cells that may hold `set`, out of `before`. */
function holdsOnly(digits: Digits, set: number, before: number, count: number): string {
  const lost = before & ~set;
  if (set === digits.empty) return `must be empty`;
  if (set === digits.all) return count === 1 ? "must hold a digit" : "must hold digits";
  if (sizeOf(set) === 1) return `must be ${digits.layer.describe(digits.tokensOf(set)[0])}`;
  if (set === 0 || (lost <= digits.all && sizeOf(lost) <= 2 && sizeOf(set & digits.all) > 3))
    return `cannot be ${digits.either(lost)}`;
  return canOnlyBe(digits, set);
}

function canOnlyBe(digits: Digits, set: number): string {
  return `can only be ${digits.either(set)}${set & digits.empty ? `${sizeOf(set) > 2 ? "," : ""} or empty` : ""}`;
}

/** One clause for each set, with the cells that have it. */
function clauses(
  { position, cells }: Cells,
  places: readonly number[],
  ending: (at: number, count: number) => string,
): string {
  const parts = [...grouped(places, (at) => ending(at, 1)).values()].map((alike) => {
    const names = cellsNamed(
      position.puzzle,
      alike.map((at) => cells[at]),
    );
    return `${names} ${ending(alike[0], alike.length)}`;
  });
  return parts.length === 2 && / and | or /.test(parts.join()) ? parts.join(", and ") : listed(parts);
}

function notesNamed(view: Cells, used: readonly number[]): string {
  const { digits, plain } = view;
  const places = [...plain.keys()].filter((at) => used[at] !== plain[at]);
  const ending = (at: number): string => {
    if ((used[at] & digits.all) === 0) return "can hold no digit";
    const [kept, lost] = [used[at] & digits.all, plain[at] & ~used[at]];
    if (sizeOf(lost) <= sizeOf(kept)) return `cannot be ${digits.either(lost)}`;
    return canOnlyBe(digits, used[at]);
  };
  if (new Set(places.map(ending)).size <= MOST_NOTES_NAMED) return clauses(view, places, ending);
  const names = places.map((at) => cellName(view.position.puzzle, view.cells[at]));
  return `${listed(names)} can take only their pencilled digits`;
}

/** The candidates with as many notes rubbed out as the claim can do without. */
function fewestNotes({ plain, digits }: Cells, given: readonly number[], holds: (used: number[]) => boolean): number[] {
  const used = [...given];
  const restore = (at: number, set: number): void => {
    const before = used[at];
    used[at] |= set;
    if (used[at] !== before && !holds(used)) used[at] = before;
  };
  for (const at of plain.keys()) restore(at, plain[at]);
  for (const at of plain.keys()) {
    const [before, lost] = [used[at], plain[at] & ~used[at]];
    if (sizeOf(lost) > 1) for (const digit of membersOf(lost)) restore(at, digit);
    // "Can only be 1 or 2" reads better than a longer list that is not on the board.
    const kept = sizeOf(used[at] & digits.all);
    if (sizeOf(before & digits.all) <= 3 && sizeOf(plain[at] & ~used[at]) > Math.min(2, kept)) used[at] = before;
  }
  return used;
}

function marksOf({ digits, cells }: Cells, { allowed = [] }: Claim, losses: readonly number[]): Fact[] {
  return cells.flatMap((cell, at) => {
    const set = allowed[at] ?? 0;
    if (losses[at] === 0) return [];
    return sizeOf(set) === 1 ? holding(digits.layer, cell, digits.tokensOf(set)[0]) : digits.lackedBy(cell, losses[at]);
  });
}

function argued(view: Cells, given: readonly number[], claimsOf: ClaimsOf, first: Claim): Argument {
  const { digits, cells, plain } = view;
  const losses = lossesOf(view, first);
  const targets = [...cells.keys()].filter((at) => losses[at] !== 0);
  const agrees = (other: Claim): boolean =>
    other.key === first.key &&
    (other.allowed === undefined) === (first.allowed === undefined) &&
    targets.every((at) => {
      const [set, own] = [other.allowed?.[at] ?? -1, first.allowed?.[at] ?? 0];
      return sizeOf(own) === 1 ? set === own : (set & losses[at]) === 0;
    });
  const used = fewestNotes(view, given, (candidates) => claimsOf(candidates).some(agrees));
  const claim = claimsOf(used).find(agrees) ?? first;
  const { because, so, picture, namesTargets } = claim.words(notesNamed(view, used), targets);
  const ending = (at: number, count: number): string => holdsOnly(digits, claim.allowed?.[at] ?? 0, plain[at], count);
  const endings = new Set(targets.map((at) => ending(at, targets.length)));
  const isBrief = namesTargets && targets.length > 1 && endings.size === 1;
  return {
    because,
    so: claim.allowed && (so ?? (isBrief ? `they ${[...endings][0]}` : clauses(view, targets, ending))),
    premises: [...view.premises(), ...cells.flatMap((cell, at) => digits.lackedBy(cell, plain[at] & ~used[at]))],
    picture: claim.allowed === undefined ? { breaks: cells, ...picture } : picture,
  };
}

/** The claims that tell something new, as findings. `given` is `plain` or `noted`. */
export function findingsOf(view: Cells, given: readonly number[], claimsOf: ClaimsOf, extraCost = 0): Finding[] {
  const findings: Finding[] = [];
  for (const claim of claimsOf(given)) {
    const losses = lossesOf(view, claim);
    const breaks = claim.allowed === undefined;
    if (!breaks && losses.every((lost) => lost === 0)) continue;
    findings.push({
      marks: marksOf(view, claim, losses),
      breaks,
      extraCost: extraCost + (claim.extraCost ?? 0),
      argue: () => argued(view, given, claimsOf, claim),
    });
  }
  return findings;
}
