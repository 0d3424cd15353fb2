import { type Box, centreOf, type Paint, type Shape, withTiers } from "../drawing/shape.js";
import { textWidth } from "../drawing/text.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { oncePer } from "../puzzle/memo.js";
import type { Place } from "../puzzle/place.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import type { Figure } from "./figure.js";
import { clueLookOf, layerWithRole } from "./look-of.js";
import type { MarkRole } from "./mark-look.js";
import { blocked } from "./stock-figures.js";
import { CELL_TEXT_WIDTH, drawToken, OUTSIDE_SIZE } from "./text-looks.js";
import { printedLabels } from "./usual-labels.js";

/** What a look may ask about the rest of the printed puzzle. */
export interface Page {
  readonly puzzle: Puzzle;
  /** The edges that are printed bold: given borders, and the outlines of regions. */
  readonly borders: ReadonlySet<number>;
  /** The cells that take no part. */
  readonly blockedCells: readonly number[];
  hasMarks(role: MarkRole): boolean;
  /** The clue that takes up the middle of a site, if there is one. */
  clueAt(place: Place, site: number): Clue<unknown> | undefined;
  figureOf(clue: Clue<unknown>): Figure | undefined;
  /** The share of a site's box that a text may span: less where a circle is printed round it. */
  textRoom(place: Place, site: number): number;
  /** The room for one number of an outside clue. It is the same all along a side, so that the numbers line up. */
  pitchOf(layer: ClueLayer): number;
  drawClue(clue: Clue<unknown>, box: Box, paint: Paint): Shape[];
}

const WIDE_PITCH = 0.9;

export function edgesWith(puzzle: Puzzle, outline: "bold" | "missing"): Set<number> {
  const layers = puzzle.genre.clues.filter((layer) => clueLookOf(layer).outline === outline);
  return new Set(puzzle.clues(layers).map((clue) => clue.site));
}

function printedBorders(puzzle: Puzzle): Set<number> {
  const bold = edgesWith(puzzle, "bold");
  for (const layer of puzzle.genre.clues.filter((each) => clueLookOf(each).outline === "regions")) {
    const labels = printedLabels(puzzle, layer);
    puzzle.grid.edges.forEach(([a, b], edge) => {
      if (labels[a] !== labels[b]) bold.add(edge);
    });
  }
  return bold;
}

function pitchOf(puzzle: Puzzle, layer: ClueLayer): number {
  if (layer.heading !== undefined || !clueLookOf(layer).isTight) return WIDE_PITCH;
  if (layer.place === "top" || layer.place === "bottom") return 0.72;
  const parts = puzzle.clues(layer).flatMap(({ token }) => token.split(","));
  return (
    0.38 + Math.min(WIDE_PITCH, OUTSIDE_SIZE * parts.reduce((most, part) => Math.max(most, textWidth(part)), 0.56))
  );
}

function newPage(puzzle: Puzzle): Page {
  const figureOf: Page["figureOf"] = ({ layer, token }) => clueLookOf(layer).pictures?.get(token);
  const clues = puzzle.clues(
    puzzle.genre.clues.filter((layer) => layer.place !== "whole" && !clueLookOf(layer).leavesRoom),
  );
  const covering = new Map<string, Clue<unknown>>();
  const rooms = new Map<string, number>();
  for (const clue of clues) {
    const [key, room] = [`${clue.layer.place} ${clue.site}`, figureOf(clue)?.textRoom];
    if (room === undefined) covering.set(key, clue);
    else rooms.set(key, Math.min(room, rooms.get(key) ?? room));
  }
  const page: Page = {
    puzzle,
    borders: printedBorders(puzzle),
    blockedCells: clues.filter((clue) => figureOf(clue) === blocked).map(({ site }) => site),
    hasMarks: (role) => layerWithRole(puzzle.genre, role) !== undefined,
    clueAt: (place, site) => covering.get(`${place} ${site}`),
    figureOf,
    textRoom: (place, site) => rooms.get(`${place} ${site}`) ?? CELL_TEXT_WIDTH,
    pitchOf: oncePer((layer) => pitchOf(puzzle, layer)),
    drawClue(clue, box, paint) {
      const { draw = drawToken } = clueLookOf(clue.layer);
      return withTiers("clue", draw({ page, clue, token: clue.token, box, centre: centreOf(box), paint }));
    },
  };
  return page;
}

export function pageOf(puzzle: Puzzle): Page {
  return puzzle.once(pageOf, newPage);
}
