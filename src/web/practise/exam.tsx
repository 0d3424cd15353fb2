import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Content, type Entry, hasKeyForm, puzzleOf, unsolvedPuzzleOf } from "../../round/entry.js";
import type { PuzzleScore } from "../../round/score.js";
import { Game } from "../play/game.js";
import { PlayGrid } from "../play/play-grid.js";
import { keyOf } from "../play/reading.js";
import { useTicking } from "../studio/hooks.js";
import { Button, Card, Mount, Note } from "../studio/parts.js";
import { SolvedPair } from "../studio/rules.js";
import { clockText } from "../view/words.js";
import { scoreOf } from "./score.js";
import { type Paper, type Sitting, secondsGone } from "./sitting.js";

interface Props {
  readonly paper: Paper;
  readonly sitting: Sitting;
  readonly onChange: (changes: (old: Sitting) => Partial<Sitting>) => void;
}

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
function Receipt({ entry, score, isGraded }: { entry: Entry; score: PuzzleScore; isGraded: boolean }): VNode | null {
  if (score.key === undefined) return null;
  const key = <code>{score.key}</code>;
  if (isGraded) return <Note tone={score.status === "right" ? "good" : "bad"}>{[key, ` is ${score.status}.`]}</Note>;
  if (hasKeyForm(entry, score.key)) return <Note tone="plain">Submitted: {key}</Note>;
  return <Note tone="open">Submitted: {key}. It does not look like a key of this puzzle.</Note>;
}

function Question({ entry, score, paper, sitting, onChange }: Props & { entry: Entry; score: PuzzleScore }): VNode {
  const { number, name, points, rules, keyText, example } = entry;
  const [key, setKey] = useState(score.key ?? "");
  const grid = useMemo(() => {
    if (entry.kind !== "grid") return undefined;
    const game = new Game(unsolvedPuzzleOf(entry), sitting.grids[number]);
    return new PlayGrid(game, () => onChange(({ grids }) => ({ grids: { ...grids, [number]: game.history.save() } })));
  }, [entry]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onChange((old) => ({ submissions: [...old.submissions, { puzzle: number, key, seconds: secondsGone(old) }] }));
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
          <div class="live" role="status">
            <Receipt entry={entry} score={score} isGraded={paper.scoring.instant !== undefined} />
          </div>
        </form>
        <Card title="Rules">
          <p>{rules}</p>
          {example && <ExampleOf example={example} paper={paper} />}
        </Card>
      </div>
    </div>
  );
}

export function Exam(props: Props): VNode {
  const { paper, sitting, onChange } = props;
  const [index, setIndex] = useState(0);
  const { puzzles: scores } = useMemo(() => scoreOf(paper, sitting), [sitting.submissions]);
  const finish = (): void => {
    if (confirm("Stop the clock and see your score?")) onChange((old) => ({ finished: secondsGone(old) }));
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
          const isSent = scores[at].key !== undefined;
          const label = `${number}. ${name}, ${points} points${isSent ? ", submitted" : ""}`;
          return (
            <button key={number} type="button" title={label} aria-pressed={at === index} onClick={() => setIndex(at)}>
              {number}
              <small>{isSent ? "sent" : points}</small>
            </button>
          );
        })}
      </nav>
      <Question key={index} {...props} entry={paper.entries[index]} score={scores[index]} />
    </>
  );
}
