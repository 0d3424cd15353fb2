// The grid for contest pages. It holds no solver and judges nothing: it only reads the key off what is drawn.
import "./play/grid.css";
import "../genres/index.js";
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
  const game = new Game(readPuzzle(gridwrightPuzzle));
  const input = document.getElementById(keyInput) as HTMLInputElement | null;
  const notice = element("p", { role: "status" });
  /** The save as this tab last read or wrote it. */
  let known: string | undefined;

  // A half-drawn grid has a key too, so the field is filled only when the player says so.
  const copy = button("Use the grid's key", () => {
    if (input === null) return;
    input.value = keyOf(game);
    input.dispatchEvent(new Event("input", { bubbles: true }));
    notice.replaceChildren(`${input.value} is now in this puzzle's field. It counts once you press Submit.`);
  });
  copy.className = "quiet";

  /** Shows what another tab has saved meanwhile, and says whether there was any. */
  const follow = (): boolean => {
    const saved = loadStored(saveKey);
    const isNewer = isSavedHistory(saved) && JSON.stringify(saved) !== known;
    if (isNewer) {
      known = JSON.stringify(saved);
      grid.load(saved);
    }
    copy.disabled = keyOf(game) === "" || input?.readOnly !== false;
    return isNewer;
  };

  const grid: PlayGrid = new PlayGrid(game, () => {
    if (follow()) return notice.replaceChildren(CHANGED_ELSEWHERE);
    const saved = game.history.save();
    const isStored = store(saveKey, saved);
    if (isStored) known = JSON.stringify(saved);
    notice.replaceChildren(isStored ? "" : STORE_FAILED);
  });
  follow();
  addEventListener("storage", ({ key }) => key === saveKey && follow());
  // A page that was frozen or cached has missed the storage events.
  for (const type of ["pageshow", "focus"]) addEventListener(type, follow);
  const help = element("details", {}, element("summary", {}, "How to draw"), howToPlay(game));
  grid.element.append(copy, notice, help);
  host.replaceChildren(grid.element);
}

document.querySelectorAll<HTMLElement>("[data-gridwright-puzzle]").forEach(mount);
