import type { Shape, Tier } from "../drawing/shape.js";
import type { Step } from "../explain/types.js";
import { Board, type Solution } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Diagram, wholeStep } from "../render/argument/diagram.js";
import { fillingFigures, fillingsCaption } from "../render/argument/fillings.js";
import { type Inks, type Overlay, Painter } from "../render/argument/painter.js";
import { after, type Standing } from "../render/argument/standing.js";
import { lineNumbers } from "../render/line-numbers.js";
import { boardShapes } from "../render/marks.js";
import { type Scene, sceneOf } from "../render/scene.js";
import { svgElements, viewBoxOf } from "../render/svg.js";

export const INKS: Inks = {
  palette: {},
  looked: "#ffd23f",
  clue: "#a16207",
  breaks: "#c2261d",
  label: "#6d28a8",
  settled: { line: "#0b63ce", fill: "#7fb2f0" },
  supposed: { line: "#c2410c", fill: "#f7b48d" },
  groups: ["#8a3ffc", "#00838f", "#d02670", "#5f7a00"],
};

const PIXELS_PER_CELL = 34;

function elementsOn(tier: Tier, shapes: readonly Shape[]): string {
  return svgElements(shapes.filter((shape) => shape.tier === tier));
}

/** Draws the steps of one puzzle in order, each on the marks and notes of those before it. */
export class StepPictures {
  private readonly scene: Scene;
  private readonly painter: Painter;
  private standing: Standing;

  /** `name` tells this puzzle's shared drawings from those of others on the page. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly name: string,
  ) {
    const plain = sceneOf(puzzle, { examples: false, keyMarks: {} });
    const { numbers, bounds } = lineNumbers(puzzle, plain);
    const shapes = [...plain.shapes, ...numbers.map((number): Shape => ({ ...number, tier: "clue" }))];
    this.scene = { ...plain, bounds, shapes };
    this.painter = new Painter(puzzle, plain.layout, INKS);
    this.standing = { marks: Board.start(puzzle).marks, notes: [] };
  }

  /** The grid and its clues, which all pictures refer to. It must be on the page once. */
  definitions(): string {
    const groups = (["ground", "grid", "clue"] as const).map(
      (tier) => `<g id="${this.name}-${tier}">${elementsOn(tier, this.scene.shapes)}</g>`,
    );
    return `<svg class="shared" aria-hidden="true"><defs>${groups.join("")}</defs></svg>`;
  }

  whole(solution?: Solution): string {
    const shapes = solution ? boardShapes(this.scene.layout, Board.fromSolution(this.puzzle, solution)) : [];
    return this.svg(solution ? "The solution" : "The puzzle", shapes);
  }

  /** The next picture, and the figures of the ways that fit. It shows reasons only if it has a single step. */
  next(steps: readonly Step[], label: string): { picture: string; figures: string } {
    const { puzzle, scene, painter, standing } = this;
    const deductions = steps.flatMap((step) => [...step.groundwork, step]);
    const outcome = { marks: deductions.flatMap((step) => step.marks), notes: steps.flatMap((step) => step.notes) };
    const diagram: Diagram = { ...(steps.length === 1 && wholeStep(steps[0])), ...outcome };
    const overlay = painter.overlay(standing, diagram);
    const figures = fillingFigures(puzzle, scene, standing.marks, diagram, INKS).join("");
    this.standing = after(puzzle, standing, deductions);
    return {
      picture: this.svg(label, painter.standingShapes(standing, overlay.covered), overlay),
      figures: figures && `<figure>${figures}<figcaption>${fillingsCaption(diagram)}</figcaption></figure>`,
    };
  }

  private svg(
    label: string,
    marks: readonly Shape[],
    { fill = "", mark = "", over = "" }: Partial<Overlay> = {},
  ): string {
    const shared = (tier: Tier): string => `<use href="#${this.name}-${tier}"/>`;
    const under = shared("ground") + elementsOn("fill", marks) + fill + shared("grid");
    const body = under + elementsOn("mark", marks) + mark + shared("clue") + over;
    const width = Math.ceil(this.scene.bounds.width * PIXELS_PER_CELL);
    return `<svg width="${width}" viewBox="${viewBoxOf(this.scene)}" role="img" aria-label="${label}">${body}</svg>`;
  }
}
