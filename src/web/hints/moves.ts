// A hint and a game: what the hint is told of it, and how it is carried out.
import type { Deduction } from "../../explain/types.js";
import { UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { cellsOfSite } from "../../puzzle/place.js";
import {
  alongStretches,
  layerNamed,
  placed,
  type Spot,
  type Standing,
  spotKey,
} from "../../render/argument/standing.js";
import type { Game } from "../play/game.js";

/** Marks and notes to write. */
export type Outcome = Pick<Deduction, "marks" | "notes">;

/** The filled slots of a game's history. */
export type Slots = ReadonlyMap<string, string>;

export function standingOf(game: Game): Standing {
  return { marks: game.marks(), notes: game.openNotes() };
}

/** The cells of the last move that wrote on the grid. */
export function lastCells(game: Game): number[] {
  const { moves, made } = game.history.save();
  const placesOf = (move: (typeof moves)[number]) => move.flatMap(([slot]) => game.placeOf(slot) ?? []);
  const last = moves.slice(0, made).findLast((move) => placesOf(move).length > 0) ?? [];
  return placesOf(last).flatMap(({ layer, site }) => cellsOfSite(game.puzzle.grid, layer, site));
}

export function write(game: Game, { marks, notes }: Outcome): void {
  const { puzzle } = game;
  for (const { layer, site, token } of alongStretches(puzzle, placed(marks)))
    game.setMark(layerNamed(puzzle, layer), site, token);
  for (const { layer, site, tokens } of alongStretches(puzzle, notes))
    game.setNotes(layerNamed(puzzle, layer), site, tokens);
}

/** The part of an outcome that is not on the grid yet. */
export function unwritten(game: Game, { marks, notes }: Outcome): Outcome {
  const { puzzle } = game;
  return {
    marks: placed(marks).filter(({ layer: name, site, token }) => {
      const layer = layerNamed(puzzle, name);
      const held = game.mark(layer, site);
      return token === layer.provisional ? [UNDECIDED, NOTHING].includes(held) : held !== token;
    }),
    notes: notes.filter(({ layer, site, tokens }) => {
      const held = game.notes(layerNamed(puzzle, layer), site);
      return held.length !== tokens.length || tokens.some((token) => !held.includes(token));
    }),
  };
}

export function slotsOf(game: Game): Slots {
  return new Map(game.history.filled());
}

/** The sites whose mark or notes have changed since the game had these slots. */
export function changedSince(game: Game, before: Slots): Spot[] {
  return [...new Set([...before.keys(), ...slotsOf(game).keys()])].flatMap((slot) => {
    const place = (before.get(slot) ?? "") === game.history.get(slot) ? undefined : game.placeOf(slot);
    return place ? { layer: place.layer.name, site: place.site } : [];
  });
}

/** Whether a player has written only where the outcome does, and has some of it still to write. */
export function isUnderWay(game: Game, before: Slots, outcome: Outcome): boolean {
  const own = new Set(alongStretches<Spot>(game.puzzle, [...outcome.marks, ...outcome.notes]).map(spotKey));
  const { marks, notes } = unwritten(game, outcome);
  return marks.length + notes.length > 0 && changedSince(game, before).every((spot) => own.has(spotKey(spot)));
}
