import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import { type Stretch, stretch } from "../../../techniques/runs/shaded-line.js";

export function leastLength(run: Count): number {
  return run === HIDDEN ? 1 : run;
}

/** The cells that some runs take, with one between each two. */
export function packedLength(runs: readonly Count[]): number {
  return runs.reduce<number>((sum, run) => sum + leastLength(run), Math.max(0, runs.length - 1));
}

/** What all the ways to lay a line's runs in order come to. */
export interface Layouts {
  /** For each run, the places that it has in some way, from the first to the last. */
  readonly places: readonly (readonly Stretch[])[];
  /** For each cell, whether some way leaves it unshaded. */
  readonly mayBeUnshaded: readonly boolean[];
}

/** Undefined if there is no way. A state is 1 for a shaded cell, -1 for an unshaded one and 0 for one that is open. */
export function layoutsOf(states: readonly number[], runs: readonly Count[]): Layouts | undefined {
  const { length } = states;
  if (packedLength(runs) > length) return undefined;
  const places = runs.map((): Stretch[] => []);
  const mayBeUnshaded = states.map(() => false);
  const known = new Int8Array((runs.length + 1) * (length + 2));
  // Whether the runs from `index` on can be laid from `from` on. It is only asked where the earlier ones fit before.
  const goesOn = (index: number, from: number): boolean => {
    if (from >= length) return index === runs.length;
    const key = index * (length + 2) + from;
    if (known[key] !== 0) return known[key] > 0;
    let fits = states[from] <= 0 && goesOn(index, from + 1);
    if (fits) mayBeUnshaded[from] = true;
    const run = runs[index];
    const last = run === undefined ? from : run === HIDDEN ? length : from + run;
    for (let to = from + 1; to <= last && states[to - 1] >= 0; to++) {
      if ((run !== HIDDEN && to < last) || states[to] > 0 || !goesOn(index + 1, to + 1)) continue;
      places[index].push(stretch(from, to));
      if (to < length) mayBeUnshaded[to] = true;
      fits = true;
    }
    known[key] = fits ? 1 : -1;
    return fits;
  };
  if (!goesOn(0, 0)) return undefined;
  return { places: places.map((own) => own.sort((a, b) => a.from - b.from || a.to - b.to)), mayBeUnshaded };
}

export function covers({ from, to }: Stretch, at: number): boolean {
  return from <= at && at < to;
}

/** From the first cell of some places to their last. */
export function reachOf(places: readonly Stretch[]): Stretch {
  return stretch(
    places.reduce((least, { from }) => Math.min(least, from), Infinity),
    places.reduce((most, { to }) => Math.max(most, to), 0),
  );
}
