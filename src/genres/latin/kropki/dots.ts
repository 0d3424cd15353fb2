import { symbol } from "../../../codecs/penpa-drawing.js";
import { BLACK_CIRCLE, WHITE_CIRCLE } from "../../../codecs/penpa-glyphs.js";
import { stampTool, withTokens } from "../../../looks/editing.js";
import type { Figure } from "../../../looks/figure.js";
import { MARKED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING, oneOf } from "../../../puzzle/kinds.js";
import { latinNumbers } from "../../../rules/latin-squares.js";
import type { Pairing } from "../../../rules/number-pairs.js";
import { edgeScopes } from "../../../rules/scopes.js";

function dots(field: string, figure: Figure): ClueLayer<string> {
  const tools = (layer: ClueLayer) => {
    const stamp = stampTool(layer, MARKED, figure.name);
    // A dot takes the place of one of the other colour.
    const apply: typeof stamp.apply = (before, ...stroke) => {
      const puzzle = stamp.apply(before, ...stroke);
      const sites = puzzle.clues(layer).map(({ site }) => site);
      return withTokens(puzzle, layer === whiteDots ? blackDots : whiteDots, sites, NOTHING);
    };
    return [{ ...stamp, apply }];
  };
  return { field, place: "edge", kind: oneOf([MARKED], { kind: "figure", figures: { [MARKED]: figure }, tools }) };
}

export const whiteDots: ClueLayer<string> = dots("white", {
  name: "white dot",
  parts: [{ circle: 12, fill: "paper", stroke: "ink", weight: 3.5 }],
  penpa: symbol("circle_SS", 8),
  penpaAlike: [WHITE_CIRCLE],
});

export const blackDots: ClueLayer<string> = dots("black", {
  name: "black dot",
  parts: [{ circle: 12, fill: "ink", stroke: "ink", weight: 3.5 }],
  penpa: symbol("circle_SS", 2),
  penpaAlike: [BLACK_CIRCLE],
});

export const white: Pairing = {
  layer: latinNumbers,
  pairs: (puzzle) => puzzle.clues(whiteDots),
  holds: (first, second) => Math.abs(first - second) === 1,
  says: (first, second) => `${first} and ${second} differ by 1`,
};

export const black: Pairing = {
  layer: latinNumbers,
  pairs: (puzzle) => puzzle.clues(blackDots),
  holds: (first, second) => first === 2 * second || second === 2 * first,
  says: (first, second) => `one of ${first} and ${second} is twice the other`,
};

export const undotted: Pairing = {
  layer: latinNumbers,
  pairs: (puzzle) =>
    edgeScopes(puzzle).filter(({ edge }) => !puzzle.values(whiteDots)[edge] && !puzzle.values(blackDots)[edge]),
  holds: (first, second) => !white.holds(first, second) && !black.holds(first, second),
  says: (first, second) => `${first} and ${second}, with no dot, are neither 1 apart nor one twice the other`,
};
