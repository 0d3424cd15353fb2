import { COMPASS } from "../../../puzzle/grid.js";
import type { Draft, Recipe } from "../../../puzzle/recipe.js";
import { needsSides } from "../../../recipes/judging.js";
import { arrow, sightLines, targets } from "./rules.js";

/** Points the arrows at random and numbers every cell. An arrow that could point another way is turned. */
export const randomArrows: Recipe = {
  refuses: needsSides(2),
  draft(workshop) {
    const { grid, random } = workshop;
    const lines = sightLines(workshop.puzzle());
    const anyHeading = (box: number): number =>
      random.pick([...COMPASS.keys()].filter((heading) => lines[box][heading].length > 0));
    const pointed = (headings: readonly number[]): Draft => {
      const counts = grid.cells.map(() => 0);
      for (const [box, heading] of headings.entries()) for (const cell of lines[box][heading]) counts[cell]++;
      const tokens = headings.map((heading) => COMPASS[heading]);
      return {
        puzzle: workshop.puzzle({ [targets.field]: counts.map(String) }),
        solution: { [arrow.name]: tokens },
        repair(_, rival) {
          const turned = random.pick([...tokens.keys()].filter((box) => rival?.tokens(arrow)[box] !== tokens[box]));
          return pointed(headings.map((heading, box) => (box === turned ? anyHeading(box) : heading)));
        },
      };
    };
    return pointed(lines.map((_, box) => anyHeading(box)));
  },
};
