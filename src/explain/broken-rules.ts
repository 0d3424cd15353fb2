import type { Marks } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Lit } from "../sat/literal.js";
import { sentence, stated } from "../techniques/wording.js";
import { Reasoner } from "./fallback/reasoner.js";
import { cellsOf, marksOf, reasonOf } from "./plain-data.js";
import { withSolver } from "./solved.js";
import type { CluePlace, Mark } from "./types.js";

export interface BrokenRule {
  /** The id of the rule, or `marks` for marks that contradict each other or a given. */
  readonly rule: string;
  readonly text: string;
  readonly cells: readonly number[];
  readonly clue?: CluePlace;
  /** The marks that break it. */
  readonly marks: readonly Mark[];
}

function brokenBy(reasoner: Reasoner, marks: readonly Lit[]): BrokenRule[] {
  const { puzzle, facts } = reasoner;
  const broken: BrokenRule[] = [];
  const culprits = (...more: Lit[]) =>
    [...new Set([...more, ...reasoner.supportOfClash(0).premises])].map((lit) => facts.of(lit));
  for (const lit of [...reasoner.givens, ...marks]) {
    if (reasoner.suppose([lit])) continue;
    const clashing = culprits(lit);
    const text = sentence(`it cannot be that ${stated(puzzle, clashing)}`);
    broken.push({ rule: "marks", text, cells: cellsOf(puzzle, clashing), marks: marksOf(puzzle, clashing) });
    reasoner.retractTo(reasoner.depth - 1);
  }
  const depth = reasoner.depth;
  for (const instance of reasoner.instances) {
    if (instance.isLemma) continue;
    if (!reasoner.suppose([instance.guard])) {
      const { rule, says, cells, clue } = reasonOf(puzzle, instance);
      const clashing = culprits();
      const place = cells.length > 0 ? cells : cellsOf(puzzle, clashing);
      const text = sentence(`this breaks a rule: ${says}`);
      broken.push({ rule, text, cells: place, ...(clue && { clue }), marks: marksOf(puzzle, clashing) });
    }
    reasoner.retractTo(depth);
  }
  return broken;
}

/** The rule instances that the marks so far break, however the grid is filled in. It never looks for a solution. */
export function brokenRules(puzzle: Puzzle, marks: Marks): BrokenRule[] {
  return withSolver((solver) => {
    const reasoner = new Reasoner(puzzle, solver);
    return brokenBy(reasoner, reasoner.facts.litsOf(marks));
  });
}
