import { border } from "../../puzzle/answers.js";
import { Board, type Marks } from "../../puzzle/board.js";
import { malformationOf } from "../../puzzle/genre.js";
import { range } from "../../puzzle/grid.js";
import { grouped } from "../../puzzle/grouped.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import type { SearchHints } from "../../puzzle/recipe.js";
import type { Scope } from "../../puzzle/rule.js";
import { orbit } from "../../puzzle/symmetry.js";
import { scattered } from "../../recipes/growth.js";
import { type Partition, type PartitionStyle, partition, repartitioned } from "../../recipes/partitions.js";
import { drawnRegions } from "../../rules/regions.js";
import { differingCells } from "../differences.js";
import { isSymmetric } from "../spares.js";
import type { SolvingWorkshop } from "../workshop.js";
import { ClueReader, sitesAt } from "./clues.js";
import type { Judge } from "./judge.js";
import type { Plan } from "./plans.js";
import type { ClueSort, Outline, Profile } from "./profile.js";
import { clashingCells, mended, type Relaxation } from "./relaxing.js";
import { distance, Sketcher } from "./sketch.js";
import { hasNumber } from "./vocabulary.js";

const FIRST_CONFLICTS = 500;
const MOVE_CONFLICTS = 150;
const FRAMES = 5;
const CLEARED_RADIUS = 2;
/** The share of the shaping clues that may show one number. */
const MOST_ALIKE = 0.28;
const SAMPLES = 3;
const RESAMPLINGS_PER_CELL = 1;

/** A solution with its clues. */
export interface Layout {
  /** The regions and the shaping clues, without their numbers where they can do without. */
  readonly frame: Puzzle;
  /** The frame with all the clues that the solution keeps. */
  readonly puzzle: Puzzle;
  readonly solution: Marks;
}

/** Makes the layouts of a plan. Every layout's solution keeps the rules. */
export class Drafter {
  readonly reader: ClueReader;
  private readonly sketcher: Sketcher;
  private readonly relaxation: Relaxation;

  constructor(
    private readonly workshop: SolvingWorkshop,
    readonly profile: Profile,
    hints: SearchHints,
    readonly judge: Judge,
    readonly plan: Plan,
  ) {
    this.reader = new ClueReader(workshop, judge, plan.shaping, plan.telling);
    this.sketcher = new Sketcher(workshop, hints, profile.example);
    const unsettled = plan.shaping.filter(({ tokens, blank }) => blank === undefined && tokens.some(hasNumber));
    const isMuted = (scope: Scope): boolean => unsettled.some(({ layer }) => layer === scope.layer);
    this.relaxation = { dropped: plan.dropped, isMuted: unsettled.length > 0 ? isMuted : undefined };
  }

  first(): Layout | undefined {
    const { profile, plan } = this;
    const isLaidFirst = plan.dropped.length === 0 && plan.shaping.length + profile.outlines.length > 0;
    let frame = this.randomFrame();
    let solution = this.sampled(frame);
    for (let tries = 1; isLaidFirst && solution === undefined && tries <= FRAMES; tries++) {
      frame = tries < FRAMES ? this.randomFrame() : this.solvable(frame);
      solution = this.sampled(frame);
    }
    return solution && this.clued(plan.dropped.length > 0 ? this.withAreas(frame, solution) : frame, solution);
  }

  private randomFrame(): Puzzle {
    const { workshop, profile, plan } = this;
    const frame = profile.outlines.reduce(
      (puzzle, outline) => this.outlined(puzzle, outline, partition(workshop, this.styleOf(outline))),
      profile.bare,
    );
    return plan.dropped.length === 0 ? this.scatter(frame) : frame;
  }

  /** The best balanced of a few solutions. */
  private sampled(frame: Puzzle): Marks | undefined {
    const { workshop, sketcher } = this;
    if (malformationOf(frame) !== undefined) return undefined;
    let best: Marks | undefined;
    for (let tries = 0; tries < SAMPLES && (best === undefined || sketcher.imbalance(best) > 0); tries++) {
      const marks = mended(workshop, frame, this.relaxation, [sketcher.fresh(frame)], FIRST_CONFLICTS);
      if (marks === undefined) break;
      if (best === undefined || sketcher.imbalance(marks) < sketcher.imbalance(best)) best = marks;
    }
    return best;
  }

  /** How far a layout is from what a setter would print, in sites. */
  ugliness(layout: Layout): number {
    const { shaping, share } = this.plan;
    const count = layout.frame.clues(shaping.map(({ layer }) => layer)).length;
    const wanted = shaping.length > 0 ? share * layout.frame.grid.size : 0;
    const crowding = Math.max(0, count - 1.1 * wanted, (0.7 * wanted - count) / 3);
    const monotony = Math.max(0, this.mostAlike(layout).length - Math.max(1, MOST_ALIKE * count));
    return 3 * (crowding + monotony) + this.sketcher.imbalance(layout.solution);
  }

  /** The cells of the shaping clues that show the commonest number. */
  mostAlike({ puzzle }: Layout): number[] {
    const clues = puzzle.clues(this.plan.shaping.map(({ layer }) => layer)).filter(({ token }) => hasNumber(token));
    const groups = [...grouped(clues, ({ token }) => token).values()];
    return (groups.sort((a, b) => b.length - a.length)[0] ?? []).map(({ cells }) => cells[0]);
  }

  private styleOf({ styles }: Outline): PartitionStyle {
    return styles[this.plan.style % styles.length];
  }

  private outlined(frame: Puzzle, { layer }: Outline, labels: Partition): Puzzle {
    const order = [...new Set(labels)];
    return frame.withFields({ [layer.field]: labels.map((label) => String(order.indexOf(label) + 1)) });
  }

  /** A shaping clue in a cell and its images, or none. */
  private laid(frame: Puzzle, sort: ClueSort, site: number, isClue: boolean): Puzzle {
    const { grid, random, symmetry } = this.workshop;
    const { layer, blank, shown, tokens } = sort;
    const token = (): string => (isClue ? (blank ?? random.pick(shown.length > 0 ? shown : tokens)) : NOTHING);
    const sites = layer.field === "grid" ? orbit(grid, symmetry, site) : [site];
    return sites.reduce((puzzle, each) => puzzle.withToken(layer, each, token()), frame);
  }

  private someSort(): ClueSort {
    const { shaping } = this.plan;
    const weighted = shaping.flatMap((sort) => sort.shown.map(() => sort));
    return this.workshop.random.pick(weighted.length > 0 ? weighted : shaping);
  }

  private scatter(start: Puzzle): Puzzle {
    const { workshop, plan } = this;
    const { grid, random } = workshop;
    if (plan.shaping.length === 0) return start;
    const count = plan.share * grid.size * (plan.share < 1 ? 0.7 + 0.3 * random.next() : 1);
    const cells = plan.share < 0.35 ? [...scattered(workshop, count)] : random.shuffled(grid.cells).slice(0, count);
    return cells.reduce((frame, cell) => {
      const sort = this.someSort();
      const site = sort.layer.place === "cell" ? cell : random.below(siteCount(grid, sort.layer));
      return this.laid(frame, sort, site, true);
    }, start);
  }

  /** A checker may name one fault at a time, so the commonest need is met unasked: each region holds its area. */
  private withAreas(frame: Puzzle, marks: Marks): Puzzle {
    const sort = this.plan.shaping.find(({ layer, tokens }) => layer.place === "cell" && tokens.some(hasNumber));
    if (sort === undefined || marks[border.name] === undefined) return frame;
    const { layer, blank } = sort;
    const guess = drawnRegions(new Board(frame, marks)).all.reduce((puzzle, cells) => {
      const held = cells.filter((cell) => tokenAt(frame, layer.field, cell) !== NOTHING);
      const cleared = held.reduce((less, cell) => less.withToken(layer, cell, NOTHING), puzzle);
      const site = this.workshop.random.pick(held.length > 0 ? held : cells);
      return cleared.withToken(layer, site, blank ?? String(cells.length));
    }, frame);
    return this.judge.passes(guess, marks) ? guess : frame;
  }

  clued(rough: Puzzle, solution: Marks, before?: Layout, focus: readonly number[] = []): Layout | undefined {
    const { workshop, reader } = this;
    const frame = reader.fitted(rough, solution);
    if (frame === undefined || !isSymmetric(frame, workshop)) return undefined;
    if (before === undefined) return { frame, solution, puzzle: reader.revealed(frame, solution) };
    const changed = [...focus, ...differingCells(new Board(frame, solution), before.solution)];
    if (changed.length === 0) return undefined;
    const images = changed.flatMap((cell) => orbit(frame.grid, workshop.symmetry, cell % frame.grid.size));
    const isStale = (cell: number): boolean => images.some((other) => distance(frame.grid, cell, other) <= 1);
    return { frame, solution, puzzle: reader.revealed(frame, solution, { puzzle: before.puzzle, isStale }) };
  }

  /** Another solution, for a frame that may have changed, that is like the last but round a cell. */
  redrawn(layout: Layout, frame: Puzzle, cell: number): Layout | undefined {
    const isSame = frame === layout.frame;
    const sketch = isSame ? this.sketcher.redrawn(frame, layout.solution, cell) : layout.solution;
    const follows = this.plan.dropped.length > 0;
    const given = follows ? frame.withFields(this.withoutShaping(frame)) : frame;
    if (malformationOf(given) !== undefined) return undefined;
    const solution = mended(this.workshop, given, this.relaxation, [sketch, layout.solution], MOVE_CONFLICTS);
    return (
      solution && this.clued(follows ? this.withAreas(frame, solution) : frame, solution, layout, isSame ? [] : [cell])
    );
  }

  /** Puts a telling clue in a cell and its images, clears those nearby, and mends the solution to keep it. */
  imposed(layout: Layout, sort: ClueSort, cell: number): Layout | undefined {
    const { grid, random, symmetry } = this.workshop;
    const { layer, shown, tokens } = sort;
    const { frame, solution: before } = layout;
    const cells = orbit(grid, symmetry, cell);
    const isNear = (other: number): boolean => cells.some((each) => distance(grid, each, other) <= CLEARED_RADIUS);
    const field = grid.cells.map((other) => {
      const held = tokenAt(layout.puzzle, layer.field, other);
      if (!cells.includes(other)) return isNear(other) ? tokenAt(frame, layer.field, other) : held;
      return held !== NOTHING && other !== cell
        ? held
        : random.pick(shown.length > 0 ? [...shown, random.pick(tokens)] : tokens);
    });
    const given = frame.withFields({ [layer.field]: field });
    if (malformationOf(given) !== undefined) return undefined;
    const solution = mended(this.workshop, given, this.relaxation, [before], MOVE_CONFLICTS);
    return solution && this.clued(frame, solution, layout, cells);
  }

  private withoutShaping({ grid }: Puzzle): Record<string, string[]> {
    const empty = ({ layer }: ClueSort): string[] => range(siteCount(grid, layer)).map(() => NOTHING);
    return Object.fromEntries(this.plan.shaping.map((sort) => [sort.layer.field, empty(sort)]));
  }

  /** Adds a shaping clue at the cell or beside it, takes one out or moves one. */
  withClueMoved(frame: Puzzle, centre: number): Puzzle {
    const { grid, random } = this.workshop;
    const cell = random.pick([centre, centre, centre, ...grid.neighbours[centre]]);
    const sort = this.someSort();
    const site = random.pick(sitesAt(frame, sort, cell));
    const old = this.clueNear(frame, cell);
    const kind = random.next();
    const less = old !== undefined && kind < 0.6 ? this.laid(frame, old.sort, old.site, false) : frame;
    return site !== undefined && kind > 0.2 ? this.laid(less, sort, site, true) : less;
  }

  /** Changes a frame with no solution where its rules clash, until they clash no more. */
  private solvable(start: Puzzle): Puzzle {
    const { workshop, profile, plan } = this;
    const { random, grid } = workshop;
    let frame = start;
    for (let tries = 0; tries < grid.size * RESAMPLINGS_PER_CELL && malformationOf(frame) === undefined; tries++) {
      const cells = clashingCells(workshop, frame, this.relaxation, MOVE_CONFLICTS);
      if (cells.length === 0) break;
      for (let [left, picks] = [random.between(1, 3), 0]; left > 0 && picks < cells.length; picks++) {
        const cell = random.pick(cells);
        const movesBorder = profile.outlines.length > 0 && (plan.shaping.length === 0 || random.chance(0.5));
        const changed = movesBorder ? this.withBorderMoved(frame, cell) : this.withClueMoved(frame, cell);
        if (changed !== undefined && malformationOf(changed) === undefined)
          [frame, left] = [changed, left - (movesBorder ? 1 : 2)];
      }
    }
    return frame;
  }

  clueNear(frame: Puzzle, cell: number): { sort: ClueSort; site: number } | undefined {
    const { grid, random } = this.workshop;
    const clues = this.plan.shaping.flatMap((sort) =>
      frame
        .clues(sort.layer)
        .map(({ site, cells }) => ({ sort, site, far: distance(grid, cells[0], cell) + 2 * random.next() })),
    );
    return clues.sort((a, b) => a.far - b.far)[0];
  }

  withBorderMoved(frame: Puzzle, cell: number): Puzzle | undefined {
    const outline = this.workshop.random.pick(this.profile.outlines);
    const before = frame.fields[outline.layer.field].map(Number);
    const labels = repartitioned(this.workshop, before, this.styleOf(outline), cell);
    return labels && this.outlined(frame, outline, labels);
  }
}
