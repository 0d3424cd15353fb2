import { drawScene } from "../render/pdf.node.js";
import { type SceneOptions, sceneOf } from "../render/scene.js";
import { type Content, puzzleOf } from "../round/entry.js";
import { type Block, MM } from "./blocks.js";
import type { Press } from "./press.js";

/** A puzzle's drawing, measured in cells, so that it can be set at any size. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  /** How far below its top the grid begins. */
  readonly gridTop: number;
  /** Its block with cells of this many points. */
  at(cell: number): Block;
}

/** A picture with a stated width has it when cells are this large, and grows no further. */
const STATED_CELL = 8 * MM;
/** Any other counts as a grid of 10 cells along its longer side, or of more if it has the pixels for them. */
const PIXELS_A_CELL = 120;

export function pictureFigure(press: Press, path: string, statedWidth?: number): Figure {
  const picture = press.picture(path);
  const turned = (picture.orientation ?? 1) > 4;
  const [across, down] = turned ? [picture.height, picture.width] : [picture.width, picture.height];
  const longer = Math.max(across, down);
  const cells = Math.min(15, Math.max(10, longer / PIXELS_A_CELL));
  const width = statedWidth === undefined ? (cells * across) / longer : (statedWidth * MM) / STATED_CELL;
  const height = (width * down) / across;
  return {
    width,
    height,
    gridTop: 0,
    at(wanted) {
      const cell = statedWidth === undefined ? wanted : Math.min(wanted, STATED_CELL);
      const size = { width: width * cell, height: height * cell };
      return { ...size, draw: (x, y) => press.set.doc.image(picture as unknown as Buffer, x, y, size) };
    },
  };
}

function gridFigure(press: Press, ...[puzzle, options]: Parameters<typeof sceneOf>): Figure {
  const scene = sceneOf(puzzle, options);
  const { width, height, y: top } = scene.bounds;
  return {
    width,
    height,
    gridTop: -top,
    at: (cell) => ({
      width: width * cell,
      height: height * cell,
      draw: (x, y) => drawScene(press.set.doc, scene, x, y, cell),
    }),
  };
}

export function puzzleFigure(press: Press, content: Content, options: SceneOptions = { examples: false }): Figure {
  if (content.kind === "picture") return pictureFigure(press, content.picture, content.width);
  return gridFigure(press, puzzleOf(content), options);
}

/** Undefined for a guest puzzle that comes with no picture of its solution. */
export function solutionFigure(press: Press, content: Content): Figure | undefined {
  if (content.kind === "picture") {
    return content.solutionPicture === undefined
      ? undefined
      : pictureFigure(press, content.solutionPicture, content.width);
  }
  const puzzle = puzzleOf(content);
  return gridFigure(press, puzzle, { solution: puzzle.details.solution, aids: false });
}
