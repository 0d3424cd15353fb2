import type { Direction } from "../../puzzle/grid.js";
import { type Keystroke, undoOrRedo } from "../view/keyboard.js";
import type { Cursor } from "./cursor.js";
import { JOIN_KEY } from "./digits.js";
import type { NoteSpot } from "./game.js";
import type { History } from "./history.js";

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
};

/** Does what a key means, and says whether it meant anything. */
export function pressKey(stroke: Keystroke, cursor: Cursor, history: History, pencil?: NoteSpot): boolean {
  const { key, shiftKey } = stroke;
  const command = stroke.ctrlKey || stroke.metaKey;
  const direction = ARROW_KEYS[key];
  const step = undoOrRedo(stroke);
  if (stroke.altKey) return false;
  if (direction && (command || shiftKey)) cursor.draw(direction, command);
  else if (direction) cursor.step(direction);
  else if (step) history[step]();
  else if (command) return note(stroke, cursor, "centre");
  else if (key === "Escape") return cursor.collapse();
  else if (key === " " || key === "Enter") cursor.press();
  else if (key === "Backspace" || key === "Delete") cursor.erase(pencil);
  else return type(stroke, cursor, pencil);
  return true;
}

/** With Shift a digit key gives a sign, so the digit of a note is read from the key's place. */
function digitOf({ code }: Keystroke): string | undefined {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

function note(stroke: Keystroke, cursor: Cursor, pencil: NoteSpot): boolean {
  const digit = digitOf(stroke);
  return digit !== undefined && cursor.selectsMany && cursor.enter(digit, { pencil, now: stroke.timeStamp });
}

function type(stroke: Keystroke, cursor: Cursor, pencil: NoteSpot | undefined): boolean {
  const { key, shiftKey, timeStamp: now } = stroke;
  // On a Swiss keyboard that sign may be the one that joins digits.
  const isNote = shiftKey && digitOf(stroke) !== undefined && key === JOIN_KEY && !cursor.hasJustTyped(now);
  if (!isNote && cursor.enter(key, { pencil, now })) return true;
  return shiftKey && note(stroke, cursor, "corner");
}
