import { puzzleFrom } from "../../format/puzzle-data.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Fields } from "../../puzzle/puzzle.js";
import { type SavedDraft, withWishes } from "../saves/drafts.js";
import { isSame } from "../saves/save.js";

/** The edit from `before` to `after`, made again on a draft that another tab has changed. Undefined if the two clash. */
export function mergedDraft(before: SavedDraft, after: SavedDraft, latest: SavedDraft): SavedDraft | undefined {
  if (isSame(latest, before)) return after;
  const all = [before, after, latest];
  const puzzles = all.map(({ puzzle }) => puzzle);
  if (puzzles.some(({ size }) => !isSame(size, latest.puzzle.size))) return undefined;
  let clashes = false;
  const pick = <T>([old, mine, theirs]: readonly T[]): T => {
    if (isSame(old, mine)) return theirs;
    clashes ||= !isSame(old, theirs) && !isSame(mine, theirs);
    return mine;
  };
  const byName = <T extends object>(
    records: readonly T[],
    pickOne: (values: unknown[], name: string) => unknown,
  ): T => {
    const names = Object.keys(Object.assign({}, ...records));
    const picked = names.map((name) => [
      name,
      pickOne(
        records.map((record) => record[name as keyof T]),
        name,
      ),
    ]);
    return Object.fromEntries(picked.filter(([, value]) => value !== undefined));
  };
  const { clues } = puzzleFrom(latest.puzzle).genre;
  const pickTokens = (values: unknown[], field: string): unknown => {
    if (clues.some((layer) => layer.field === field && layer.place === "whole")) return pick(values);
    const lists = values as (Fields[string] | undefined)[];
    return lists.find(Boolean)?.map((_, site) => pick(lists.map((tokens) => tokens?.[site] ?? NOTHING)));
  };
  const fields = byName(
    puzzles.map((each) => each.fields),
    pickTokens,
  );
  const details = byName(
    puzzles.map((each) => each.details),
    pick,
  );
  const typed = byName(
    all.map((each) => each.typed),
    pick,
  );
  const wishes = byName(
    all.map((each) => each.wishes ?? {}),
    pick,
  );
  return clashes ? undefined : withWishes({ puzzle: { ...latest.puzzle, fields, details }, typed }, wishes);
}
