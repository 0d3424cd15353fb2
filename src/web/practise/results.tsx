import type { VNode } from "preact";
import { type Entry, puzzleOf, totalPoints, unsolvedPuzzleOf } from "../../round/entry.js";
import { formatScore, type PuzzleScore } from "../../round/score.js";
import { playLink } from "../studio/links.js";
import { Button, Card, Drawing } from "../studio/parts.js";
import { clockText } from "../view/words.js";
import { scoreOf } from "./score.js";
import type { Paper, Sitting } from "./sitting.js";

const OUTCOMES = { right: ["good", "✓ Right"], wrong: ["bad", "✕ Wrong"], blank: ["", "No key"], void: ["", "Void"] };

function Result({ entry, score, paper }: { entry: Entry; score: PuzzleScore; paper: Paper }): VNode {
  const [tone, outcome] = OUTCOMES[score.status];
  const label = `The solution of puzzle ${entry.number}`;
  return (
    <Card title={`${entry.number}. ${entry.name}`}>
      <div class="spread">
        <strong class={`tag ${tone}`}>{outcome}</strong>
        <span class="muted">
          {`${score.points} of ${entry.points}`}
          {score.seconds !== undefined && ` · at ${clockText(score.seconds)}`}
        </span>
      </div>
      {entry.kind === "grid" ? (
        <Drawing puzzle={puzzleOf(entry)} solution={puzzleOf(entry).details.solution} aids={false} label={label} />
      ) : (
        <img alt={label} src={paper.pictures[entry.solutionPicture ?? entry.picture]} />
      )}
      <p>
        Key: <code>{entry.answer}</code>
      </p>
      {score.status === "wrong" && (
        <p>
          Yours: <code>{score.key}</code>
        </p>
      )}
      {entry.kind === "grid" && <a href={playLink(unsolvedPuzzleOf(entry))}>Play it with hints</a>}
    </Card>
  );
}

export function Results({ paper, sitting, onLeave }: { paper: Paper; sitting: Sitting; onLeave: () => void }): VNode {
  const { total, puzzles, bonus, lateCost } = scoreOf(paper, sitting);
  const facts = [
    `${puzzles.filter(({ status }) => status === "right").length} of ${puzzles.length} right`,
    clockText(sitting.finished ?? 0),
    bonus > 0 && `time bonus ${bonus}`,
    lateCost > 0 && `extra time cost ${lateCost}`,
  ];
  return (
    <div class="home">
      <div class="spread">
        <div>
          <h1>{`${formatScore(total, paper.scoring)} of ${totalPoints(paper.entries)} points`}</h1>
          <p class="muted">{[paper.title, ...facts].filter(Boolean).join(" · ")}</p>
        </div>
        <Button kind="primary" onClick={onLeave}>
          Another round
        </Button>
      </div>
      <div class="rounds results">
        {paper.entries.map((entry, at) => (
          <Result key={entry.number} entry={entry} score={puzzles[at]} paper={paper} />
        ))}
      </div>
    </div>
  );
}
