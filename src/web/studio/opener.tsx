import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { genres } from "../../genres/index.js";
import type { Reading } from "../../interop/read-any.js";
import { asSentence, sizeText } from "../view/words.js";
import { isTyping, useTask, useWindowEvent } from "./hooks.js";
import { go, isPlayLink, playLink, puzzleOfLink } from "./links.js";
import { notify } from "./notices.js";
import { Button, Dialog, FileButton, TaskStatus } from "./parts.js";
import { startDraft } from "./saves.js";

const MOST_MEGABYTES = 4;
const MOST_LISTED = 500;

async function readingsOf(source: string | File, genre: string): Promise<Reading[]> {
  const size = typeof source === "string" ? source.length : source.size;
  if (size > MOST_MEGABYTES << 20) throw new Error(`The studio opens at most ${MOST_MEGABYTES} MB at once.`);
  if (typeof source === "string" && isPlayLink(source)) return [{ puzzle: puzzleOfLink(source), warnings: [] }];
  const readings = await (await import("./read-input.js")).readInput(source, genre || undefined);
  if (readings.length === 0) throw new Error("There is no puzzle in that.");
  return readings;
}

/** Opens what is pasted, dropped or chosen: a link, a grid, or a file of one puzzle or many. */
export function Opener({ purpose }: { purpose: "play" | "set" }): VNode {
  const [source, setSource] = useState<string | File>("");
  const [genre, setGenre] = useState("");
  const [choices, setChoices] = useState<readonly Reading[]>([]);
  const task = useTask();
  const show = ({ puzzle, warnings }: Reading): void => {
    warnings.map(asSentence).forEach(notify);
    go(purpose === "play" ? playLink(puzzle) : startDraft(puzzle));
  };
  const open = (from: string | File, as = genre): void => {
    setSource(from);
    task.start("Reading…", async (signal) => {
      const readings = await readingsOf(from, as);
      signal.throwIfAborted();
      if (readings.length === 1) show(readings[0]);
      else setChoices(readings);
    });
  };
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text") ?? "");
  });
  useWindowEvent("paste", (event) => isTyping(event) || open(event.clipboardData?.getData("text") ?? ""));
  const nameGenre = (id: string): void => {
    setGenre(id);
    if (source !== "") open(source, id);
  };
  return (
    <div class="opener">
      <textarea
        aria-label="A link or a grid"
        placeholder="Paste a link or a grid, or drop a file"
        rows={2}
        spellcheck={false}
        value={typeof source === "string" ? source : ""}
        onInput={(event) => setSource(event.currentTarget.value)}
      />
      <div class="row">
        <select aria-label="Genre, if it is not named" value={genre} onChange={(e) => nameGenre(e.currentTarget.value)}>
          <option value="">Genre as named</option>
          {genres
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
        <FileButton label="File…" onFile={open} />
        <Button onClick={() => open(source)}>Open</Button>
      </div>
      <TaskStatus task={task} />
      {choices.length > 0 && (
        <Dialog title={`Choose one of ${choices.length} puzzles`} onClose={() => setChoices([])}>
          <ol class="choices">
            {choices.slice(0, MOST_LISTED).map((reading) => {
              const { details, genre, grid } = reading.puzzle;
              return (
                <li key={reading}>
                  <Button kind="quiet" onClick={() => show(reading)}>
                    {[details.title ?? details.id, genre.name, sizeText(grid)].filter(Boolean).join(" · ")}
                  </Button>
                </li>
              );
            })}
          </ol>
          {choices.length > MOST_LISTED && <p class="muted">Only the first {MOST_LISTED} are listed.</p>}
        </Dialog>
      )}
    </div>
  );
}
