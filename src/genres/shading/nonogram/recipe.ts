import { shade } from "../../../puzzle/answers.js";
import { Board, type Marks, UNDECIDED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { firstFew } from "../../../puzzle/listed.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { runLengths } from "../../../puzzle/shapes.js";
import { orbit, type Symmetry } from "../../../puzzle/symmetry.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { lineClues, sidesFrom } from "../../../recipes/fillings.js";
import { boardOf, type Shading } from "../../../recipes/growth.js";
import { reveal } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { blobs, contrastAt, type PictureStyle, reachesEveryLine } from "./picture.js";

/** A figure that is its own mirror image looks like something. */
const MIRRORED_SHARE = 0.6;

/** Thin shapes with much room round them overlap least. */
const STYLES = {
  easy: { grain: 0.8, share: 0.54 },
  medium: { grain: 0.5, share: 0.43 },
  hard: { grain: 0.6, share: 0.38 },
  expert: { grain: 0.5, share: 0.36 },
  any: { grain: 0.7, share: 0.5 },
};

function styleFor({ level, grid, random }: Workshop): PictureStyle {
  const { grain, share } = STYLES[level ?? "any"];
  const symmetry = random.chance(MIRRORED_SHARE) ? "mirror" : "none";
  return { blurs: Math.round((grain * Math.sqrt(grid.size)) / 4), share, symmetry };
}

/** The picture with one cell changed, at the edge of a shape and at or beside one of some cells. */
function retouched(
  { grid, random }: Workshop,
  picture: Shading,
  cells: readonly number[],
  symmetry: Symmetry,
): Shading {
  const near = random.shuffled(cells.flatMap((cell) => [cell, ...grid.neighbours[cell]])).slice(0, 4);
  const chosen = near.reduce((a, b) => (contrastAt(grid, picture, b) > contrastAt(grid, picture, a) ? b : a));
  const changed = orbit(grid, symmetry, chosen);
  return picture.map((isShaded, cell) => isShaded !== changed.includes(cell));
}

/** A picture that is drawn in full fixes every clue, so no other try could do better. */
function refuseAmbiguous(workshop: Workshop, { puzzle, solution }: Draft): void {
  const rival = workshop.rival(puzzle, solution);
  if (typeof rival === "string") return;
  const cells = puzzle.grid.cells.filter((cell) => rival.tokens(shade)[cell] !== solution[shade.name][cell]);
  const names = firstFew(cells.map((cell) => puzzle.grid.name(cell)));
  throw new PuzzleError(
    `the picture's clues also fit another, which differs at ${names}. Change a cell there, or leave some open with _.`,
  );
}

export function nonogramRecipe(runs: readonly ClueLayer[]): Recipe {
  const clues = lineClues(runs, (solved, cells) => runLengths(pick(solved.marked(shade), cells)).join() || "0", true);
  const draftOf = (workshop: Workshop, picture: Shading, symmetry: Symmetry): Draft => ({
    ...reveal(boardOf(workshop, picture), clues),
    repair: (cells) => draftOf(workshop, retouched(workshop, picture, cells, symmetry), symmetry),
  });
  /** The picture nearest to a sketch that keeps a setter's clues and marks. */
  const finished = (workshop: Workshop, start: Puzzle, drawn: Marks, sketch: Shading): Draft | undefined => {
    const solved = workshop.complete(withMarks(start, drawn), boardOf(workshop, sketch).marks);
    return (
      solved && {
        ...reveal(new Board(start, solved.marks), clues),
        repair: (cells) => finished(workshop, start, drawn, retouched(workshop, solved.marked(shade), cells, "none")),
      }
    );
  };
  return {
    takesNoTheme: "every line shows the runs of its picture",
    refuses: sidesFrom(3, 60),
    draft(workshop) {
      const style = styleFor(workshop);
      const picture = blobs(workshop, style);
      return reachesEveryLine(workshop.grid, picture) ? draftOf(workshop, picture, style.symmetry) : undefined;
    },
    finish(workshop, start) {
      const draft = finished(workshop, start.puzzle, start.marks, blobs(workshop, styleFor(workshop)));
      if (draft !== undefined && !start.tokens(shade).includes(UNDECIDED)) refuseAmbiguous(workshop, draft);
      return draft;
    },
    accepts: (solved) => reachesEveryLine(solved.grid, solved.marked(shade)),
  };
}
