import type { Marks } from "../puzzle/board.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Constraint } from "../puzzle/rule.js";
import type { Lit } from "../sat/literal.js";
import { countingSteps } from "./counting.js";
import { ABOUT_AS_HARD } from "./fallback/cost.js";
import { Describer } from "./fallback/describe.js";
import { type Argument, Justifier } from "./fallback/justify.js";
import { type Find, type Method, Path } from "./fallback/path.js";
import type { Reasoner } from "./fallback/reasoner.js";
import { hasClue } from "./guarded-model.js";
import type { Solved } from "./solved.js";
import type { Step } from "./types.js";

const PER_CELL_AWAY = 0.06;
const PER_MARK = 0.1;

interface Taken {
  readonly find: Find;
  /** How many facts were known before it. */
  readonly after: number;
  /** It is to be shown even if it is a note that nothing cites. */
  readonly isWanted: boolean;
}

/** Argues for each mark of the path, and for just those notes that a later argument cites. */
function argue(reasoner: Reasoner, taken: readonly Taken[], known: readonly Lit[]): Argument[] {
  const { facts } = reasoner;
  const justifier = new Justifier(reasoner);
  const cited = new Set<Lit>();
  const argued: Argument[] = [];
  for (const { find, after, isWanted } of [...taken].reverse()) {
    const isKnown = (mark: Lit): boolean => find.lits.includes(mark) || known.slice(0, after).includes(mark);
    const isNews = (lit: Lit): boolean => facts.isMajor(lit) && !facts.isOutdone(lit, isKnown);
    const lits = find.lits.filter((lit) => isNews(lit) || cited.has(lit) || isWanted);
    if (lits.length === 0) continue;
    const argument = justifier.justify({ ...find, lits }, known.slice(0, after));
    for (const premise of argument.premises) cited.add(premise);
    argued.push(argument);
  }
  return argued.reverse();
}

/** Puts each note just before the first step that needs it. */
function arrange(reasoner: Reasoner, argued: readonly Argument[], isStep: (argument: Argument) => boolean): Step[] {
  const { puzzle, facts } = reasoner;
  const describer = new Describer(puzzle, facts);
  const waiting = new Map<Lit, Argument>();
  const groundworkOf = ({ premises }: Argument): Argument[] =>
    premises.flatMap((premise) => {
      const note = waiting.get(premise);
      if (note === undefined) return [];
      for (const lit of note.lits) waiting.delete(lit);
      return [...groundworkOf(note), note];
    });
  return argued.flatMap((argument) => {
    if (!isStep(argument)) {
      for (const lit of argument.lits) waiting.set(lit, argument);
      return [];
    }
    const groundwork = groundworkOf(argument).map((note) => describer.describe(note));
    return { ...describer.describe(argument), groundwork, cost: 1 };
  });
}

/** Of the options that are about as easy as any, one that places a mark, close to where the solver last looked. */
function mostNatural({ facts, puzzle: { grid } }: Reasoner, options: readonly Find[], last: Find | undefined): Find {
  const cellOf = ({ lits: [lit] }: Find): number => cellsOfSite(grid, facts.of(lit).layer, facts.of(lit).site)[0] ?? 0;
  const from = last === undefined ? 0 : cellOf(last);
  const effort = (find: Find): number => {
    const distance = Math.abs(grid.x(cellOf(find)) - grid.x(from)) + Math.abs(grid.y(cellOf(find)) - grid.y(from));
    const marks = find.lits.filter((lit) => facts.isMajor(lit)).length;
    return find.cost + PER_CELL_AWAY * distance - (marks === 0 ? 0 : ABOUT_AS_HARD + PER_MARK * marks);
  };
  const easiest = options.filter(({ cost }) => cost <= options[0].cost + ABOUT_AS_HARD);
  return easiest.reduce((best, find) => (effort(find) < effort(best) ? find : best));
}

/** Follows the path from some marks to its end, or with `isEnough` to the first find that meets it. */
function follow(reasoner: Reasoner, solved: Solved, marks: Marks, isEnough?: (find: Find) => boolean): Argument[] {
  const path = new Path(reasoner, solved.lits, reasoner.facts.litsOf(marks));
  const taken: Taken[] = [];
  for (let options = path.options(); options.length > 0; options = path.options()) {
    const find = mostNatural(reasoner, options, taken.at(-1)?.find);
    const stops = isEnough?.(find) ?? false;
    taken.push({
      find,
      after: path.known.length,
      isWanted: find.method === "search" || (stops && find.method !== "direct"),
    });
    if (stops) break;
    path.take(find);
  }
  return argue(reasoner, taken, path.known);
}

/** Where a rule without a clue settles many places from the start, that is one step. */
function sweeping(argued: readonly Argument[], isStep: (argument: Argument) => boolean): Argument[] {
  const merged: Argument[] = [];
  const sweeps = new Map<Constraint, number>();
  for (const argument of argued) {
    const { method, lits, rules, premises } = argument;
    const sweepable = method === "direct" && premises.length === 0 && rules.length === 1 && isStep(argument);
    if (!sweepable || hasClue(rules[0])) {
      merged.push(argument);
      continue;
    }
    const at = sweeps.get(rules[0].constraint) ?? merged.push({ ...argument, lits: [], rules: [] }) - 1;
    sweeps.set(rules[0].constraint, at);
    merged[at] = { ...argument, lits: [...merged[at].lits, ...lits], rules: [...merged[at].rules, ...rules] };
  }
  return merged;
}

/** Borders that only trace what the cells already show are drawn in one step, where they come one after another. */
function outlining({ facts }: Reasoner, argued: readonly Argument[]): Argument[] {
  const isTracing = ({ method, lits, rules, premises }: Argument): boolean =>
    method === "direct" &&
    rules.length > 0 &&
    rules.every((rule) => rule.constraint === rules[0].constraint && !hasClue(rule)) &&
    lits.every((lit) => facts.isMajor(lit) && facts.of(lit).layer.derived && facts.of(lit).layer.place === "edge") &&
    premises.every((lit) => facts.of(lit).layer.place === "cell");
  const merged: Argument[] = [];
  for (const next of argued) {
    const last = merged.at(-1);
    if (last && isTracing(last) && isTracing(next) && last.rules[0].constraint === next.rules[0].constraint) {
      merged[merged.length - 1] = {
        method: "direct",
        lits: [...last.lits, ...next.lits],
        rules: [...new Set([...last.rules, ...next.rules])],
        premises: [...new Set([...last.premises, ...next.premises])],
      };
    } else merged.push(next);
  }
  return merged;
}

/** The whole path. A note that takes real work is a step of its own. */
export function allSteps(reasoner: Reasoner, solved: Solved): Step[] {
  const isStep = ({ method, lits }: Argument): boolean =>
    method !== "direct" || lits.some((lit) => reasoner.facts.isMajor(lit));
  return [
    ...arrange(reasoner, outlining(reasoner, sweeping(follow(reasoner, solved, {}), isStep)), isStep),
    ...countingSteps(reasoner, solved, {}),
  ];
}

/** The first step whose outcome a player can mark in the grid, as a ruled-out candidate cannot be. */
export function nextStep(reasoner: Reasoner, solved: Solved, marks: Marks): Step | undefined {
  const { facts } = reasoner;
  const made = new Set(facts.litsOf(marks));
  const isMarkable = (lit: Lit, method: Method): boolean =>
    (method === "direct" ? facts.isMajor(lit) : facts.of(lit).holds) && !facts.isOutdone(lit, (mark) => made.has(mark));
  const isEnough = ({ method, lits }: Find): boolean =>
    method === "search" || lits.some((lit) => isMarkable(lit, method));
  const argued = follow(reasoner, solved, marks, isEnough);
  return [...arrange(reasoner, argued, (each) => each === argued.at(-1)), ...countingSteps(reasoner, solved, marks)].at(
    0,
  );
}
