import type { PenpaTool } from "../codecs/penpa-tools.js";
import type { Box, Drawn, Paint, Point, Tiered } from "../drawing/shape.js";
import type { Board, MarkLayer, Marks } from "../puzzle/board.js";
import type { Direction } from "../puzzle/grid.js";
import type { Turn } from "../puzzle/motion.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Page } from "./page.js";

/** One mark that is to be drawn. Lengths are in cells. */
export interface MarkSpot {
  readonly page: Page;
  readonly board: Board;
  readonly layer: MarkLayer;
  readonly site: number;
  readonly token: string;
  readonly box: Box;
  readonly centre: Point;
  readonly paint: Paint;
}

/** `only` is a finger, a pen or the space bar, which has to reach everything that two mouse buttons do. */
export type Button = "main" | "other" | "only";

/** A player's marks. The empty token is an undecided site, and given marks never change. */
export interface Pen {
  readonly puzzle: Puzzle;
  mark(layer: MarkLayer, site: number): string;
  isGiven(layer: MarkLayer, site: number): boolean;
  setMark(layer: MarkLayer, site: number, token: string): void;
}

/** Gets each point that a drag passes, and says whether the press has become a drag. */
export type Tracker = (point: Point) => boolean;

/** One press of a pointer, from down to up. */
export interface Press {
  readonly pen: Pen;
  readonly start: Point;
  readonly button: Button;
  /** The layers that are tapped and typed in, if the genre has them. */
  readonly tapped: MarkLayer | undefined;
  readonly typed: MarkLayer | undefined;
  siteAt(layer: MarkLayer, point: Point): number;
  /** Marks a site. The first one decides: if it has the mark already, the whole drag rubs out. */
  paint(layer: MarkLayer, site: number, token: string): void;
  /** The same with the mark that a click would give the first site. */
  advance(layer: MarkLayer, site: number): void;
  /** Gives a site its next mark, as a tap does. */
  tap(layer: MarkLayer, site: number): void;
  /** Follows a drag from the middle of one cell to the next. */
  byCells(step: (from: number, to: number) => void): Tracker;
  byCorners(step: (from: Point, to: Point) => void): Tracker;
}

/** An arrow key with Shift, or with Ctrl, which `crosses` out. The cursor is on a cell or a corner. */
export interface KeyDrag {
  readonly pen: Pen;
  readonly place: "cell" | "corner";
  readonly site: number;
  readonly direction: Direction;
  readonly crosses: boolean;
  /** Gives a site the mark that a click would. */
  advance(layer: MarkLayer, site: number): void;
}

/** Lines, borders, shading and text bear on each other and on clues, so a look says if it is one of them. */
export type MarkRole = "shade" | "line" | "border" | "text";

/** All that depends on what the solver's marks look like. Each part may be left out: the empty look writes the token. */
export interface MarkLook {
  readonly role?: MarkRole;

  // Drawing.
  draw?(spot: MarkSpot): readonly Tiered[];
  /** The paint that fills the site, if any. */
  fill?(spot: MarkSpot): Paint | undefined;
  /** What shows that a site is known to be empty; by default a dot. */
  drawEmpty?(spot: MarkSpot): readonly Drawn[];
  /** Whether the marks run through the middle of a cell, so that no dot is put there. */
  covers?(board: Board, layer: MarkLayer, cell: number): boolean;
  /** How far the marks reach over the frame. */
  readonly overhang?: number;
  /** A mark in a terminal. */
  sign?(token: string, board: Board, site: number): string;
  /** The turns that leave a puzzle the same puzzle, if not all. */
  readonly turns?: readonly Turn[];

  // Input.
  /** A sentence on how the marks are entered. */
  readonly help?: string | ((layer: MarkLayer) => string);
  /**
   * Taps go through the marks, unless they are typed or only dragged. An `extra` layer is reached by tapping on, past
   * the marks of the tapped layer, and need not be filled in.
   */
  readonly entry?: "tap" | "extra" | "type" | "drag";
  /** The marks that one tap after another gives, if not the usual ones. */
  cycle?(tokens: readonly string[], button: Button): readonly string[];
  /** Takes a press over, or with undefined leaves it to the other layers. */
  drag?(press: Press, layer: MarkLayer): Tracker | undefined;
  /** Says whether it has dealt with a press that was no drag. */
  tap?(press: Press, layer: MarkLayer): boolean;
  /** Gives the number of steps that the cursor follows. */
  dragByKey?(drag: KeyDrag, layer: MarkLayer): number;
  /** A player's marks in the form of a solution, where the same one can be drawn in several ways. */
  normalise?(marks: Marks, puzzle: Puzzle, layer: MarkLayer): Marks;

  /** How the marks are entered and checked in Penpa+. */
  penpa?(page: Page, layer: MarkLayer): PenpaTool[];
}
