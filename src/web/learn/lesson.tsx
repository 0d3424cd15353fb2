// One technique, with an example to try.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TechniqueInfo } from "../../explain/by-technique/catalogue.js";
import type { Note as Candidates } from "../../explain/types.js";
import { dataOf } from "../../format/puzzle-data.js";
import { markLookOf } from "../../looks/look-of.js";
import type { Genre } from "../../puzzle/genre.js";
import { capitalised } from "../../puzzle/listed.js";
import { whereIs } from "../../puzzle/place.js";
import { type Diagram, whereToLook } from "../../render/argument/diagram.js";
import { layerNamed, spotKey } from "../../render/argument/standing.js";
import { Argument, Illustration } from "../hints/argument.js";
import { write } from "../hints/moves.js";
import { usePlayCanvas } from "../hints/play-canvas.js";
import { Sheet } from "../hints/sheet.js";
import { howToPlay } from "../play/controls.js";
import { PlayGrid } from "../play/play-grid.js";
import { useRedraw, useTask, useTitle } from "../studio/hooks.js";
import { learnLink } from "../studio/links.js";
import { Button, Card, Mount, Note, TaskStatus } from "../studio/parts.js";
import { RuleList } from "../studio/rules.js";
import { run } from "../worker/engine.js";
import { Attempt, type Verdict } from "./attempt.js";
import { playDrill } from "./drills.js";
import { type Exercise, exerciseOf, useCourse } from "./load-examples.js";

export const NO_EXAMPLE = "We have found no small example of this one.";

/** Its candidates are the game's own notes, to be crossed out. A tint on most of the grid says little without the groups. */
function questionOf({ puzzle, step }: Exercise): Diagram {
  const { groups, chessboard } = step.cells.length > puzzle.grid.size / 2 ? (step.picture ?? {}) : {};
  return { ...whereToLook(step), candidates: [], groups, chessboard };
}

/** A button for each thing that a site may hold, which crosses it out of the site's notes or puts it back. */
function Choice({ grid, choice }: { grid: PlayGrid; choice: Candidates }): VNode {
  const { game } = grid;
  const layer = layerNamed(game.puzzle, choice.layer);
  const held = game.notes(layer, choice.site);
  const toggle = (token: string): void => {
    const tokens = held.includes(token) ? held.filter((each) => each !== token) : [...held, token];
    grid.act(() => write(game, { marks: [], notes: [{ ...choice, tokens }] }));
  };
  return (
    <fieldset class="segments choice">
      <legend>{capitalised(whereIs(game.puzzle.grid, layer, choice.site))}</legend>
      {choice.tokens.map((token) => (
        <Button key={token} pressed={!held.includes(token)} onClick={() => toggle(token)}>
          {markLookOf(layer).role === "text" && /\w/.test(token) ? token : layer.describe(token)}
        </Button>
      ))}
    </fieldset>
  );
}

interface TryProps {
  readonly technique: TechniqueInfo;
  readonly exercise: Exercise;
  /** The links to other lessons. */
  readonly onwards: VNode;
  onRestart(): void;
}

function Drill({ genre, technique }: { genre: Genre; technique: string }): VNode {
  const task = useTask();
  return (
    <Card title="Drill">
      <p>Look for it in whole puzzles. Each is new, and has it on its path.</p>
      <Button onClick={() => playDrill(task, genre, technique)}>Play a puzzle that needs it</Button>
      <TaskStatus task={task} />
    </Card>
  );
}

function Try({ technique, exercise, onwards, onRestart }: TryProps): VNode {
  const { puzzle, step } = exercise;
  const redraw = useRedraw();
  const [attempt] = useState(() => new Attempt(exercise));
  const [grid] = useState(() => new PlayGrid(attempt.game, redraw, { keyMarks: {} }));
  const [reply, setReply] = useState<Partial<Verdict> | undefined>(undefined);
  const canvas = usePlayCanvas(grid);
  const task = useTask();
  const look = useMemo(() => questionOf(exercise), [step]);
  const check = (): void =>
    task.start("", async (signal) => {
      const { hint } = await run(signal, "hint", dataOf(puzzle), attempt.game.marks(), {});
      setReply(attempt.verdict(hint));
    });
  useLayoutEffect(() => {
    setReply((old) => (old?.text === undefined ? old : undefined));
    if (attempt.isComplete) check();
    else task.cancel();
  }, [canvas]);
  useLayoutEffect(() => grid.focus(), []);
  const isArgued = reply !== undefined && (reply.text === undefined || reply.tone === "good");
  return (
    <div class="desk lesson">
      <section class="stage">
        <div class="heading">
          <h1>{technique.name}</h1>
          <a href={learnLink(puzzle.genre)}>{puzzle.genre.name}</a>
        </div>
        <p>{technique.text}</p>
        <p class="task">{attempt.task}</p>
        <Mount element={grid.element} />
      </section>
      <div class="side">
        <Card>
          {attempt.choices.map((choice) => (
            <Choice key={spotKey(choice)} grid={grid} choice={choice} />
          ))}
          <div class="row">
            <Button kind="primary" onClick={check}>
              Check
            </Button>
            <Button onClick={() => setReply({})}>Show me</Button>
            <Button kind="quiet" onClick={onRestart}>
              Reset
            </Button>
          </div>
          <TaskStatus task={task} />
          {!isArgued && <Illustration canvas={canvas} diagram={look} />}
          <Sheet beside={grid.element} shows={reply}>
            {reply && (
              <Note tone={reply.tone ?? "plain"}>
                {reply.text && <p class={isArgued ? "technique" : undefined}>{reply.text}</p>}
                {isArgued && <Argument canvas={canvas} step={step} />}
                {isArgued && <div class="onwards">{onwards}</div>}
                <Button kind="quiet" label="Close this help" onClick={() => setReply(undefined)}>
                  ×
                </Button>
              </Note>
            )}
          </Sheet>
          {!isArgued && onwards}
        </Card>
        <Drill genre={puzzle.genre} technique={technique.id} />
        <Card title="Rules">
          <RuleList genre={puzzle.genre} />
          <details>
            <summary>How to draw</summary>
            <p>{howToPlay(attempt.game)}</p>
          </details>
        </Card>
      </div>
    </div>
  );
}

export function Lesson({ genre, id }: { genre: Genre; id: string }): VNode {
  const { course, task: loading } = useCourse(genre);
  const { techniques = [], examples } = course ?? {};
  const technique = techniques.find((each) => each.id === id);
  const [found, setFound] = useState<{ exercise?: Exercise } | undefined>(undefined);
  const [tries, setTries] = useState(0);
  const task = useTask();
  useTitle(`${technique?.name ?? "A technique"} in ${genre.name}`);
  useEffect(() => {
    if (examples === undefined || technique === undefined) return;
    const example = examples[id];
    task.start("", async (signal) => setFound({ exercise: example && (await exerciseOf(example, id, signal)) }));
  }, [examples]);
  if (course && technique === undefined) throw new Error(`${genre.name} has no such technique.`);
  const next = techniques.slice(techniques.findIndex((each) => each.id === id) + 1).find((each) => examples?.[each.id]);
  const onwards = next ? (
    <a href={learnLink(genre, next.id)}>Next: {next.name}</a>
  ) : (
    <a href={learnLink(genre)}>All techniques of {genre.name}</a>
  );
  if (technique && found?.exercise) {
    const restart = (): void => setTries(tries + 1);
    return <Try key={tries} technique={technique} exercise={found.exercise} onwards={onwards} onRestart={restart} />;
  }
  return (
    <div class="narrow">
      <h1>{technique?.name ?? genre.name}</h1>
      <p>{technique?.text}</p>
      <TaskStatus task={examples ? task : loading} />
      {found && <Note tone="open">{NO_EXAMPLE}</Note>}
      {found && <Drill genre={genre} technique={id} />}
      {found && onwards}
    </div>
  );
}
