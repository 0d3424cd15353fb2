export type Keystroke = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "timeStamp"
>;

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. */
export function undoOrRedo({ key, code, shiftKey, ctrlKey, metaKey, altKey }: Keystroke): "undo" | "redo" | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A keyboard of another script has no Z, so there the key's place counts.
  const letter = (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Whether a key or a paste is the page's to act on, and not a text field's or an open dialog's. */
export function isForPage({ target, defaultPrevented }: Event): boolean {
  const isInField = target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=file])");
  return !defaultPrevented && !isInField && !isDialogOpen();
}
