import { counted } from "../../puzzle/counted.js";
import type { Fact } from "../fact.js";
import { lineName } from "../names.js";
import { supposing } from "../shading/ways.js";
import type { Argument, Finding } from "../technique.js";
import { sightTechnique } from "./bounds.js";
import { type Arm, type Sight, totalOf } from "./sight.js";

/** Two numbers in one line, with nothing but at most one undecided cell to keep them from seeing each other. */
class Pair {
  /** The arms of each that leave the line. */
  readonly largeArms: readonly Arm[];
  readonly smallArms: readonly Arm[];
  /** The fewest cells of the line that the first needs, and the most that the second allows. */
  readonly least: number;
  readonly most: number;

  constructor(
    readonly large: Sight,
    readonly small: Sight,
    direction: number,
    private readonly between: readonly number[],
  ) {
    this.largeArms = large.across(direction);
    this.smallArms = small.across(direction);
    this.least = large.wanted - totalOf(this.largeArms, "reach");
    this.most = small.wanted - totalOf(this.smallArms, "seen");
  }

  get gap(): number | undefined {
    return this.between.find((cell) => this.large.view.isOpen(cell));
  }

  private get sites(): number[] {
    return [this.large.scope.site, this.small.scope.site];
  }

  sharing(verb: string): string {
    return `${this.large.name} and ${this.small.name} ${verb} the same cells of ${lineName(this.large.puzzle, this.sites)}`;
  }

  /** "the 7 at r1c1", or just "the 7" where that is plain. */
  short(number: Sight): string {
    return this.large.wanted === this.small.wanted
      ? `one at ${number.puzzle.grid.name(number.scope.site)}`
      : String(number.wanted);
  }

  get needs(): string {
    const { wanted } = this.large;
    const off = wanted - this.least;
    return off === 0
      ? `${this.short(this.large)} needs all its ${wanted} cells there`
      : `${this.short(this.large)} can find at most ${off} elsewhere and needs ${wanted} − ${off} = ${this.least} there`;
  }

  get allows(): string {
    const { wanted } = this.small;
    const off = wanted - this.most;
    return off === 0
      ? `${this.short(this.small)} allows at most ${wanted} there`
      : `${this.short(this.small)} sees ${off} elsewhere and allows at most ${wanted} − ${off} = ${this.most} there`;
  }

  argument(because: string, premises: readonly Fact[]): Argument {
    const line = [...this.sites, ...this.between];
    return {
      because,
      premises: [...this.large.view.known(line), ...premises],
      clues: [this.small.scope],
      cells: line,
      picture: { groups: [line] },
    };
  }
}

function pairsOf(sight: Sight, gaps: number): Pair[] {
  const { view } = sight;
  if (!sight.isUnsettled || !view.isIn(sight.scope.site)) return [];
  return sight.arms.flatMap(({ cells, seen, reach }, direction) => {
    if (gaps > 0 && seen === reach) return [];
    const [from, to] = gaps === 0 ? [0, seen] : [seen + 1, sight.runEnd(cells, seen + 1)];
    return cells.slice(from, to).flatMap((cell, at) => {
      const other = sight.at(cell);
      return other === undefined ? [] : new Pair(sight, other, direction, cells.slice(0, from + at));
    });
  });
}

export const cannotMeet = sightTechnique(
  {
    id: "cannot-see-each-other",
    name: "Numbers that cannot see each other",
    text:
      "Two numbers that see each other see the same cells of their line. If one needs more of them than the other " +
      "allows, the view between them is blocked.",
    cost: 3.8,
  },
  (sight) =>
    pairsOf(sight, 1).flatMap((pair) => {
      const { gap, small } = pair;
      if (gap === undefined || pair.least <= pair.most) return [];
      return {
        marks: sight.view.areOut([gap]),
        argue: () =>
          pair.argument(
            `${supposing(sight.puzzle, sight.view.areIn([gap]))}, ${pair.sharing("would see")}. The ${pair.needs}, but the ${pair.allows}`,
            [...sight.blockFacts(pair.largeArms), ...small.seenFacts(pair.smallArms)],
          ),
      };
    }),
);

/** The first number must see off the line what the second does not allow on it. */
function extensionsOffLine(pair: Pair): Finding[] {
  const { large, small, largeArms, most } = pair;
  return largeArms.flatMap((arm) => {
    const other = large.oppositeOf(arm);
    const needed = large.wanted - most - other.reach;
    if (needed <= arm.seen || needed > arm.reach) return [];
    const sum = [large.wanted, most, ...(other.reach > 0 ? [other.reach] : [])].join(" − ");
    return {
      marks: large.view.areIn(arm.cells.slice(0, needed).filter((cell) => large.view.isOpen(cell))),
      argue: () =>
        pair.argument(
          `${pair.sharing("see")}, and the ${pair.allows}. The ${pair.short(large)} can see ` +
            `${other.reach > 0 ? `at most ${other.reach}` : "nothing"} ${other.side} and needs at least ${sum} = ${needed} ${arm.side}`,
          [...large.blockFacts([other]), ...small.seenFacts(pair.smallArms)],
        ),
    };
  });
}

/** The second number has little left to see off the line, once the first has what it needs on it. */
function blocksOffLine(pair: Pair): Finding[] {
  const { large, small, smallArms, least } = pair;
  const spare = pair.most - least;
  const stopped = smallArms.filter(
    ({ cells, seen, reach }) => seen < reach && small.runEnd(cells, seen + 1) - seen > spare,
  );
  if (spare < 0 || least < 1 || stopped.length === 0) return [];
  const gaps = stopped.map(({ cells, seen }) => cells[seen]);
  const off = totalOf(smallArms, "seen");
  const behind = stopped.flatMap(({ cells, seen }) => cells.slice(seen + 1, seen + 1 + spare));
  const upshot =
    spare === 0
      ? "which is all that it may see"
      : `and seeing further ${stopped.map(({ side }) => side).join(" or ")} would add at least ${spare + 1}`;
  return [
    {
      marks: small.view.areOut(gaps),
      argue: () =>
        pair.argument(
          `${pair.sharing("see")}. The ${pair.needs}. That gives the ${pair.short(small)} ` +
            `${off > 0 ? `${least} + ${off} = ` : ""}${counted(least + off, "cell")}, ${upshot}`,
          [...large.blockFacts(pair.largeArms), ...small.seenFacts(smallArms), ...small.view.areIn(behind)],
        ),
    },
  ];
}

export const sharedLine = sightTechnique(
  {
    id: "see-each-other",
    name: "Numbers that see each other",
    text:
      "Two numbers that see each other see the same cells of their line. The difference between them must be made up " +
      "at right angles to that line.",
    cost: 4,
  },
  (sight) => pairsOf(sight, 0).flatMap((pair) => [...extensionsOffLine(pair), ...blocksOffLine(pair)]),
);
