// A puzzle being set, together with the text that was typed for it and is no clue yet.

import { clueLookOf } from "../../looks/look-of.js";
import { cleanToken } from "../../looks/tokens.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Motion } from "../../puzzle/motion.js";
import { siteCount } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { lostBy, movedBy, placeAfter } from "./reshape.js";
import { movedWishes, type Wishes } from "./wishes.js";

export interface Draft {
  readonly puzzle: Puzzle;
  /** By `slotOf`. */
  readonly typed: Readonly<Record<string, string>>;
  readonly wishes: Wishes;
}

/** What a text field stands for: one clue, or at site 0 a list of the whole puzzle. */
export interface CluePlace {
  readonly layer: ClueLayer;
  readonly site: number;
}

export function slotOf({ layer, site }: CluePlace): string {
  return `${layer.field} ${site}`;
}

export function unusedTexts({ puzzle, typed }: Draft): (CluePlace & { text: string })[] {
  return Object.entries(typed).flatMap(([slot, text]) => {
    const [field, site] = slot.split(" ");
    const layer = puzzle.genre.clues.find((each) => each.field === field);
    return layer && Number(site) < siteCount(puzzle.grid, layer) ? { layer, site: Number(site), text } : [];
  });
}

function bySlot(texts: readonly (CluePlace & { text: string })[]): Draft["typed"] {
  return Object.fromEntries(texts.map((each) => [slotOf(each), each.text]));
}

/** The text of a field: what was typed if that could not be used, and else what the puzzle has. */
export function textAt({ puzzle, typed }: Draft, place: CluePlace): string {
  const { layer, site } = place;
  const held = layer.place === "whole" ? (puzzle.fields[layer.field] ?? []) : [tokenAt(puzzle, layer.field, site)];
  return typed[slotOf(place)] ?? held.filter((token) => token !== NOTHING).join(" ");
}

/** The puzzle with a field's text in it, or else the part of the text that cannot be read. */
export function readText(puzzle: Puzzle, { layer, site }: CluePlace, typed: string): Puzzle | string {
  const { field, many, place } = layer;
  const text = typed.trim();
  if (place !== "whole") {
    const parts = text.split(/[\s,]+/).filter(Boolean);
    const token = text === "" || text === NOTHING ? NOTHING : cleanToken(puzzle, field, parts.join());
    return token === undefined ? text : puzzle.withToken(layer, site, token);
  }
  const parts = text.split(clueLookOf(layer).parts ? /\s+/ : /[\s,;]+/).filter(Boolean);
  const bad = many || parts.length < 2 ? parts.find((part) => !cleanToken(puzzle, field, part)) : text;
  return bad ?? puzzle.withFields({ [field]: parts.flatMap((part) => cleanToken(puzzle, field, part) ?? []) });
}

export function withText(draft: Draft, place: CluePlace, text: string): Draft {
  const read = readText(draft.puzzle, place, text);
  const { [slotOf(place)]: _, ...others } = draft.typed;
  return typeof read === "string"
    ? { ...draft, typed: { ...others, [slotOf(place)]: text } }
    : { ...draft, puzzle: read, typed: others };
}

/** After an edit on the grid. A clue that is put there takes the place of the text that was typed for it. */
export function withPuzzle(draft: Draft, puzzle: Puzzle): Draft {
  const stands = ({ layer: { field, place }, site }: CluePlace): boolean =>
    place === "whole" || tokenAt(puzzle, field, site) === tokenAt(draft.puzzle, field, site);
  return { ...draft, puzzle, typed: bySlot(unusedTexts(draft).filter(stands)) };
}

/** The draft resized or turned, and in words what could not go along. */
export function reshaped(draft: Draft, motion: Motion): { draft: Draft; lost: string[] } {
  const { puzzle } = draft;
  const texts = unusedTexts(draft).map((each) => ({ text: each.text, to: placeAfter(puzzle, motion, each) }));
  const { wishes, lost } = movedWishes(puzzle, draft.wishes, motion);
  return {
    draft: {
      wishes,
      puzzle: movedBy(puzzle, motion),
      typed: bySlot(texts.flatMap(({ text, to }) => (to ? { ...to, text } : []))),
    },
    lost: [...lostBy(puzzle, motion), ...lost, ...texts.flatMap(({ text, to }) => (to ? [] : `the text “${text}”`))],
  };
}
