import { counted } from "../../puzzle/counted.js";
import { hasKeyForm } from "../../round/entry.js";
import { formatScore, type PuzzleScore, type Score } from "../../round/score.js";
import { digest } from "../accounts/secrets.js";
import { assetUrl } from "../assets/index.js";
import { storedKeys } from "../contests/attempts.js";
import type { Press } from "../contests/marking.js";
import { isClosed, SECOND, stopwatch } from "../contests/time.js";
import type { Row } from "../db/schema.js";
import type { PlayerVisit } from "../http/access.js";
import { LONGEST_KEY } from "../http/fields.js";
import { CSRF_FIELD } from "../http/session-cookie.js";
import { contestPath } from "../paths.js";
import { labelOf, type PaperPuzzle } from "../rounds/paper.js";
import { Announcements, BookletLink, ContestLayout } from "./contest-layout.js";
import { Form } from "./forms.js";
import { Badge, Card, Note, Table, Time } from "./parts.js";
import { useView } from "./view.js";

export const ODD_KEY = "This is stored, but no key of this kind looks like that. Read the key instruction again.";

function PressedKeys({ press }: { press: Press }) {
  if (press.kind !== "keys") return <div>{press.kind === "claim" ? "Bonus claimed" : "Finished"}</div>;
  return (
    <>
      {press.keys.map(({ puzzle, key }) => (
        <div>
          {labelOf(puzzle)}: {key === "" ? <i>key taken back</i> : <code>{key}</code>}
        </div>
      ))}
    </>
  );
}

export function History({ presses, startedAt, zone }: { presses: readonly Press[]; startedAt: number; zone: string }) {
  return (
    <Table
      label="Submissions"
      look="stacked"
      items={presses.toReversed()}
      empty="Nothing has been submitted."
      columns={[
        { head: "When", cell: ({ at }) => <Time at={at} zone={zone} exact /> },
        { head: "After start", cell: ({ at }) => stopwatch((at - startedAt) / SECOND) },
        { head: "Stored", cell: (press) => <PressedKeys press={press} /> },
      ]}
    />
  );
}

/** It is read back from the database, so it cannot tell of anything that is not there. */
function Receipt({ visit: { progress, contest } }: { visit: PlayerVisit }) {
  const { done } = useView();
  const press = progress.presses.at(-1);
  if (done === "unchanged") return <Note>No key had changed, so there was nothing new to store.</Note>;
  if (done !== "stored" || press === undefined) return null;
  const odd = press.keys.filter(({ puzzle, key }) => key !== "" && !hasKeyForm(puzzle, key));
  return (
    <>
      <Note tone="good">
        <b>
          Stored on <Time at={press.at} zone={contest.time_zone} exact />,{" "}
          {stopwatch((press.at - progress.attempt.started_at) / SECOND)} after your start.
        </b>
        <PressedKeys press={press} />
      </Note>
      {odd.map(({ puzzle }) => (
        <Note tone="warn">
          {labelOf(puzzle)}: {ODD_KEY}
        </Note>
      ))}
    </>
  );
}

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

interface AnswerProps {
  readonly visit: PlayerVisit;
  readonly puzzle: PaperPuzzle;
  readonly stored?: { readonly key: string; readonly at: number };
  readonly mark?: PuzzleScore;
}

function Answer({ visit, puzzle, stored, mark }: AnswerProps) {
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
          value={key}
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
      <details>
        <summary>{onScreen ? "Solve on screen" : "Key instruction"}</summary>
        {onScreen && [puzzle.rules, puzzle.note].map((text) => text && <p class="lines">{text}</p>)}
        <p class="lines">{puzzle.keyText}</p>
        {onScreen && <OnScreen visit={visit} puzzle={puzzle} inputId={id} />}
      </details>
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
        <Form action={contestPath(contest, "finish")} submit="Finish and see your score" look="quiet" />
      </Card>
    );
  }
  if (kind === "test" || bonus === 0) return null;
  if (progress.presses.at(-1)?.kind === "claim") {
    return (
      <Card title="Bonus claimed">
        <p>Your claim stands, and pays if all your keys are right. Changing a key cancels it.</p>
      </Card>
    );
  }
  return (
    <Card title="Done with everything?">
      <Form action={contestPath(contest, "claim")} submit="Claim bonus" look="quiet">
        <p>
          Submit your keys first. If all are right, you gain {counted(bonus, "point")} for each minute left when you
          claim. Changing a key afterwards cancels the claim. If you do not claim, the bonus counts from{" "}
          {counted(claimAfter, "minute")} after your last change.
        </p>
      </Form>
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
}

export function PlayPage({ visit, announcements, score, wouldRank }: PlayProps) {
  const { contest, progress, marking } = visit;
  const { over, presses, attempt } = progress;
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
      <Receipt visit={visit} />
      <Announcements contest={contest} items={announcements} />
      {!over && <Briefing visit={visit} />}
      <Card title={attempt.kind === "ranked" ? "Your keys" : `Your keys (${attempt.kind}, not ranked)`}>
        <Form
          id={over ? undefined : "keys"}
          action={contestPath(contest, "submit")}
          submit={over ? undefined : "Submit"}
        >
          {marking.paper.puzzles.map((puzzle, index) => (
            <Answer visit={visit} puzzle={puzzle} stored={stored.get(puzzle.number)} mark={marks[index]} />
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

/** On the error page of a submit: the keys that did not get through, and a way to send them again. */
export function UnsentKeys(props: { keys: Record<string, string>; typed: Record<string, string>; status: number }) {
  const { keys, typed, status } = props;
  const { path } = useView();
  const { [CSRF_FIELD]: _, ...hidden } = typed;
  const sheet = path.replace(/submit$/, "play");
  return (
    <Card title={status === 503 ? "Not confirmed" : "Not stored"}>
      <Table
        label="Your keys"
        items={Object.entries(keys)}
        columns={[
          { head: "Puzzle", cell: ([number]) => number },
          { head: "What you typed", cell: ([, key]) => <code>{key}</code> },
        ]}
      />
      {(status === 429 || status === 503) && <Form action={path} submit="Submit again" hidden={hidden} />}
      {status === 401 && <p>Copy them before you sign in again.</p>}
      <a href={sheet}>Back to your answers</a>
    </Card>
  );
}
