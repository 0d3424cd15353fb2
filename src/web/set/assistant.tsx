import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CluePlace } from "../../explain/types.js";
import { dataOf } from "../../format/puzzle-data.js";
import { counted } from "../../puzzle/counted.js";
import type { Fields, Puzzle } from "../../puzzle/puzzle.js";
import type { Status } from "../../solve/solve.js";
import { freshId } from "../saves/save.js";
import { useTask } from "../studio/hooks.js";
import { Button, Note, Reply, TaskStatus } from "../studio/parts.js";
import { run } from "../worker/engine.js";

export interface Spares {
  readonly clues: readonly CluePlace[];
  readonly thinned: Fields;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly status?: Status;
  readonly spares?: Spares;
  readonly onSpares: (spares?: Spares) => void;
  readonly onFields: (fields: Fields) => void;
}

/** Finishes a draft that is not unique, and finds the spare clues of one that is. */
export function Assistant({ puzzle, status, spares, onSpares, onFields }: Props): VNode {
  const task = useTask();
  useLayoutEffect(() => {
    task.cancel();
    onSpares(undefined);
  }, [puzzle.fields, puzzle.grid]);
  const finish = (): void =>
    task.start("Looking for clues…", async (signal) =>
      onFields(await run(signal, "finish", dataOf(puzzle), {}, freshId())),
    );
  const findSpares = (): void =>
    task.start("Trying each clue…", async (signal) => onSpares(await run(signal, "spareClues", dataOf(puzzle))));
  return (
    <>
      <div class="row">
        <Button disabled={status === "unique"} onClick={finish}>
          Finish this puzzle
        </Button>
        <Button disabled={status !== "unique"} onClick={findSpares}>
          Find spare clues
        </Button>
      </div>
      <TaskStatus task={task} />
      <Reply to={spares}>
        {spares?.clues.length === 0 && <Note tone="good">No clue was found to be spare.</Note>}
        {spares && spares.clues.length > 0 && (
          <Note tone="plain">
            <p>{counted(spares.clues.length, "clue")} could go, each by itself. They are outlined on the grid.</p>
            <Button onClick={() => onFields(spares.thinned)}>Remove all that can go together</Button>
          </Note>
        )}
      </Reply>
    </>
  );
}
