import type { Board } from "../../../puzzle/board.js";
import { boldEdges, type ClueLayer, missingEdges } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import type { Revelation } from "../../../recipes/reveal.js";
import { countOn, pick } from "../../../rules/cell-set.js";
import { shaded } from "../../../rules/shading.js";
import { not } from "../../../sat/literal.js";
import { tapa, tapaClues } from "../tapa.js";
import { wallRecipe } from "../wall-recipe.js";
import { acrossEdge, borderTechniques } from "./techniques.js";

function across(edges: ClueLayer, differ: boolean, text: string): Rule {
  const wanted = differ ? "exactly one is shaded" : "both or neither are shaded";
  return defineRule({
    id: `${edges.field}-edge`,
    text,
    techniques: [acrossEdge(edges, differ)],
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

const edgeRules = [
  across(boldEdges, true, "Of two cells with a bold edge between them, exactly one is shaded."),
  across(
    missingEdges,
    false,
    "Two cells with no line between them are both shaded or both unshaded. An ordinary line tells nothing.",
  ),
];

export const tapaBorders = defineGenre({
  ...tapa,
  id: "tapa-borders",
  name: "Tapa Borders",
  clues: [tapaClues, boldEdges, missingEdges],
  rules: [...tapa.rules, ...edgeRules],
  techniques: borderTechniques(edgeRules),
  recipe: wallRecipe({
    layer: tapaClues,
    planted: 0.08,
    most: 0.42,
    others: () => [edgesWhere(boldEdges, true), edgesWhere(missingEdges, false)],
    accepts: ({ puzzle }) => [boldEdges, missingEdges].every((layer) => puzzle.clues(layer).length > 0),
  }),
  example: `
    bold: r1c3-r1c4 r1c3-r2c3 r1c5-r2c5 r2c2-r2c3 r2c4-r2c5 r4c4-r4c5
    missing: r3c5-r4c5 r4c3-r4c4
    grid:
    . . . . .
    . 7 . . .
    . . . . .
    . . . . .
    2 . . . .
    key-rows: 1 3
    answer: 22, 31
    solution:
    # # . # #
    # . # # .
    # # # . #
    . # . . #
    . # # # #
  `,
});
