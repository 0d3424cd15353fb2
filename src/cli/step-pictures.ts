import { type Box, centreOf, circle, type Drawn, grown, rect, type Shape, type Tier } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import type { Deduction, Mark, Step } from "../explain/types.js";
import { Board, type MarkLayer, type Marks, type Solution } from "../puzzle/board.js";
import { isLink } from "../puzzle/lattice.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { onePerStretch } from "../puzzle/stretches.js";
import { boardShapes, markShapes } from "../render/marks.js";
import type { Palette } from "../render/palette.js";
import { type Scene, sceneOf } from "../render/scene.js";
import { svgElements, viewBoxOf } from "../render/svg.js";

export const COLOURS = { looked: "#ffe98a", settled: "#0b63ce", supposed: "#c2410c", clue: "#a16207" } as const;

const SETTLED: Partial<Palette> = { mark: COLOURS.settled, ink: COLOURS.settled, shade: "#7fb2f0" };
const SUPPOSED: Partial<Palette> = { mark: COLOURS.supposed, ink: COLOURS.supposed, shade: "#f7b48d" };
const PIXELS_PER_CELL = 34;

function withMarks(marks: Marks, added: readonly Mark[]): Marks {
  const copy = Object.fromEntries(Object.entries(marks).map(([name, tokens]) => [name, [...tokens]]));
  for (const { layer, site, token, ruledOut } of added) if (!ruledOut) copy[layer][site] = token;
  return copy;
}

function onTiers(shapes: readonly Shape[], ...tiers: Tier[]): Shape[] {
  return shapes.filter((shape) => tiers.includes(shape.tier));
}

/** Draws the steps of one puzzle in order, each on the marks of those before it. */
export class StepPictures {
  private readonly scene: Scene;
  private marks: Marks;

  /** `name` tells this puzzle's shared drawings from those of others on the page. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly name: string,
  ) {
    this.scene = sceneOf(puzzle, { examples: false, keyMarks: {} });
    this.marks = Board.start(puzzle).marks;
  }

  /** The grid and its clues, which all pictures refer to. It must be on the page once. */
  definitions(): string {
    const groups = (["ground", "grid", "clue"] as const).map(
      (tier) => `<g id="${this.name}-${tier}">${svgElements(onTiers(this.scene.shapes, tier))}</g>`,
    );
    return `<svg class="shared" aria-hidden="true"><defs>${groups.join("")}</defs></svg>`;
  }

  whole(solution?: Solution): string {
    const shapes = solution ? boardShapes(this.scene.layout, Board.fromSolution(this.puzzle, solution)) : [];
    return this.svg(solution ? "The solution" : "The puzzle", (tier) => svgElements(onTiers(shapes, tier)));
  }

  /** The next picture. It shows reasons only if it has a single step. */
  next(steps: readonly Step[], label: string): string {
    const { layout } = this.scene;
    const deductions = steps.flatMap((step): Deduction[] => [...step.groundwork, step]);
    const settled = deductions.flatMap((deduction) => deduction.marks);
    const step = steps.length === 1 ? steps[0] : undefined;
    const chain = step?.whatIf ? [[step.whatIf.suppose], ...step.whatIf.chain.map((link) => link.marks)] : [];
    const old = boardShapes(layout, new Board(this.puzzle, this.marks), { showEmpty: true });
    const supposed = this.shapesOf(chain.flat(), chain.slice(1).flat());
    const fresh = this.shapesOf(settled, settled);
    this.marks = withMarks(this.marks, settled);
    const looked = (step?.cells ?? []).map((cell) => rect(layout.cells[cell], { fill: "highlight" }));
    const rings = (step?.clues ?? []).flatMap(({ field, site }) => layout.clues[field][site] ?? []);
    const frames = steps.flatMap(({ marks }) => marks).filter(({ layer }) => !isLink(this.layerOf(layer).place));
    const marksOn = (tier: Tier): string =>
      (tier === "fill" ? svgElements(looked, { highlight: COLOURS.looked }) : "") +
      svgElements(onTiers(old, tier)) +
      svgElements(onTiers(supposed, tier), SUPPOSED) +
      svgElements(onTiers(fresh, tier), SETTLED);
    const outline = (box: Box): Drawn => rect(grown(box, -0.05), { stroke: "mark", weight: 0.06 });
    const overlay =
      svgElements(rings.map(outline), { mark: COLOURS.clue }) +
      svgElements(
        frames.map((mark) => outline(this.boxOf(mark))),
        SETTLED,
      ) +
      svgElements(
        chain.flatMap((marks, at) =>
          at === 0 ? [] : onePerStretch(this.puzzle, marks).flatMap((mark) => this.badge(mark, at)),
        ),
        SUPPOSED,
      );
    return this.svg(label, marksOn, overlay);
  }

  /** The shapes of the `shown` marks, on a board that has all the `added` ones. */
  private shapesOf(added: readonly Mark[], shown: readonly Mark[]): Shape[] {
    const board = new Board(this.puzzle, withMarks(this.marks, added));
    return shown.flatMap(({ layer, site, ruledOut }) =>
      ruledOut ? [] : markShapes(this.scene.layout, board, this.layerOf(layer), site, { showEmpty: true }),
    );
  }

  /** The number of a what-if's step, at the top left of a mark that it leads to. */
  private badge(mark: Mark, step: number): Drawn[] {
    const box = this.boxOf(mark);
    const centre = centreOf({ ...box, width: 0.4, height: 0.4 });
    return [circle(centre, 0.17, { fill: "mark" }), text(centre, String(step), 0.28, { fill: "paper", bold: true })];
  }

  private boxOf({ layer, site }: Mark): Box {
    return this.scene.layout.marks[layer][site];
  }

  private layerOf(name: string): MarkLayer {
    const { layers } = this.puzzle.genre.answer;
    return layers[layers.findIndex((layer) => layer.name === name)];
  }

  private svg(label: string, marksOn: (tier: Tier) => string, overlay = ""): string {
    const shared = (tier: Tier): string => `<use href="#${this.name}-${tier}"/>`;
    const body = shared("ground") + marksOn("fill") + shared("grid") + marksOn("mark") + shared("clue") + overlay;
    const width = Math.ceil(this.scene.bounds.width * PIXELS_PER_CELL);
    return `<svg width="${width}" viewBox="${viewBoxOf(this.scene)}" role="img" aria-label="${label}">${body}</svg>`;
  }
}
