import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../puzzle/counted.js";
import { totalPoints } from "../../round/entry.js";
import { askToPersistOnce } from "../saves/persistence.js";
import {
  currentRound,
  papers,
  roundLink,
  roundOfLink,
  setCurrentRound,
  sittings,
  startRound,
} from "../saves/rounds.js";
import { useOtherTabs, useRedraw, useTitle } from "../studio/hooks.js";
import { go } from "../studio/links.js";
import { notify } from "../studio/notices.js";
import { Button, Card } from "../studio/parts.js";
import { asSentence } from "../view/words.js";
import { Exam } from "./exam.js";
import { Results } from "./results.js";
import { RoundChooser } from "./round-chooser.js";
import { finishedIfOver, NOT_STARTED, type Paper, type Sitting } from "./sitting.js";

const CHOOSER = "new";

function Cover({ paper, onStart, onLeave }: { paper: Paper; onStart: () => void; onLeave: () => void }): VNode {
  const { title, minutes, entries, notes, warnings = [] } = paper;
  const hidesKeys = !warnings.some((warning) => /\bkey\b/.test(warning));
  return (
    <div class="narrow">
      <h1>{title}</h1>
      <p class="muted">{`${counted(entries.length, "puzzle")} · ${totalPoints(entries)} points · ${counted(minutes, "minute")}`}</p>
      <Card>
        <ol class="contents">
          {entries.map(({ number, name, points }) => (
            <li key={number}>
              {name} <span class="muted">{points}</span>
            </li>
          ))}
        </ol>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {warnings.length > 0 && (
          <details>
            <summary>
              {counted(warnings.length, "warning")} about this round{hidesKeys ? "" : ", which may give a key away"}
            </summary>
            <ul class="rules">
              {warnings.map((warning) => (
                <li key={warning}>{asSentence(warning)}</li>
              ))}
            </ul>
          </details>
        )}
        <p>Once started, the clock runs on even if you close the page.</p>
        <div class="row">
          <Button kind="primary" onClick={onStart}>
            Start the clock
          </Button>
          <Button onClick={onLeave}>Choose another round</Button>
        </div>
      </Card>
    </div>
  );
}

function leaveRound(): void {
  setCurrentRound(undefined);
  go(`#/practise/${CHOOSER}`);
}

function Round({ id, paper }: { id: string; paper: Paper }): VNode {
  const redraw = useRedraw();
  const save = sittings.at(id);
  const latest = (): Sitting => finishedIfOver(paper, save.read() ?? NOT_STARTED);
  const sitting = latest();
  const isRunning = sitting.startedAt !== undefined && sitting.finished === undefined;
  useTitle(paper.title);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => latest().finished !== undefined && redraw(), 250);
    return () => clearInterval(timer);
  }, [isRunning]);
  const change = (changed: (old: Sitting) => Sitting): void => {
    const isOver = latest().finished !== undefined;
    save.update((old = NOT_STARTED) => {
      if (papers.at(id).read() && !isOver && old.finished === undefined) return changed(old);
      notify("The round was over already, so that did not count.");
      return undefined;
    });
    redraw();
  };
  const start = (): void => {
    const now = Date.now();
    setCurrentRound(id);
    change((old) => ({ ...old, startedAt: old.startedAt ?? now }));
  };
  if (isRunning) return <Exam id={id} paper={paper} sitting={sitting} onChange={change} />;
  if (sitting.finished !== undefined) return <Results paper={paper} sitting={sitting} onLeave={leaveRound} />;
  return <Cover paper={paper} onStart={start} onLeave={leaveRound} />;
}

/** Each round has an address of its own, so that a tab stays with its round whatever other tabs start. */
function Entrance({ resumes }: { resumes: boolean }): VNode | null {
  const [current] = useState(() => (resumes ? currentRound() : undefined));
  useLayoutEffect(() => (current === undefined ? undefined : location.replace(roundLink(current))), []);
  const take = (paper: Paper): void => {
    askToPersistOnce();
    location.replace(startRound(paper));
  };
  return current === undefined ? <RoundChooser onPaper={take} /> : null;
}

/** `id` is the last part of the address. */
export function Practise({ id }: { id: string }): VNode {
  useOtherTabs();
  if (id === "" || id === CHOOSER) return <Entrance resumes={id === ""} />;
  const paper = papers.at(roundOfLink(id)).read();
  if (paper) return <Round id={roundOfLink(id)} paper={paper} />;
  return (
    <div class="narrow" role="alert">
      <h1>This round is not in this browser</h1>
      <p>
        It may have been deleted in another tab. <a href={`#/practise/${CHOOSER}`}>Choose a round</a>
      </p>
    </div>
  );
}
