import { rect, WEIGHT } from "../drawing/shape.js";
import { text, textWidth } from "../drawing/text.js";
import type { Panel, Tile } from "../drawing/tiles.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { digitSpan } from "../puzzle/kinds.js";
import type { Figure } from "../puzzle/look.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { figureShapes } from "./figures.js";
import { hasAid } from "./layout.js";

const SIZE = 0.5;

/** The digits that a puzzle lists, in rising order. */
export function listedDigits(puzzle: Puzzle): number[] {
  const clues = puzzle.clues(puzzle.genre.clues.filter(({ kind }) => kind.look.kind === "digits"));
  return [...new Set(clues.flatMap(({ token }) => digitSpan.read(token) ?? []))].sort((a, b) => a - b);
}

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

/** The panel of a clue of the whole puzzle. It has no tiles if nothing is printed. */
export function listPanel(puzzle: Puzzle, layer: ClueLayer): Panel {
  const { look } = layer.kind;
  const id = layer.field;
  const tokens = puzzle.clues(layer).map((clue) => clue.token);
  if (look.kind === "digits") {
    return {
      id,
      gap: [0.12, 0.12],
      tiles: hasAid(puzzle, "domino-checklist") ? [] : listedDigits(puzzle).map(digitTile),
    };
  }
  if (look.kind === "total") {
    const printed = look.label === undefined && look.figure === undefined ? [] : tokens;
    return { id, gap: [0.5, 0.1], tiles: printed.map((total) => totalTile(total, look.label, look.figure)) };
  }
  // Solvers look words up by their length, and then by the alphabet.
  const words = look.kind === "segments" ? [] : tokens.sort((a, b) => a.length - b.length || a.localeCompare(b, "en"));
  return { id, gap: [0.6, 0.08], tiles: words.map(wordTile), downwards: true };
}

/** A box in which to write an answer that is one number. */
export function answerPanel(id: string): Panel {
  const box = { x: 0, y: 0, width: 2.4, height: 1.1 };
  return { id, gap: [0, 0], tiles: [{ ...box, shapes: [rect(box, { stroke: "grid", weight: WEIGHT.fine })] }] };
}
