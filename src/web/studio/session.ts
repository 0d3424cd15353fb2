import type { Solution } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { Game } from "../play/game.js";
import { NO_MOVES, type SavedHistory } from "../play/history.js";
import type { PlayGrid } from "../play/play-grid.js";
import { solutionOf } from "../play/reading.js";
import { games, type SavedGame } from "../saves/games.js";
import { askToPersistOnce } from "../saves/persistence.js";
import { isSame, type Save } from "../saves/save.js";
import { type Move, SharedGrid } from "../saves/shared-grid.js";
import { unsolvedText } from "./links.js";
import { notify } from "./notices.js";
import { Stopwatch } from "./stopwatch.js";

const NEW_GAME: SavedGame = { history: NO_MOVES, seconds: 0, solved: false };

/** One puzzle being played: its grid, its clock and its save. */
export class Session {
  readonly watch: Stopwatch;
  /** The save as this tab last saw it. */
  game: SavedGame;
  /** Set when another tab moves, and until this one is used again. An idle tab's time is not saved. */
  private isIdle = false;
  private readonly save: Save<SavedGame>;
  private readonly shared: SharedGrid;
  private judged: { history: SavedHistory; solution?: Solution } | undefined;
  private dismissDeletion: (() => void) | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly onChange: () => void,
  ) {
    this.save = games.at(unsolvedText(puzzle));
    this.save.update((latest) => (latest ? undefined : NEW_GAME));
    this.game = this.save.read() ?? NEW_GAME;
    this.watch = new Stopwatch(this.game.seconds);
    this.shared = new SharedGrid(puzzle, this.game.history, (move) => this.make(move));
  }

  get grid(): PlayGrid {
    return this.shared.grid;
  }

  /** The solution, while the marks are one. */
  get solution(): Solution | undefined {
    return this.solutionIn(this.game.history);
  }

  follow(): void {
    const [seen, latest] = [this.game, this.save.read()];
    if (latest === undefined) {
      this.dismissDeletion ??= notify("This game was deleted in another tab. A move here saves it again.");
      return;
    }
    this.dismissDeletion?.();
    this.dismissDeletion = undefined;
    if (latest === seen) return;
    this.game = latest;
    const hasMoved = this.shared.follow(latest.history);
    this.isIdle ||= hasMoved;
    // Tabs take each other's time and never add to it, so none is counted twice.
    const isAhead = this.watch.seconds > latest.seconds && latest.seconds >= seen.seconds;
    if (hasMoved || latest.solved || !isAhead) this.watch.set(latest.seconds);
  }

  wake(): void {
    this.isIdle = false;
  }

  /** Saves the time since the last move, unless the game has gone on elsewhere. */
  saveTime(): void {
    if (this.isIdle) return;
    const timed = this.timing();
    this.save.update((latest) =>
      latest && timed(latest) > latest.seconds ? { ...latest, seconds: timed(latest) } : undefined,
    );
    this.follow();
  }

  restart(): void {
    this.watch.set(0);
    this.change(() => NEW_GAME);
  }

  private make(move: Move): void {
    const timed = this.timing();
    askToPersistOnce();
    this.change((latest) => {
      const history = move(latest.history);
      return { history, seconds: timed(latest), solved: latest.solved || this.solutionIn(history) !== undefined };
    });
  }

  private change(change: (latest: SavedGame) => SavedGame): void {
    const seen = this.game;
    this.save.update((latest = seen) => change(latest));
    this.follow();
    this.wake();
    this.onChange();
  }

  /** The time to save now. This tab's clock counts only for the game as it has seen it. */
  private timing(): (latest: SavedGame) => number {
    const [seen, { seconds }] = [this.game, this.watch];
    return (latest) => {
      const counts = !latest.solved && latest.seconds >= seen.seconds && isSame(latest.history, seen.history);
      return counts ? Math.max(seconds, latest.seconds) : latest.seconds;
    };
  }

  private solutionIn(history: SavedHistory): Solution | undefined {
    if (this.judged?.history !== history)
      this.judged = { history, solution: solutionOf(new Game(this.puzzle, history)) };
    return this.judged.solution;
  }
}
