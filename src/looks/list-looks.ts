// Clues of the whole puzzle, which are printed under the grid.

import { rect } from "../drawing/shape.js";
import { text, textWidth } from "../drawing/text.js";
import type { Panel, Tile } from "../drawing/tiles.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { digitSpan } from "../puzzle/kinds.js";
import type { NamedClueLook } from "../puzzle/look.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { ClueLook } from "./clue-look.js";
import { type Figure, figureShapes } from "./figure.js";
import { figureOf } from "./stock-figures.js";

const SIZE = 0.5;

function wordTile(word: string): Tile {
  const shapes = [text({ x: 0, y: 0.3 }, word, SIZE, { fromLeft: true })];
  return { width: textWidth(word) * SIZE, height: 0.6, shapes, label: word };
}

function digitTile(digit: number): Tile {
  const box = { x: 0, y: 0, width: 0.7, height: 0.7 };
  const label = String(digit);
  const shapes = [rect(box, { fill: "gray" }), text({ x: 0.35, y: 0.35 }, label, SIZE, { bold: true, within: 0.56 })];
  return { ...box, shapes, label };
}

function totalTile(total: string, label?: string, figure?: Figure): Tile {
  const words = figure === undefined ? `${label}: ${total}` : `× ${total}`;
  const indent = figure === undefined ? 0 : 0.9;
  const picture = figure === undefined ? [] : figureShapes(figure, { x: 0.4, y: 0.4 }, "ink", 0.8);
  const shapes = [...picture, text({ x: indent, y: 0.4 }, words, 0.56, { bold: true, fromLeft: true })];
  return { width: indent + textWidth(words) * 0.56, height: 0.8, shapes };
}

/** Tokens as words in columns. Solvers look them up by their length, and then by the alphabet. */
export function wordPanel(puzzle: Puzzle, layer: ClueLayer): Panel {
  const words = puzzle
    .clues(layer)
    .map(({ token }) => token)
    .sort((a, b) => a.length - b.length || a.localeCompare(b, "en"));
  return { gap: [0.6, 0.08], tiles: words.map(wordTile), downwards: true };
}

/** The digits that some spans stand for, in rising order. */
export function digitsIn(tokens: readonly string[] = []): number[] {
  return [...new Set(tokens.flatMap((token) => digitSpan.read(token) ?? []))].sort((a, b) => a - b);
}

export const digitsLook: ClueLook = {
  sample: "1-6",
  panel: ({ fields }, { field }) => ({ gap: [0.12, 0.12], tiles: digitsIn(fields[field]).map(digitTile) }),
  canonical: (tokens) => digitsIn(tokens).map(String),
  penpa: { isCaption: (caption) => /\d ?[-–~] ?\d/.test(caption) },
};

export function totalLook({ label, figure }: Extract<NamedClueLook, { kind: "total" }>): ClueLook {
  const picture = figure && figureOf(figure);
  const isUnprinted = label === undefined && figure === undefined;
  return {
    sample: "10",
    isUnprinted,
    panel: (puzzle, layer) => ({
      gap: [0.5, 0.1],
      tiles: isUnprinted ? [] : puzzle.clues(layer).map(({ token }) => totalTile(token, label, picture)),
    }),
  };
}
