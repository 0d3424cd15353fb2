import { gathered } from "../../puzzle/lists.js";
import { cellsOfSite } from "../../puzzle/place.js";
import { type Lit, not } from "../../sat/literal.js";
import { hasClue, type Instance } from "../guarded-model.js";
import type { Reasoner } from "./reasoner.js";

export const MOST_CASES = 48;
const MOST_CLUES = 4;

/** The cells of one clue, or of several that share them, with the rules that bear on those cells. */
export interface Patch {
  readonly variables: readonly Lit[];
  /** Its own clues, and the rules without a clue. */
  readonly own: readonly Instance[];
  /** The other clues that reach into it. */
  readonly crossing: readonly Instance[];
}

/** That `lit` holds since each of some `cases` without it breaks one of the `rules`. */
interface Exhaustion {
  readonly lit: Lit;
  readonly rules: readonly Instance[];
  readonly cases: number;
}

function byCell<T>(items: readonly T[], cellsOf: (item: T) => readonly number[]): (cells: readonly number[]) => T[] {
  const index: T[][] = [];
  for (const item of items) {
    for (const cell of cellsOf(item)) {
      index[cell] ??= [];
      index[cell].push(item);
    }
  }
  return (cells) => [...new Set(gathered(cells, (cell) => index[cell]))];
}

/** `solution` gives the literals in which the patches name their variables. */
export function patchesOf({ instances, facts, puzzle }: Reasoner, solution: readonly Lit[]): Patch[] {
  const rulesAt = byCell(instances, ({ scope }) => scope.cells);
  const variablesAt = byCell(solution, (lit) => cellsOfSite(puzzle.grid, facts.of(lit).layer, facts.of(lit).site));
  const keys = new Map(instances.filter(hasClue).map((rule) => [rule, [...rule.scope.cells].sort().join()]));
  const areas = new Map([...keys].map(([{ scope }, key]) => [key, scope.cells]));
  return [...areas].map(([key, cells]) => {
    const rules = rulesAt(cells);
    const isOwn = (rule: Instance): boolean => (keys.get(rule) ?? key) === key;
    return { variables: variablesAt(cells), own: rules.filter(isOwn), crossing: rules.filter((rule) => !isOwn(rule)) };
  });
}

/** Goes through the ways to fill a patch, and gives what all of them share. */
export function exhaust(reasoner: Reasoner, variables: readonly Lit[], rules: readonly Instance[]): Exhaustion[] {
  const floor = reasoner.depth;
  const open = variables.filter((lit) => reasoner.isOpen(lit));
  const doubtful = new Set<Lit>();
  const used = new Set<Instance>();
  let cases = 0;
  const fails = (lit: Lit): boolean => {
    const depth = reasoner.depth;
    let failed = !reasoner.suppose([lit]);
    if (failed) {
      for (const rule of reasoner.supportOfClash(floor).rules) used.add(rule);
      failed = ++cases <= MOST_CASES;
    } else {
      const next = open.find((each) => reasoner.isOpen(each));
      if (next !== undefined) failed = fails(not(next)) && fails(next);
      else for (const each of open) if (!reasoner.isTrue(each)) doubtful.add(each);
    }
    reasoner.retractTo(depth);
    return failed;
  };
  const found: Exhaustion[] = [];
  if (open.length > 0) reasoner.suppose(rules.map((rule) => rule.guard));
  for (const lit of open) {
    used.clear();
    cases = 0;
    if (doubtful.has(lit) || !fails(not(lit))) continue;
    if ([...used].filter(hasClue).length <= MOST_CLUES) found.push({ lit, rules: [...used], cases });
  }
  reasoner.retractTo(floor);
  return found;
}

/** In how many ways some cells can be filled under what is supposed, up to the most cases that anyone would try. */
export function countWays(reasoner: Reasoner, cells: readonly number[]): number {
  const { model, puzzle } = reasoner;
  const layers = puzzle.genre.answer.layers.filter(({ place }) => place === "cell");
  const variables = layers.flatMap((layer) => cells.flatMap((cell) => model.choices(layer, cell)));
  let ways = 0;
  const branch = (): void => {
    const depth = reasoner.depth;
    const next = variables.find((lit) => reasoner.isOpen(lit));
    if (next === undefined) ways++;
    for (const lit of next === undefined ? [] : [next, not(next)]) {
      if (ways < MOST_CASES && reasoner.suppose([lit])) branch();
      reasoner.retractTo(depth);
    }
  };
  branch();
  return ways;
}
