import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { exitsOf, type Plot, Plots } from "../../../../techniques/areas/plots.js";
import type { Fact } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { type Bound, bounds, chancesOf } from "../pairs.js";
import { type Fit, fitOf, searchedFor, shapesOf, type Task } from "./fit.js";

/** A pair of numbers with more shapes than this is not sketched. */
export const MOST_SHAPES = 24;

/** One way for a region to go: all that is known of it if it has these two numbers, or one whole shape. */
export interface Way {
  readonly pair: Pair;
  readonly must: ReadonlySet<Plot>;
  readonly may: ReadonlySet<Plot>;
}

/** Two numbers, and what their region would be like. */
export class Pair implements Task {
  readonly ends: readonly Plot[];
  readonly least: number;
  readonly most: number;
  /** Undefined if they cannot share a region. */
  readonly fit: Fit | undefined;
  private foundWay: Way | undefined;
  private foundShapes: { readonly ways: Way[] | undefined } | undefined;

  constructor(
    readonly pairing: Pairing,
    readonly numbers: readonly [smaller: Bound, larger: Bound],
  ) {
    this.ends = [...new Set(numbers.map(({ site }) => pairing.plots.byCell[site]))];
    const { least = 0, most = Infinity } = (this.isAlone && pairing.limitsOf?.(numbers)) || {};
    this.least = Math.max(least, numbers[0].value + 1);
    this.most = Math.min(most, numbers[1].value - 1);
    this.fit = this.isAlone ? fitOf(this) : undefined;
  }

  /** Whether neither is joined to a third number. */
  get isAlone(): boolean {
    return this.ends.reduce((count, end) => count + this.pairing.numbersIn(end).length, 0) === 2;
  }

  blanksBeside(plot: Plot): readonly Plot[] {
    return this.pairing.blanksBeside(plot);
  }

  /** The plots that the region cannot do without, and those that it may take. */
  get way(): Way {
    const isNeeded = (plot: Plot): boolean => this.ends.includes(plot) || fitOf(this, new Set([plot])) === undefined;
    this.foundWay ??= {
      pair: this,
      must: new Set([...(this.fit?.sample ?? [])].filter(isNeeded)),
      may: this.fit?.room ?? new Set(),
    };
    return this.foundWay;
  }

  get shapes(): readonly Way[] | undefined {
    this.foundShapes ??= {
      ways:
        this.fit && shapesOf(this, this.fit, MOST_SHAPES)?.map((shape) => ({ pair: this, must: shape, may: shape })),
    };
    return this.foundShapes.ways;
  }

  /** Whether the region can still take a plot once another has taken some. */
  survives(taken: ReadonlySet<Plot>, wanted: Plot): boolean {
    if (this.fit === undefined || this.ends.some((end) => taken.has(end))) return false;
    const { sample } = this.fit;
    if (sample.has(wanted) && ![...taken].some((plot) => sample.has(plot))) return true;
    return fitOf(this, taken)?.room.has(wanted) ?? false;
  }
}

/** What a position knows of which numbers go together. */
export class Pairing {
  readonly plots: Plots;
  private readonly puzzle: Puzzle;
  private readonly numbers: Bound[][];
  private readonly blanks: (Plot[] | undefined)[] = [];
  private readonly fitting: (Pair[] | undefined)[] = [];
  private readonly pairs = new Map<number, Pair>();

  static of(position: Position): Pairing {
    return position.once(Pairing, () => new Pairing(position));
  }

  /** `limitsOf` tells what an argument has shown of a pair's area, besides what its numbers say. */
  constructor(
    position: Position,
    readonly limitsOf?: (numbers: readonly Bound[]) => Partial<Pick<Task, "least" | "most">>,
  ) {
    this.puzzle = position.puzzle;
    this.plots = Plots.of(position);
    this.numbers = this.plots.all.map(() => []);
    for (const bound of this.puzzle.clues(bounds)) this.numbers[this.plots.byCell[bound.site].index].push(bound);
  }

  numbersIn({ index }: Plot): readonly Bound[] {
    return this.numbers[index];
  }

  blanksBeside(plot: Plot): readonly Plot[] {
    const blanks = this.blanks[plot.index] ?? exitsOf(plot).filter((next) => this.numbersIn(next).length === 0);
    this.blanks[plot.index] = blanks;
    return blanks;
  }

  /** The pairs whose region can take a plot. */
  pairsAt(plot: Plot): readonly Pair[] {
    const pairs = this.fitting[plot.index] ?? this.triedAt(plot).filter(({ fit }) => fit?.room.has(plot));
    this.fitting[plot.index] = pairs;
    return pairs;
  }

  /** As premises: all that shapes the regions which can take the plots, and that keeps the others away. */
  groundsAt(plots: readonly Plot[]): Fact[] {
    const tried = [...new Set(plots.flatMap((plot) => this.triedAt(plot)))];
    const searched = new Set(tried.filter(({ isAlone }) => isAlone).flatMap(searchedFor));
    const taken = tried.flatMap(({ ends }) => ends);
    return [...this.plots.surroundings([...searched]), ...this.plots.joints([...plots, ...taken])];
  }

  /** The pairs that could take a plot on a blank board. */
  private triedAt(plot: Plot): Pair[] {
    const held = this.numbersIn(plot);
    if (held.length > 1) return [this.pairOf(held[0], held[1])];
    return chancesOf(this.puzzle)[held[0]?.site ?? plot.cells[0]].map(([smaller, larger]) =>
      this.pairOf(smaller, larger),
    );
  }

  private pairOf(one: Bound, other: Bound): Pair {
    const numbers = one.value <= other.value ? ([one, other] as const) : ([other, one] as const);
    const key = numbers[0].site * this.puzzle.grid.size + numbers[1].site;
    const pair = this.pairs.get(key) ?? new Pair(this, numbers);
    this.pairs.set(key, pair);
    return pair;
  }
}
