import { Board, type Marks } from "../../puzzle/board.js";
import { cellsOfSite } from "../../puzzle/place.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
import { type Lit, not } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
import { block, PROOF_CONFLICTS, type SolvingWorkshop, searchedLayers } from "../workshop.js";

/** What the solver is not told, so that it finds a solution for clues that are yet to be fitted. */
export interface Relaxation {
  readonly dropped: readonly Rule[];
  /** Whether a scope speaks of a clue whose number is not settled. */
  isMuted?(scope: Scope, puzzle: Puzzle): boolean;
}

function relaxed(puzzle: Puzzle, { dropped, isMuted }: Relaxation): Puzzle {
  if (dropped.length === 0 && isMuted === undefined) return puzzle;
  const muted = (rule: Rule): Rule => ({
    ...rule,
    scopes: (each) => rule.scopes(each).filter((scope) => !isMuted?.(scope, each)),
  });
  const rules = puzzle.genre.rules.filter((rule) => !dropped.includes(rule));
  const genre = { ...puzzle.genre, rules: rules.map((rule) => (rule.givens ? rule : muted(rule))), lemmas: [] };
  return new Puzzle(genre, puzzle.grid, puzzle.fields);
}

/** A solution that keeps as much of the sketch as comes easily. Where it differs from `before`, it gives way last. */
export function mended(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  relaxation: Relaxation,
  [sketch, before]: readonly [Marks, Marks?],
  conflicts: number,
): Marks | undefined {
  const { random, effort } = workshop;
  const found = workshop.withModel(relaxed(puzzle, relaxation), (model) => {
    for (const layer of searchedLayers(puzzle)) {
      for (const [site, token] of sketch[layer.name].entries()) {
        const isNew = before !== undefined && before[layer.name][site] !== token;
        model.prefer(model.is(layer, site, token), 1 + random.next() + (isNew ? 1 : 0));
      }
    }
    return effort.search(model.solver, [], conflicts) === "sat" ? model.board() : undefined;
  });
  const isSpeltOut = searchedLayers(puzzle).length === puzzle.genre.answer.layers.length;
  return found && (isSpeltOut ? found : Board.fromSolution(puzzle, found.solution())).marks;
}

/** How far a puzzle is from settling its solution. */
export interface Slack {
  /** The wrong marks that the rules do not strike out directly. */
  readonly direct: number;
  /** Those that a trial of each does not strike out either. */
  readonly tried: number;
  /** The cells of the marks that are left. */
  readonly cells: readonly number[];
}

interface WrongMark {
  readonly lit: Lit;
  readonly cells: readonly number[];
}

/** Supposes each wrong mark, strikes out those that fail, and goes on until none does. */
function afterTrials(solver: Solver, marks: readonly WrongMark[]): WrongMark[] {
  const isOpen = ({ lit }: WrongMark): boolean => solver.fixed(lit) === 0;
  for (let open = marks.filter(isOpen); ; ) {
    const harmless = new Set<Lit>();
    for (const { lit } of open) {
      if (harmless.has(lit) || solver.fixed(lit) !== 0) continue;
      if (!solver.propagate([lit])) solver.addClause([not(lit)]);
      else for (const other of open) if (solver.value(other.lit) > 0) harmless.add(other.lit);
    }
    solver.propagate();
    const left = open.filter(isOpen);
    if (left.length === open.length) return left;
    open = left;
  }
}

/** Measures the slack, and looks for a rival solution if `isWorthIt`. */
export function measured(
  workshop: SolvingWorkshop,
  puzzle: Puzzle,
  solution: Marks,
  isWorthIt: (slack: Slack) => boolean,
): { slack: Slack; rival: Board | "none" | "unknown" } | undefined {
  const { effort, grid } = workshop;
  return workshop.withModel(puzzle, (model) => {
    const { solver } = model;
    const wrong = searchedLayers(puzzle).flatMap((layer) =>
      solution[layer.name].flatMap((token, site) => {
        const right = model.is(layer, site, token);
        const cells = cellsOfSite(grid, layer, site);
        return model.choices(layer, site).flatMap((lit) => (lit === right ? [] : { lit, cells }));
      }),
    );
    const slack = effort.booking(solver, () => {
      solver.propagate();
      const open = wrong.filter(({ lit }) => solver.fixed(lit) === 0);
      const left = afterTrials(solver, open);
      return {
        direct: open.length,
        tried: left.length,
        cells: (left.length > 0 ? left : open).flatMap(({ cells }) => cells),
      };
    });
    if (!isWorthIt(slack)) return undefined;
    block(model, solution);
    const outcome = effort.search(solver, [], PROOF_CONFLICTS);
    return { slack, rival: outcome === "sat" ? model.board() : outcome === "unsat" ? "none" : "unknown" };
  });
}
