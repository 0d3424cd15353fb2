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
import { drawnRegions } from "../../rules/regions.js";
import { differingCells } from "../differences.js";
import { isSymmetric } from "../spares.js";
import type { SolvingWorkshop } from "../workshop.js";
import { ClueReader } from "./clues.js";
import { Frames } from "./frames.js";
import type { Judge } from "./judge.js";
import type { Plan } from "./plans.js";
import type { ClueSort, Profile } from "./profile.js";
import { mended, type Relaxation } from "./relaxing.js";
import { distance, Sketcher } from "./sketch.js";
import { hasNumber } from "./vocabulary.js";

const FIRST_CONFLICTS = 500;
const MOVE_CONFLICTS = 150;
const FRAMES = 5;
const CLEARED_RADIUS = 2;
/** The share of the shaping clues that may show one number. */
const MOST_ALIKE = 0.28;
const SAMPLES = 3;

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
  readonly frames: Frames;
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
    this.frames = new Frames(workshop, profile, plan);
    this.sketcher = new Sketcher(workshop, hints, profile.example);
    const unsettled = plan.shaping.filter(({ tokens, blank }) => blank === undefined && tokens.some(hasNumber));
    const isMuted = (scope: Scope): boolean => unsettled.some(({ layer }) => layer === scope.layer);
    this.relaxation = { dropped: plan.dropped, isMuted: unsettled.length > 0 ? isMuted : undefined };
  }

  first(): Layout | undefined {
    const { profile, plan } = this;
    const isLaidFirst = plan.dropped.length === 0 && plan.shaping.length + profile.outlines.length > 0;
    let frame = this.frames.fresh();
    let solution = this.sampled(frame);
    for (let tries = 1; isLaidFirst && solution === undefined && tries <= FRAMES; tries++) {
      frame = tries < FRAMES ? this.frames.fresh() : this.frames.solvable(frame, this.relaxation);
      solution = this.sampled(frame);
    }
    return solution && this.clued(plan.dropped.length > 0 ? this.withAreas(frame, solution) : frame, solution);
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

  /** The layout of a solution, with the frame fitted to it. Only the clues near a change from `before` are read afresh. */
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
}
