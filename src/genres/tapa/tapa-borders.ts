import type { Board } from "../../puzzle/board.js";
import { boldEdges, type ClueLayer, missingEdges } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { defineRule, type Rule } from "../../puzzle/rule.js";
import type { Revelation } from "../../recipes/reveal.js";
import { wallRecipe } from "../../recipes/wall.js";
import { countOn, pick } from "../../rules/cell-set.js";
import { shaded } from "../../rules/shading.js";
import { not } from "../../sat/literal.js";
import { tapa, tapaClues } from "./tapa.js";

function across(edges: ClueLayer, differ: boolean, text: string): Rule {
  const wanted = differ ? "exactly one is shaded" : "both or neither are shaded";
  return defineRule({
    id: `${edges.field}-edge`,
    text,
    scopes: (puzzle) => puzzle.clues(edges),
    says: ({ cells }, { grid }) =>
      `the edge between ${grid.name(cells[0])} and ${grid.name(cells[1])} is ${edges.field}, so ${wanted}`,
    check: (board, { cells }) =>
      (countOn(board, shaded, cells) === 1) === differ ? undefined : `of two cells at a ${edges.field} edge, ${wanted}`,
    encode(model, { cells }) {
      const [first, second] = pick(shaded.lits(model), cells);
      const same = differ ? not(second) : second;
      model.clause(not(first), same);
      model.clause(first, not(same));
    },
  });
}

function edgesWhere(layer: ClueLayer, differ: boolean): Revelation {
  const differs = (solved: Board, edge: number): boolean => countOn(solved, shaded, solved.grid.edges[edge]) === 1;
  return { layer, token: (solved, edge) => (differs(solved, edge) === differ ? "#" : undefined), rank: () => 0.5 };
}

export const tapaBorders = defineGenre({
  ...tapa,
  id: "tapa-borders",
  name: "Tapa Borders",
  clues: [tapaClues, boldEdges, missingEdges],
  rules: [
    ...tapa.rules,
    across(boldEdges, true, "Of two cells with a bold edge between them, exactly one is shaded."),
    across(
      missingEdges,
      false,
      "Two cells with no line between them are both shaded or both unshaded. An ordinary line tells nothing.",
    ),
  ],
  recipe: wallRecipe({
    layer: tapaClues,
    planted: 0.08,
    most: 0.42,
    others: () => [edgesWhere(boldEdges, true), edgesWhere(missingEdges, false)],
    accepts: ({ puzzle }) => [boldEdges, missingEdges].every((layer) => puzzle.clues(layer).length > 0),
  }),
  example: `
    size: 5x6
    bold: r1c5-r2c5 r2c1-r3c1 r2c3-r3c3 r3c2-r3c3 r3c2-r4c2 r4c3-r4c4 r4c4-r4c5 r5c2-r6c2 r5c3-r6c3 r5c4-r5c5 r6c3-r6c4
    missing: r2c5-r3c5 r3c3-r4c3 r4c3-r5c3 r5c3-r5c4 r5c5-r6c5
    key-rows: 5 6
    key-columns: 3
    answer: 12, 21, 3
    solution:
    . . . . .
    . . . . #
    # . # # #
    # # # . #
    # . # # .
    # # . # .
  `,
});
