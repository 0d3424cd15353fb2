import { counted } from "../../../puzzle/counted.js";
import type { Protest } from "../../contests/protests.js";
import { countOf, slipFinder, wrongKeys } from "../../contests/review.js";
import type { Standings } from "../../contests/standings.js";
import { isClosed } from "../../contests/time.js";
import type { Marked, MemberVisit } from "../../http/access.js";
import type { Shown } from "../../http/stale-forms.js";
import { managePath } from "../../paths.js";
import { contentTag, labelOf, type Paper, type PaperPuzzle } from "../../rounds/paper.js";
import { Checkbox, FoldedForm, Form, Input, Select } from "../forms.js";
import { Badge, Card, Facts, Note, Table } from "../parts.js";
import { RightKeys, RulingBadge } from "../results.js";
import { ManageLayout } from "./layout.js";
import { Log } from "./log.js";
import { PuzzleForms } from "./puzzle-forms.js";

interface Props {
  readonly visit: Marked<MemberVisit>;
}

const MOST_KEYS_SHOWN = 15;

/** What the forms that name a puzzle by its number rest on. */
export function shownPuzzles({ puzzles }: Paper): Shown {
  return { puzzles: puzzles.map(contentTag).join() };
}

export function ReasonField() {
  return <Input name="reason" label="Reason, for the log" optional />;
}

function Slip({ where }: { where?: string }) {
  return where === undefined ? null : <Badge tone="warn">Matches {where}</Badge>;
}

function PuzzleKeys({ visit, standings, puzzle }: Props & { standings: Standings; puzzle: PaperPuzzle }) {
  const wrong = wrongKeys(standings, puzzle);
  const shown = wrong.filter(({ slip }, index) => index < MOST_KEYS_SHOWN || slip !== undefined);
  const accept = (key: string) => (
    <Form
      action={managePath(visit.contest, "accept")}
      hidden={{ puzzle: puzzle.number, key }}
      shown={shownPuzzles(visit.marking.paper)}
      submit="Accept"
      look="quiet"
    />
  );
  return (
    <Card title={[labelOf(puzzle), " ", visit.marking.amendments.isVoid(puzzle.id) && <Badge>void</Badge>]}>
      <p>
        Right key: <RightKeys visit={visit} puzzle={puzzle} />{" "}
        <small>({counted(countOf(standings, puzzle, "right"), "player")})</small>
      </p>
      <Table
        label={`Wrong keys for ${labelOf(puzzle)}`}
        items={shown}
        empty="No key stands wrong."
        columns={[
          { head: "Wrong key", cell: ({ key, slip }) => [<code>{key}</code>, " ", <Slip where={slip} />] },
          { head: "Players", look: "number", cell: ({ players }) => players },
          visit.phase !== "final" && {
            head: <span class="unseen">Accept</span>,
            look: "number",
            cell: ({ key }) => accept(key),
          },
        ]}
      />
      {wrong.length > shown.length && <p class="soft">And {counted(wrong.length - shown.length, "rarer key")}.</p>}
    </Card>
  );
}

export function KeysPage({ visit, standings }: Props & { standings: Standings }) {
  return (
    <ManageLayout visit={visit} tab="Keys">
      <p>A wrong key that many players share may be the puzzle's fault. Accepting it makes it count for everybody.</p>
      <div class="columns">
        {visit.marking.paper.puzzles.map((puzzle) => (
          <PuzzleKeys visit={visit} standings={standings} puzzle={puzzle} />
        ))}
      </div>
    </ManageLayout>
  );
}

const RULING_CHOICES = Object.entries({
  player: "Uphold, for this player",
  everyone: "Uphold, for everyone with this key",
  reject: "Reject",
});

function ProtestCard({ visit, protest }: Props & { protest: Protest }) {
  const { contest, marking } = visit;
  const puzzle = marking.puzzleWithId(protest.puzzle);
  if (puzzle === undefined) return null;
  return (
    <Card title={[labelOf(puzzle), " ", <RulingBadge protest={protest} />]}>
      <Facts
        facts={[
          ["From", <a href={managePath(contest, `players/${protest.user_id}`)}>{protest.name}</a>],
          ["Their key", [<code>{protest.key}</code>, " ", <Slip where={slipFinder(puzzle)(protest.key)} />]],
          ["Right key", <RightKeys visit={visit} puzzle={puzzle} />],
          ["They say", <span class="lines">{protest.text}</span>],
          ["Your reply", protest.reply],
        ]}
      />
      {protest.status === "waiting" && (
        <Form action={managePath(contest, "rule")} hidden={{ protest: protest.id }} submit="Rule">
          <Select name="ruling" label="Ruling" choices={RULING_CHOICES} />
          <Input name="reason" label="Reply to the player" optional />
        </Form>
      )}
    </Card>
  );
}

export function ProtestsPage({ visit, protests }: Props & { protests: readonly Protest[] }) {
  const waitingFirst = protests.toSorted((a, b) => Number(b.status === "waiting") - Number(a.status === "waiting"));
  return (
    <ManageLayout visit={visit} tab="Protests">
      {protests.length === 0 && <Card>There is no protest. Players can protest once the contest has closed.</Card>}
      {protests.length > 0 && (
        <p>
          A protest is upheld as soon as its key counts. To rule on one again, undo its ruling under{" "}
          <a href={managePath(visit.contest, "repairs")}>Repairs</a>.
        </p>
      )}
      <div class="columns">
        {waitingFirst.map((protest) => (
          <ProtestCard visit={visit} protest={protest} />
        ))}
      </div>
    </ManageLayout>
  );
}

function PuzzleRepairs({ visit: { contest, marking, phase } }: Props) {
  const choices = marking.paper.puzzles.map((puzzle) => [puzzle.number, labelOf(puzzle)] as const);
  const shown = shownPuzzles(marking.paper);
  const which = <Select name="puzzle" label="Puzzle" choices={choices} />;
  return (
    <div class="columns">
      <Card title="Repair a puzzle">
        <FoldedForm summary="Accept another key" action={managePath(contest, "accept")} submit="Accept" shown={shown}>
          {which}
          <Input name="key" label="Key" />
          <ReasonField />
        </FoldedForm>
        <FoldedForm
          summary="Void a puzzle"
          action={managePath(contest, "void")}
          submit="Void"
          look="danger"
          shown={shown}
        >
          <p>It earns and costs nobody anything, and is not needed for the bonus.</p>
          {which}
          <ReasonField />
        </FoldedForm>
        <p class="soft">
          To give time or points or to disqualify, choose somebody under{" "}
          <a href={managePath(contest, "players")}>Players</a>.
        </p>
      </Card>
      {!isClosed(phase) && (
        <Card title="Replace a puzzle">
          <p class="soft">
            The booklets are printed again with the same password, and the players are told. The replacement of a void
            puzzle counts again. It may take a minute.
          </p>
          <PuzzleForms action={managePath(contest, "replace")} submit="Replace" shown={shown}>
            <Select name="puzzle" label="In place of" choices={choices} />
            <Checkbox name="keep" label="A right key for the old puzzle still counts" checked />
            <ReasonField />
          </PuzzleForms>
        </Card>
      )}
    </div>
  );
}

export function RepairsPage({ visit, names }: Props & { names: ReadonlyMap<number, string> }) {
  const { contest, marking, phase } = visit;
  const { amendments } = marking;
  const isFinal = phase === "final";
  return (
    <ManageLayout visit={visit} tab="Repairs">
      {isFinal ? <Note>The results are final, so nothing more can be repaired.</Note> : <PuzzleRepairs visit={visit} />}
      <Card title="Log">
        <Log
          repairs={amendments.repairs}
          names={names}
          zone={contest.time_zone}
          marking={marking}
          extra={(repair) =>
            amendments.undone.has(repair.id) ? (
              <Badge>undone</Badge>
            ) : (
              !isFinal &&
              amendments.canUndo(repair) && (
                <Form action={managePath(contest, "undo")} hidden={{ repair: repair.id }} submit="Undo" look="quiet" />
              )
            )
          }
        />
      </Card>
    </ManageLayout>
  );
}
