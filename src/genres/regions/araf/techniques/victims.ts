// What one region would do to the others.

import { listed } from "../../../../puzzle/listed.js";
import { gathered } from "../../../../puzzle/lists.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Plot } from "../../../../techniques/areas/plots.js";
import { spelt } from "../../../../techniques/numerals.js";
import type { Position } from "../../../../techniques/position.js";
import { Pairing, type Way } from "./pairing.js";
import { type Pocket, pocketsOf } from "./pockets.js";
import { plotName } from "./words.js";

/** More numbers than this are too many to keep in mind at once. */
const LARGEST_GROUP = 5;

/** One plot that no region could take, several numbers that could not all be paired, or a pocket. */
export interface Victim {
  readonly plots: readonly Plot[];
  /** For several numbers, the others that they could pair with. */
  readonly partners: readonly Plot[];
  readonly pocket?: Pocket;
}

/** The plots outside a way's region that it bears on: those beside it, and the other partners of its numbers. */
function affectedBy({ pair, must, may }: Way): Plot[] {
  const { pairing } = pair;
  const jilted = gathered(pair.ends, (end) => gathered(pairing.pairsAt(end), ({ ends }) => ends));
  const beside = gathered([...must], ({ gates }) => [...gates.keys()]);
  return [...new Set([...jilted, ...beside])].filter((plot) => !may.has(plot) && pairing.numbersIn(plot).length <= 2);
}

export const strandedBy = oncePer((way: Way): Victim[] =>
  affectedBy(way)
    .filter((plot) => !way.pair.pairing.pairsAt(plot).some((other) => other.survives(way.must, plot)))
    .map((plot) => ({ plots: [plot], partners: [] })),
);

/** Grows a group round one number, until it has more numbers than partners or is too large. */
function shortageAt(first: Plot, partnersOf: (plot: Plot) => readonly Plot[]): Victim | undefined {
  const closed = new Set([first]);
  for (const plot of closed) if (closed.size <= LARGEST_GROUP) for (const other of partnersOf(plot)) closed.add(other);
  if (closed.size <= LARGEST_GROUP && closed.size % 2 === 1) return { plots: [...closed], partners: [] };
  const [plots, partners] = [[first], new Set(partnersOf(first))];
  while (partners.size < LARGEST_GROUP) {
    if (plots.length > partners.size) return { plots, partners: [...partners] };
    const newTo = (plot: Plot): number => partnersOf(plot).filter((other) => !partners.has(other)).length;
    let [next, fewest]: [Plot | undefined, number] = [undefined, Infinity];
    for (const rival of gathered([...partners], partnersOf)) {
      const count = plots.includes(rival) || partners.has(rival) ? Infinity : newTo(rival);
      if (count < fewest) [next, fewest] = [rival, count];
    }
    if (next === undefined) break;
    plots.push(next);
    for (const other of partnersOf(next)) partners.add(other);
  }
  return undefined;
}

/** As `strandedBy`, and failing that the pockets that a way cuts off, or the numbers that it leaves too few partners. */
export const shortagesOf = oncePer((way: Way): Victim[] => {
  const { pairing } = way.pair;
  const stranded = strandedBy(way);
  if (stranded.length > 0) return stranded;
  const pockets = pocketsOf(way).map((pocket) => ({ plots: [], partners: [], pocket }));
  if (pockets.length > 0) return pockets;
  const known = new Map<Plot, Plot[]>();
  const partnersOf = (plot: Plot): Plot[] => {
    const partners =
      known.get(plot) ??
      gathered(pairing.pairsAt(plot), (pair) =>
        pair.survives(way.must, plot) ? pair.ends.filter((end) => end !== plot) : undefined,
      );
    known.set(plot, partners);
    return partners;
  };
  const singles = affectedBy(way).filter((plot) => pairing.numbersIn(plot).length === 1);
  return gathered(singles, (plot) => shortageAt(plot, partnersOf)).sort((a, b) => a.plots.length - b.plots.length);
});

/** Follows "would leave": "no partner for the 3 at r1c1". */
export function victimsStated(position: Position, victims: readonly Victim[]): string {
  const namesOf = (plots: readonly Plot[]): string[] => plots.map((plot) => plotName(position, plot));
  const lone = victims.flatMap(({ plots }) => (plots.length === 1 ? plots : []));
  const lacks = ["no region for", "no partner for", "too little room for"].flatMap((lack, count) => {
    const plots = lone.filter((plot) => Pairing.of(position).numbersIn(plot).length === count);
    return plots.length === 0 ? [] : `${lack} ${listed(namesOf(plots), "or")}`;
  });
  const groups = victims
    .filter(({ plots }) => plots.length > 1)
    .map(({ plots, partners }) =>
      partners.length === 0
        ? `${spelt(plots.length)} numbers, ${listed(namesOf(plots))}, to pair among themselves`
        : `only ${partners.length === 1 ? namesOf(partners)[0] : `${spelt(partners.length)} numbers`} to pair with ${listed(namesOf(plots))}`,
    );
  return [...lacks, ...groups, ...new Set(victims.flatMap(({ pocket }) => pocket?.words(position) ?? []))].join(
    ", or ",
  );
}
