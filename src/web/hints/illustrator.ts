import type { Box } from "../../drawing/shape.js";
import type { Marks } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Diagram } from "../../render/argument/diagram.js";
import { fillingFigures } from "../../render/argument/fillings.js";
import { type Inks, type Overlay, Painter } from "../../render/argument/painter.js";
import type { Standing } from "../../render/argument/standing.js";
import { lineNumbers } from "../../render/line-numbers.js";
import type { Scene } from "../../render/scene.js";
import { markup, THEMED } from "../view/surface.js";

const INKS: Inks = {
  palette: THEMED,
  looked: "var(--gw-highlight)",
  clue: "var(--hint-clue)",
  breaks: "var(--gw-error)",
  label: "var(--hint-label)",
  settled: { line: "var(--hint-settled)", fill: "var(--hint-settled-fill)" },
  supposed: { line: "var(--hint-supposed)", fill: "var(--hint-supposed-fill)" },
  groups: [1, 2, 3, 4].map((group) => `var(--hint-group-${group})`),
};

/** Draws the arguments of one puzzle in the theme's colours, with its rows and columns numbered. */
export class Illustrator {
  /** With room for the numbers. */
  readonly bounds: Box;
  readonly painter: Painter;
  private readonly numbers: string;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly scene: Scene,
  ) {
    const { numbers, bounds } = lineNumbers(puzzle, scene);
    this.bounds = bounds;
    this.numbers = `<g class="gw-numbers">${markup(numbers)}</g>`;
    this.painter = new Painter(puzzle, scene.layout, INKS);
  }

  overlay(standing: Standing, diagram: Diagram): Overlay {
    const overlay = this.painter.overlay(standing, diagram);
    return { ...overlay, over: overlay.over + this.numbers };
  }

  figures(marks: Marks, diagram: Diagram): string[] {
    return fillingFigures(this.puzzle, this.scene, marks, diagram, INKS);
  }
}
