import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Rule } from "../../../puzzle/rule.js";
import { balanced } from "../../../techniques/counts/balance.js";
import { allThatIsLeft, fullCount } from "../../../techniques/counts/one-count.js";
import { type Counting, countingOf, type Need, needOf, type Tally } from "../../../techniques/counts/tally.js";
import { viewOf } from "../../../techniques/set-view.js";
import { defineTechnique, type Technique } from "../../../techniques/technique.js";

/** Nobody adds up more clues than this, and the search among them is exponential. */
const MOST_UNDECIDED = 26;
const COST_OF_CLUE = 0.3;

/** The clues with no open cell in common whose weights add up to most. */
function heaviestApart(needs: readonly Need[], weightOf: (left: Need) => number): readonly Need[] {
  const clashes = needs.map((left) =>
    needs.reduce((bits, { open }, at) => (open.some((cell) => left.open.includes(cell)) ? bits | (1 << at) : bits), 0),
  );
  const found = new Map([[0, { weight: 0, chosen: [] as Need[] }]]);
  const best = (free: number): { weight: number; chosen: Need[] } => {
    const known = found.get(free);
    if (known !== undefined) return known;
    const at = 31 - Math.clz32(free);
    const [without, rest] = [best(free & ~(1 << at)), best(free & ~clashes[at])];
    const weight = rest.weight + weightOf(needs[at]);
    const better = weight > without.weight ? { weight, chosen: [...rest.chosen, needs[at]] } : without;
    found.set(free, better);
    return better;
  };
  return best((1 << needs.length) - 1).chosen;
}

function totalAgainstClues(whole: Counting, parts: Rule): Technique {
  return defineTechnique<Tally>({
    id: "total-against-clues",
    name: "The total against the clues",
    text: `Near the end, add up clues that share no open cell and take the sum from the ${whole.set.noun} that are left. The rest lie in the cells that those clues do not touch.`,
    cost: 4.5,
    needs: [parts],
    scopes: whole.tallies,
    find(position, tally) {
      const view = viewOf(position, whole.set);
      const clues = countingOf(parts)
        .tallies(position.puzzle)
        .map((clue) => needOf(view, clue))
        .filter(({ need, open }) => need > 0 && need < open.length);
      if (clues.length === 0 || clues.length > MOST_UNDECIDED) return undefined;
      const total = [needOf(view, tally)];
      const takers = heaviestApart(clues, ({ need }) => need);
      const limits = heaviestApart(clues, ({ need, open }) => open.length - need);
      return [
        balanced(position, whole, { takers, limits: total }, COST_OF_CLUE * takers.length),
        balanced(position, whole, { takers: total, limits }, COST_OF_CLUE * limits.length),
      ].filter((finding) => finding !== undefined);
    },
  });
}

/** For a rule that counts in the whole grid what `parts` counts here and there. */
export function totalTechniques(total: Rule, parts: Rule): Technique[] {
  const counting = countingOf(total);
  const { noun } = counting.set;
  const tallies = oncePer((puzzle: Puzzle) =>
    counting.tallies(puzzle).map((tally) => ({ ...tally, name: "the grid" })),
  );
  const whole = { ...counting, tallies };
  return [
    {
      ...fullCount(whole, 2),
      id: "total-reached",
      name: "The total is reached",
      text: `Once the grid has as many ${noun} as its total, no open cell holds another.`,
    },
    {
      ...allThatIsLeft(whole, 2.2),
      id: "total-needs-all",
      name: "The total needs them all",
      text: `When the grid lacks as many ${noun} as it has open cells, each of these holds one.`,
    },
    totalAgainstClues(whole, parts),
  ];
}
