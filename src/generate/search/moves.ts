import { Board, type Marks } from "../../puzzle/board.js";
import { malformationOf } from "../../puzzle/genre.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { stepsApart } from "../../puzzle/shapes.js";
import { isSymmetric } from "../spares.js";
import { GRID } from "../theme.js";
import type { SolvingWorkshop } from "../workshop.js";
import { sitesAt } from "./clues.js";
import type { Drafter, Layout } from "./drafter.js";
import { withTokensAt } from "./open-clues.js";
import { mended } from "./relaxing.js";

const TRIES = 10;
const REWRITING_CONFLICTS = 40;

/** What is changed at one clue, and how many of the clues nearest to it may follow suit. */
interface Rewrite {
  readonly change: "token" | "solution" | "shift" | "shift and token";
  readonly loosened: number;
}

const REWRITES: readonly Rewrite[] = [
  ...[0, 1, 2, 4, 8].map((loosened) => ({ change: "token", loosened }) as const),
  ...[1, 3, 6].map((loosened) => ({ change: "solution", loosened }) as const),
  ...[2, 5].map((loosened) => ({ change: "shift", loosened }) as const),
  ...[0, 3].map((loosened) => ({ change: "shift and token", loosened }) as const),
];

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
    const { hasOutlines } = drafter.frames;
    const { rewriter } = drafter;
    const shifts = rewriter.shiftsClues;
    const moves: [Move, boolean][] = [
      [this.mending((frame) => frame), shaping.length + telling.length > 0 || hasOutlines || !rewriter.isActive],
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
      [(...given) => this.reread(...given), rewriter.isActive],
      ...REWRITES.map((rewrite): [Move, boolean] => [
        (layout, cells) => this.rewritten(layout, random.pick(cells), rewrite),
        rewriter.isActive && (shifts || !rewrite.change.startsWith("shift")),
      ]),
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

  /** Changes the clue nearest to a cell, mends the solution, and reads the loosened clues off it afresh. */
  private rewritten(layout: Layout, cell: number, { change, loosened }: Rewrite): Layout | undefined {
    const { rewriter, frames, sketcher } = this.drafter;
    const { solution: before } = layout;
    let frame = rewriter.frameOf(layout);
    let near = rewriter.nearest(layout, cell);
    let fresh = near.slice(0, 1);
    if (change.startsWith("shift")) {
      const shifted = frames.withClueMoved(frame, cell);
      const isChanged = (each: number): boolean => tokenAt(shifted, GRID, each) !== tokenAt(frame, GRID, each);
      fresh = frame.grid.cells.filter((each) => isChanged(each) && tokenAt(shifted, GRID, each) !== NOTHING);
      [frame, near] = [shifted, [...fresh, ...near.filter((each) => !isChanged(each))]];
    }
    if (near.length === 0) return undefined;
    const imposed = change.endsWith("token") ? fresh : [];
    const open = near.slice(imposed.length, fresh.length + loosened);
    const [given, relaxation] = rewriter.opened(
      imposed.reduce((each, site) => rewriter.retokened(each, site), frame),
      open,
      this.drafter.relaxation,
    );
    if (malformationOf(given) !== undefined) return undefined;
    const sketch = change === "solution" ? sketcher.redrawn(given, before, cell) : before;
    const solution = mended(this.workshop, given, relaxation, [sketch, before], REWRITING_CONFLICTS);
    if (solution === undefined) return undefined;
    const read = rewriter.read(given, open, solution, change === "solution" ? undefined : layout.puzzle);
    const isSame = String(read.fields[GRID]) === String(layout.puzzle.fields[GRID]);
    return isSame ? undefined : this.drafter.clued(read, solution, layout, [cell, ...fresh]);
  }

  /** Gives a clue that stays in its cell another token that the same solution keeps, as by turning an arrow. */
  private reread(layout: Layout, cells: readonly number[], rivals: readonly Marks[]): Layout | undefined {
    const { rewriter, judge } = this.drafter;
    const { frame, puzzle, solution } = layout;
    for (const site of rewriter.nearest(layout, this.workshop.random.pick(cells)).slice(0, TRIES / 2)) {
      const token = rewriter.otherReading(layout, site);
      if (token === undefined) continue;
      const [newFrame, changed] = [frame, puzzle].map((each) => withTokensAt(each, [site], () => token));
      if (this.rulesOut(changed, rivals.slice(0, 1)) && judge.passes(changed, solution))
        return { frame: newFrame, puzzle: changed, solution };
    }
    return undefined;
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
      if (!this.workshop.theme.isFree(layer, site)) continue;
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
      stepsApart(grid, cell, other) <= 1 || grid.x(other) === grid.x(cell) || grid.y(other) === grid.y(cell);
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
