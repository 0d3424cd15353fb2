// What a player is told of their keys: what was stored, and what was not.

import { hasKeyForm } from "../../round/entry.js";
import { stopwatch } from "../../round/stopwatch.js";
import { ANSWER_FIELD, type AnswerForm, changedKeys, type HeldKey } from "../contests/answer-form.js";
import { storedKeys } from "../contests/attempts.js";
import type { Press } from "../contests/marking.js";
import { SECOND } from "../contests/time.js";
import type { PlayerVisit } from "../http/access.js";
import { labelOf } from "../rounds/paper.js";
import { Form } from "./forms.js";
import { Card, Note, Table, Time } from "./parts.js";
import { useView } from "./view.js";

export const ODD_KEY = "This is stored, but no key of this kind looks like that. Read the key instruction again.";

/** A press from a page that was out of date. */
export interface PartlyStored {
  readonly button: Press["kind"];
  readonly held: readonly HeldKey[];
  readonly hasStored: boolean;
}

function PressedKeys({ press }: { press: Press }) {
  return (
    <>
      {press.keys.map(({ puzzle, key }) => (
        <div>
          {labelOf(puzzle)}: {key === "" ? <i>key taken back</i> : <code>{key}</code>}
        </div>
      ))}
      {press.kind !== "keys" && <div>{press.kind === "claim" ? "Bonus claimed" : "Finished"}</div>}
      {press.kind === "keys" && press.keys.length === 0 && <i>Nothing for the puzzles that are in the round now</i>}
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
function LastPress({ visit: { progress, contest } }: { visit: PlayerVisit }) {
  const press = progress.presses.at(-1);
  if (press === undefined) return null;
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

function Held({ visit: { progress }, held: { number, key, puzzle } }: { visit: PlayerVisit; held: HeldKey }) {
  if (puzzle === undefined) {
    return (
      <Note tone="bad">
        <b>Not stored for puzzle {number}:</b> <code>{key}</code>. The puzzle has been replaced since that page was
        shown.
        {!progress.over && " If the key is for the new puzzle, type it in again and press Submit."}
      </Note>
    );
  }
  const standing = storedKeys(progress.presses).get(puzzle.number)?.key;
  return (
    <Note tone="bad">
      <b>Not stored for {labelOf(puzzle)}:</b> {key === "" ? "taking back the key" : <code>{key}</code>}. Since that
      page was shown, you have {standing ? ["submitted ", <code>{standing}</code>] : "taken its key back"}, and that
      stands.{!progress.over && " To change it after all, press Submit again."}
    </Note>
  );
}

export function Receipt({ visit, partly }: { visit: PlayerVisit; partly?: PartlyStored }) {
  const { done } = useView();
  if (done === "unchanged") return <Note>No key had changed, so there was nothing new to store.</Note>;
  if (partly === undefined) return done === "stored" ? <LastPress visit={visit} /> : null;
  const { held, button, hasStored } = partly;
  return (
    <>
      {held.map((each) => (
        <Held visit={visit} held={each} />
      ))}
      {button !== "keys" && (
        <Note tone="bad">
          {button === "claim" ? "The bonus is not claimed yet." : "Your replay is not finished yet."}
        </Note>
      )}
      {hasStored && <LastPress visit={visit} />}
    </>
  );
}

const AGAIN = { keys: "Submit again", claim: "Submit and claim again", finish: "Submit and finish again" };

/** On the error page of the answer form: the keys that did not get through, and a way to send them again. */
export function UnsentKeys({ typed, status, button }: { typed: AnswerForm; status: number; button: Press["kind"] }) {
  const { path, user } = useView();
  const sheet = path.replace(/[^/]+$/, "play");
  const hidden = Object.fromEntries(Object.entries(typed).filter(([name]) => ANSWER_FIELD.test(name)));
  const keys = changedKeys(hidden);
  const mayWorkLater = status !== 400 && (keys.length > 0 || (button !== "keys" && Object.keys(hidden).length > 0));
  return (
    <Card title={status === 503 ? "Not confirmed" : "Not stored"}>
      <Table
        label="Your keys"
        items={keys}
        columns={[
          { head: "Puzzle", cell: ({ number }) => number },
          { head: "What you typed", cell: ({ key }) => (key === "" ? <i>key taken back</i> : <code>{key}</code>) },
        ]}
      />
      {status === 401 && (
        <p>
          Leave this page open,{" "}
          <a href={`/sign-in?${new URLSearchParams({ next: sheet })}`} target="_blank" rel="noopener">
            sign in on another tab
          </a>
          , and then send them from here.
        </p>
      )}
      {status === 403 && user && mayWorkLater && (
        <p>You are now signed in as {user.name}, so one more press sends them.</p>
      )}
      {status === 409 && mayWorkLater && <p>If the organisers put this right, you can send them from here.</p>}
      {mayWorkLater && <Form action={path} submit={AGAIN[button]} hidden={hidden} />}
      <a href={sheet}>Back to your answers</a>
    </Card>
  );
}
