// Dropping the ways for a region that leave no way for another.

import { listed } from "../../../../puzzle/listed.js";
import { type Lesson, onPlots } from "../../../../techniques/areas/plot-techniques.js";
import type { Plot } from "../../../../techniques/areas/plots.js";
import { MOST_DRAWN, type Technique } from "../../../../techniques/technique.js";
import { needs } from "./neighbours.js";
import { Pairing, type Way } from "./pairing.js";
import { MOST_PAIRS, pairsStated } from "./partners.js";
import { figureOf, regionName, shapesAt } from "./shapes.js";
import { shortagesOf, strandedBy, type Victim, victimsStated } from "./victims.js";
import { type Agreement, agreementOf, agreementStated, cellsIn, marksOf, numbersNamed, plotName } from "./words.js";

const MOST_PAIRS_DROPPED = 4;
const MOST_VICTIMS = 3;
/** Among all the victims of one argument, partners too. */
const MOST_NAMED = 9;

type Harm = (way: Way) => Victim[];

interface Sifted {
  readonly agreement: Agreement;
  readonly dropped: readonly Way[];
  readonly victims: readonly Victim[];
}

function isSame(one: Victim, other: Victim): boolean {
  const isAmong = (some: readonly Plot[], all: readonly Plot[]): boolean =>
    some.length === all.length && some.every((plot) => all.includes(plot));
  return isAmong(one.plots, other.plots) && isAmong(one.partners, other.partners);
}

function plotsOf(victims: readonly Victim[]): Plot[] {
  return victims.flatMap(({ plots, partners }) => [...plots, ...partners]);
}

/** What the ways that do no harm agree on. Only those that would spoil its joints, or failing those its borders, are dropped. */
function sifted(plot: Plot, ways: readonly Way[], harm: Harm): Sifted | undefined {
  const harms = (way: Way, victim: Victim): boolean => harm(way).some((own) => isSame(own, victim));
  const harmless = ways.filter((way) => harm(way).length === 0);
  const agreement = harmless.length > 0 && harmless.length < ways.length ? agreementOf(plot, harmless) : undefined;
  if (agreement === undefined) return undefined;
  const left = agreement.joints.length > 0 ? [] : agreement.left;
  const spoils = ({ must, may }: Way): boolean =>
    agreement.taken.some((each) => each !== plot && !must.has(each)) || left.some((each) => may.has(each));
  const dropped = ways.filter(spoils);
  const weight = (victim: Victim): number => dropped.filter((way) => harms(way, victim)).length;
  const victims: Victim[] = [];
  for (const way of dropped) {
    if (victims.some((victim) => harms(way, victim))) continue;
    victims.push(harm(way).reduce((best, victim) => (weight(victim) > weight(best) ? victim : best)));
  }
  const isShort = victims.length <= MOST_VICTIMS && plotsOf(victims).length <= MOST_NAMED;
  const rest = agreementOf(
    plot,
    ways.filter((way) => !dropped.includes(way)),
  );
  return rest && dropped.length > 0 && isShort ? { agreement: rest, dropped, victims } : undefined;
}

function groundsOf(pairing: Pairing, plot: Plot, { victims, dropped }: Sifted) {
  const plots = [plot, ...plotsOf(victims)];
  return {
    premises: pairing.groundsAt([plot, ...victims.flatMap((victim) => victim.plots)]),
    clues: [
      ...new Set([...dropped.flatMap(({ pair }) => pair.numbers), ...plots.flatMap((each) => pairing.numbersIn(each))]),
    ],
    cells: cellsIn(plots),
  };
}

function siftingPairs(lesson: Omit<Lesson, "needs">, harm: Harm): Technique {
  return onPlots({ ...lesson, needs }, (plot, position) => {
    const pairing = Pairing.of(position);
    const pairs = plot.gates.size === 0 ? [] : pairing.pairsAt(plot);
    if (pairs.length < 2 || pairs.length > MOST_PAIRS + MOST_PAIRS_DROPPED) return undefined;
    const found = sifted(
      plot,
      pairs.map(({ way }) => way),
      harm,
    );
    if (found === undefined) return undefined;
    const { agreement, dropped, victims } = found;
    const kept = pairs.filter((pair) => !dropped.includes(pair.way));
    if (dropped.length > MOST_PAIRS_DROPPED || kept.length > MOST_PAIRS) return undefined;
    return {
      marks: marksOf(agreement),
      extraCost: 0.4 * (dropped.length - 1) + 0.3 * (kept.length - 1) + 0.2 * (plotsOf(victims).length - 1),
      argue() {
        const { claim, so } = agreementStated(position, plot, agreement);
        const [own] = pairing.numbersIn(plot);
        const others = dropped.flatMap(({ pair }) => pair.numbers.filter((bound) => bound !== own));
        const pairings = own
          ? `${plotName(position, plot)} with ${numbersNamed(position, others, "or")}`
          : listed(
              dropped.map(({ pair }) => numbersNamed(position, pair.numbers, "with")),
              "or",
            );
        return {
          because: `pairing ${pairings} would leave ${victimsStated(position, victims)}. Hence ${pairsStated(position, plot, kept)}, and the region ${claim}`,
          so,
          ...groundsOf(pairing, plot, found),
          picture: { groups: [cellsIn(agreement.taken)], breaks: cellsIn(victims.flatMap(({ plots }) => plots)) },
        };
      },
    };
  });
}

export const partnerNeeded = siftingPairs(
  {
    id: "partner-is-needed",
    name: "Needed elsewhere",
    text: "Two numbers cannot pair if that takes away the last partner of a third, or the way to it. Cross such pairs out, and see what the others agree on.",
    cost: 4.4,
  },
  strandedBy,
);

export const tooFewPartners = siftingPairs(
  {
    id: "too-few-partners",
    name: "Too few partners",
    text: "A group of numbers needs as many partners as it has members, and a group that is left to itself must be even. Cross out the pairs that would spoil that.",
    cost: 7,
  },
  shortagesOf,
);

export const strandNoCell = onPlots(
  {
    id: "strand-no-cell",
    name: "Strand no cell",
    text: "Of the ways to draw a region, drop those that leave a cell with no region, or numbers with too few partners. Then see what the others share.",
    cost: 5.5,
    needs,
  },
  (plot, position) => {
    const pairing = Pairing.of(position);
    const ways = shapesAt(pairing, plot) ?? [];
    const found = sifted(plot, ways, strandedBy) ?? sifted(plot, ways, shortagesOf);
    if (found === undefined || found.dropped.length > MOST_DRAWN) return undefined;
    const { agreement, dropped, victims } = found;
    return {
      marks: marksOf(agreement),
      extraCost: 0.25 * dropped.length + 0.1 * ways.length + 0.4 * (plotsOf(victims).length - victims.length),
      argue() {
        const { claim, so } = agreementStated(position, plot, agreement);
        const shown = dropped.length === 1 ? "one" : dropped.length;
        return {
          because: `${regionName(position, plot)} can be drawn in ${ways.length} ways, but the ${shown} shown would leave ${victimsStated(position, victims)}. Otherwise it ${claim}`,
          so,
          ...groundsOf(pairing, plot, found),
          picture: {
            fillings: dropped.map((way) => figureOf(position, way)),
            breaks: cellsIn(victims.flatMap(({ plots }) => plots)),
          },
        };
      },
    };
  },
);
