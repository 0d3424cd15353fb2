import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { dataOf } from "../../format/puzzle-data.js";
import type { Solution } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { answerKey, keyStyleOf } from "../../puzzle/key.js";
import { capitalised, listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { Walkthrough } from "../hints/walkthrough.js";
import { drilledTechnique, playDrill } from "../learn/drills.js";
import { howToPlay } from "../play/controls.js";
import { startDraft } from "../saves/drafts.js";
import { clockText, sizeText } from "../view/words.js";
import { run, warmUp } from "../worker/engine.js";
import { lastLevel, playNew } from "./chooser.js";
import { Coach } from "./coach.js";
import { useOtherTabs, useRedraw, useTask, useTicking, useTitle, useWindowEvent } from "./hooks.js";
import { go, learnLink, playLink, wholeLink } from "./links.js";
import { Button, Card, Copyable, Dialog, Mount, Note, TaskStatus } from "./parts.js";
import { Example, RuleList } from "./rules.js";
import { Session } from "./session.js";

const PATIENCE_TO_GRADE_MS = 30_000;
const UNGRADED = { multiple: "Several solutions", none: "No solution", timeout: undefined };

/** The watch runs on for a moment after the last move, so a solved game shows its saved time. */
function Clock({ session: { game, watch } }: { session: Session }): VNode {
  useTicking();
  return (
    <span class="clock" role="timer" aria-label="Time">
      {clockText(game.solved ? game.seconds : watch.seconds)}
    </span>
  );
}

/** The puzzle's level, or why it has none. A link holds no level, so the puzzle is graded here. */
function useLevel(puzzle: Puzzle): string | undefined {
  const [level, setLevel] = useState<string | undefined>(undefined);
  const task = useTask();
  useEffect(() => {
    task.start("", async (signal) => {
      const grade = await run(signal, "grade", dataOf(puzzle));
      setLevel(grade.status === "unique" ? capitalised(grade.level) : UNGRADED[grade.status]);
    });
    // A hint must not wait for a new worker while this one is busy.
    warmUp();
    const timer = setTimeout(task.cancel, PATIENCE_TO_GRADE_MS);
    return () => clearTimeout(timer);
  }, []);
  return level;
}

/** It says where the key was read, since a puzzle without key marks shows none. */
function KeyOfSolution({ puzzle, solution }: { puzzle: Puzzle; solution: Solution }): VNode {
  const { answer, marks } = answerKey(puzzle, solution);
  const { rows = [], columns = [], dots = [] } = marks;
  const lines = [...rows.map((row) => `row ${row}`), ...columns.map((column) => `column ${column}`)];
  const places = puzzle.details.keyMarks?.dots && dots.length > 0 ? [counted(dots.length, "dot")] : [...lines, ...dots];
  return (
    <p>
      Key: <code>{answer}</code>
      {places.length > 0 && ` (read at ${listed(places)})`}
    </p>
  );
}

export function Play({ puzzle }: { puzzle: Puzzle }): VNode {
  const { genre, details } = puzzle;
  const redraw = useRedraw();
  const [session] = useState(() => new Session(puzzle, redraw));
  const [wantsPause, setPaused] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const [isReviewing, setReviewing] = useState(false);
  const task = useTask();
  const level = useLevel(puzzle);
  const { grid, watch, game, solution } = session;
  const isSolved = solution !== undefined;
  const isPaused = wantsPause && !game.solved;
  const isTimed = !game.solved && !isSolved && !isPaused && !document.hidden;
  useTitle(details.title ?? genre.name);
  useOtherTabs(() => session.follow());
  useLayoutEffect(() => {
    watch.setRunning(isTimed);
    return isTimed ? () => session.saveTime() : undefined;
  }, [isTimed]);
  useLayoutEffect(() => (isPaused ? undefined : grid.focus()), [isPaused]);
  useWindowEvent("pagehide", () => isTimed && session.saveTime());
  useWindowEvent("blur", () => isTimed && session.saveTime());
  useWindowEvent("focus", () => session.wake());
  useWindowEvent("visibilitychange", () => document.hidden || session.wake());
  const restart = (): void => {
    if (!confirm("Start again? Your marks and your time will be wiped.")) return;
    session.restart();
    setReviewing(false);
    setPaused(false);
    grid.focus();
  };
  const drilled = drilledTechnique(puzzle);
  const another = (): void =>
    drilled === undefined
      ? playNew(task, genre, [puzzle.grid.width, puzzle.grid.height], lastLevel())
      : playDrill(task, genre, drilled);
  const facts = [details.title && genre.name, sizeText(puzzle.grid), level, details.author && `by ${details.author}`];
  if (isReviewing && isSolved) return <Walkthrough puzzle={puzzle} onClose={() => setReviewing(false)} />;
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
            <Clock session={session} />
            {!isSolved && !game.solved && (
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
            {solution && (
              <Note tone="good">
                <strong>Solved in {clockText(game.seconds)}.</strong> Every rule is kept.
                <KeyOfSolution puzzle={puzzle} solution={solution} />
                <Button onClick={() => setReviewing(true)}>Step through the path</Button>
              </Note>
            )}
            {game.solved && !isSolved && (
              <Note tone="plain">
                Your time of {clockText(game.seconds)} stands. The marks have changed since, and Undo takes that back.
              </Note>
            )}
          </div>
          {!isSolved && <Coach grid={grid} disabled={isPaused} />}
          <div class="row">
            <Button kind={isSolved ? "primary" : "quiet"} onClick={another}>
              New puzzle
            </Button>
            <Button kind="quiet" onClick={restart}>
              Restart
            </Button>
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
          <a href={learnLink(genre, drilled)}>
            {drilled === undefined ? "Learn its techniques" : "Back to the lesson"}
          </a>
          <details>
            <summary>How the answer key is read</summary>
            <p>{keyStyleOf(puzzle).instruction}</p>
          </details>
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
