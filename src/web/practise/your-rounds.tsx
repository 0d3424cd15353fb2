import type { VNode } from "preact";
import { papers, removeRound, roundLink, sittings } from "../saves/rounds.js";
import { isRestoredCopy } from "../saves/work-file.js";
import { useOtherTabs, useRedraw } from "../studio/hooks.js";
import { Button } from "../studio/parts.js";
import { dateText } from "../view/words.js";
import { scoreOf, scoreText } from "./score.js";
import { finishedIfOver, NOT_STARTED, type Paper, type Sitting } from "./sitting.js";

function stateOf(paper: Paper, sitting: Sitting): string {
  if (sitting.startedAt === undefined) return "Not started";
  if (sitting.finished === undefined) return "The clock is running";
  try {
    return scoreText(paper, scoreOf(paper, sitting));
  } catch {
    // Its keys are judged by a plug-in that is not loaded today.
    return "Finished";
  }
}

/** Every round that was made or opened here, the latest first. */
export function YourRounds(): VNode | null {
  const redraw = useRedraw();
  useOtherTabs();
  const rounds = papers.all().map(({ name: id, value: paper, savedAt }) => {
    const sitting = finishedIfOver(paper, sittings.at(id).read() ?? NOT_STARTED);
    return { id, title: paper.title, state: stateOf(paper, sitting), time: sitting.startedAt ?? savedAt };
  });
  const remove = (id: string, title: string): void => {
    if (confirm(`Delete ${title}, with your keys and results?`)) removeRound(id);
    redraw();
  };
  if (rounds.length === 0) return null;
  return (
    <section>
      <h2>Your rounds</h2>
      <ul class="work past">
        {rounds
          .sort((a, b) => b.time - a.time)
          .map(({ id, title, state, time }) => (
            <li key={id}>
              <a href={roundLink(id)}>
                <strong>{title}</strong>
                <small>{`${state} · ${dateText(time)}${isRestoredCopy(id) ? " · restored" : ""}`}</small>
              </a>
              <Button kind="quiet" label={`Delete ${title}`} onClick={() => remove(id, title)}>
                ×
              </Button>
            </li>
          ))}
      </ul>
    </section>
  );
}
