import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CluePlace } from "../../explain/types.js";
import { dataOf } from "../../format/puzzle-data.js";
import { Board } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { listed } from "../../puzzle/listed.js";
import { type Fields, Puzzle } from "../../puzzle/puzzle.js";
import type { Verdict } from "../../solve/solve.js";
import { freshId } from "../saves/save.js";
import { useTask } from "../studio/hooks.js";
import { Button, Note, Reply, TaskStatus } from "../studio/parts.js";
import { run } from "../worker/engine.js";
import { type CluePlace as Cursor, withPuzzle } from "./draft.js";
import type { OpenDraft } from "./open-draft.js";
import { type Advice, PlaceAdvice } from "./place-advice.js";
import { departures, drawnCount, drawnMarks, wishedCells, withCells } from "./wishes.js";

export interface Spares {
  readonly clues: readonly CluePlace[];
  readonly thinned: Fields;
}

interface Props {
  readonly open: OpenDraft;
  readonly verdict?: Verdict;
  readonly cursor?: Cursor;
  readonly spares?: Spares;
  readonly onSpares: (spares?: Spares) => void;
}

/** What finishing will keep to, or how a draft that is unique already falls short of it. */
function WishesNote({ open, verdict }: Pick<Props, "open" | "verdict">): VNode | null {
  const { puzzle, wishes } = open.current;
  const [cells, marks] = [wishedCells(puzzle, wishes).length, drawnCount(puzzle, wishes)];
  if (cells + marks === 0) return null;
  const solution = verdict?.status === "unique" ? verdict.solution : undefined;
  const unmet = solution ? departures(Board.fromSolution(puzzle, solution), wishes) : 0;
  const parts = [cells > 0 && counted(cells, "marked cell"), marks > 0 && counted(marks, "drawn mark")];
  return (
    <div class="spread">
      <span class="muted">
        {unmet > 0
          ? `The solution lacks ${unmet} of your ${counted(marks, "drawn mark")}.`
          : `Finishing keeps to ${listed(parts.filter((part) => part !== false))}.`}
      </span>
      <Button kind="quiet" onClick={() => open.edit({ ...open.current, wishes: {} })}>
        Clear these
      </Button>
    </div>
  );
}

/** Finishes a draft, says what one place of it may hold, and finds the spare clues of one that is unique. */
export function Assistant({ open, verdict, cursor, spares, onSpares }: Props): VNode {
  const { puzzle, wishes } = open.current;
  const task = useTask();
  const [advice, setAdvice] = useState<Advice | undefined>(undefined);
  useLayoutEffect(() => {
    task.cancel();
    onSpares(undefined);
    setAdvice(undefined);
  }, [puzzle.fields, puzzle.grid, wishes]);
  const isUnique = verdict?.status === "unique";
  const cells = wishedCells(puzzle, wishes);
  const marks = drawnCount(puzzle, wishes) > 0 ? drawnMarks(puzzle, wishes) : undefined;
  const takeFields = (fields: Fields, keeps = open.current.wishes): void => {
    const { genre, grid, details } = open.current.puzzle;
    open.edit({ ...withPuzzle(open.current, new Puzzle(genre, grid, fields, details)), wishes: keeps });
  };
  const finish = (): void =>
    task.start("Looking for clues…", async (signal) =>
      takeFields(await run(signal, "finish", dataOf(puzzle), { cells, marks }, freshId()), withCells(wishes, [])),
    );
  const ask = (place: Cursor): void =>
    task.start("Trying each clue here…", async (signal) => {
      const options = await run(signal, "placeOptions", dataOf(puzzle), place.layer.field, place.site, marks);
      setAdvice({ place, options });
    });
  const findSpares = (): void =>
    task.start("Trying each clue…", async (signal) => onSpares(await run(signal, "spareClues", dataOf(puzzle))));
  return (
    <>
      <div class="row">
        <Button disabled={isUnique && cells.length === 0} onClick={finish}>
          Finish this puzzle
        </Button>
        <Button disabled={cursor === undefined || verdict === undefined} onClick={() => cursor && ask(cursor)}>
          What can go here?
        </Button>
        <Button disabled={!isUnique} onClick={findSpares}>
          Find spare clues
        </Button>
      </div>
      <WishesNote open={open} verdict={verdict} />
      <TaskStatus task={task} />
      <Reply to={advice ?? spares}>
        {advice && <PlaceAdvice puzzle={puzzle} advice={advice} onPuzzle={({ fields }) => takeFields(fields)} />}
        {spares?.clues.length === 0 && <Note tone="good">No clue was found to be spare.</Note>}
        {spares && spares.clues.length > 0 && (
          <Note tone="plain">
            <p>{counted(spares.clues.length, "clue")} could go, each by itself. They are outlined on the grid.</p>
            <Button onClick={() => takeFields(spares.thinned)}>Remove all that can go together</Button>
          </Note>
        )}
      </Reply>
    </>
  );
}
