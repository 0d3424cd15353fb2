import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { puzzleFrom } from "../../format/puzzle-data.js";
import { sampleOf } from "../../format/read.js";
import { clueLookOf } from "../../looks/look-of.js";
import { contestSize, type Genre } from "../../puzzle/genre.js";
import { Grid, MAX_SIDE } from "../../puzzle/grid.js";
import { capitalised } from "../../puzzle/listed.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { LEVELS, type Level } from "../../puzzle/recipe.js";
import { startDraft } from "../saves/drafts.js";
import { freshId } from "../saves/save.js";
import { loadStored, store } from "../view/storage.js";
import { run, warmUp } from "../worker/engine.js";
import { type Task, useTask } from "./hooks.js";
import { go, learnLink, playLink } from "./links.js";
import { Button, Dialog, TaskStatus } from "./parts.js";
import { Example, RuleList } from "./rules.js";

const LEVEL_KEY = "gridwright level";

export function lastLevel(): Level | undefined {
  return LEVELS.find((level) => level === loadStored(LEVEL_KEY));
}

export function playNew(task: Task, genre: Genre, size: readonly [number, number], level?: Level): void {
  store(LEVEL_KEY, level ?? null);
  task.start("Making a puzzle…", async (signal) => {
    go(playLink(puzzleFrom(await run(signal, "generate", genre.id, { seed: freshId(), size, level }))));
  });
}

/** An empty grid. The settings that a genre cannot do without, such as its digits, are as in its example. */
function blankPuzzle(genre: Genre, size: readonly [number, number]): Puzzle {
  const { fields } = sampleOf(genre);
  const settings = genre.clues.filter((layer) => {
    const { isStructure, isUnprinted } = clueLookOf(layer);
    return layer.place === "whole" && !isStructure && (layer.required || isUnprinted);
  });
  return new Puzzle(
    genre,
    Grid.of(...size),
    Object.fromEntries(settings.map(({ field }) => [field, fields[field] ?? []])),
  );
}

/** A genre's rules, and the choice of size and level. */
export function Chooser(props: { genre: Genre; purpose: "play" | "set"; onClose: () => void }): VNode {
  const { genre, purpose, onClose } = props;
  const [level, setLevel] = useState(lastLevel);
  const task = useTask();
  useEffect(warmUp, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const size = [Number(form.get("Columns")), Number(form.get("Rows"))] as const;
    if (purpose === "set") go(startDraft(blankPuzzle(genre, size)));
    else playNew(task, genre, size, level);
  };
  const example = sampleOf(genre);

  return (
    <Dialog title={genre.name} onClose={onClose}>
      <div class="chooser">
        <form onSubmit={submit}>
          <Example genre={genre} />
          <div class="row">
            {["Columns", "Rows"].map((name, axis) => (
              <label key={name}>
                {name}
                <input
                  type="number"
                  name={name}
                  required
                  min={1}
                  max={MAX_SIDE}
                  defaultValue={contestSize(genre)[axis]}
                />
              </label>
            ))}
          </div>
          {purpose === "play" && (
            <fieldset class="segments">
              <legend>Level</legend>
              {[undefined, ...LEVELS].map((each) => (
                <Button key={each} pressed={each === level} onClick={() => setLevel(each)}>
                  {capitalised(each ?? "any")}
                </Button>
              ))}
            </fieldset>
          )}
          {purpose === "play" && level === "easy" && <p class="muted">Easy puzzles come sooner on a small grid.</p>}
          <div class="row">
            <button type="submit" class="primary" autofocus>
              {purpose === "play" ? "Play a new puzzle" : "Start with an empty grid"}
            </button>
            {genre.example && (
              <Button onClick={() => go(purpose === "play" ? playLink(example) : startDraft(example))}>
                {purpose === "play" ? "Play the example" : "Edit the example"}
              </Button>
            )}
          </div>
          <TaskStatus task={task} />
        </form>
        <div>
          <RuleList genre={genre} />
          {purpose === "play" && <a href={learnLink(genre)}>Learn its techniques</a>}
        </div>
      </div>
    </Dialog>
  );
}
