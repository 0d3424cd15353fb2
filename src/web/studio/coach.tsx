// Help while playing: broken rules, "am I right so far?", and hints in stages.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { HintOptions } from "../../explain/hint.js";
import { dataOf } from "../../format/puzzle-data.js";
import type { Genre } from "../../puzzle/genre.js";
import { whereToLook } from "../../render/argument/diagram.js";
import {
  type Advice,
  brokenAdvice,
  fullAdvice,
  hintAdvice,
  progressAdvice,
  reorderAdvice,
  unbrokenAdvice,
} from "../hints/advice.js";
import { Argument, type Canvas, Illustration } from "../hints/argument.js";
import { isUnderWay, lastCells, type Slots, slotsOf, write } from "../hints/moves.js";
import { usePlayCanvas } from "../hints/play-canvas.js";
import { Sheet } from "../hints/sheet.js";
import type { PlayGrid } from "../play/play-grid.js";
import { loadStored, store } from "../view/storage.js";
import { run } from "../worker/engine.js";
import { shapesOf } from "./highlights.js";
import { useTask } from "./hooks.js";
import { learnLink } from "./links.js";
import { Button, Note, TaskStatus } from "./parts.js";

const LIVE_KEY = "gridwright live check";

/** Advice that names cells needs the rows and columns numbered, though it may draw nothing else. */
function AdviceText({ advice, canvas, genre }: { advice: Advice; canvas: Canvas; genre: Genre }): VNode {
  const { step, technique, text, points, pointing } = advice;
  const diagram = useMemo(() => (step ? whereToLook(step) : {}), [step]);
  return (
    <>
      {step && (
        <p class="technique">{technique ? <a href={learnLink(genre, technique.id)}>{step.title}</a> : step.title}</p>
      )}
      {step && text === undefined ? (
        <Argument canvas={canvas} step={step} />
      ) : (
        <>
          <p>{text}</p>
          {(step || pointing) && <Illustration canvas={canvas} diagram={diagram} />}
        </>
      )}
      {points && (
        <ol>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ol>
      )}
    </>
  );
}

/** It must be drawn again after each move. */
export function Coach({ grid, disabled }: { grid: PlayGrid; disabled: boolean }): VNode {
  const { game } = grid;
  const [advice, setAdvice] = useState<Advice | undefined>(undefined);
  const [isLive, setLive] = useState(() => loadStored(LIVE_KEY) === true);
  const task = useTask();
  // Moving the cursor or crossing off a clue leaves the canvas as it is, and so the advice standing.
  const canvas = usePlayCanvas(grid);
  const given = useRef<{ slots: Slots; isAsked: boolean }>({ slots: new Map(), isAsked: false });

  const give = (next: Advice | undefined, isAsked = true): void => {
    given.current = { slots: slotsOf(game), isAsked };
    setAdvice(next);
  };
  const check = (isAsked: boolean): void =>
    task.start(isAsked ? "Checking…" : "", async (signal) => {
      const broken = await run(signal, "brokenRules", dataOf(game.puzzle), game.marks());
      if (broken.length > 0 || isAsked)
        give(broken.length > 0 ? brokenAdvice(game, broken) : unbrokenAdvice(game), isAsked);
    });
  const ask = (toAdvice: typeof hintAdvice, options: HintOptions): void =>
    task.start("Thinking…", async (signal) => {
      const { hint, technique, reordered } = await run(signal, "hint", dataOf(game.puzzle), game.marks(), options);
      const found = toAdvice(hint, game, technique);
      give(reordered === undefined || found.next === undefined ? found : reorderAdvice(reordered));
    });
  const follow = ({ advice: next, outcome }: NonNullable<Advice["next"]>): void => {
    give(next);
    if (outcome === undefined) return;
    grid.act(() => write(game, outcome));
    grid.focus();
  };
  /** A second press gives the reason. No number of presses makes the move. */
  const hint = (): void => {
    if (advice?.step) give(advice.next?.advice ?? { ...advice });
    else ask(hintAdvice, { notes: game.openNotes(), near: lastCells(game) });
  };

  useLayoutEffect(() => {
    // A hint stays while the player carries it out by hand.
    if (!(advice?.step && isUnderWay(game, given.current.slots, advice.step))) give(fullAdvice(game), false);
    if (isLive) check(false);
    else task.cancel();
  }, [canvas, isLive]);
  useLayoutEffect(() => {
    const { under, over } = shapesOf(grid.scene.layout, advice?.pointing ?? {});
    grid.highlight(under, over);
    // The button that asked for it may be gone, and the keyboard would be left with nothing.
    if (advice && document.activeElement === document.body) grid.focus();
    return () => grid.highlight([], []);
  }, [advice]);

  const next = advice?.next;
  return (
    <>
      <fieldset class="row" disabled={disabled} aria-label="Help">
        <Button kind="primary" onClick={hint}>
          Hint
        </Button>
        <Button onClick={() => check(true)}>Check rules</Button>
        <Button onClick={() => ask(progressAdvice, {})}>Right so far?</Button>
      </fieldset>
      <TaskStatus task={task} />
      <Sheet beside={grid.element} shows={given.current.isAsked ? advice : undefined}>
        {advice && !disabled && (
          <Note tone={advice.tone}>
            <AdviceText advice={advice} canvas={canvas} genre={game.puzzle.genre} />
            {next && (
              <div class="onwards">
                <Button onClick={() => follow(next)}>{next.label}</Button>
              </div>
            )}
            <Button kind="quiet" label="Close this help" onClick={() => give(undefined)}>
              ×
            </Button>
          </Note>
        )}
      </Sheet>
      <label class="tick">
        <input
          type="checkbox"
          checked={isLive}
          onChange={() => {
            store(LIVE_KEY, !isLive);
            setLive(!isLive);
          }}
        />
        Show broken rules as I go
      </label>
    </>
  );
}
