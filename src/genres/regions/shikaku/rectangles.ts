import { border } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { edgesInBlock } from "../../../rules/regions.js";
import { blockScopes } from "../../../rules/scopes.js";
import { not } from "../../../sat/literal.js";
import { pairName } from "../../../techniques/areas/edges.js";
import { holding } from "../../../techniques/fact.js";
import { defineTechnique, type Finding } from "../../../techniques/technique.js";

/** In the order of `edgesInBlock`, the pairs of edges that meet at a right angle. */
const ANGLES = [
  [0, 2],
  [0, 3],
  [1, 2],
  [1, 3],
];

const noInnerCorner = defineTechnique({
  id: "no-inner-corner",
  name: "No inner corner",
  text: "A rectangle that holds three cells of a 2x2 block holds the fourth. So a border never stops or bends in the open: it runs straight on, or ends on another.",
  cost: 3,
  find(position, { cells }) {
    const { grid } = position;
    const edges = edgesInBlock(grid, cells);
    const tokens = edges.map((edge) => position.token(border, edge));
    return ANGLES.flatMap((angle): Finding | Finding[] => {
      const joined = angle.filter((at) => tokens[at] === NOTHING);
      const opposite = angle.map((at) => at ^ 1);
      if (joined.length === 2) {
        return {
          marks: opposite.map((at) => holding(border, edges[at], NOTHING)),
          argue: () => ({
            because: `three cells of the 2x2 block at ${grid.name(cells[0])} share a rectangle`,
            so: "the fourth lies in it too",
            premises: joined.map((at) => holding(border, edges[at], NOTHING)),
          }),
        };
      }
      const wall = opposite.find((at) => tokens[at] === MARKED);
      if (joined.length === 0 || wall === undefined) return [];
      return {
        marks: [holding(border, edges[angle[0] + angle[1] - joined[0]], MARKED)],
        argue: () => ({
          because: `${pairName(grid, edges[wall])} is a border and ${pairName(grid, edges[joined[0]])} is not, and no rectangle has an inner corner`,
          premises: position.known(border, [edges[wall], edges[joined[0]]]),
        }),
      };
    });
  },
});

/** Any genre that is solved with `border` may add it. */
export const onlyRectangles: Rule = defineRule({
  id: "rectangles",
  text: "Every region is a rectangle, which may be a square.",
  techniques: [noInnerCorner],
  scopes: blockScopes,
  says: ({ cells }, { grid }) => `no border stops or bends in the middle of the 2x2 block at ${grid.name(cells[0])}`,
  check(board, { cells }) {
    const [up, down, left, right] = edgesInBlock(board.grid, cells).map((edge) => board.marked(border)[edge]);
    const isStraight = (up && down) || (left && right) || !(up || down || left || right);
    return isStraight ? undefined : "a border stops or bends here, so a region is no rectangle";
  },
  encode(model, { cells }) {
    const lits = edgesInBlock(model.grid, cells).map((edge) => model.marked(border)[edge]);
    for (const [first, second] of ANGLES) {
      model.clause(lits[first], lits[second], not(lits[first ^ 1]));
      model.clause(lits[first], lits[second], not(lits[second ^ 1]));
    }
  },
});
