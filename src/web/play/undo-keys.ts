// Ctrl+Z and Ctrl+Y while the focus is not on a grid, as after a click on a button. They go to the grid used last.
import { isForPage, undoOrRedo } from "../view/keyboard.js";

type Step = (step: "undo" | "redo") => void;

/** Grids are found on the page at each key, so one that was taken off it is neither kept nor reached. */
const steps = new WeakMap<Element, Step>();
const lastUsed = new WeakSet<Element>();

function gridsOnPage(): Element[] {
  return [...document.querySelectorAll(".gw-play")];
}

function onKey(event: KeyboardEvent): void {
  const step = undoOrRedo(event);
  if (step === undefined || !isForPage(event)) return;
  const grids = gridsOnPage();
  const grid = grids.length === 1 ? grids[0] : grids.find((each) => lastUsed.has(each));
  if (!grid?.checkVisibility({ visibilityProperty: true })) return;
  event.preventDefault();
  grid.scrollIntoView({ block: "nearest" });
  steps.get(grid)?.(step);
}

export function takeUndoKeys(grid: HTMLElement, onStep: Step): void {
  steps.set(grid, onStep);
  const use = (): void => {
    for (const each of gridsOnPage()) lastUsed.delete(each);
    lastUsed.add(grid);
  };
  grid.addEventListener("pointerdown", use);
  grid.addEventListener("focusin", use);
  // Adding the same listener again does nothing.
  addEventListener("keydown", onKey);
}
