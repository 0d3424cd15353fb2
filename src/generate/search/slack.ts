import type { Board } from "../../puzzle/board.js";
import { cellsOfSite } from "../../puzzle/place.js";
import { type Lit, not } from "../../sat/literal.js";
import type { SolverModel } from "../../solve/solver-model.js";
import { type SolvingWorkshop, searchedLayers } from "../workshop.js";
import type { Layout } from "./drafter.js";

const MICROSECONDS_PER_MARK = 3;
const MICROSECONDS_PER_TRIAL = 8;

/** How far a puzzle is from settling its solution. */
export interface Slack {
  /** The wrong marks that the rules do not strike out directly. */
  readonly direct: number;
  /** Those that a trial of each does not strike out either. */
  readonly tried: number;
  /** The cells of the marks that hold out longest. */
  readonly cells: readonly number[];
}

interface WrongMark {
  readonly lit: Lit;
  readonly cells: readonly number[];
}

/** Supposes each wrong mark, strikes out those that fail, and goes on until none does. */
function afterTrials(workshop: SolvingWorkshop, model: SolverModel, marks: readonly WrongMark[]): readonly WrongMark[] {
  const { solver } = model;
  for (let open = marks; ; ) {
    const harmless = new Set<Lit>();
    for (const { lit } of open) {
      if (harmless.has(lit) || model.known(lit) !== 0) continue;
      workshop.spend(MICROSECONDS_PER_TRIAL);
      if (!solver.propagate([lit])) solver.addClause([not(lit)]);
      else for (const other of open) if (solver.value(other.lit) > 0) harmless.add(other.lit);
    }
    solver.propagate();
    const left = open.filter(({ lit }) => model.known(lit) === 0);
    if (left.length === open.length) return left;
    open = left;
  }
}

/** Measures the slack and looks for a rival solution. It stops as soon as the slack is no longer `tolerable`. */
export function measured(
  workshop: SolvingWorkshop,
  { puzzle, solution }: Layout,
  tolerable: (direct: number, tried: number) => boolean,
): { slack: Slack; rival: Board | "none" | "unknown" } | undefined {
  const { effort, grid } = workshop;
  return workshop.withModel(puzzle, (model) => {
    const { solver } = model;
    effort.booking(solver, () => solver.propagate());
    const open: WrongMark[] = [];
    for (const layer of searchedLayers(puzzle)) {
      workshop.spend(MICROSECONDS_PER_MARK * solution[layer.name].length);
      for (const [site, token] of solution[layer.name].entries()) {
        const right = model.is(layer, site, token);
        for (const lit of model.choices(layer, site)) {
          if (lit !== right && model.known(lit) === 0) open.push({ lit, cells: cellsOfSite(grid, layer, site) });
        }
      }
    }
    if (!tolerable(open.length, 0)) return undefined;
    const left = effort.booking(solver, () => afterTrials(workshop, model, open));
    if (!tolerable(open.length, left.length)) return undefined;
    const cells = (left.length > 0 ? left : open).flatMap((mark) => mark.cells);
    return { slack: { direct: open.length, tried: left.length, cells }, rival: workshop.rivalIn(model, solution) };
  });
}
