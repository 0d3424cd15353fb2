import { Board, type Marks } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { isSymmetric } from "../spares.js";
import type { SolvingWorkshop } from "../workshop.js";
import { sitesAt } from "./clues.js";
import type { Drafter, Layout } from "./drafter.js";
import { distance } from "./sketch.js";

const TRIES = 10;

/** A change at one of the cells, which at best rules out the rivals, of which the newest comes first. */
export type Move = (layout: Layout, cells: readonly number[], rivals: readonly Marks[]) => Layout | undefined;

/** The small changes to a layout. Some keep its solution, and the others have the solver mend it. */
export class Moves {
  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly drafter: Drafter,
  ) {}

  /** Those that can apply to the drafter's plan. */
  all(): Move[] {
    const { drafter } = this;
    const { shaping, telling, dropped } = drafter.plan;
    const { random } = this.workshop;
    const inCells = telling.filter(({ layer }) => layer.place === "cell");
    const hasOutlines = drafter.profile.outlines.length > 0;
    const moves: [Move, boolean][] = [
      [this.mending((frame) => frame), true],
      [
        this.mending((frame, cell) => drafter.frames.withClueMoved(frame, cell)),
        shaping.length > 0 && dropped.length === 0,
      ],
      [this.mending((frame, cell) => drafter.frames.withBorderMoved(frame, cell)), hasOutlines],
      [
        (layout, cells) => drafter.imposed(layout, random.pick(inCells), random.pick(cells)),
        inCells.length > 0 && dropped.length === 0,
      ],
      [(...given) => this.retokened(...given), shaping.length + telling.length > 0],
      [(...given) => this.relocated(...given), shaping.length > 0],
      [(...given) => this.reoutlined(...given), hasOutlines],
    ];
    return moves.filter(([, applies]) => applies).map(([move]) => move);
  }

  /** The move that changes the frame at a cell and then mends the solution. */
  private mending(change: (frame: Puzzle, cell: number) => Puzzle | undefined): Move {
    return (layout, cells) => {
      const cell = this.workshop.random.pick(cells);
      const frame = change(layout.frame, cell);
      return frame && this.drafter.redrawn(layout, frame, cell);
    };
  }

  /** Moves a shaping clue to a site where the same solution keeps it. */
  private relocated(layout: Layout, cells: readonly number[], rivals: readonly Marks[]): Layout | undefined {
    const { grid, random } = this.workshop;
    for (let tries = 0; tries < TRIES; tries++) {
      const centre = random.pick(cells);
      const cell = random.pick([centre, centre, random.pick(grid.around(centre)) ?? centre]);
      const old = this.drafter.frames.clueNear(layout.frame, cell);
      if (old === undefined) return undefined;
      const { layer } = old.sort;
      const site = random.pick(sitesAt(layout.frame, old.sort, cell));
      if (site === undefined || tokenAt(layout.frame, layer.field, site) !== NOTHING) continue;
      const moved = (puzzle: Puzzle): Puzzle =>
        puzzle.withToken(layer, site, tokenAt(puzzle, layer.field, old.site)).withToken(layer, old.site, NOTHING);
      if (!this.drafter.judge.passes(moved(layout.frame), layout.solution)) continue;
      const next = this.drafter.clued(
        moved(layout.frame),
        layout.solution,
        { ...layout, puzzle: moved(layout.puzzle) },
        [cell],
      );
      if (next !== undefined && this.rulesOut(next.puzzle, rivals)) return next;
    }
    return undefined;
  }

  /** Gives a site another token that the same solution keeps. */
  private retokened(layout: Layout, cells: readonly number[], rivals: readonly Marks[]): Layout | undefined {
    const { frame, puzzle, solution } = layout;
    const { grid, random } = this.workshop;
    const cell = random.pick(cells);
    const isInLine = (other: number): boolean =>
      distance(grid, cell, other) <= 1 || grid.x(other) === grid.x(cell) || grid.y(other) === grid.y(cell);
    const spots = this.drafter.reader
      .spots(frame)
      .filter(({ sort, site }) => sort.layer.place !== "cell" || isInLine(site));
    for (const spot of spots.slice(0, TRIES / 2)) {
      const { sort, site } = spot;
      for (const token of this.drafter.reader.tokensFor(spot, new Board(frame, solution))) {
        if (token === tokenAt(puzzle, sort.layer.field, site)) continue;
        if (!this.drafter.judge.admits(puzzle, solution, sort.layer, site, token)) continue;
        const changed = puzzle.withToken(sort.layer, site, token);
        if (this.rulesOut(changed, rivals) && isSymmetric(changed, this.workshop))
          return { ...layout, puzzle: changed };
      }
    }
    return undefined;
  }

  /** Moves a region's border so that the same solution keeps the rules. */
  private reoutlined(layout: Layout, cells: readonly number[], rivals: readonly Marks[]): Layout | undefined {
    const { grid, random } = this.workshop;
    for (let tries = 0; tries < 2 * TRIES; tries++) {
      const cell = random.pick(tries < TRIES ? cells : grid.cells);
      const frame = this.drafter.frames.withBorderMoved(layout.frame, cell);
      if (frame === undefined || !this.drafter.judge.passes(frame, layout.solution)) continue;
      const next = this.drafter.clued(frame, layout.solution, layout, grid.cells);
      if (next !== undefined && this.rulesOut(next.puzzle, rivals.slice(tries < TRIES ? 0 : 1))) return next;
    }
    return undefined;
  }

  private rulesOut(puzzle: Puzzle, rivals: readonly Marks[]): boolean {
    return rivals.every((rival) => !this.drafter.judge.passes(puzzle, rival));
  }
}
