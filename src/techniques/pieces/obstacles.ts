import type { Fact } from "../fact.js";

interface Tally {
  readonly fact: Fact;
  uses: number;
  isChosen: boolean;
}

/** Few facts that between them rule out every way, given for each way all the facts that do. */
export function fewObstacles(ways: readonly (readonly Fact[])[]): Fact[] {
  const keyOf = ({ layer, site, token, holds }: Fact): string => `${layer.name} ${site} ${token} ${holds}`;
  const tallies = new Map<string, Tally>();
  const tallied = (fact: Fact): Tally => {
    const key = keyOf(fact);
    const tally = tallies.get(key) ?? { fact, uses: 0, isChosen: false };
    if (tally.uses++ === 0) tallies.set(key, tally);
    return tally;
  };
  const chosen: Fact[] = [];
  for (const own of ways.map((facts) => facts.map(tallied)).sort((a, b) => a.length - b.length)) {
    if (own.length === 0 || own.some(({ isChosen }) => isChosen)) continue;
    const best = own.reduce((most, each) => (each.uses > most.uses ? each : most));
    best.isChosen = true;
    chosen.push(best.fact);
  }
  return chosen;
}
