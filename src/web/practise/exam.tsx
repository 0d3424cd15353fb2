import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { bareKey } from "../../puzzle/key.js";
import { type Content, type Entry, hasKeyForm, puzzleOf, unsolvedPuzzleOf } from "../../round/entry.js";
import type { PuzzleScore } from "../../round/score.js";
import { NO_MOVES } from "../play/history.js";
import { keyOf } from "../play/reading.js";
import { SharedGrid } from "../saves/shared-grid.js";
import { useTabText, useTicking } from "../studio/hooks.js";
import { notify } from "../studio/notices.js";
import { Button, Card, Dialog, Mount, Note, Reply } from "../studio/parts.js";
import { SolvedPair } from "../studio/rules.js";
import { clockText } from "../view/words.js";
import { standingKeys, unsentKeys } from "./score.js";
import { type Paper, type Sitting, secondsGone, withKeys } from "./sitting.js";

interface Props {
  readonly paper: Paper;
  readonly sitting: Sitting;
  readonly onChange: (change: (latest: Sitting) => Sitting) => void;
}

type QuestionProps = Props & { readonly entry: Entry; readonly score: PuzzleScore };

const TYPED = ["typed", ", typed but not submitted"];
const SENT = ["sent", ", submitted"];

function Countdown({ paper, sitting }: Props): VNode {
  useTicking();
  const left = paper.minutes * 60 - secondsGone(sitting);
  return (
    <span class="clock" role="timer" aria-label="Time left">
      {left >= 0 ? clockText(Math.ceil(left)) : `Extra time ${clockText(-left)}`}
    </span>
  );
}

function ExampleOf({ example, paper }: { example: Content; paper: Paper }): VNode {
  return (
    <>
      {example.kind === "grid" ? (
        <SolvedPair puzzle={puzzleOf(example)} showsKey />
      ) : (
        <div class="pair">
          <img alt="An example" src={paper.pictures[example.picture]} />
          {example.solutionPicture && (
            <img alt="The example's solution" src={paper.pictures[example.solutionPicture]} />
          )}
        </div>
      )}
      <p class="muted">
        The example's key is <code>{example.answer}</code>
      </p>
    </>
  );
}

/** Only a round with instant grading tells whether a key is right. */
function Receipt({ entry, score, paper, sitting }: QuestionProps): VNode | null {
  const last = sitting.submissions.findLast(({ puzzle }) => puzzle === entry.number);
  if (last === undefined) return null;
  if (score.key === undefined) return <Note tone="plain">No key is submitted.</Note>;
  const key = <code>{score.key}</code>;
  const isLate = (score.seconds ?? 0) > paper.minutes * 60;
  const late = isLate && <p>It came in extra time, so it counts only if that raises your total.</p>;
  if (paper.scoring.instant !== undefined) {
    const isIgnored = bareKey(last.key) !== bareKey(score.key);
    return (
      <Note tone={score.status === "right" ? "good" : "bad"}>
        {key} is {score.status}.{isIgnored && " A later key changes nothing."}
        {late}
      </Note>
    );
  }
  const fits = hasKeyForm(entry, score.key);
  return (
    <Note tone={fits ? "plain" : "open"}>
      Submitted: {key}
      {!fits && ". It does not look like a key of this puzzle."}
      {late}
    </Note>
  );
}

function Question(props: QuestionProps): VNode {
  const { entry, score, paper, sitting, onChange } = props;
  const { number, name, points, rules, keyText, example } = entry;
  const key = sitting.typed?.[number] ?? score.key ?? "";
  const history = sitting.grids[number] ?? NO_MOVES;
  const [sent, setSent] = useState(0);
  const [shared] = useState(() => {
    if (entry.kind !== "grid") return undefined;
    return new SharedGrid(unsolvedPuzzleOf(entry), history, (move) =>
      onChange((old) => ({ ...old, grids: { ...old.grids, [number]: move(old.grids[number] ?? NO_MOVES) } })),
    );
  });
  const grid = shared?.grid;
  useLayoutEffect(() => void shared?.follow(history), [history]);
  const setKey = (text: string): void =>
    onChange((old) => {
      const other = old.typed?.[number];
      if (other && other !== key && other !== text) notify(`This replaces “${other}”, which was typed in another tab.`);
      return { ...old, typed: { ...old.typed, [number]: text } };
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    const seconds = secondsGone(sitting);
    onChange((old) => withKeys(old, { [number]: key }, seconds));
    setSent(sent + 1);
  };
  return (
    <div class="desk">
      <section class="stage exam">
        <div class="heading">
          <h2>{`${number}. ${name}`}</h2>
          <span class="muted">{points} points</span>
        </div>
        {grid && <Mount element={grid.element} />}
        {entry.kind === "picture" && <img alt={name} src={paper.pictures[entry.picture]} />}
      </section>
      <div class="side">
        <form class="card" onSubmit={submit}>
          <label>
            Answer key
            <input value={key} autocomplete="off" spellcheck={false} onInput={(e) => setKey(e.currentTarget.value)} />
          </label>
          <p class="muted">{keyText}</p>
          <div class="row">
            <button type="submit" class="primary">
              Submit
            </button>
            {grid && <Button onClick={() => setKey(keyOf(grid.game) || key)}>Use the grid's key</Button>}
          </div>
          <Reply to={sent}>
            <Receipt {...props} />
          </Reply>
        </form>
        <Card title="Rules">
          <p>{rules}</p>
          {example && <ExampleOf example={example} paper={paper} />}
        </Card>
      </div>
    </div>
  );
}

function UnsentKeys(props: Props & { onFinish: (keys: Record<number, string>) => void; onClose: () => void }): VNode {
  const { paper, sitting, onFinish, onClose } = props;
  const unsent = unsentKeys(paper, sitting);
  return (
    <Dialog title="Some keys are typed, but not submitted" onClose={onClose}>
      <ul class="rules">
        {paper.entries
          .filter(({ number }) => number in unsent)
          .map(({ number, name }) => (
            <li key={number}>
              {`${number}. ${name}: `}
              <code>{unsent[number]}</code>
            </li>
          ))}
      </ul>
      <div class="row">
        <Button kind="primary" onClick={() => onFinish(unsent)}>
          Submit them and finish
        </Button>
        <Button onClick={() => onFinish({})}>Finish without them</Button>
        <Button onClick={onClose}>Go on solving</Button>
      </div>
    </Dialog>
  );
}

export function Exam(props: Props & { id: string }): VNode {
  const { id, paper, sitting, onChange } = props;
  const [chosen, choose] = useTabText(`puzzle of round ${id}`);
  const [isWarning, setWarning] = useState(false);
  const index = Math.min(Number(chosen) || 0, paper.entries.length - 1);
  const [scores, unsent] = [standingKeys(paper, sitting), unsentKeys(paper, sitting)];
  const finishWith = (keys: Record<number, string>): void => {
    const seconds = secondsGone(sitting);
    onChange((old) => ({ ...withKeys(old, keys, seconds), finished: seconds }));
  };
  const finish = (): void => {
    if (Object.keys(unsent).length > 0) setWarning(true);
    else if (confirm("Stop the clock and see your score?")) finishWith({});
  };
  return (
    <>
      <div class="spread exam-bar">
        <h1>{paper.title}</h1>
        <div class="row">
          <Countdown {...props} />
          <Button onClick={finish}>Finish</Button>
        </div>
      </div>
      <nav class="tabs" aria-label="Puzzles">
        {paper.entries.map(({ number, name, points }, at) => {
          const [short, long] = number in unsent ? TYPED : scores[at].key === undefined ? [points, ""] : SENT;
          const label = `${number}. ${name}, ${points} points${long}`;
          return (
            <button
              key={number}
              type="button"
              title={label}
              aria-pressed={at === index}
              onClick={() => choose(`${at}`)}
            >
              {number}
              <small>{short}</small>
            </button>
          );
        })}
      </nav>
      <Question key={index} {...props} entry={paper.entries[index]} score={scores[index]} />
      {isWarning && <UnsentKeys {...props} onFinish={finishWith} onClose={() => setWarning(false)} />}
    </>
  );
}
