import { MARKED } from "../../puzzle/board.js";
import type { Direction } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Cursor } from "./cursor.js";
import type { History } from "./history.js";

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
};

export type Keystroke = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "timeStamp"
>;

/** Does what a key means, and says whether it meant anything. */
export function pressKey(stroke: Keystroke, cursor: Cursor, history: History, pencil: boolean): boolean {
  const { key, shiftKey, timeStamp: now } = stroke;
  const command = stroke.ctrlKey || stroke.metaKey;
  const direction = ARROW_KEYS[key];
  if (stroke.altKey) return false;
  if (direction && (command || shiftKey)) cursor.draw(direction, command ? NOTHING : MARKED);
  else if (direction) cursor.step(direction);
  else if (command && /^[yz]$/i.test(key)) history[shiftKey || key === "y" ? "redo" : "undo"]();
  else if (command) return false;
  else if (key === " " || key === "Enter") cursor.press();
  else if (key === "Backspace" || key === "Delete") cursor.erase();
  else if (cursor.enter(key, { pencil, now })) return true;
  // With Shift a digit key gives a sign, so the digit is read from the key's place.
  else return shiftKey && /^Digit\d$/.test(stroke.code) && cursor.enter(stroke.code.slice(-1), { pencil: true, now });
  return true;
}
