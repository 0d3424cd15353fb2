import type { Direction } from "../../puzzle/grid.js";
import { type Keystroke, undoOrRedo } from "../view/keyboard.js";
import type { Cursor } from "./cursor.js";
import { JOIN_KEY } from "./digits.js";
import type { History } from "./history.js";

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
};

/** Does what a key means, and says whether it meant anything. */
export function pressKey(stroke: Keystroke, cursor: Cursor, history: History, pencil: boolean): boolean {
  const { key, shiftKey } = stroke;
  const command = stroke.ctrlKey || stroke.metaKey;
  const direction = ARROW_KEYS[key];
  const step = undoOrRedo(stroke);
  if (stroke.altKey) return false;
  if (direction && (command || shiftKey)) cursor.draw(direction, command);
  else if (direction) cursor.step(direction);
  else if (step) history[step]();
  else if (command) return false;
  else if (key === " " || key === "Enter") cursor.press();
  else if (key === "Backspace" || key === "Delete") cursor.erase();
  else return type(stroke, cursor, pencil);
  return true;
}

/** With Shift a digit key gives a sign, so the digit of a note is read from the key's place. */
function type({ key, code, shiftKey, timeStamp: now }: Keystroke, cursor: Cursor, pencil: boolean): boolean {
  const noted = shiftKey ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  // On a Swiss keyboard that sign may be the one that joins digits.
  const isNote = noted !== undefined && key === JOIN_KEY && !cursor.hasJustTyped(now);
  if (!isNote && cursor.enter(key, { pencil, now })) return true;
  return noted !== undefined && cursor.enter(noted, { pencil: true, now });
}
