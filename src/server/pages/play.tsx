import { renderToString } from "preact-render-to-string";
import { counted } from "../../puzzle/counted.js";
import { oncePer } from "../../puzzle/memo.js";
import { hasKeyForm } from "../../round/entry.js";
import { formatScore, type PuzzleScore, type Score } from "../../round/score.js";
import { stopwatch } from "../../round/stopwatch.js";
import { digest } from "../accounts/secrets.js";
import { storedKeys } from "../contests/attempts.js";
import { isClosed, SECOND } from "../contests/time.js";
import type { Row } from "../db/schema.js";
import type { PlayerVisit } from "../http/access.js";
import { LONGEST_KEY } from "../http/fields.js";
import { contestPath } from "../paths.js";
import { labelOf, type PaperPuzzle } from "../rounds/paper.js";
import { Announcements, BookletLink, ContestLayout } from "./contest-layout.js";
import { Form } from "./forms.js";
import { Badge, Card, Note, Time } from "./parts.js";
import { History, ODD_KEY, type PartlyStored, Receipt } from "./receipts.js";
import { useAssetUrl } from "./view.js";

function ClockBar({ visit: { progress, now, contest } }: { visit: PlayerVisit }) {
  const { endsAt, locksAt } = progress.clock;
  const timed = progress.attempt.kind !== "test";
  const clock = timed && {
    "data-ms-left": endsAt - now,
    "data-ms-until-lock": locksAt - now,
    "data-news": contestPath(contest, "news"),
  };
  return (
    <div class="card clock" {...clock}>
      <div>
        {timed ? (
          <>
            <span role="timer">{stopwatch(((now < endsAt ? endsAt : locksAt) - now) / SECOND)}</span>{" "}
            <span data-caption>{now < endsAt ? "left" : "of extra time left"} when this page loaded</span>
          </>
        ) : (
          "Submit after each puzzle, so that it is timed."
        )}
        <a href="#announcements" class="badge warn" data-new-announcement hidden>
          New announcement
        </a>
        <span role="status" data-unsent />
      </div>
      <button type="submit" form="keys">
        Submit
      </button>
      <div class="note bad" role="alert" data-not-confirmed hidden />
    </div>
  );
}

export function MarkBadge({ mark: { status } }: { mark: PuzzleScore }) {
  if (status === "blank") return null;
  return <Badge tone={status === "void" ? "plain" : status === "right" ? "good" : "bad"}>{status}</Badge>;
}

function OnScreen({ visit, puzzle, inputId }: { visit: PlayerVisit; puzzle: PaperPuzzle; inputId: string }) {
  const { contest, progress } = visit;
  const picture = (
    <img class="picture" src={contestPath(contest, `puzzles/${puzzle.number}`)} alt={labelOf(puzzle)} loading="lazy" />
  );
  if (puzzle.unsolved === undefined) return picture;
  const saveKey = `contest-${contest.slug}-${progress.attempt.id}-${digest(puzzle.unsolved).slice(0, 12)}`;
  return (
    <>
      <div data-gridwright-puzzle={puzzle.unsolved} data-save-key={saveKey} data-key-input={inputId} />
      <noscript>{picture}</noscript>
    </>
  );
}

/** It is the same for thousands of players who start in the same minute, so it is drawn once. */
const keyInstruction = oncePer((puzzle: PaperPuzzle) => ({
  __html: renderToString(
    <>
      <summary>Key instruction</summary>
      <p class="lines">{puzzle.keyText}</p>
    </>,
  ),
}));

interface AnswerProps {
  readonly visit: PlayerVisit;
  readonly puzzle: PaperPuzzle;
  readonly stored?: { readonly key: string; readonly at: number };
  readonly mark?: PuzzleScore;
  /** A key that was typed on a page that was out of date. */
  readonly held?: string;
}

function Answer({ visit, puzzle, stored, mark, held }: AnswerProps) {
  const { contest, progress, marking } = visit;
  const id = `key-${puzzle.number}`;
  const key = stored?.key ?? "";
  const onScreen = contest.on_screen === 1 && !progress.over;
  const settled = marking.paper.scoring.instant !== undefined && mark?.status === "right";
  const worth = marking.amendments.isVoid(puzzle.id) ? "void" : counted(puzzle.points, "point");
  return (
    <div class="answer">
      <label for={id}>
        {labelOf(puzzle)} <small>{worth}</small>
      </label>
      <div>
        <input type="hidden" name={`was-${puzzle.number}`} value={key} />
        <input
          type="text"
          id={id}
          name={id}
          value={progress.over || settled ? key : (held ?? key)}
          maxLength={LONGEST_KEY}
          readOnly={progress.over || settled}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          data-key
        />
        {stored && key !== "" && (
          <small>
            Stored {stopwatch((stored.at - progress.attempt.started_at) / SECOND)} after your start{" "}
            {mark && <MarkBadge mark={mark} />}{" "}
            {mark && mark.wrongTries > 0 && marking.paper.scoring.instant && `Wrong tries: ${mark.wrongTries}`}
          </small>
        )}
        {key !== "" && !hasKeyForm(puzzle, key) && <Note tone="warn">{ODD_KEY}</Note>}
      </div>
      {onScreen ? (
        <details>
          <summary>Solve on screen</summary>
          {[puzzle.rules, puzzle.note, puzzle.keyText].map((text) => text && <p class="lines">{text}</p>)}
          <OnScreen visit={visit} puzzle={puzzle} inputId={id} />
        </details>
      ) : (
        <details dangerouslySetInnerHTML={keyInstruction(puzzle)} />
      )}
    </div>
  );
}

function Briefing({ visit: { contest, progress, marking } }: { visit: PlayerVisit }) {
  const { clock, attempt } = progress;
  const zone = contest.time_zone;
  return (
    <Card>
      {attempt.kind === "ranked" && marking.amendments.isDisqualified(attempt.user_id) && (
        <Note tone="bad">You have been disqualified from this contest.</Note>
      )}
      <div class="row">
        <div>
          <div class="soft">Password of the puzzle booklet</div>
          <code class="secret">{contest.password}</code>
        </div>
        <BookletLink contest={contest} name="puzzles" label="Puzzle booklet" />
      </div>
      <p>
        {attempt.kind !== "test" && (
          <>
            Your time ends on <Time at={clock.endsAt} zone={zone} exact />
            {clock.cutShort && ", when the contest closes"}.{" "}
            {clock.locksAt > clock.endsAt && [
              "Extra time runs until ",
              <Time at={clock.locksAt} zone={zone} exact />,
              ". ",
            ]}
          </>
        )}
        <b>Keys count only once you press Submit;</b> nothing is sent for you at the end. You may submit as often as you
        like.
      </p>
    </Card>
  );
}

function Ending({ visit, score, wouldRank }: { visit: PlayerVisit; score?: Score; wouldRank?: number }) {
  const { contest, progress, phase, marking } = visit;
  if (progress.attempt.kind === "replay" && score !== undefined) {
    return (
      <Note>
        Your replay is over. You scored <b>{formatScore(score.total, marking.paper.scoring)}</b>, which would have been
        rank {wouldRank}.
      </Note>
    );
  }
  if (isClosed(phase)) return <Note>The contest is closed. These are the keys that you submitted.</Note>;
  return (
    <Note>
      Your time is up. These are the keys that you submitted. Results appear on{" "}
      <Time at={contest.closes_at} zone={contest.time_zone} />. Until then, please keep the puzzles to yourself.
    </Note>
  );
}

function Endgame({ visit: { contest, progress, marking } }: { visit: PlayerVisit }) {
  const { kind } = progress.attempt;
  const { bonus, claimAfter } = marking.paper.scoring;
  if (kind === "replay") {
    return (
      <Card title="Done?">
        <button type="submit" form="keys" formaction={contestPath(contest, "finish")} class="quiet">
          Finish and see your score
        </button>
      </Card>
    );
  }
  if (kind === "test" || bonus === 0) return null;
  if (marking.claimStands(progress.presses)) {
    return (
      <Card title="Bonus claimed">
        <p>Your claim stands, and pays if all your keys are right. Changing a key cancels it.</p>
      </Card>
    );
  }
  return (
    <Card title="Done with everything?">
      <p>
        This also submits the keys that you have typed. If all are right, you gain {counted(bonus, "point")} for each
        minute left when you claim. Changing a key afterwards cancels the claim. If you do not claim, the bonus counts
        from {counted(claimAfter, "minute")} after your last change.
      </p>
      <button type="submit" form="keys" formaction={contestPath(contest, "claim")} class="quiet">
        Claim bonus
      </button>
    </Card>
  );
}

interface PlayProps {
  readonly visit: PlayerVisit;
  readonly announcements: readonly Row<"announcements">[];
  /** Left out unless the player may know it. */
  readonly score?: Score;
  /** For a replay that is over. */
  readonly wouldRank?: number;
  readonly partly?: PartlyStored;
}

export function PlayPage({ visit, announcements, score, wouldRank, partly }: PlayProps) {
  const { contest, progress, marking } = visit;
  const { over, presses, attempt } = progress;
  const assetUrl = useAssetUrl();
  const stored = storedKeys(presses);
  const marks = score?.puzzles ?? [];
  const grid = contest.on_screen === 1 && !over && (
    <>
      <link rel="stylesheet" href={assetUrl("contest-grid.css")} />
      <script type="module" src={assetUrl("contest-grid.js")} />
    </>
  );
  return (
    <ContestLayout visit={visit} tab="Answers" head={grid}>
      {over ? <Ending visit={visit} score={score} wouldRank={wouldRank} /> : <ClockBar visit={visit} />}
      <Receipt visit={visit} partly={partly} />
      <Announcements contest={contest} items={announcements} />
      {!over && <Briefing visit={visit} />}
      <Card title={attempt.kind === "ranked" ? "Your keys" : `Your keys (${attempt.kind}, not ranked)`}>
        <Form
          id={over ? undefined : "keys"}
          action={contestPath(contest, "submit")}
          submit={over ? undefined : "Submit"}
          hidden={{
            attempt: attempt.id,
            editions: marking.paper.puzzles.map((puzzle) => marking.editionOf(puzzle)).join(" "),
          }}
        >
          {marking.paper.puzzles.map((puzzle, index) => (
            <Answer
              visit={visit}
              puzzle={puzzle}
              stored={stored.get(puzzle.number)}
              mark={marks[index]}
              held={partly?.held.find((held) => held.puzzle?.id === puzzle.id)?.key}
            />
          ))}
        </Form>
      </Card>
      {!over && <Endgame visit={visit} />}
      <Card title="What you have submitted">
        <History presses={presses} startedAt={attempt.started_at} zone={contest.time_zone} />
      </Card>
    </ContestLayout>
  );
}
