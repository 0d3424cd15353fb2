// Where the region of two numbers can lie.

import type { Plot } from "../../../../techniques/areas/plots.js";

/** A region that is to be made of the plots of its numbers and some that have none. */
export interface Task {
  /** One plot if the numbers are joined already, or else two. */
  readonly ends: readonly Plot[];
  readonly least: number;
  readonly most: number;
  /** The plots without a number that lie beside one. */
  blanksBeside(plot: Plot): readonly Plot[];
}

export interface Fit {
  /** The plots that the region may take, its ends too. */
  readonly room: ReadonlySet<Plot>;
  /** Some of them that join the ends and are enough for it. */
  readonly sample: ReadonlySet<Plot>;
}

type Costs = Map<Plot, number>;

export function areaOf(plots: Iterable<Plot>): number {
  let area = 0;
  for (const { cells } of plots) area += cells.length;
  return area;
}

function mayTake({ ends }: Task, plot: Plot, without?: ReadonlySet<Plot>): boolean {
  return !without?.has(plot) && !plot.walls.has(ends[0]) && !plot.walls.has(ends[ends.length - 1]);
}

/** Adds to some costs the fewest cells that it takes to get on to each other plot, up to what the region can spare. */
function spread(task: Task, costs: Costs, without?: ReadonlySet<Plot>): Costs {
  const spare = task.most - areaOf(task.ends);
  const queue = [...costs.keys()];
  for (const plot of queue) {
    const before = costs.get(plot) ?? 0;
    for (const next of task.blanksBeside(plot)) {
      const cost = before + next.cells.length;
      if (cost > spare || cost >= (costs.get(next) ?? Infinity) || !mayTake(task, next, without)) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  return costs;
}

/** The plots that were looked at, whether or not the region fits. */
export function searchedFor(task: Task): Plot[] {
  const [first, last] = task.ends;
  const near = spread(task, new Map([[first, 0]]));
  const isMet = last !== undefined && [...last.gates.keys()].some((plot) => near.has(plot));
  return [...near.keys(), ...(isMet ? spread(task, new Map([[last, 0]])).keys() : task.ends)];
}

/** The cheapest way back from beside a plot to where the costs start. */
function wayBack(costs: Costs, from: Plot): Plot[] | undefined {
  const way: Plot[] = [];
  for (let plot = from; costs.get(plot) !== 0; way.push(plot)) {
    let [best, least] = [plot, Infinity];
    for (const next of plot.gates.keys()) {
      const cost = costs.get(next) ?? Infinity;
      if (cost < least) [best, least] = [next, cost];
    }
    if (least === Infinity) return undefined;
    plot = best;
  }
  return way;
}

/** Undefined if the numbers cannot be joined within the largest area, or have no room for the least. */
export function fitOf(task: Task, without?: ReadonlySet<Plot>): Fit | undefined {
  const { ends, least, most } = task;
  const [first, last = first] = ends;
  const spare = most - areaOf(ends);
  if (spare < 0 || least > most || first.walls.has(last)) return undefined;
  let costs = spread(task, new Map([[first, 0]]), without);
  const way = wayBack(costs, last);
  if (way === undefined) return undefined;
  const sample = new Set([...ends, ...way]);
  if (last !== first) {
    // A plot costs the way between the ends through some fork, and the branch from there.
    const gap = areaOf(sample) - areaOf(ends);
    const forks: Costs = new Map(ends.map((end) => [end, gap]));
    for (const [plot, fromLast] of spread(task, new Map([[last, 0]]), without)) {
      const cost = (costs.get(plot) ?? Infinity) + fromLast - plot.cells.length;
      if (cost <= spare) forks.set(plot, cost);
    }
    costs = spread(task, forks, without);
  }
  let area = areaOf(sample);
  for (const plot of sample) {
    for (const next of task.blanksBeside(plot)) {
      if (area >= least || !costs.has(next) || sample.has(next)) continue;
      sample.add(next);
      area += next.cells.length;
    }
  }
  return area < least ? undefined : { room: new Set(costs.keys()), sample };
}

/** Looking for shapes gives up after so many plots have been tried. */
const MOST_TRIES = 400;

/** Every way to draw the region, or undefined if there are more than `most` or they take long to find. */
export function shapesOf(task: Task, { room }: Fit, most: number): Set<Plot>[] | undefined {
  const [first, last = first] = task.ends;
  const fromLast = spread(task, new Map([[last, 0]]));
  const shapes: Set<Plot>[] = [];
  const taken: Plot[] = [];
  const seen = new Set([first]);
  let tries = 0;
  /** `gap` is the least that the plots which are taken still lack to be joined to the last end. */
  const take = (plot: Plot, others: readonly Plot[], before: number, gap: number): boolean => {
    const area = before + (task.ends.includes(plot) ? 0 : plot.cells.length);
    const left = Math.min(gap, ...[plot, ...plot.gates.keys()].map((next) => fromLast.get(next) ?? Infinity));
    if (area + left > task.most || taken.some((other) => other.walls.has(plot))) return true;
    if (++tries > MOST_TRIES) return false;
    taken.push(plot);
    const added = [...plot.gates.keys()].filter((next) => room.has(next) && !seen.has(next));
    for (const next of added) seen.add(next);
    const exits = [...others, ...added];
    const isDone = taken.includes(last) && area >= task.least;
    const goesOn =
      (!isDone || shapes.push(new Set(taken)) <= most) &&
      (exits.includes(last)
        ? take(
            last,
            exits.filter((next) => next !== last),
            area,
            0,
          )
        : exits.every((next, at) => take(next, exits.slice(at + 1), area, left)));
    for (const next of added) seen.delete(next);
    taken.pop();
    return goesOn;
  };
  return take(first, [], areaOf(task.ends), Infinity) ? shapes : undefined;
}
