import { Board, type Marks, UNDECIDED } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import { listed } from "../puzzle/listed.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, not } from "../sat/literal.js";
import { type Fact, holding } from "../techniques/fact.js";
import { sentence, siteName } from "../techniques/wording.js";
import { cellsOf, marksOf } from "./plain-data.js";
import { Progress } from "./progress.js";
import { deadlineOf, inTime, Oracle, type SearchLimit, type Solved, withSolver } from "./solved.js";
import { Walk } from "./steps.js";
import type { Hint, Mark, Note, Step } from "./types.js";

export interface HintOptions extends SearchLimit {
  /**
   * The player's pencil notes. With them, even if there are none, an elimination is a hint of its own. A note that has
   * lost the right candidate is not relied on.
   */
  readonly notes?: readonly Note[];
  /** The cells of the player's last move. Of equally easy steps, one near them is taken. */
  readonly near?: readonly number[];
  /** The id of a technique to use if it finds anything here, though another step may be easier. */
  readonly technique?: string;
}

/** A player who keeps notes need not wait while a long row of what-ifs is followed to the next mark. */
const MOST_FALLBACKS_AHEAD = 3;

const SOLVED: Hint = { kind: "solved", text: "The puzzle is solved." };
const TIMEOUT: Hint = { kind: "unavailable", status: "timeout", text: "This puzzle is too hard to give a hint for." };
const NO_SOLUTION: Hint = { kind: "unavailable", status: "none", text: "This puzzle has no solution." };
const NOTHING_FORCED: Hint = {
  kind: "unavailable",
  status: "multiple",
  text: "Nothing more follows: the grid can be finished in several ways.",
};

function wrong(puzzle: Puzzle, facts: readonly Fact[], onlyTogether = false): Hint {
  const names = listed([...new Set(facts.map(({ layer, site }) => siteName(puzzle, layer, site)))]);
  const verdict = onlyTogether ? "cannot all be right" : `${facts.length === 1 ? "is" : "are"} wrong`;
  return {
    kind: "wrong",
    text: sentence(`${names} ${verdict}`),
    marks: marksOf(puzzle, facts),
    cells: cellsOf(puzzle, facts),
  };
}

/** Marks that the solver has no variable for are judged by the solution at hand. */
function wrongUnlisted(solution: Board, marks: Marks): Fact[] {
  return solution.puzzle.genre.answer.layers.flatMap((layer) => {
    const listed = new Set([UNDECIDED, ...layer.tokens(solution.puzzle)]);
    return solution.tokens(layer).flatMap((right, site) => {
      const token = marks[layer.name]?.[site] ?? UNDECIDED;
      return listed.has(token) || token === right ? [] : holding(layer, site, token);
    });
  });
}

/** A solution that has all the marks, or else the hint that says why there is none. */
function solutionWith(puzzle: Puzzle, oracle: Oracle, marks: Marks): Solved | Hint {
  const factsOf = (lits: readonly Lit[]): Fact[] => lits.map((lit) => oracle.facts.of(lit));
  const lits = oracle.facts.litsOf(marks);
  const fit = oracle.ask(lits);
  const core = oracle.solver.core;
  const outcome = fit === "unsat" ? oracle.ask() : fit;
  if (outcome !== "sat") return outcome === "unsat" ? NO_SOLUTION : TIMEOUT;
  const solved = oracle.solved();
  const doubtful = lits.filter((lit) => oracle.solver.value(lit) < 0);
  const faults = [
    ...factsOf(doubtful.filter((lit) => oracle.ask([lit]) === "unsat")),
    ...wrongUnlisted(solved.board, marks),
  ];
  if (faults.length > 0) return wrong(puzzle, faults);
  return fit === "sat" ? solved : wrong(puzzle, factsOf([...core].sort((a, b) => a - b)), core.length > 1);
}

/** Nobody need mark the empty sites, or fill in a layer that follows from the others. */
function isComplete(solution: Board, marks: Marks): boolean {
  return solution.puzzle.genre.answer.layers.every(
    (layer) =>
      layer.derived ||
      solution.tokens(layer).every((token, site) => [NOTHING, marks[layer.name]?.[site]].includes(token)),
  );
}

/** A mark that all solutions share, by choice the one that the path came to. */
function bySearch(oracle: Oracle, solved: Solved, marks: Marks, [wanted]: readonly Mark[]): Hint {
  const { facts, solver } = oracle;
  const made = facts.litsOf(marks);
  const known = new Set([...made, ...facts.litsOf(Board.start(solved.board.puzzle).marks)]);
  const isWanted = (lit: Lit): boolean =>
    facts.of(lit).site === wanted.site && facts.of(lit).layer.name === wanted.layer;
  let candidates = solved.lits.filter(
    (lit) => facts.of(lit).holds && !known.has(lit) && !facts.isOutdone(lit, (mark) => known.has(mark)),
  );
  candidates.sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  while (candidates.length > 0) {
    const outcome = oracle.ask([...made, not(candidates[0])]);
    if (outcome === "unknown") return TIMEOUT;
    if (outcome === "unsat") {
      const text = "No short chain of reasons goes on from here: only search will do.";
      return { kind: "search", text, marks: marksOf(solved.board.puzzle, [facts.of(candidates[0])]) };
    }
    candidates = candidates.filter((lit) => solver.value(lit) > 0 && facts.isMajor(lit));
  }
  return NOTHING_FORCED;
}

function nextStep(progress: Progress, { notes, near, technique }: HintOptions): Step | undefined {
  const walk = new Walk(progress, near?.length ? near : undefined);
  const wanted = technique === undefined ? undefined : walk.byTechnique(technique);
  if (wanted !== undefined) return wanted;
  if (notes !== undefined) return walk.nextMove(MOST_FALLBACKS_AHEAD).next().value;
  const steps = [...walk.nextMove()];
  const last = steps.pop();
  return last && { ...last, groundwork: steps.map(({ groundwork: _, cost: __, ...deduction }) => deduction) };
}

function hintBy(deadline: number, puzzle: Puzzle, marks: Marks, options: HintOptions): Hint {
  const solved = withSolver((solver) => solutionWith(puzzle, new Oracle(puzzle, solver, options, deadline), marks));
  if ("kind" in solved) return solved;
  if (isComplete(solved.board, marks)) return SOLVED;
  const notes = options.notes?.filter(({ layer, site, tokens }) => tokens.includes(solved.tokens[layer]?.[site]));
  const step = withSolver((solver) => nextStep(new Progress(solved, solver, { marks, notes, deadline }), options));
  if (step === undefined) return SOLVED;
  if (step.method !== "search") return { kind: "step", ...step };
  return withSolver((solver) => bySearch(new Oracle(puzzle, solver, options, deadline), solved, marks, step.marks));
}

/** From a partly solved grid: the marks that are wrong if there are any, and otherwise the easiest next step. */
export function hint(puzzle: Puzzle, marks: Marks = {}, options: HintOptions = {}): Hint {
  const deadline = deadlineOf(options);
  return inTime(
    () => hintBy(deadline, puzzle, marks, options),
    () => TIMEOUT,
  );
}
