import { markLookOf } from "../../looks/look-of.js";
import type { MarkLayer } from "../../puzzle/board.js";
import { contestSize, type Genre } from "../../puzzle/genre.js";
import { Grid, OFF, range } from "../../puzzle/grid.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { defineRule, type Rule } from "../../puzzle/rule.js";
import { choicesAlong } from "../../rules/fillings.js";
import { allDifferent, type Group, mustBeSquare } from "../../rules/line-contents.js";
import { type Pairing, pairRule } from "../../rules/number-pairs.js";
import { edgeScopes } from "../../rules/scopes.js";
import { not } from "../../sat/literal.js";
import { clashingNeighbours } from "../../techniques/latin/clashing-neighbours.js";
import { unlikeNeighbours } from "../../techniques/latin/unlike-neighbours.js";
import type { ExtraRule } from "./extra-rule.js";

/** The layer of a genre in which every cell gets one number of a fixed list, and nothing else is marked. */
function numbersOf(genre: Genre): MarkLayer | undefined {
  const [layer, ...others] = genre.answer.layers;
  if (others.length > 0 || layer.place !== "cell" || layer.open || markLookOf(layer).role !== "text") return undefined;
  const tokens = layer.tokens(new Puzzle(genre, Grid.of(...contestSize(genre))));
  return tokens.length > 0 && tokens.every((token) => /^\d+$/.test(token)) ? layer : undefined;
}

function onNumbers(about: Omit<ExtraRule, "needs" | "ruleFor">, rule: (layer: MarkLayer) => Rule): ExtraRule {
  return {
    ...about,
    needs: "every cell gets a number",
    ruleFor(genre) {
      const layer = numbersOf(genre);
      return layer && rule(layer);
    },
  };
}

function diagonalsOf({ grid }: Puzzle): Group[] {
  const steps = range(Math.min(grid.width, grid.height));
  return [
    { cells: steps.map((y) => grid.at(y, y)), name: "the diagonal from the top left" },
    { cells: steps.map((y) => grid.at(grid.width - 1 - y, y)), name: "the diagonal from the top right" },
  ];
}

function differentOnDiagonals(layer: MarkLayer): Rule {
  const text = "No number comes twice on either of the two main diagonals.";
  return allDifferent("number", { id: "diagonal-contents", text, layer, groups: diagonalsOf });
}

function knightsMoves({ grid }: Puzzle, cell: number): number[] {
  const leaps = [-2, -1, 1, 2].flatMap((dx) => [-1, 1].map((sign) => [dx, sign * (3 - Math.abs(dx))]));
  return leaps.map(([dx, dy]) => grid.at(grid.x(cell) + dx, grid.y(cell) + dy)).filter((other) => other !== OFF);
}

/** Equal numbers are never one move of a chess piece apart. */
function antiPiece(layer: MarkLayer, piece: string, unlike: (puzzle: Puzzle, cell: number) => readonly number[]): Rule {
  const [id, apart] = [`anti-${piece}`, `a ${piece}'s move apart`];
  return defineRule({
    id,
    text: `Two equal numbers are never ${apart}.`,
    techniques: [
      unlikeNeighbours(layer, {
        id: `${id}-already`,
        name: `A ${piece}'s move`,
        text: `Once a number is written, strike it from the cells that a ${piece} in chess would reach from it.`,
        unlike,
        why: ({ grid }, cell) => `a ${piece}'s move from the one at ${grid.name(cell)}`,
        clash: `and be ${apart}`,
      }),
    ],
    scopes: (puzzle) =>
      puzzle.grid.cells.flatMap((cell) =>
        unlike(puzzle, cell).flatMap((other) => (other > cell ? { cells: [cell, other] } : [])),
      ),
    says: ({ cells }, { grid }) => `${cells.map((cell) => grid.name(cell)).join(" and ")} are ${apart}, so they differ`,
    check(board, { cells: [first, second] }) {
      return board.tokens(layer)[first] === board.tokens(layer)[second] ? `equal numbers are ${apart}` : undefined;
    },
    encode(model, { cells }) {
      const [first, second] = choicesAlong(model, layer, cells);
      for (const [index, lit] of first.entries()) model.clause(not(lit), not(second[index]));
    },
  });
}

function nonConsecutive(layer: MarkLayer): Rule {
  const pairing: Pairing = {
    layer,
    pairs: (puzzle) => edgeScopes(puzzle),
    holds: (first, second) => Math.abs(first - second) !== 1,
    says: (first, second) => `${first} and ${second} do not differ by 1`,
  };
  const text = "The numbers of two cells that share an edge never differ by 1.";
  return pairRule({ id: "non-consecutive", text, pairing, techniques: clashingNeighbours(pairing, "next to") });
}

export const numberRules: readonly ExtraRule[] = [
  onNumbers(
    { id: "diagonal", name: "Diagonal", look: { diagonals: true }, validate: mustBeSquare },
    differentOnDiagonals,
  ),
  onNumbers({ id: "anti-knight", name: "Anti-Knight" }, (layer) => antiPiece(layer, "knight", knightsMoves)),
  onNumbers({ id: "anti-king", name: "Anti-King" }, (layer) =>
    antiPiece(layer, "king", ({ grid }, cell) => grid.around(cell)),
  ),
  onNumbers({ id: "non-consecutive", name: "Non-Consecutive" }, nonConsecutive),
];
