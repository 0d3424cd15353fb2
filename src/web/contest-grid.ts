// The grid for contest pages. It holds no solver and judges nothing: it only reads the key off what is drawn.
import "./play/grid.css";
import { readPuzzle } from "../format/read.js";
import { howToPlay } from "./play/controls.js";
import { Game } from "./play/game.js";
import { isSavedHistory } from "./play/history.js";
import { PlayGrid } from "./play/play-grid.js";
import { keyOf } from "./play/reading.js";
import { button, element } from "./view/dom.js";
import { loadStored, STORE_FAILED, store } from "./view/storage.js";

const CHANGED_ELSEWHERE = "This grid was changed in another tab, and now shows that. Make your last move again.";

function mount(host: HTMLElement): void {
  const { gridwrightPuzzle = "", saveKey = "", keyInput = "" } = host.dataset;
  const puzzle = readPuzzle(gridwrightPuzzle);
  const input = document.getElementById(keyInput) as HTMLInputElement | null;
  const notice = element("p", { role: "status" });
  const storedText = (): string | undefined => JSON.stringify(loadStored(saveKey));
  let known: string | undefined;

  const show = (): PlayGrid => {
    const saved = loadStored(saveKey);
    known = JSON.stringify(saved);
    const game = new Game(puzzle, isSavedHistory(saved) ? saved : undefined);
    // A half-drawn grid has a key too, so the field is filled only when the player says so.
    const copy = button("Use the grid's key", () => {
      if (input === null || input.readOnly) return;
      input.value = keyOf(game);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      notice.replaceChildren(`${input.value} is now in this puzzle's field. It counts once you press Submit.`);
    });
    copy.className = "quiet";
    const refresh = (): void => {
      copy.disabled = keyOf(game) === "" || input?.readOnly !== false;
    };
    const grid = new PlayGrid(game, () => {
      refresh();
      if (storedText() !== known) {
        show().focus();
        notice.replaceChildren(CHANGED_ELSEWHERE);
        return;
      }
      notice.replaceChildren(store(saveKey, game.history.save()) ? "" : STORE_FAILED);
      known = storedText();
    });
    refresh();
    const help = element("details", {}, element("summary", {}, "How to draw"), howToPlay(game));
    grid.element.append(copy, notice, help);
    host.replaceChildren(grid.element);
    return grid;
  };

  show();
  // A page that was frozen or cached has missed the storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => storedText() !== known && show());
}

document.querySelectorAll<HTMLElement>("[data-gridwright-puzzle]").forEach(mount);
