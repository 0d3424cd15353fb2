// Drops the ways for a region that leave no way for another.

import type { Plot } from "../../../../techniques/areas/plots.js";
import type { Pairing, Way } from "./pairing.js";
import type { Victim } from "./victims.js";
import { type Agreement, agreementOf, cellsIn } from "./words.js";

const MOST_VICTIMS = 3;
/** Among all the victims of one argument, partners too. */
const MOST_NAMED = 7;

export type Harm = (way: Way) => Victim[];

interface Sifted {
  readonly agreement: Agreement;
  readonly dropped: readonly Way[];
  readonly victims: readonly Victim[];
}

function isSame(one: Victim, other: Victim): boolean {
  const isAmong = (some: readonly Plot[], all: readonly Plot[]): boolean =>
    some.length === all.length && some.every((plot) => all.includes(plot));
  return one.pocket === other.pocket && isAmong(one.plots, other.plots) && isAmong(one.partners, other.partners);
}

export function plotsOf(victims: readonly Victim[]): Plot[] {
  return victims.flatMap(({ plots, partners }) => [...plots, ...partners]);
}

export function harmedCells(victims: readonly Victim[]): number[] {
  return cellsIn(new Set(victims.flatMap(({ plots, pocket }) => pocket?.plots ?? plots)));
}

/** What the ways that do no harm agree on. Only those that would spoil its joints, or failing those its borders, are dropped. */
export function sifted(plot: Plot, ways: readonly Way[], harm: Harm): Sifted | undefined {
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

export function groundsOf(pairing: Pairing, plot: Plot, { victims, dropped }: Sifted) {
  const plots = [plot, ...plotsOf(victims)];
  return {
    premises: [
      ...pairing.groundsAt([plot, ...victims.flatMap((victim) => victim.plots)]),
      ...pairing.plots.surroundings(victims.flatMap(({ pocket }) => pocket?.plots ?? [])),
    ],
    clues: [
      ...new Set([...dropped.flatMap(({ pair }) => pair.numbers), ...plots.flatMap((each) => pairing.numbersIn(each))]),
    ],
    cells: cellsIn(plots),
  };
}
