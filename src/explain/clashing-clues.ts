import { listed } from "../puzzle/listed.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, not } from "../sat/literal.js";
import type { Outcome, Solver } from "../sat/solver.js";
import { SolverModel } from "../solve/solver-model.js";
import { clueName } from "../techniques/names.js";
import { sentence } from "../techniques/wording.js";
import { rulesSay } from "./fallback/rules-say.js";
import { hasClue, type Instance, postGuarded } from "./guarded-model.js";
import { cluesOf, reasonOf } from "./plain-data.js";
import { Oracle, type SearchLimit, withSolver } from "./solved.js";
import type { CluePlace, Reason } from "./types.js";

export interface Clash {
  readonly text: string;
  readonly clues: readonly CluePlace[];
  /** The rule instances that cannot all hold, those of the clues among them. */
  readonly reasons: readonly Reason[];
  /** The cells of the reasons that come from no clue. */
  readonly cells: readonly number[];
}

const CONFLICTS_TO_FIND = 200_000;
const CONFLICTS_TO_DROP = 2000;
const CONFLICTS_TO_SHRINK = 40_000;
const MOST_RULES_WORDED = 4;

/** Shrinks the instances to a few that cannot hold together, with as few clues among them as it can find. */
function shrunk(solver: Solver, instances: readonly Instance[]): readonly Instance[] {
  const outcomeOf = (kept: readonly Instance[], conflicts: number): Outcome => {
    const on = new Set(kept);
    const off = instances.filter((each) => !on.has(each)).map((each): Lit => not(each.guard));
    return solver.solve([...off, ...kept.map((each) => each.guard)], { conflicts });
  };
  const inCore = (kept: readonly Instance[], spared: (each: Instance) => boolean): Instance[] => {
    const core = new Set(solver.core);
    return kept.filter((each) => core.has(each.guard) || spared(each));
  };
  // Such a lemma makes a short reason that nobody can follow, so it is cited only where the search needs it.
  const plain = instances.filter(({ constraint }) => !constraint.forHardPuzzles);
  let kept = plain.length < instances.length && outcomeOf(plain, CONFLICTS_TO_DROP) === "unsat" ? plain : instances;
  for (const spared of [(each: Instance) => !hasClue(each), () => false]) {
    if (outcomeOf(kept, CONFLICTS_TO_FIND) !== "unsat") break;
    kept = inCore(kept, spared);
    const lastConflict = solver.conflicts + CONFLICTS_TO_SHRINK;
    for (const candidate of kept) {
      if (spared(candidate) || !kept.includes(candidate) || solver.conflicts > lastConflict) continue;
      const rest = kept.filter((each) => each !== candidate);
      if (outcomeOf(rest, CONFLICTS_TO_DROP) === "unsat") kept = inCore(rest, spared);
    }
  }
  return kept;
}

/**
 * For a puzzle that has no solution, a few clues that cannot all be met; otherwise, or if the budget runs out, nothing.
 * The other clues stay in the grid and only their demands are lifted, since taking a clue away can make new demands:
 * an island needs its number.
 */
export function clashingClues(puzzle: Puzzle, limit: SearchLimit = {}): Clash | undefined {
  if (withSolver((solver) => new Oracle(puzzle, solver, limit).ask()) !== "unsat") return undefined;
  const clashing = withSolver((solver) => {
    const model = new SolverModel(puzzle, solver);
    const { rules, lemmas = [] } = puzzle.genre;
    const instances = rules.flatMap((rule) => postGuarded(model, rule, false));
    // A lemma may rest on clues that it does not name, so it counts as a reason like any other.
    return shrunk(solver, [...lemmas.flatMap((lemma) => postGuarded(model, lemma, true)), ...instances]);
  });
  const reasons = clashing.map((instance) => reasonOf(puzzle, instance));
  const names = [...new Set(clashing.flatMap(({ scope }) => clueName(puzzle, scope) ?? []))];
  const together = ["", "", " both"][names.length] ?? " all";
  const isBrief = names.length === 0 || clashing.length <= MOST_RULES_WORDED;
  const why = clashing.length > 0 && isBrief ? `: ${rulesSay(puzzle, clashing)}` : "";
  return {
    text: sentence(`${listed(names) || "the rules"} cannot${together} be met${why}`),
    clues: cluesOf(reasons),
    reasons,
    cells: [...new Set(reasons.flatMap(({ clue, cells }) => (clue === undefined ? cells : [])))],
  };
}
