import { Board } from "../../puzzle/board.js";
import { range } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SearchHints } from "../../puzzle/recipe.js";
import type { Rule } from "../../puzzle/rule.js";
import { GRID } from "../theme.js";
import type { SolvingWorkshop } from "../workshop.js";
import { Drafter } from "./drafter.js";
import type { Judge } from "./judge.js";
import type { ClueSort, Profile } from "./profile.js";

const USUAL_CLUE_SHARE = 0.17;
const PILOTS = 6;

/** One way to come by a solution and the clues that it needs. */
export interface Plan {
  /** The sorts whose clues the solution cannot do without. */
  readonly shaping: readonly ClueSort[];
  /** The sorts whose clues only narrow the solutions down. */
  readonly telling: readonly ClueSort[];
  /** The sorts of clue for the cells that the theme says must hold one. */
  readonly pinned: readonly ClueSort[];
  /** The share of the sites that hold shaping clues. */
  readonly share: number;
  /** With none, shaping clues are laid first and the solution follows. Else it is drawn without these rules, and the clues follow. */
  readonly dropped: readonly Rule[];
  /** Which of each outline's styles to take. */
  readonly style: number;
  /** How much it is favoured at first. */
  readonly weight: number;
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
  const shaping = sorts.filter((sort) =>
    needed.some((other) => other === sort || isBlankOf(other, sort) || isBlankOf(sort, other)),
  );
  return [shaping, missing(shaping.reduce(withoutSort, puzzle)).filter((rule) => rule !== undefined)];
}

function shareOf(shaping: readonly ClueSort[], { example, bare }: Profile): number {
  const share = shaping.reduce((sum, sort) => sum + sort.share, 0);
  if (example === undefined || share === 0) return USUAL_CLUE_SHARE;
  // Small examples are crowded, unless every site has to hold a clue.
  return share > 0.9 ? 1 : share * Math.min(1, example.grid.size / bare.grid.size) ** 0.12;
}

/** The plans that follow the example, and those that depart from it. A genre with no example is judged by a solution with clues laid at random. */
export function plansFor(
  workshop: SolvingWorkshop,
  profile: Profile,
  hints: SearchHints,
  judge: Judge,
): { usual: Plan[]; others: Plan[] } {
  const { sorts, example, outlines } = profile;
  const { theme } = workshop;
  const usual = sorts.filter(({ isUsual }) => isUsual);
  const inCells = usual.filter(({ layer }) => layer.place === "cell");
  const isOpen = ({ layer }: ClueSort): boolean => !theme.isClosed(layer);
  const [inGrid, usualInGrid] = [sorts, usual].map((some) => some.filter(({ layer }) => layer.field === GRID));
  const pinned = usualInGrid.length > 0 ? usualInGrid : inGrid.slice(0, 1);
  const pilot = (): Board | undefined => {
    for (let tries = 0; tries < PILOTS && inCells.length > 0; tries++) {
      const share = USUAL_CLUE_SHARE / (1 + tries / 2);
      const plan = {
        shaping: inCells.filter(isOpen),
        telling: [],
        pinned,
        share,
        dropped: [],
        style: tries,
        weight: 1,
      };
      const layout = new Drafter(workshop, profile, hints, judge, plan).first();
      if (layout !== undefined) return new Board(layout.frame, layout.solution);
    }
    return undefined;
  };
  const model = example ?? pilot();
  const [needed, missing] = model ? needsOf(model, sorts, judge) : [inCells, []];
  const shaping = needed.filter(isOpen);
  const share = hints.clueShare ?? shareOf(shaping, profile);
  const unshaping = (all: readonly ClueSort[]): ClueSort[] =>
    all.filter((sort) => !shaping.includes(sort) && isOpen(sort));
  const laid: Plan = { shaping, telling: unshaping(usual), pinned, share, dropped: [], style: 0, weight: 1 };
  const plans = [laid];
  if (model === undefined) plans.push({ ...laid, shaping: [], telling: usual.filter(isOpen) });
  if (shaping.length > 0 && workshop.symmetry === "none") {
    const { rules } = workshop.genre;
    const drops = missing.length > 0 ? [missing] : rules.filter((rule) => !rule.givens).map((rule) => [rule]);
    plans.push(...drops.map((dropped) => ({ ...laid, dropped, weight: 1 / drops.length })));
    if (!theme.hasClues) plans.push({ ...laid, dropped: rules, weight: 0.3 });
  }
  const styles = range(Math.max(1, ...outlines.map((outline) => outline.styles.length)) - 1, 1);
  const restyled = plans.flatMap((plan) => styles.map((style) => ({ ...plan, style })));
  const resized =
    shaping.length === 0 ? [] : plans.flatMap((plan) => [0.5, 1.6].map((scale) => ({ ...plan, share: scale * share })));
  const widened =
    unshaping(sorts).length === laid.telling.length
      ? []
      : plans.map((plan) => ({ ...plan, telling: unshaping(sorts) }));
  return {
    usual: example ? plans : [...plans, ...restyled],
    others: [...(example ? restyled : []), ...resized, ...widened],
  };
}
