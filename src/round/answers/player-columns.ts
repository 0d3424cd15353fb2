import { Fit, type Heading } from "./headings.js";
import { clearest, type Table } from "./table.js";

export interface PlayerColumns {
  /** The parts of a player's name; none if the table is one player's. */
  readonly name: readonly Heading[];
  readonly details: readonly Heading[];
}

const JOB = "the player";

/** Whether a column such as "Name" gives the name of each row's puzzle. */
function namesPuzzles({ body, names }: Table, { at }: Heading, puzzle: Heading): boolean {
  const fitting = body.filter(({ cells }) => {
    const { named, isBare } = names.find(cells[at] ?? "");
    return isBare && named.some((number) => number === names.inCell(cells[puzzle.at] ?? ""));
  });
  return fitting.length > body.length / 2;
}

/** Whether a column counts the rows, or the tries at each puzzle. */
export function isCounter({ body }: Table, { at }: Heading, within?: Heading): boolean {
  const last = new Map<string | undefined, number>();
  return body.every(({ cells }) => {
    const [group, value] = [within && cells[within.at], Number(cells[at] || Number.NaN)];
    const before = last.get(group);
    last.set(group, value);
    return before === undefined ? value <= 1 : value === before + 1;
  });
}

/** Whether a column gives one puzzle different values, as it must if it names several players of that puzzle. */
export function partsKeysOfOnePuzzle(table: Table, heading: Heading, puzzle: Heading): boolean {
  return table.distinct(heading, puzzle) > table.distinct(puzzle);
}

/** Columns such as "No." that can stand for the players, where nothing else does. */
function playerNumbers(table: Table, puzzle: Heading | undefined): Heading[] {
  return table.withRole("number").filter((heading) => {
    if (puzzle === undefined) return true;
    const mayCountTries = heading.mention.words !== " id " && isCounter(table, heading, puzzle);
    const repeats = table.distinct(heading) < table.body.length;
    return repeats && !mayCountTries && partsKeysOfOnePuzzle(table, heading, puzzle);
  });
}

function fullName(table: Table, all: readonly Heading[], puzzle: Heading | undefined): Heading {
  const [best, ...tied] = clearest(all);
  if (best.fit > Fit.exact) table.only([best, ...tied.filter((other) => !table.agree(best, other))], JOB);
  // Columns that agree give the same scores, and the first is the likelier to hold names.
  const chosen = all.find((other) => other.fit <= Fit.exact && table.agree(best, other)) ?? best;
  const mayNamePuzzles =
    chosen.mention.words === " name " &&
    puzzle?.role === "number" &&
    table.body.length > 1 &&
    table.agree(chosen, puzzle);
  if (chosen.fit === Fit.loose || mayNamePuzzles) table.tellOfUse(chosen, JOB);
  return table.prefer(chosen, all, JOB);
}

function nameParts(table: Table, puzzle: Heading | undefined): Heading[] {
  const mayNamePlayers = (heading: Heading): boolean =>
    puzzle === undefined ||
    heading.fit === Fit.main ||
    (!namesPuzzles(table, heading, puzzle) &&
      (heading.fit < Fit.loose || partsKeysOfOnePuzzle(table, heading, puzzle)));
  const names = table.withRole("name").filter(mayNamePlayers);
  const fit = clearest(names)[0]?.fit ?? Fit.loose;
  const halves = (["first-name", "last-name"] as const).map((role) => table.withRole(role));
  const hasHalves = halves.every((half) => half.length > 0);
  if (fit === Fit.main || (fit === Fit.exact && hasHalves)) return [fullName(table, names, puzzle)];
  const [first, last] = halves.map((half, index) => table.only(half, `the ${index === 0 ? "first" : "last"} name`));
  const name = names.length > 0 && !hasHalves ? fullName(table, names, puzzle) : undefined;
  const parts = [first, name, last].filter((part) => part !== undefined);
  if (parts.length > 0) return parts;
  const empty = table.top.headings.filter(
    (heading) => heading.role === "name" && heading.fit <= Fit.exact && table.values(heading).length === 0,
  );
  const other = table.take([...table.withRole("alias"), ...playerNumbers(table, puzzle), ...empty].slice(0, 1));
  if (other[0]?.role === "number") table.tellOfUse(other[0], JOB);
  return other;
}

/** `puzzle` is the column that names each row's puzzle, if there is one. */
export function playerColumns(table: Table, puzzle: Heading | undefined): PlayerColumns {
  const name = nameParts(table, puzzle);
  return { name, details: table.take(table.withRole("alias", "detail", "first-name", "last-name")) };
}
