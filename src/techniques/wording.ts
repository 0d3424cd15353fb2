import { aidsOf } from "../looks/look-of.js";
import type { MarkLayer } from "../puzzle/board.js";
import { cellName } from "../puzzle/cell-name.js";
import { grouped } from "../puzzle/grouped.js";
import { NOTHING } from "../puzzle/kinds.js";
import { listed } from "../puzzle/listed.js";
import { cellsOfSite, whereIs } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { stretchesBySite } from "../puzzle/stretches.js";
import type { Fact } from "./fact.js";
import { cellRanges } from "./names.js";

/** In the order of `gridLinesRound`. */
const SIDE_NAMES = ["top", "right", "bottom", "left"];

/** Cell names keep their small letter. */
export function sentence(text: string): string {
  return `${/^r\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1)}.`;
}

export function siteName(puzzle: Puzzle, layer: MarkLayer, site: number): string {
  const { grid } = puzzle;
  switch (layer.place) {
    case "cell":
      return cellName(puzzle, site);
    case "edge":
      return (stretchesBySite(puzzle, layer)[site]?.ends ?? cellsOfSite(grid, layer, site))
        .map((cell) => grid.name(cell))
        .join("–");
    case "grid-line":
      return whereIs(grid, layer, site).replace(/^on /, "");
    case "column":
      return `column ${
        aidsOf(puzzle.genre)
          .find(({ labels }) => labels?.sides.includes("top"))
          ?.labels?.of(site) ?? site + 1
      }`;
    case "whole":
      return "the answer";
    default:
      return `the mark ${whereIs(grid, layer, site)}`;
  }
}

/** The verb for one site and for several: before what it is, what it is not, and all that it can be. */
export type Mood = Readonly<Record<"yes" | "no" | "only", readonly [string, string]>>;

const alike = (verb: string): [string, string] => [verb, verb];
const IS: Mood = { yes: ["is", "are"], no: ["is not", "are not"], only: alike("can only be") };
export const MUST: Mood = { yes: alike("must be"), no: alike("cannot be"), only: alike("can only be") };
export const WOULD: Mood = { yes: alike("would be"), no: alike("could not be"), only: alike("could only be") };

/** "2, 3 or 5 to 9". */
export function numberList(numbers: readonly number[]): string {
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

/** "on an arrow that runs up or left": the words that all the phrases open with are said once. */
function eitherOf(phrases: readonly string[]): string {
  const [first, ...others] = phrases.map((phrase) => phrase.split(" "));
  const shared = first.findIndex((word, at) => others.some((words) => words[at] !== word || words.length === at + 1));
  const skipped = shared < 0 ? first.length - 1 : shared;
  return listed([phrases[0], ...others.map((words) => words.slice(skipped < 2 ? 0 : skipped).join(" "))], "or");
}

/** "blank or a 2, 3 or 5": the words round numbers are said once. */
export function anyOf(layer: MarkLayer, tokens: readonly string[]): string {
  const numbers = tokens.filter((token) => /^\d+$/.test(token) && layer.describe(token).split(" ").includes(token));
  const others = tokens.filter((token) => !numbers.includes(token)).map((token) => layer.describe(token));
  if (numbers.length === 0)
    return others.length > 2 && tokens[0] === NOTHING
      ? `${others[0]} or ${eitherOf(others.slice(1))}`
      : eitherOf(others);
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const [opening, closing] = [layer.describe(first).split(" "), layer.describe(last).split(" ")];
  const words = [
    ...opening.slice(0, opening.indexOf(first)),
    numberList(numbers.map(Number)),
    ...closing.slice(closing.indexOf(last) + 1),
  ];
  return listed([...others, words.join(" ")], "or");
}

/** What the facts say of one site. Where most candidates are ruled out, it names the others. */
function claimOf(puzzle: Puzzle, facts: readonly Fact[]): { sense: keyof Mood; what: string } {
  const [{ layer, site, holds }] = facts;
  const tokens = layer.tokens(puzzle).filter((token) => token !== NOTHING || !layer.isNeverEmpty?.(puzzle, site));
  const named = facts
    .map(({ token }) => token)
    .filter((token) => token !== layer.provisional || facts.length === 1)
    .sort((a, b) => tokens.indexOf(a) - tokens.indexOf(b));
  const left = tokens.filter((token) => !named.includes(token));
  if (!holds && !layer.open && left.length > 0 && left.length < named.length)
    return { sense: "only", what: anyOf(layer, left) };
  if (holds && named.length > 1)
    return { sense: "yes", what: `at once ${listed(named.map((token) => layer.describe(token)))}` };
  const what = anyOf(layer, named);
  if (named.length === 1 && what.startsWith("not "))
    return { sense: holds ? "no" : "yes", what: what.slice("not ".length) };
  return { sense: holds ? "yes" : "no", what };
}

/** The names of the facts' sites. Grid lines round one cell are named together: "the top and left sides of r2c3". */
function namesOf(puzzle: Puzzle, facts: readonly Fact[]): string[] {
  const { grid } = puzzle;
  const [{ layer }] = facts;
  if (facts.every((fact) => fact.layer.place === "cell"))
    return cellRanges(
      puzzle,
      facts.map(({ site }) => site),
    );
  if (facts.some((fact) => fact.layer.place !== "grid-line"))
    return facts.map((fact) => siteName(puzzle, fact.layer, fact.site));
  const names: string[] = [];
  for (let left = facts.map(({ site }) => site); left.length > 0; ) {
    const sidesOf = (cell: number): string[] =>
      SIDE_NAMES.filter((_, side) => left.includes(grid.gridLinesRound(cell)[side]));
    const cell = cellsOfSite(grid, layer, left[0]).reduce((best, other) =>
      sidesOf(other).length >= sidesOf(best).length ? other : best,
    );
    const sides = sidesOf(cell);
    const which =
      sides.length === 4 ? "the four sides" : `the ${listed(sides)} ${sides.length === 1 ? "side" : "sides"}`;
    names.push(`${which} of ${grid.name(cell)}`);
    left = left.filter((site) => !grid.gridLinesRound(cell).includes(site));
  }
  return names;
}

/** "r1c2 and r1c3 are shaded, and r2c2 is not a 3 or 4". */
export function stated(puzzle: Puzzle, facts: readonly Fact[], mood = IS): string {
  const sorted = [...facts].sort((a, b) => Number(b.holds) - Number(a.holds) || a.site - b.site);
  const sites = [...grouped(sorted, ({ layer, site, holds }) => `${layer.name} ${site} ${holds}`).values()].map(
    (group) => ({
      fact: group[0],
      ...claimOf(puzzle, group),
    }),
  );
  const clauses = [...grouped(sites, ({ sense, what }) => `${sense} ${what}`).values()].map((group) => {
    const [{ sense, what }] = group;
    const many = group.length > 1;
    const each = many && sense === "yes" && /^an? /.test(what) ? " each" : "";
    const verb = (mood[sense][Number(many)] + each).replace("be each", "each be");
    return `${listed(
      namesOf(
        puzzle,
        group.map(({ fact }) => fact),
      ),
    )} ${verb} ${what}`;
  });
  if (clauses.length === 2 && !/ and | or /.test(clauses.join())) return listed(clauses);
  return clauses.length < 2 ? clauses.join("") : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
