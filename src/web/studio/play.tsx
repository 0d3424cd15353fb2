import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { howToPlay } from "../play/controls.js";
import { Game } from "../play/game.js";
import { PlayGrid } from "../play/play-grid.js";
import { solutionOf } from "../play/reading.js";
import { clockText, sizeText } from "../view/words.js";
import { warmUp } from "../worker/engine.js";
import { lastLevel, playNew } from "./chooser.js";
import { Coach } from "./coach.js";
import { useTask, useTicking, useTitle, useWindowEvent } from "./hooks.js";
import { go, playLink, wholeLink } from "./links.js";
import { Button, Card, Copyable, Dialog, Mount, Note, TaskStatus } from "./parts.js";
import { Example, RuleList } from "./rules.js";
import { savedGame, saveGame, startDraft } from "./saves.js";
import { Stopwatch } from "./stopwatch.js";

/** One puzzle being played: its grid, its clock and its save. */
class Session {
  readonly grid: PlayGrid;
  readonly watch: Stopwatch;
  isSolved = false;
  private hasBegun: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    onChange: () => void,
  ) {
    const saved = savedGame(puzzle);
    this.hasBegun = saved !== undefined;
    this.watch = new Stopwatch(saved?.seconds);
    const changed = (): void => {
      this.hasBegun ||= this.grid.game.history.canUndo;
      this.judge();
      this.save();
      onChange();
    };
    this.grid = new PlayGrid(new Game(puzzle, saved?.history), changed, { keyMarks: {} });
    this.judge();
  }

  save(): void {
    const history = this.grid.game.history.save();
    if (this.hasBegun) saveGame(this.puzzle, { history, seconds: this.watch.seconds, solved: this.isSolved });
  }

  private judge(): void {
    this.isSolved = solutionOf(this.grid.game) !== undefined;
  }
}

function Clock({ watch }: { watch: Stopwatch }): VNode {
  useTicking();
  return (
    <span class="clock" role="timer" aria-label="Time">
      {clockText(watch.seconds)}
    </span>
  );
}

export function Play({ puzzle }: { puzzle: Puzzle }): VNode {
  const { genre, details } = puzzle;
  const [moves, setMoves] = useState(0);
  const [session] = useState(() => new Session(puzzle, () => setMoves((count) => count + 1)));
  const [isPaused, setPaused] = useState(false);
  const [isHidden, setHidden] = useState(document.hidden);
  const [isSharing, setSharing] = useState(false);
  const task = useTask();
  const { grid, watch, isSolved } = session;
  useTitle(details.title ?? genre.name);
  useEffect(warmUp, []);
  useLayoutEffect(() => watch.setRunning(!isSolved && !isPaused && !isHidden), [isSolved, isPaused, isHidden]);
  useLayoutEffect(() => (isPaused ? undefined : grid.focus()), [isPaused]);
  useLayoutEffect(() => () => session.save(), []);
  useWindowEvent("pagehide", () => session.save());
  useWindowEvent("visibilitychange", () => {
    session.save();
    setHidden(document.hidden);
  });
  const another = (): void => playNew(task, genre, [puzzle.grid.width, puzzle.grid.height], lastLevel());
  const facts = [details.title && genre.name, sizeText(puzzle.grid), details.author && `by ${details.author}`];
  return (
    <div class="desk">
      <section class={`stage${isSolved ? " solved" : ""}${isPaused ? " paused" : ""}`}>
        <div class="spread">
          <div class="heading">
            <h1>{details.title ?? genre.name}</h1>
            <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
          </div>
          <div class="row">
            {isSolved && <strong class="tag good">✓ Solved</strong>}
            <Clock watch={watch} />
            {!isSolved && (
              <Button kind="quiet" onClick={() => setPaused(!isPaused)}>
                {isPaused ? "Resume" : "Pause"}
              </Button>
            )}
          </div>
        </div>
        <Mount element={grid.element} />
        {isPaused && <p class="veil">Paused. The grid is hidden until you resume.</p>}
      </section>
      <div class="side">
        <Card>
          <div class="live" role="status">
            {isSolved && (
              <Note tone="good">
                <strong>Solved in {clockText(watch.seconds)}.</strong> Every rule is kept.
              </Note>
            )}
          </div>
          {!isSolved && <Coach grid={grid} moves={moves} disabled={isPaused} />}
          <div class="row">
            {genre.recipe && (
              <Button kind={isSolved ? "primary" : "quiet"} onClick={another}>
                New puzzle
              </Button>
            )}
            <Button kind="quiet" onClick={() => setSharing(true)}>
              Share
            </Button>
            <Button kind="quiet" onClick={() => go(startDraft(puzzle))}>
              Edit a copy
            </Button>
          </div>
          <TaskStatus task={task} />
        </Card>
        <Card title="Rules">
          <RuleList genre={genre} />
          {details.note && <p class="muted">{details.note}</p>}
          <Example genre={genre} />
          <details>
            <summary>How to draw</summary>
            <p>{howToPlay(grid.game)}</p>
          </details>
        </Card>
      </div>
      {isSharing && (
        <Dialog title="Share" onClose={() => setSharing(false)}>
          <Copyable
            label="This link holds the whole puzzle, and none of your marks"
            text={wholeLink(playLink(puzzle))}
          />
        </Dialog>
      )}
    </div>
  );
}
