import type { Layout } from "../../drawing/layout.js";
import { type Box, centreOf, type Drawn, grown, moved, rect, type Shape, type Tier } from "../../drawing/shape.js";
import { Board, type Marks, UNDECIDED } from "../../puzzle/board.js";
import { grouped } from "../../puzzle/grouped.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { isLink } from "../../puzzle/lattice.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import { markShapes } from "../marks.js";
import type { Palette } from "../palette.js";
import { svgElements } from "../svg.js";
import { madeMarkShapes, noteShapes, scaled } from "../working-marks.js";
import { badgeShapes, chessboardCorners, darkCells, labelShapes, outlineShapes } from "./annotations.js";
import type { Diagram } from "./diagram.js";
import {
  alongStretches,
  layerNamed,
  placed,
  type Spot,
  type SpotMark,
  type SpotNote,
  type Standing,
  spotKey,
  withMarks,
} from "./standing.js";

/** A colour for lines and text, and one to shade a cell with. */
export interface Ink {
  readonly line: string;
  readonly fill: string;
}

/** The colours of an argument. Any CSS colour will do. */
export interface Inks {
  readonly palette: Partial<Palette>;
  readonly looked: string;
  readonly clue: string;
  readonly breaks: string;
  readonly label: string;
  readonly settled: Ink;
  readonly supposed: Ink;
  readonly groups: readonly string[];
}

/** SVG elements to go over the fills of a grid, over its marks, and over everything. */
export interface Overlay {
  readonly fill: string;
  readonly mark: string;
  readonly over: string;
  /** The keys of the spots that it writes on, whose own notes must be left out. */
  readonly covered: ReadonlySet<string>;
}

/** The dot or cross of an empty site is too small to notice in another colour. */
const EMPTY_SCALE = 1.5;

/** Draws marks, notes and arguments on one puzzle, as SVG. */
export class Painter {
  private readonly start: Marks;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly layout: Layout,
    private readonly inks: Inks,
  ) {
    this.start = Board.start(puzzle).marks;
  }

  /** The marks and notes so far, but for the notes that are `covered`. */
  standingShapes({ marks, notes }: Standing, covered: ReadonlySet<string> = new Set()): Shape[] {
    const { puzzle, layout } = this;
    const board = new Board(puzzle, marks);
    const made = puzzle.genre.answer.layers.flatMap((layer) =>
      marks[layer.name].flatMap((_, site) =>
        (this.start[layer.name][site] === UNDECIDED ? madeMarkShapes : markShapes)(layout, board, layer, site),
      ),
    );
    const pencilled = this.pencilled(notes.filter((note) => !covered.has(spotKey(note))));
    return [...made, ...pencilled.map((shape): Shape => ({ ...shape, tier: "mark" }))];
  }

  /** One tier of marks that are not made yet, on top of those that are. */
  added(marks: Marks, added: readonly SpotMark[], ink: Ink, tier: Tier): string {
    const { puzzle, layout } = this;
    const board = new Board(puzzle, withMarks(puzzle, marks, added));
    const shapes = alongStretches(puzzle, placed(added)).flatMap((mark) => {
      if (marks[mark.layer][mark.site] === mark.token) return [];
      const own = madeMarkShapes(layout, board, layerNamed(puzzle, mark.layer), mark.site);
      return mark.token === NOTHING ? own.map((shape) => scaled(shape, EMPTY_SCALE, centreOf(this.boxOf(mark)))) : own;
    });
    const shown = shapes.filter((shape) => shape.tier === tier);
    return this.inColour(shown, tier === "fill" ? ink.fill : ink.line);
  }

  overlay({ marks, notes }: Standing, diagram: Diagram): Overlay {
    const { puzzle, inks } = this;
    const supposed = diagram.supposed ?? [];
    // Where the opposite is supposed, the conclusion is only framed.
    const imagined = this.keysOf(placed(supposed));
    const settled = (diagram.marks ?? []).filter((mark) => !imagined.has(spotKey(mark)));
    const written = this.keysOf(placed([...supposed, ...settled]));
    const unwritten = (some: readonly SpotNote[] = []): SpotNote[] => {
      const free = alongStretches(puzzle, some).filter((note) => !written.has(spotKey(note)));
      for (const note of free) written.add(spotKey(note));
      return free;
    };
    const before = new Map([...notes, ...(diagram.candidates ?? [])].map((note) => [spotKey(note), note.tokens]));
    const left = unwritten(diagram.notes).map((note) => this.struckFrom(before.get(spotKey(note)) ?? [], note));
    const ruledOut = (some: readonly SpotMark[]): SpotNote[] => unwritten(this.struckOnly(some, before));
    const pencil =
      this.inColour(this.pencilled([...left, ...ruledOut(settled)]), inks.settled.line) +
      this.inColour(this.pencilled(ruledOut(supposed)), inks.supposed.line) +
      this.inColour(this.pencilled(unwritten(diagram.candidates)), inks.label);
    const marksOn = (tier: Tier): string =>
      this.added(marks, supposed, inks.supposed, tier) + this.added(marks, settled, inks.settled, tier);
    return {
      fill: this.tints(diagram) + marksOn("fill"),
      mark: marksOn("mark") + pencil,
      over: this.outlines(diagram) + this.signs(diagram),
      covered: written,
    };
  }

  clueBoxes({ clues = [] }: Diagram): Box[] {
    return clues.flatMap(({ field, site }) => this.layout.clues[field]?.[site] ?? []);
  }

  boxOf({ layer, site }: Spot): Box {
    return this.layout.marks[layer][site];
  }

  private keysOf(spots: readonly Spot[]): Set<string> {
    return new Set(alongStretches(this.puzzle, spots).map(spotKey));
  }

  private cellBoxes(cells: readonly number[] = []): Box[] {
    return [...new Set(cells)].flatMap((cell) => this.layout.cells[cell] ?? []);
  }

  private inColour(shapes: readonly Drawn[], colour: string): string {
    const { palette, breaks } = this.inks;
    const colours = { ...palette, mark: colour, ink: colour, shade: colour, error: breaks };
    return shapes.length === 0 ? "" : svgElements(shapes, colours);
  }

  /** What was there before, with all that is not left crossed out. */
  private struckFrom(before: readonly string[], left: SpotNote): SpotNote & { struck: string[] } {
    const struck = before.filter((token) => !left.tokens.includes(token));
    const order = layerNamed(this.puzzle, left.layer).tokens(this.puzzle);
    return { ...left, tokens: [...left.tokens, ...struck].sort((a, b) => order.indexOf(a) - order.indexOf(b)), struck };
  }

  private struckOnly(marks: readonly SpotMark[], before: ReadonlyMap<string, readonly string[]>): SpotNote[] {
    const ruledOut = marks.filter((mark) => mark.ruledOut);
    return [...grouped(ruledOut, spotKey)].map(([key, group]) => {
      const gone = [...new Set(group.map(({ token }) => token))];
      const tokens = (before.get(key) ?? []).filter((token) => !gone.includes(token));
      return this.struckFrom(gone, { ...group[0], tokens });
    });
  }

  private pencilled(notes: readonly (SpotNote & { struck?: string[] })[]): Drawn[] {
    const { puzzle, layout } = this;
    return onePerStretch(puzzle, notes).flatMap((note) =>
      noteShapes(puzzle, layout, { ...note, layer: layerNamed(puzzle, note.layer) }),
    );
  }

  /** The marks that it rests on are tinted twice. */
  private tints(diagram: Diagram): string {
    const { puzzle, layout, inks } = this;
    const tint = (name: string, boxes: readonly Box[], colour: string, opacity: number): string => {
      const shapes = boxes.map((box) => rect(box, { fill: "mark" }));
      return boxes.length === 0
        ? ""
        : `<g class="gw-${name}" opacity="${opacity}">${this.inColour(shapes, colour)}</g>`;
    };
    const premises = alongStretches(puzzle, diagram.restsOn ?? []).map((mark) => this.boxOf(mark));
    const looked = [...this.cellBoxes(diagram.cells), ...this.clueBoxes(diagram)];
    const isChessboard = diagram.chessboard === "cells";
    return (
      (isChessboard
        ? tint("chessboard", darkCells(puzzle.grid, layout), inks.label, 0.25)
        : tint("looked", looked, inks.looked, 0.26) + tint("premises", premises, inks.looked, 0.3)) +
      tint("breaks", this.cellBoxes(diagram.breaks), inks.breaks, 0.16)
    );
  }

  private outlines(diagram: Diagram): string {
    const { puzzle, inks } = this;
    const { groups = [], marks = [], notes = [] } = diagram;
    const clues = this.clueBoxes(diagram).map((box) => rect(grown(box, -0.05), { stroke: "mark", weight: 0.05 }));
    const aims = alongStretches<Spot>(puzzle, [...marks, ...notes])
      .filter(({ layer }) => !isLink(layerNamed(puzzle, layer).place))
      .map((spot) =>
        rect(grown(this.boxOf(spot), -0.06), { stroke: "mark", weight: 0.06, dashed: true, ends: "flat" }),
      );
    const outlined = groups.map((cells, index) =>
      this.inColour(
        outlineShapes(this.cellBoxes(cells), 0.09 + 0.05 * (index % 2)),
        inks.groups[index % inks.groups.length],
      ),
    );
    return (
      this.inColour(clues, inks.clue) +
      outlined.join("") +
      this.inColour(outlineShapes(this.cellBoxes(diagram.breaks), 0.01), inks.breaks) +
      this.inColour(aims, inks.settled.line)
    );
  }

  /** The place that breaks carries an exclamation mark, so that it does not rest on colour. */
  private signs({ chessboard, labels = [], links = [], breaks }: Diagram): string {
    const { puzzle, layout, inks } = this;
    const corners = chessboard === "corners" ? chessboardCorners(puzzle.grid, layout) : [];
    const written = labels.flatMap(({ cell, label }) =>
      this.cellBoxes([cell]).flatMap((box) => labelShapes(box, label)),
    );
    const numbers = links.flatMap((marks, at) =>
      onePerStretch(puzzle, alongStretches(puzzle, placed(marks))).flatMap((mark) => {
        const inset = isLink(layerNamed(puzzle, mark.layer).place) ? 0.02 : 0.2;
        return badgeShapes(moved(this.boxOf(mark), inset, inset), String(at + 1));
      }),
    );
    const alarm = this.cellBoxes(breaks?.slice(0, 1)).flatMap((box) => badgeShapes(moved(box, 0.88, 0.12), "!"));
    return (
      this.inColour([...corners, ...written], inks.label) +
      this.inColour(numbers, inks.supposed.line) +
      this.inColour(alarm, inks.breaks)
    );
  }
}
