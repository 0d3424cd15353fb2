// A new solver has to map its memory and fault it in, which takes longer than most puzzles do, so solvers are reused.
import { Solver } from "../sat/solver.js";

const LARGEST_KEPT_BYTES = 48 << 20;
const MOST_KEPT = 4;

const spare: Solver[] = [];
const dependants = new WeakMap<Solver, Solver[]>();

/** An empty solver. With an `owner`, it goes back when that one does. */
export function borrowSolver(owner?: Solver): Solver {
  const solver = spare.pop() ?? new Solver();
  if (owner !== undefined) dependants.set(owner, [...(dependants.get(owner) ?? []), solver]);
  return solver;
}

export function returnSolver(solver: Solver): void {
  dependants.get(solver)?.forEach(returnSolver);
  dependants.delete(solver);
  if (solver.engine.calls.memory.buffer.byteLength > LARGEST_KEPT_BYTES || spare.length === MOST_KEPT) return;
  solver.clear();
  spare.push(solver);
}
