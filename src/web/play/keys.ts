import { MARKED } from "../../puzzle/board.js";
import type { Direction } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Keystroke, undoOrRedo } from "../view/keyboard.js";
import type { Cursor } from "./cursor.js";
import type { History } from "./history.js";

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
};

/** Does what a key means, and says whether it meant anything. */
export function pressKey(stroke: Keystroke, cursor: Cursor, history: History, pencil: boolean): boolean {
  const { key, shiftKey, timeStamp: now } = stroke;
  const command = stroke.ctrlKey || stroke.metaKey;
  const direction = ARROW_KEYS[key];
  const step = undoOrRedo(stroke);
  if (stroke.altKey) return false;
  if (direction && (command || shiftKey)) cursor.draw(direction, command ? NOTHING : MARKED);
  else if (direction) cursor.step(direction);
  else if (step) history[step]();
  else if (command) return false;
  else if (key === " " || key === "Enter") cursor.press();
  else if (key === "Backspace" || key === "Delete") cursor.erase();
  else if (cursor.enter(key, { pencil, now })) return true;
  // With Shift a digit key gives a sign, so the digit is read from the key's place.
  else return shiftKey && /^Digit\d$/.test(stroke.code) && cursor.enter(stroke.code.slice(-1), { pencil: true, now });
  return true;
}
