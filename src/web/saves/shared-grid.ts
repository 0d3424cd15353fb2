import type { Puzzle } from "../../puzzle/puzzle.js";
import { Game } from "../play/game.js";
import { History, type SavedHistory } from "../play/history.js";
import { PlayGrid } from "../play/play-grid.js";
import { notify } from "../studio/notices.js";
import { isSame } from "./save.js";

/** Makes one move of this tab on the latest history, which may have moves of other tabs. */
export type Move = (latest: SavedHistory) => SavedHistory;

function moveBetween(before: SavedHistory, after: SavedHistory): Move {
  return (latest) => {
    if (isSame(latest, before)) return after;
    const [from, to, next] = [before, after, latest].map((saved) => new History(saved));
    for (const [slot] of [...from.filled(), ...to.filled()]) {
      if (from.get(slot) !== to.get(slot)) next.set(slot, to.get(slot));
    }
    const outcome = next.commit() ? "Your move was added to them." : "Your last step changed nothing.";
    notify(`Another tab had newer moves, which are shown now. ${outcome}`);
    return next.save();
  };
}

/** A playing grid whose moves are saved where other tabs make theirs. */
export class SharedGrid {
  readonly grid: PlayGrid;

  constructor(
    puzzle: Puzzle,
    private shown: SavedHistory,
    onMove: (move: Move) => void,
  ) {
    this.grid = new PlayGrid(new Game(puzzle, shown), () => {
      const [before, after] = [this.shown, this.grid.game.history.save()];
      if (isSame(before, after)) return;
      this.shown = after;
      onMove(moveBetween(before, after));
    });
  }

  /** Shows the latest history, and says whether that was news. */
  follow(latest: SavedHistory): boolean {
    const isNews = !isSame(latest, this.shown);
    this.shown = latest;
    if (isNews) this.grid.load(latest);
    return isNews;
  }
}
