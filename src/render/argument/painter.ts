import type { Layout } from "../../drawing/layout.js";
import {
  type Box,
  centreOf,
  circle,
  type Drawn,
  grown,
  line,
  moved,
  rect,
  type Shape,
  type Tier,
} from "../../drawing/shape.js";
import { extentOf } from "../../drawing/text.js";
import { Board, type Marks, UNDECIDED } from "../../puzzle/board.js";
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
  type Standing,
  spotKey,
  withMarks,
} from "./standing.js";
import { type StruckNote, writingOf } from "./writing.js";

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
const BAND = 0.38;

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
      const isSlight = mark.token === NOTHING && own.every((shape) => extentOf(shape).width * EMPTY_SCALE < 1);
      return isSlight ? own.map((shape) => scaled(shape, EMPTY_SCALE, centreOf(this.boxOf(mark)))) : own;
    });
    const shown = shapes.filter((shape) => shape.tier === tier);
    return this.inColour(shown, tier === "fill" ? ink.fill : ink.line);
  }

  /** Shades the cells that must hold something, though the marks do not say what. */
  occupied(marks: readonly SpotMark[], ink: Ink): string {
    const cells = marks.filter((mark) => mark.ruledOut && mark.token === NOTHING && !this.isOnLink(mark));
    return this.inColour(
      cells.map((mark) => rect(this.boxOf(mark), { fill: "mark" })),
      ink.fill,
    );
  }

  overlay({ marks, notes }: Standing, diagram: Diagram): Overlay {
    const { puzzle, inks } = this;
    const { supposed, settled, ...pencil } = writingOf(puzzle, notes, diagram);
    const marksOn = (tier: Tier): string =>
      this.added(marks, supposed, inks.supposed, tier) + this.added(marks, settled, inks.settled, tier);
    return {
      fill: this.tints(marks, diagram) + marksOn("fill"),
      mark:
        marksOn("mark") +
        this.inColour(this.pencilled(pencil.settledNotes), inks.settled.line) +
        this.inColour(this.pencilled(pencil.supposedNotes), inks.supposed.line) +
        this.inColour(this.pencilled(pencil.candidates), inks.label),
      over: this.outlines(diagram) + this.signs(diagram),
      covered: pencil.covered,
    };
  }

  clueBoxes({ clues = [] }: Diagram): Box[] {
    return clues.flatMap(({ field, site }) => this.layout.clues[field]?.[site] ?? []);
  }

  boxOf({ layer, site }: Spot): Box {
    return this.layout.marks[layer][site];
  }

  private isOnLink({ layer }: Spot): boolean {
    return isLink(layerNamed(this.puzzle, layer).place);
  }

  /** What is tinted to point at marks: their cells, or a band along each line and a disc round each cross. */
  private patches(marks: Marks, pointed: readonly SpotMark[]): Drawn[] {
    const { puzzle, layout } = this;
    const board = new Board(puzzle, withMarks(puzzle, marks, pointed));
    return alongStretches(puzzle, pointed).flatMap((mark) => {
      const box = this.boxOf(mark);
      if (!this.isOnLink(mark)) return rect(box, { fill: "mark" });
      const drawn = markShapes(layout, board, layerNamed(puzzle, mark.layer), mark.site);
      const bands = drawn.flatMap((shape) =>
        shape.kind === "line" ? line(shape.points, { stroke: "mark", weight: BAND }) : [],
      );
      return bands.length > 0 ? bands : circle(centreOf(box), 0.6 * BAND, { fill: "mark" });
    });
  }

  private cellBoxes(cells: readonly number[] = []): Box[] {
    return [...new Set(cells)].flatMap((cell) => this.layout.cells[cell] ?? []);
  }

  private inColour(shapes: readonly Drawn[], colour: string): string {
    const { palette, breaks } = this.inks;
    const colours = { ...palette, mark: colour, ink: colour, shade: colour, error: breaks };
    return shapes.length === 0 ? "" : svgElements(shapes, colours);
  }

  private pencilled(notes: readonly StruckNote[]): Drawn[] {
    const { puzzle, layout } = this;
    return onePerStretch(puzzle, notes).flatMap((note) =>
      noteShapes(puzzle, layout, { ...note, layer: layerNamed(puzzle, note.layer) }),
    );
  }

  /** The marks that it rests on are tinted twice. */
  private tints(marks: Marks, diagram: Diagram): string {
    const { puzzle, layout, inks } = this;
    const tint = (name: string, shapes: readonly Drawn[], colour: string, opacity: number): string =>
      shapes.length === 0 ? "" : `<g class="gw-${name}" opacity="${opacity}">${this.inColour(shapes, colour)}</g>`;
    const filled = (boxes: readonly Box[]): Drawn[] => boxes.map((box) => rect(box, { fill: "mark" }));
    const looked = filled([...this.cellBoxes(diagram.cells), ...this.clueBoxes(diagram)]);
    const premises = this.patches(marks, diagram.restsOn ?? []);
    // A line cannot be framed as a cell is.
    const aims = this.patches(marks, diagram.marks?.filter((mark) => this.isOnLink(mark)) ?? []);
    return (
      (diagram.chessboard === "cells"
        ? tint("chessboard", filled(darkCells(puzzle.grid, layout)), inks.label, 0.25)
        : tint("looked", looked, inks.looked, 0.22) + tint("premises", premises, inks.looked, 0.42)) +
      tint("breaks", filled(this.cellBoxes(diagram.breaks)), inks.breaks, 0.16) +
      tint("aims", aims, inks.settled.line, 0.25)
    );
  }

  private outlines(diagram: Diagram): string {
    const { puzzle, inks } = this;
    const { groups = [], marks = [], notes = [] } = diagram;
    const clues = this.clueBoxes(diagram).map((box) => rect(grown(box, -0.05), { stroke: "mark", weight: 0.05 }));
    // An argument that colours the whole grid concludes something everywhere, and frames would only hide the colours.
    const aims = alongStretches<Spot>(puzzle, diagram.chessboard === "corners" ? [] : [...marks, ...notes])
      .filter((spot) => !this.isOnLink(spot))
      .map((spot) =>
        rect(grown(this.boxOf(spot), -0.06), { stroke: "mark", weight: 0.06, dashed: true, ends: "flat" }),
      );
    // On a grid line, an outline would look like a mark.
    const hasGridLines = puzzle.genre.answer.layers.some(({ place }) => place === "grid-line");
    const outlined = groups.map((cells, index) =>
      this.inColour(
        outlineShapes(this.cellBoxes(cells), 0.09 + 0.05 * (index % 2)),
        inks.groups[index % inks.groups.length],
      ),
    );
    return (
      this.inColour(clues, inks.clue) +
      outlined.join("") +
      this.inColour(outlineShapes(this.cellBoxes(diagram.breaks), hasGridLines ? 0.14 : 0.01), inks.breaks) +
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
        const inset = this.isOnLink(mark) ? 0.02 : 0.2;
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
