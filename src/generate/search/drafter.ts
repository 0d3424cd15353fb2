import { border } from "../../puzzle/answers.js";
import { Board, type Marks } from "../../puzzle/board.js";
import { malformationOf } from "../../puzzle/genre.js";
import { range } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import type { SearchHints } from "../../puzzle/recipe.js";
import type { Scope } from "../../puzzle/rule.js";
import { orbit } from "../../puzzle/symmetry.js";
import { scattered } from "../../recipes/growth.js";
import { type Partition, partition, repartitioned } from "../../recipes/partitions.js";
import { drawnRegions } from "../../rules/regions.js";
import { differingCells } from "../differences.js";
import { isSymmetric } from "../spares.js";
import type { SolvingWorkshop } from "../workshop.js";
import { ClueReader, sitesAt } from "./clues.js";
import type { Judge } from "./judge.js";
import type { Plan } from "./plans.js";
import type { ClueSort, Outline, Profile } from "./profile.js";
import { distance, Sketcher } from "./sketch.js";
import { mended, type Relaxation } from "./solving.js";
import { hasNumber } from "./vocabulary.js";

const FIRST_CONFLICTS = 1000;
const MOVE_CONFLICTS = 150;
const SAMPLES = 3;
const TRIES = 10;

/** A solution with its clues. */
export interface Layout {
  /** The regions and the shaping clues, without their numbers where they can do without. */
  readonly frame: Puzzle;
  /** The frame with all the clues that the solution keeps. */
  readonly puzzle: Puzzle;
  readonly solution: Marks;
}

/** A change at one of the cells, which at best rules the rival out. */
export type Move = (layout: Layout, cells: readonly number[], rival?: Marks) => Layout | undefined;

/** Makes the first layout of a plan, and the changes to it. Every layout's solution keeps the rules. */
export class Drafter {
  private readonly reader: ClueReader;
  private readonly sketcher: Sketcher;
  private readonly relaxation: Relaxation;

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly profile: Profile,
    hints: SearchHints,
    private readonly judge: Judge,
    readonly plan: Plan,
  ) {
    this.reader = new ClueReader(workshop, judge, plan.shaping, plan.telling);
    this.sketcher = new Sketcher(workshop, hints, profile.example);
    const unsettled = plan.shaping.filter(({ tokens, blank }) => blank === undefined && tokens.some(hasNumber));
    const isMuted = (scope: Scope): boolean => unsettled.some(({ layer }) => layer === scope.layer);
    this.relaxation = { dropped: plan.dropped, isMuted: unsettled.length > 0 ? isMuted : undefined };
  }

  first(): Layout | undefined {
    const { workshop, profile, plan, sketcher } = this;
    let frame = profile.bare;
    for (const outline of profile.outlines)
      frame = this.outlined(frame, outline, partition(workshop, this.styleOf(outline)));
    if (plan.dropped.length === 0) frame = this.scatter(frame);
    if (malformationOf(frame) !== undefined) return undefined;
    let best: Marks | undefined;
    for (let tries = 0; tries < SAMPLES && (best === undefined || sketcher.imbalance(best) > 0); tries++) {
      const marks = mended(workshop, frame, this.relaxation, [sketcher.fresh(frame)], FIRST_CONFLICTS);
      if (marks === undefined) break;
      if (best === undefined || sketcher.imbalance(marks) < sketcher.imbalance(best)) best = marks;
    }
    return best && this.clued(plan.dropped.length > 0 ? this.withAreas(frame, best) : frame, best);
  }

  /** The moves that can apply, each with a weight. */
  moves(): [Move, number][] {
    const { plan, profile } = this;
    const moves: [Move, boolean][] = [
      [(layout, cells) => this.redrawn(layout, layout.frame, this.workshop.random.pick(cells)), true],
      [(...given) => this.retokened(...given), plan.shaping.length + plan.telling.length > 0],
      [(...given) => this.relocated(...given), plan.shaping.length > 0],
      [(layout, cells) => this.relaid(layout, cells), plan.shaping.length > 0 && plan.dropped.length === 0],
      [(...given) => this.reoutlined(...given), profile.outlines.length > 0],
      [(layout, cells) => this.redivided(layout, cells), profile.outlines.length > 0],
    ];
    return moves.flatMap(([move, applies]) => (applies ? [[move, 1]] : []));
  }

  /** How far a layout is from what a setter would print, in sites. */
  ugliness({ frame, solution }: Layout): number {
    const { shaping, share } = this.plan;
    const clues = frame.clues(shaping.map(({ layer }) => layer)).length;
    return 3 * Math.max(0, clues - 1.1 * share * frame.grid.size) + this.sketcher.imbalance(solution);
  }

  private styleOf({ styles }: Outline) {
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

  private clued(rough: Puzzle, solution: Marks, before?: Layout, focus: readonly number[] = []): Layout | undefined {
    const { workshop, reader } = this;
    const frame = reader.fitted(rough, solution);
    if (frame === undefined || !isSymmetric(frame, workshop)) return undefined;
    if (before === undefined) return { frame, solution, puzzle: reader.revealed(frame, solution) };
    const changed = [...focus, ...differingCells(new Board(frame, solution), before.solution)];
    if (changed.length === 0) return undefined;
    const isStale = (cell: number): boolean => changed.some((other) => distance(frame.grid, cell, other) <= 1);
    return { frame, solution, puzzle: reader.revealed(frame, solution, { puzzle: before.puzzle, isStale }) };
  }

  /** Another solution, for a frame that may have changed, that is like the last but round a cell. */
  private redrawn(layout: Layout, frame: Puzzle, cell: number): Layout | undefined {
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

  private withoutShaping({ grid }: Puzzle): Record<string, string[]> {
    const empty = ({ layer }: ClueSort): string[] => range(siteCount(grid, layer)).map(() => NOTHING);
    return Object.fromEntries(this.plan.shaping.map((sort) => [sort.layer.field, empty(sort)]));
  }

  /** Adds a shaping clue, takes one out or moves one, and mends the solution. */
  private relaid(layout: Layout, cells: readonly number[]): Layout | undefined {
    const { grid, random } = this.workshop;
    const centre = random.pick(cells);
    const cell = random.pick([centre, centre, centre, ...grid.neighbours[centre]]);
    const sort = this.someSort();
    const site = random.pick(sitesAt(layout.frame, sort, cell));
    const old = this.clueNear(layout.frame, cell);
    const kind = random.next();
    let { frame } = layout;
    if (old !== undefined && kind < 0.55) frame = this.laid(frame, old.sort, old.site, false);
    if (site !== undefined && kind > 0.1) frame = this.laid(frame, sort, site, true);
    return this.redrawn(layout, frame, cell);
  }

  private clueNear(frame: Puzzle, cell: number): { sort: ClueSort; site: number } | undefined {
    const { grid, random } = this.workshop;
    const clues = this.plan.shaping.flatMap((sort) =>
      frame
        .clues(sort.layer)
        .map(({ site, cells }) => ({ sort, site, far: distance(grid, cells[0], cell) + 2 * random.next() })),
    );
    return clues.sort((a, b) => a.far - b.far)[0];
  }

  /** Moves a shaping clue to a site where the same solution keeps it. */
  private relocated(layout: Layout, cells: readonly number[], rival?: Marks): Layout | undefined {
    const { grid, random } = this.workshop;
    for (let tries = 0; tries < TRIES; tries++) {
      const centre = random.pick(cells);
      const cell = random.pick([centre, centre, random.pick(grid.around(centre)) ?? centre]);
      const old = this.clueNear(layout.frame, cell);
      if (old === undefined) return undefined;
      const { layer } = old.sort;
      const site = random.pick(sitesAt(layout.frame, old.sort, cell));
      if (site === undefined || tokenAt(layout.frame, layer.field, site) !== NOTHING) continue;
      const moved = (puzzle: Puzzle): Puzzle =>
        puzzle.withToken(layer, site, tokenAt(puzzle, layer.field, old.site)).withToken(layer, old.site, NOTHING);
      if (!this.judge.passes(moved(layout.frame), layout.solution)) continue;
      const next = this.clued(moved(layout.frame), layout.solution, { ...layout, puzzle: moved(layout.puzzle) }, [
        cell,
      ]);
      if (next !== undefined && this.rulesOut(next.puzzle, rival)) return next;
    }
    return undefined;
  }

  /** Gives a site another token that the same solution keeps. */
  private retokened(layout: Layout, cells: readonly number[], rival?: Marks): Layout | undefined {
    const { frame, puzzle, solution } = layout;
    const { grid, random } = this.workshop;
    const cell = random.pick(cells);
    const isInLine = (other: number): boolean =>
      distance(grid, cell, other) <= 1 || grid.x(other) === grid.x(cell) || grid.y(other) === grid.y(cell);
    const spots = this.reader.spots(frame).filter(({ sort, site }) => sort.layer.place !== "cell" || isInLine(site));
    for (const spot of spots.slice(0, TRIES / 2)) {
      const { sort, site } = spot;
      for (const token of this.reader.tokensFor(spot, new Board(frame, solution))) {
        if (token === tokenAt(puzzle, sort.layer.field, site)) continue;
        if (!this.judge.admits(puzzle, solution, sort.layer, site, token)) continue;
        const changed = puzzle.withToken(sort.layer, site, token);
        if (this.rulesOut(changed, rival) && isSymmetric(changed, this.workshop)) return { ...layout, puzzle: changed };
      }
    }
    return undefined;
  }

  private withBorderMoved(frame: Puzzle, cell: number): Puzzle | undefined {
    const outline = this.workshop.random.pick(this.profile.outlines);
    const before = frame.fields[outline.layer.field].map(Number);
    const labels = repartitioned(this.workshop, before, this.styleOf(outline), cell);
    return labels && this.outlined(frame, outline, labels);
  }

  /** Moves a region's border so that the same solution keeps the rules. */
  private reoutlined(layout: Layout, cells: readonly number[], rival?: Marks): Layout | undefined {
    const { grid, random } = this.workshop;
    for (let tries = 0; tries < 2 * TRIES; tries++) {
      const cell = random.pick(tries < TRIES ? cells : grid.cells);
      const frame = this.withBorderMoved(layout.frame, cell);
      if (frame === undefined || !this.judge.passes(frame, layout.solution)) continue;
      const next = this.clued(frame, layout.solution, layout, grid.cells);
      if (next !== undefined && (tries >= TRIES || this.rulesOut(next.puzzle, rival))) return next;
    }
    return undefined;
  }

  /** Moves a region's border, and mends the solution. */
  private redivided(layout: Layout, cells: readonly number[]): Layout | undefined {
    const cell = this.workshop.random.pick(cells);
    const frame = this.withBorderMoved(layout.frame, cell);
    return frame && this.redrawn(layout, frame, cell);
  }

  private rulesOut(puzzle: Puzzle, rival?: Marks): boolean {
    return rival === undefined || this.judge.breaches(puzzle, rival, 0).length > 0;
  }
}
