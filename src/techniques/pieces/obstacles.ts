import type { Fact } from "../fact.js";

/** Few facts that between them rule out every way, given for each way all the facts that do. */
export function fewObstacles(ways: readonly (readonly Fact[])[]): Fact[] {
  const keyOf = ({ layer, site, token, holds }: Fact): string => `${layer.name} ${site} ${token} ${holds}`;
  const uses = new Map<string, number>();
  for (const fact of ways.flat()) uses.set(keyOf(fact), (uses.get(keyOf(fact)) ?? 0) + 1);
  const useOf = (fact: Fact): number => uses.get(keyOf(fact)) ?? 0;
  const chosen = new Map<string, Fact>();
  for (const facts of [...ways].sort((a, b) => a.length - b.length)) {
    if (facts.length === 0 || facts.some((fact) => chosen.has(keyOf(fact)))) continue;
    const best = facts.reduce((most, fact) => (useOf(fact) > useOf(most) ? fact : most));
    chosen.set(keyOf(best), best);
  }
  return [...chosen.values()];
}
