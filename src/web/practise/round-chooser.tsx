import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { genreNamed } from "../../format/read.js";
import { counted } from "../../puzzle/counted.js";
import { range } from "../../puzzle/grid.js";
import type { RoundShape } from "../../round/shape.js";
import { freshId } from "../saves/save.js";
import { useDrop, useTask, useTitle } from "../studio/hooks.js";
import { Button, Card, FileButton, TaskStatus } from "../studio/parts.js";
import { run } from "../worker/engine.js";
import type { Paper } from "./sitting.js";
import { YourRounds } from "./your-rounds.js";

const MOST_WORKERS = 4;

async function makePaper(shape: RoundShape, signal: AbortSignal, onProgress: (share: number) => void): Promise<Paper> {
  const jobs = await run(signal, "practiceJobs", shape, freshId());
  const waiting = [...jobs.entries()].sort(([, a], [, b]) => a.slot.points - b.slot.points);
  const texts: string[] = [];
  const work = async (): Promise<void> => {
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      texts[next[0]] = await run(signal, "practicePuzzle", next[1]);
      onProgress(texts.filter(Boolean).length / jobs.length);
    }
  };
  try {
    await Promise.all(range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency)).map(work));
  } finally {
    waiting.length = 0;
  }
  return run(signal, "practicePaper", shape, texts);
}

export function RoundChooser({ onPaper }: { onPaper: (paper: Paper) => void }): VNode {
  const task = useTask();
  const [progress, setProgress] = useState(0);
  const listing = useTask();
  const [presets, setPresets] = useState<readonly RoundShape[]>([]);
  useEffect(() => listing.start("Loading…", async (signal) => setPresets(await run(signal, "presets"))), []);
  // The status is at the top, and on a phone the button that was pressed is far below it.
  useEffect(() => {
    setProgress(0);
    scrollTo(0, 0);
  }, [task.busy]);
  const make = (shape: RoundShape): void => {
    task.start(`Making ${shape.title}…`, async (signal) => onPaper(await makePaper(shape, signal, setProgress)));
  };
  const open = (file: File): void =>
    task.start("Proving the round…", async (signal) => {
      onPaper(await run(signal, "bundlePaper", file));
    });
  useDrop(({ files }) => files[0] && open(files[0]));
  useTitle("Practise a round");
  return (
    <div class="home">
      <div>
        <h1>Practise a round</h1>
        <p class="muted">New puzzles against the clock. Type answer keys as at a contest, then see your score.</p>
      </div>
      <TaskStatus task={listing} />
      <TaskStatus task={task} />
      {task.busy && <progress aria-label="Progress" {...(progress > 0 && { value: progress })} />}
      <YourRounds />
      <div class="rounds" hidden={presets.length === 0}>
        {presets.map((shape) => (
          <Card key={shape.title} title={shape.title}>
            <p class="muted">{`${shape.series} · ${counted(shape.puzzles.length, "puzzle")} · ${shape.minutes} minutes`}</p>
            <p>{[...new Set(shape.puzzles.map(({ genre }) => genreNamed(genre).name))].join(", ")}</p>
            <Button kind="primary" label={`Make this round: ${shape.title}`} onClick={() => make(shape)}>
              Make this round
            </Button>
          </Card>
        ))}
        <Card title="A round of your own">
          <p>
            Choose or drop a bundle that <code>gridwright pack</code> made.
          </p>
          <FileButton label="Open a bundle…" onFile={open} />
        </Card>
      </div>
    </div>
  );
}
