import type { MarkLayer } from "../puzzle/board.js";
import { cellsOfSite, whereIs } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Scope } from "../puzzle/rule.js";
import type { Fact } from "./facts.js";
import type { Instance } from "./guarded-model.js";

const MOST_NAMED = 6;

export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** Cell names keep their small letter. */
export function sentence(text: string): string {
  return `${/^r\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1)}.`;
}

export function siteName({ grid }: Puzzle, layer: MarkLayer, site: number): string {
  switch (layer.place) {
    case "cell":
      return grid.name(site);
    case "edge":
      return cellsOfSite(grid, layer, site)
        .map((cell) => grid.name(cell))
        .join("–");
    case "column":
      return `column ${site + 1}`;
    case "whole":
      return "the answer";
    default:
      return `the mark ${whereIs(grid, layer, site)}`;
  }
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** The list, or its first few and how many more there are. */
export function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, MOST_NAMED - 2), `${names.length - MOST_NAMED + 2} more`]);
}

export function clueName(puzzle: Puzzle, { layer, site }: Scope): string | undefined {
  if (layer === undefined || site === undefined) return undefined;
  const clue = puzzle.clues(layer).find((each) => each.site === site);
  return clue && puzzle.nameOf(clue);
}

/** Several instances of one rule are worded once, and the others named by their clue or cell. */
function ruleSays(puzzle: Puzzle, instances: readonly Instance[]): string[] {
  const said = [...new Set(instances.map(({ constraint, scope }) => constraint.says(scope, puzzle)))];
  const names = instances
    .slice(1)
    .map(({ scope }) => clueName(puzzle, scope) ?? (scope.cells.length === 1 ? puzzle.grid.name(scope.cells[0]) : ""));
  if (said.length > 1 && !names.includes("")) return [`${said[0]} (likewise ${someOf([...new Set(names)])})`];
  return said.length <= 3 ? said : [`${said[0]} (likewise in ${said.length - 1} more places)`];
}

export function rulesSay(puzzle: Puzzle, instances: readonly Instance[]): string {
  const parts = grouped(instances, ({ constraint }) => constraint.id).flatMap((group) => ruleSays(puzzle, group));
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}`;
}

/** The verb for one site and for several, before a description and before its negation. */
interface Mood {
  readonly yes: readonly [string, string];
  readonly no: readonly [string, string];
}

const IS: Mood = { yes: ["is", "are"], no: ["is not", "are not"] };
export const MUST: Mood = { yes: ["must be", "must be"], no: ["cannot be", "cannot be"] };
export const WOULD: Mood = { yes: ["would be", "would be"], no: ["could not be", "could not be"] };

/** "2, 3 or 5 to 9". */
function numberList(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs[runs.length - 1].push(number);
    else runs.push([number]);
  }
  return listed(
    runs.flatMap((run) => (run.length > 3 ? `${run[0]} to ${run.at(-1)}` : run.map(String))),
    "or",
  );
}

/** "blank or a 2, 3 or 5": the words round the numbers are said once. */
function anyOf(layer: MarkLayer, tokens: readonly string[]): string {
  const numbers = tokens.filter((token) => /^\d+$/.test(token) && layer.describe(token).includes(token));
  const others = tokens.filter((token) => !numbers.includes(token)).map((token) => layer.describe(token));
  if (numbers.length === 0) return listed(others, "or");
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const [before] = layer.describe(first).split(first);
  const after = layer.describe(last).split(last).at(-1);
  return listed([...others, before + numberList(numbers.map(Number)) + after], "or");
}

/** "r1c2 and r1c3 are shaded, and r2c2 is not a 3 or 4". */
export function stated(puzzle: Puzzle, facts: readonly Fact[], mood = IS): string {
  const sorted = [...facts].sort((a, b) => Number(a.minor) - Number(b.minor) || a.site - b.site);
  const sites = grouped(sorted, ({ layer, site, holds }) => `${layer.name} ${site} ${holds}`).map((group) => {
    const [{ layer, site, holds }] = group;
    const tokens = layer.tokens(puzzle);
    const named = group.map(({ token }) => token).sort((a, b) => tokens.indexOf(a) - tokens.indexOf(b));
    const described = anyOf(layer, named);
    const denies = named.length === 1 && described.startsWith("not ");
    const what = denies ? described.slice("not ".length) : described;
    return { name: siteName(puzzle, layer, site), what, holds: holds !== denies };
  });
  const clauses = grouped(sites, ({ what, holds }) => `${holds} ${what}`).map((group) => {
    const [{ what, holds }] = group;
    const many = group.length > 1;
    const each = many && holds && /^an? /.test(what) ? " each" : "";
    const verb = (mood[holds ? "yes" : "no"][Number(many)] + each).replace("be each", "each be");
    return `${listed(group.map(({ name }) => name))} ${verb} ${what}`;
  });
  if (clauses.length === 2 && !/ and | or /.test(clauses.join())) return listed(clauses);
  return clauses.length < 2 ? clauses.join("") : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
