import type { VNode } from "preact";
import { type Entry, puzzleOf, unsolvedPuzzleOf } from "../../round/entry.js";
import type { PuzzleScore } from "../../round/score.js";
import { playLink } from "../studio/links.js";
import { Button, Card, Drawing } from "../studio/parts.js";
import { clockText } from "../view/words.js";
import { scoreOf, scoreText, standingKeys, unsentKeys } from "./score.js";
import type { Paper, Sitting } from "./sitting.js";

const OUTCOMES = { right: ["good", "✓ Right"], wrong: ["bad", "✕ Wrong"], blank: ["", "No key"], void: ["", "Void"] };

interface ResultProps {
  readonly entry: Entry;
  readonly score: PuzzleScore;
  readonly paper: Paper;
  /** The last key that was submitted, and one that was only typed. */
  readonly last?: string;
  readonly unsent?: string;
}

function Result({ entry, score, paper, last, unsent }: ResultProps): VNode {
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
      {last !== undefined && last !== score.key && (
        <p>
          Sent in extra time, and not counted, as it would not raise your total: <code>{last}</code>
        </p>
      )}
      {unsent !== undefined && (
        <p>
          Typed, but not submitted: <code>{unsent}</code>
        </p>
      )}
      {entry.kind === "grid" && <a href={playLink(unsolvedPuzzleOf(entry))}>Play it with hints</a>}
    </Card>
  );
}

export function Results({ paper, sitting, onLeave }: { paper: Paper; sitting: Sitting; onLeave: () => void }): VNode {
  const score = scoreOf(paper, sitting);
  const { puzzles, bonus, lateCost } = score;
  const [standing, unsent] = [standingKeys(paper, sitting), unsentKeys(paper, sitting)];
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
          <h1>{scoreText(paper, score)}</h1>
          <p class="muted">{[paper.title, ...facts].filter(Boolean).join(" · ")}</p>
        </div>
        <Button kind="primary" onClick={onLeave}>
          Another round
        </Button>
      </div>
      <div class="rounds results">
        {paper.entries.map((entry, at) => (
          <Result
            key={entry.number}
            entry={entry}
            score={puzzles[at]}
            paper={paper}
            last={standing[at].key}
            unsent={unsent[entry.number]}
          />
        ))}
      </div>
    </div>
  );
}
