import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../puzzle/counted.js";
import { totalPoints } from "../../round/entry.js";
import { useTitle } from "../studio/hooks.js";
import { Button, Card } from "../studio/parts.js";
import { Exam } from "./exam.js";
import { Results } from "./results.js";
import { RoundChooser } from "./round-chooser.js";
import {
  closingSeconds,
  NOT_STARTED,
  type Paper,
  type Sitting,
  savedPaper,
  savedSitting,
  savePaper,
  saveSitting,
  secondsGone,
} from "./sitting.js";

function Cover({ paper, onStart, onLeave }: { paper: Paper; onStart: () => void; onLeave: () => void }): VNode {
  const { title, minutes, entries, notes } = paper;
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

export function Practise(): VNode {
  const [paper, setPaper] = useState(savedPaper);
  const [sitting, setSitting] = useState(savedSitting);
  useTitle(paper?.title ?? "Practise a round");
  const change = (changes: (old: Sitting) => Partial<Sitting>): void =>
    setSitting((old) => {
      const next = { ...old, ...changes(old) };
      saveSitting(next);
      return next;
    });
  const take = (next?: Paper): void => {
    savePaper(next);
    setPaper(next);
    setSitting(NOT_STARTED);
  };
  const isRunning = sitting.startedAt !== undefined && sitting.finished === undefined;
  useEffect(() => {
    if (paper === undefined || !isRunning) return;
    const finished = closingSeconds(paper);
    const timer = setInterval(() => secondsGone(sitting) >= finished && change(() => ({ finished })), 250);
    return () => clearInterval(timer);
  }, [isRunning]);

  if (paper === undefined) return <RoundChooser onPaper={take} />;
  if (isRunning) return <Exam paper={paper} sitting={sitting} onChange={change} />;
  if (sitting.finished !== undefined) return <Results paper={paper} sitting={sitting} onLeave={() => take()} />;
  return <Cover paper={paper} onStart={() => change(() => ({ startedAt: Date.now() }))} onLeave={() => take()} />;
}
