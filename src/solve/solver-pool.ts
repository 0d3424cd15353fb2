import { Solver } from "../sat/solver.js";

const LARGEST_KEPT_BYTES = 48 << 20;

let spare: Solver | undefined;

/** An empty solver. Most puzzles take less time to solve than fresh buffers take to fault in, so one is reused. */
export function borrowSolver(): Solver {
  const solver = spare ?? new Solver();
  spare = undefined;
  return solver;
}

export function returnSolver(solver: Solver): void {
  if (solver.footprint > LARGEST_KEPT_BYTES) return;
  solver.clear();
  spare = solver;
}
