// What the coach says: of broken rules, of "am I right so far?", and of a hint, in stages.
import type { BrokenRule } from "../../explain/broken-rules.js";
import type { TechniqueInfo } from "../../explain/by-technique/catalogue.js";
import type { Hint, Step } from "../../explain/types.js";
import { type Marks, UNDECIDED } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { cellsOfSite } from "../../puzzle/place.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import { everyMark, placed } from "../../render/argument/standing.js";
import type { Game } from "../play/game.js";
import { faultsOf, isFull } from "../play/reading.js";
import { cellsNamed, type Pointing } from "../studio/highlights.js";
import type { Tone } from "../studio/parts.js";
import { asSentence } from "../view/words.js";
import type { Outcome } from "./moves.js";

const MOST_LISTED = 4;

/** One stage of help. */
export interface Advice {
  readonly tone: Tone;
  /** Without it, the step is argued. */
  readonly text?: string;
  readonly points?: readonly string[];
  readonly pointing?: Pointing;
  readonly step?: Step;
  readonly technique?: TechniqueInfo;
  /** The button that leads to the next stage, or makes a move. */
  readonly next?: { readonly label: string; readonly advice?: Advice; readonly outcome?: Outcome };
}

function placeNames({ puzzle: { grid, genre } }: Game, { cells, marks }: BrokenRule): string {
  const marked = marks.flatMap(({ layer: name, site }) => {
    const layer = genre.answer.layers.find((each) => each.name === name);
    return layer ? cellsOfSite(grid, layer, site) : [];
  });
  const all = [...new Set(marked.length > 0 ? marked : cells)].sort((a, b) => a - b);
  const names = all.slice(0, MOST_LISTED).map((cell) => grid.name(cell % grid.size));
  return names.length === 0 ? "" : ` See ${names.join(", ")}${all.length > names.length ? " and more" : ""}.`;
}

export function brokenAdvice(game: Game, broken: readonly BrokenRule[]): Advice {
  const shown = broken.slice(0, MOST_LISTED);
  const reason = (rule: BrokenRule): string => {
    const said = asSentence(rule.text.replace(/^This breaks a rule: /, ""));
    return /r\d+c\d+/.test(said) ? said : said + placeNames(game, rule);
  };
  return {
    tone: "bad",
    text: broken.length === 1 ? "This rule is broken:" : `Rules are broken in ${broken.length} places:`,
    points: shown.map(reason),
    pointing: {
      look: { cells: broken.flatMap(({ cells }) => cells) },
      wrong: { marks: broken.flatMap(({ marks }) => marks), clues: broken.flatMap(({ clue }) => clue ?? []) },
    },
  };
}

function faultAdvice(game: Game, opening: string): Advice | undefined {
  const [fault] = faultsOf(game) ?? [];
  if (fault === undefined || !game.history.canUndo) return undefined;
  const where = fault.cells.length > 0 ? ` (${fault.cells.slice(0, MOST_LISTED).join(", ")})` : "";
  return {
    tone: "open",
    text: asSentence(opening + fault.message + where),
    pointing: { wrong: { cells: cellsNamed(game.puzzle, fault.cells) } },
  };
}

/** A player who marks no empty cells breaks no rule, but may think that the grid is finished. */
export function unbrokenAdvice(game: Game): Advice {
  const why = faultAdvice(game, "With every blank left empty, ");
  const next = why && { label: "Why is it not solved?", advice: why };
  return fullAdvice(game) ?? { tone: "good", text: "No rule is broken so far.", next };
}

/** Comes unasked, so it keeps the reason back. */
export function fullAdvice(game: Game): Advice | undefined {
  const why = isFull(game) ? faultAdvice(game, "") : undefined;
  const text = `${game.layer("line") ? "The line is complete" : "The grid is full"}, but it is not solved.`;
  return why && { tone: "open", text, next: { label: "Show why", advice: why } };
}

function wrongAdvice({ text, marks }: Hint & { kind: "wrong" }, { puzzle }: Game): Advice {
  const outcome = { marks: marks.map((mark) => ({ ...mark, token: UNDECIDED })), notes: [] };
  const next = { label: "Rub out", outcome };
  return {
    tone: "bad",
    text: `No: ${counted(onePerStretch(puzzle, marks).length, "mark")} cannot stand.`,
    next: { label: "Show where", advice: { tone: "bad", text, pointing: { wrong: { marks } }, next } },
  };
}

export function hintAdvice(hint: Hint, game: Game, technique?: TechniqueInfo): Advice {
  if (hint.kind === "wrong") return { ...wrongAdvice(hint, game), text: "Something in the grid is wrong already." };
  if (hint.kind === "solved" || hint.kind === "unavailable") return { tone: "plain", text: hint.text };
  const marks = placed(hint.marks);
  if (hint.kind === "search") {
    const next = { label: "Make the move", outcome: { marks, notes: [] } };
    return { tone: "plain", text: hint.text, pointing: { target: { marks } }, next };
  }
  const move = { label: marks.length > 0 ? "Make the move" : "Write the notes", outcome: hint };
  const why: Advice = { tone: "plain", step: hint, technique, next: move };
  const text = `${technique?.text ?? ""} Look at the tinted places.`;
  return { ...why, text, next: { label: "Why?", advice: why } };
}

export function progressAdvice(hint: Hint, game: Game): Advice {
  if (hint.kind === "wrong") return wrongAdvice(hint, game);
  const isKnown = hint.kind !== "unavailable" || hint.status === "multiple";
  return isKnown ? { tone: "good", text: "Yes: every mark so far is right." } : { tone: "plain", text: hint.text };
}

export function reorderAdvice(reordered: Marks): Advice {
  const marks = everyMark(reordered);
  const text = "The hint numbers the grids in another order than yours.";
  return { tone: "plain", text, next: { label: "Reorder my grids", outcome: { marks, notes: [] } } };
}
