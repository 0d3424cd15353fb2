import { Board } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SearchHints } from "../../puzzle/recipe.js";
import type { Rule } from "../../puzzle/rule.js";
import type { SolvingWorkshop } from "../workshop.js";
import { Drafter } from "./drafter.js";
import type { Judge } from "./judge.js";
import type { ClueSort, Profile } from "./profile.js";

const USUAL_CLUE_SHARE = 0.17;
const PILOTS = 6;
const FALLBACK = 0.01;

/** One way to come by a solution and the clues that it needs. */
export interface Plan {
  /** The sorts whose clues the solution cannot do without. */
  readonly shaping: readonly ClueSort[];
  /** The sorts whose clues only narrow the solutions down. */
  readonly telling: readonly ClueSort[];
  /** The share of the sites that hold shaping clues. */
  readonly share: number;
  /** With none, shaping clues are laid first and the solution follows. Else it is drawn without these rules, and the clues follow. */
  readonly dropped: readonly Rule[];
  /** Which of each outline's styles to take. */
  readonly style: number;
}

function withoutSort(puzzle: Puzzle, { layer }: ClueSort): Puzzle {
  return puzzle.clues(layer).reduce((less, { site }) => less.withToken(layer, site, NOTHING), puzzle);
}

/** What a solved puzzle shows: the sorts that it cannot do without, and the rules that miss them. */
function needsOf({ puzzle, marks }: Board, sorts: readonly ClueSort[], judge: Judge): [ClueSort[], Rule[]] {
  // A variant may have inherited an example that breaks its own rules.
  const broken = judge.breaches(puzzle, marks).map(({ rule }) => rule);
  const missing = (less: Puzzle): (Rule | undefined)[] => {
    const rules = judge.breaches(less, marks).map(({ rule }) => rule);
    return [...new Set(rules)].filter((rule) => !broken.includes(rule));
  };
  const needed = sorts.filter((sort) => sort.layer.required || missing(withoutSort(puzzle, sort)).length > 0);
  const isBlankOf = (a: ClueSort, b: ClueSort): boolean =>
    a.layer.field === b.layer.field && a.tokens.some((token) => token === b.blank);
  const shaping = sorts.filter((sort) => needed.some((other) => other === sort || isBlankOf(other, sort)));
  return [shaping, missing(shaping.reduce(withoutSort, puzzle)).filter((rule) => rule !== undefined)];
}

function shareOf(shaping: readonly ClueSort[], { example, bare }: Profile): number {
  const share = shaping.reduce((sum, sort) => sum + sort.share, 0);
  if (example === undefined || share === 0) return USUAL_CLUE_SHARE;
  // Small examples are crowded, unless every site has to hold a clue.
  return share > 0.9 ? 1 : share * Math.min(1, example.grid.size / bare.grid.size) ** 0.12;
}

/** The plans to try, each with a weight. A genre with no example is judged by a solution with clues laid at random. */
export function plansFor(
  workshop: SolvingWorkshop,
  profile: Profile,
  hints: SearchHints,
  judge: Judge,
): [Plan, number][] {
  const { sorts, example, outlines } = profile;
  const usual = sorts.filter(({ isUsual }) => isUsual);
  const inCells = usual.filter(({ layer }) => layer.place === "cell");
  const pilot = (): Board | undefined => {
    for (let tries = 0; tries < PILOTS && inCells.length > 0; tries++) {
      const share = USUAL_CLUE_SHARE / (1 + tries / 2);
      const plan = { shaping: inCells, telling: [], share, dropped: [], style: tries };
      const layout = new Drafter(workshop, profile, hints, judge, plan).first();
      if (layout !== undefined) return new Board(layout.frame, layout.solution);
    }
    return undefined;
  };
  const model = example ?? pilot();
  const [shaping, missing] = model ? needsOf(model, sorts, judge) : [inCells, []];
  const share = hints.clueShare ?? shareOf(shaping, profile);
  const others = (all: readonly ClueSort[]): ClueSort[] => all.filter((sort) => !shaping.includes(sort));
  const laid: Plan = { shaping, telling: others(usual), share, dropped: [], style: 0 };
  const plans: [Plan, number][] = [[laid, 1]];
  if (model === undefined) plans.push([{ ...laid, shaping: [], telling: usual }, 1]);
  if (shaping.length > 0) {
    const { rules } = workshop.genre;
    const drops = missing.length > 0 ? [missing] : rules.filter((rule) => !rule.givens).map((rule) => [rule]);
    for (const dropped of drops) plans.push([{ ...laid, dropped }, 1 / drops.length]);
    plans.push([{ ...laid, dropped: rules }, 0.3], [{ ...laid, share: share / 2 }, FALLBACK]);
  }
  const styles = Math.max(1, ...outlines.map((outline) => outline.styles.length));
  for (const [plan, weight] of [...plans]) {
    for (let style = 1; style < styles; style++) plans.push([{ ...plan, style }, weight * (example ? FALLBACK : 1)]);
    if (others(sorts).length > plan.telling.length)
      plans.push([{ ...plan, telling: others(sorts) }, weight * FALLBACK]);
  }
  return plans;
}
