import { range } from "../../puzzle/grid.js";
import { OF_A_PUZZLE } from "./find-heading.js";
import { Fit, type Heading, isKeyOfOne } from "./headings.js";
import { isRightCell } from "./keys.js";
import { clearest, columnName, type Table } from "./table.js";

/** The column that says which puzzle each row is about. Its cells decide, since a "No." may count anything. */
export function puzzleColumn(table: Table): Heading {
  const { names } = table;
  const all = table.withRole(...OF_A_PUZZLE);
  if (all.length === 0) throw table.error("there is no key below this heading");
  const share = (heading: Heading, test: (cell: string) => boolean): number =>
    table.values(heading).filter(test).length / table.body.length;
  const known = (heading: Heading): number => share(heading, (cell) => typeof names.inCell(cell) !== "object");
  const numbered = all.filter((heading) => share(heading, (cell) => names.isNumber(cell)) >= 0.5);
  const complete = all.filter((heading) => known(heading) === 1);
  const headed = table
    .withRole("puzzle")
    .filter((heading) =>
      heading.fit === Fit.main
        ? numbered.includes(heading) || complete.includes(heading)
        : numbered.includes(heading) && known(heading) >= 0.5,
    );
  // Names are surer than numbers, unless several puzzles share one.
  const variety = new Map(complete.map((heading) => [heading, table.distinct(heading)]));
  const [surest] = complete.toSorted(
    (a, b) =>
      Number(variety.get(b)) - Number(variety.get(a)) ||
      Number(numbered.includes(a)) - Number(numbered.includes(b)) ||
      a.fit - b.fit,
  );
  const best = clearest(headed)[0] ?? surest ?? numbered[0] ?? all[0];
  const differs = (other: Heading): boolean =>
    other !== best &&
    table.body.some(({ cells }) => names.inCell(cells[other.at] ?? "") !== names.inCell(cells[best.at] ?? ""));
  if (best.fit !== Fit.main && [...table.withRole("puzzle"), ...complete].some(differs)) {
    table.tellOfUse(best, "the puzzle");
  }
  return table.take([best])[0];
}

/** The column of keys in a table with a row for each key. */
export function keyColumn(table: Table, puzzle: Heading): Heading {
  const headed = table.top.headings.filter((heading) => heading.role === "key" && !isKeyOfOne(heading));
  const all = headed.filter((heading) => table.free.has(heading));
  if (all.length === 0) return headed[0];
  const [best, tied] = clearest(all);
  if (rightKeysIn(table, best, puzzle) !== "all") return table.choose(all, "the keys");
  // A column that is right in every row, beside one that is right in some, holds the round's own keys.
  const mayWin = ({ fit, at }: Heading): boolean =>
    best.fit === Fit.main ? fit === Fit.exact && at < best.at : fit <= Fit.plain || tied !== undefined;
  const typed = all.filter((other) => mayWin(other) && rightKeysIn(table, other, puzzle) === "some");
  if (typed.length === 0) return table.choose(all, "the keys");
  return table.prefer(table.choose(typed, "the keys"), all, "the keys");
}

/** How many of a column's cells are the right key for the puzzle of their row. */
export function rightKeysIn({ body, names }: Table, { at }: Heading, puzzle: Heading): "none" | "some" | "all" {
  const verdicts = body.flatMap(({ cells }) => {
    const number = names.inCell(cells[puzzle.at] ?? "");
    return cells[at] && typeof number === "number" ? isRightCell(cells[at], names.entries[number - 1]) : [];
  });
  return !verdicts.includes(true) ? "none" : verdicts.includes(false) ? "some" : "all";
}

/** Refuses if a puzzle that has no column may have its keys under a heading that is not understood. */
function checkMissing(table: Table, number: number): void {
  const entry = table.names.entries[number - 1];
  const other = [...table.free].find(
    (heading) =>
      (["unknown", "other-time", "key"].includes(heading.role) || heading.puzzle === number) &&
      !isKeyOfOne(heading) &&
      heading.text !== "" &&
      table.values(heading).some((cell) => isRightCell(cell, entry)),
  );
  if (other === undefined) return;
  const advice = `Head it "${number}", or remove it`;
  throw table.error(`puzzle ${number} has no column, and ${columnName(other)} may hold its keys. ${advice}`);
}

/** The columns of keys in a table with a row for each player. */
export function keyColumnOfEachPuzzle(table: Table): Heading[] {
  const { names } = table;
  const all = [...table.free].filter(isKeyOfOne);
  const doubtOf = ({ mention, puzzle }: Heading): string | undefined =>
    names.doubt(mention) ?? (names.has(puzzle) ? undefined : `is no puzzle: they go from 1 to ${names.count}`);
  const keys = all.filter((key) => doubtOf(key) === undefined);
  const isComplete = new Set(keys.map(({ puzzle }) => puzzle)).size === names.count;
  const doubtful = all.find((key) => !keys.includes(key) && (!isComplete || key.fit <= Fit.exact));
  if (doubtful !== undefined) throw table.error(`the heading ${columnName(doubtful)} ${doubtOf(doubtful)}`);
  const [puzzle] = table.withRole("puzzle").filter(({ fit }) => fit === Fit.main);
  if (puzzle !== undefined) table.only([puzzle, keys[0]], "the puzzle's number");
  return range(names.count, 1).flatMap((number) => {
    const job = `the keys of puzzle ${number}`;
    const own = keys.filter((key) => key.puzzle === number);
    const best = table.only(clearest(own), job);
    if (best !== undefined) return table.prefer(best, own, job);
    checkMissing(table, number);
    table.report.warn("there is no column for these puzzles", String(number));
    return [];
  });
}
