import { symbol } from "../../../codecs/penpa-drawing.js";
import type { Figure } from "../../../looks/figure.js";
import { figureOf } from "../../../looks/stock-figures.js";
import { markLayer } from "../../../puzzle/answers.js";
import { type Answer, MARKED } from "../../../puzzle/board.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { figures, NOTHING } from "../../../puzzle/kinds.js";
import { type CellSet, cellsHolding, otherCells } from "../../../rules/cell-set.js";

export const [BLACK, WHITE] = ["b", "w"];

/** Penpa+ places and checks only circles of its middle size. */
function placeable(figure: Figure, value: number): Figure {
  return { ...figure, penpa: symbol("circle_M", value), penpaTool: ["blwh", "circle", `${value}A`] };
}

const CIRCLES = { [BLACK]: placeable(figureOf("black-circle"), 2), [WHITE]: placeable(figureOf("white-circle"), 1) };

export const givenCircles = inCells(figures(CIRCLES));

export const colour = markLayer(
  "colour",
  "cell",
  {
    kind: "figure",
    figures: CIRCLES,
    help: "Click or drag for black circles, and with the right button for white ones. A second click changes the colour.",
  },
  { [BLACK]: "black", [WHITE]: "white" },
);

/** A white circle is a mark like a black one, though a solution writes it as an empty cell. */
export const colourAnswer: Answer = {
  layers: [colour],
  write: (board) => board.tokens(colour).map((token) => (token === BLACK ? MARKED : NOTHING)),
  read: (tokens) => ({ [colour.name]: tokens.map((token) => (token === MARKED ? BLACK : WHITE)) }),
  mismatch: "a black circle is written as #, and a white one as a dot",
};

export const black: CellSet = { ...cellsHolding(colour, [BLACK], "black circles"), groupNoun: "black group" };
export const white: CellSet = { ...otherCells(black, "white circles"), groupNoun: "white group" };
