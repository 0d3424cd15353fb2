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

function mount(host: HTMLElement): void {
  const { gridwrightPuzzle = "", saveKey = "", keyInput = "" } = host.dataset;
  const saved = loadStored(saveKey);
  const game = new Game(readPuzzle(gridwrightPuzzle), isSavedHistory(saved) ? saved : undefined);
  const input = document.getElementById(keyInput) as HTMLInputElement | null;
  const notice = element("p", { role: "status" });
  let key = keyOf(game);
  const fillIn = (): void => {
    if (input === null || input.value === key) return;
    input.value = key;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const copy = button("Use the grid's key", fillIn);
  const grid = new PlayGrid(game, () => {
    // A key that the player typed is never overwritten unasked.
    const follows = input?.value === "" || input?.value === key;
    key = keyOf(game);
    if (follows) fillIn();
    copy.disabled = key === "";
    notice.replaceChildren(store(saveKey, game.history.save()) ? "" : STORE_FAILED);
  });
  copy.disabled = key === "";
  const help = element("details", {}, element("summary", {}, "How to draw"), howToPlay(game));
  grid.element.append(element("div", { class: "gw-controls" }, copy), notice, help);
  host.replaceChildren(grid.element);
}

document.querySelectorAll<HTMLElement>("[data-gridwright-puzzle]").forEach(mount);
