import { counted } from "../../puzzle/counted.js";
import { totalPoints } from "../../round/entry.js";
import { countryName } from "../accounts/countries.js";
import { kindOfStart, mayTest, type Progress } from "../contests/attempts.js";
import { qualifyingCountries } from "../contests/standings.js";
import { bookletIsOut, isClosed, MINUTE } from "../contests/time.js";
import type { AttemptKind, Row } from "../db/schema.js";
import { Refusal } from "../errors.js";
import type { ContestVisit, Marked } from "../http/access.js";
import { contestPath } from "../paths.js";
import { labelOf } from "../rounds/paper.js";
import { Announcements, BookletLink, ContestLayout } from "./contest-layout.js";
import { Form } from "./forms.js";
import { Card, Facts, Note, Table, Time } from "./parts.js";

interface Props {
  readonly visit: Marked<ContestVisit>;
  readonly announcements: readonly Row<"announcements">[];
  readonly progress?: Progress;
  /** The code of the invitation link that the visitor came by. */
  readonly invitation?: string;
}

function ClockTerms({ visit: { contest, now, marking, user } }: Props) {
  const { cutShort, endsAt } = marking.clock({ kind: "ranked", started_at: now, user_id: user?.id ?? 0 });
  const { minutes } = marking.paper;
  const zone = contest.time_zone;
  if (cutShort) {
    return (
      <Note tone="warn">
        The contest closes at <Time at={contest.closes_at} zone={zone} />. If you start now, you have{" "}
        <b>
          {endsAt - now < MINUTE
            ? "less than a minute"
            : `only ${counted(Math.floor((endsAt - now) / MINUTE), "minute")}`}
        </b>{" "}
        and not the full {minutes}.
      </Note>
    );
  }
  return (
    <p>
      To have the full {minutes} minutes, start by <Time at={contest.closes_at - minutes * MINUTE} zone={zone} />. After
      that, the close of the contest cuts your time short.
    </p>
  );
}

function Start({ kind, ...props }: Props & { kind: AttemptKind }) {
  const { contest, marking } = props.visit;
  const { minutes } = marking.paper;
  const [label, terms] = {
    ranked: [
      "Start",
      `Download the puzzle booklet first. Start shows you its password and starts your ${minutes} minutes. The clock cannot be paused.`,
    ],
    test: ["Start a test run", "You may test this round. A test run is timed, but has no limit and is not ranked."],
    replay: [
      "Start a replay",
      `The contest is over, but you can still play it against a clock of ${minutes} minutes, unranked.`,
    ],
  }[kind];
  return (
    <Form action={contestPath(contest, "start")} submit={label} shown={{ kind }}>
      <p>{terms}</p>
      {kind === "ranked" && <ClockTerms {...props} />}
    </Form>
  );
}

function Entrance(props: Props) {
  const { visit, progress, invitation } = props;
  const { contest, user, seat, phase } = visit;
  if (user === undefined) {
    const back = contestPath(contest) + (invitation ? `?${new URLSearchParams({ invitation })}` : "");
    const next = new URLSearchParams({ next: back });
    return (
      <p>
        To {isClosed(phase) ? "replay this contest" : "take part"}, <a href={`/sign-in?${next}`}>sign in</a> or{" "}
        <a href={`/sign-up?${next}`}>sign up</a>.
      </p>
    );
  }
  if (progress !== undefined && !(progress.over && isClosed(phase))) {
    return (
      <>
        <p>{progress.over ? "Your time is up. Results appear when the contest closes." : "Your clock is running."}</p>
        <a class="button" href={contestPath(contest, "play")}>
          Go to your answers
        </a>
      </>
    );
  }
  const kind = kindOfStart({ ...visit, user });
  if (!(kind instanceof Refusal)) return <Start {...props} kind={kind} />;
  const action = contestPath(contest, "join");
  const isNew = seat.membership === undefined;
  return (
    <>
      {seat.membership === "admitted" && <Note tone="good">You are admitted.</Note>}
      <p>{kind.message}</p>
      {isNew && contest.admission === "approval" && <Form action={action} submit="Ask to take part" />}
      {(isNew || seat.membership === "requested") && contest.admission === "invitation" && invitation && (
        <Form action={action} submit="Accept your invitation" hidden={{ invitation }} />
      )}
    </>
  );
}

export function ContestPage(props: Props) {
  const { visit, announcements } = props;
  const { contest, now, user, seat, phase } = visit;
  const { paper, amendments } = visit.marking;
  const counting = paper.puzzles.filter(({ id }) => !amendments.isVoid(id));
  const zone = contest.time_zone;
  const hasBooklet = bookletIsOut(contest, now) || mayTest(user, seat);
  return (
    <ContestLayout visit={visit} tab="Contest">
      <Announcements contest={contest} items={announcements} />
      <div class="columns">
        <div>
          <Card title="Booklets">
            <div class="row">
              <BookletLink contest={contest} name="instructions" label="Instructions" />
              {hasBooklet && <BookletLink contest={contest} name="puzzles" label="Puzzle booklet" />}
            </div>
            {!hasBooklet && (
              <p>
                The puzzle booklet can be downloaded from <Time at={contest.booklet_at} zone={zone} />.
              </p>
            )}
            {isClosed(phase) ? (
              <p>
                The puzzle booklet's password is <code>{contest.password}</code>
              </p>
            ) : (
              <p class="soft">The puzzle booklet is locked. You get its password when you start.</p>
            )}
          </Card>
          <Card title="Take part">
            <Entrance {...props} />
          </Card>
          <Card title="Scoring">
            <ul>
              {paper.scoringText.map((sentence) => (
                <li>{sentence}</li>
              ))}
            </ul>
          </Card>
        </div>
        <div>
          <Card title={paper.series ?? "Details"}>
            <Facts
              facts={[
                ["Opens", <Time at={contest.opens_at} zone={zone} />],
                ["Closes", <Time at={contest.closes_at} zone={zone} />],
                ["Your time", counted(paper.minutes, "minute")],
                ["Solving", contest.on_screen ? "On paper or on screen" : "On paper"],
                ["Who qualifies", qualifyingCountries(contest).map(countryName).join(", ")],
                ["Host", paper.host],
                ["Puzzles by", paper.authors?.join(", ")],
                ["Season", contest.season_id && <a href={`/seasons/${contest.season_id}`}>Standings</a>],
              ]}
            />
            {paper.notes && <p class="lines">{paper.notes}</p>}
          </Card>
          <Card title={`${counted(counting.length, "puzzle")}, ${counted(totalPoints(counting), "point")}`}>
            <Table
              label="Puzzles"
              items={paper.puzzles}
              columns={[
                { head: "Puzzle", cell: labelOf },
                {
                  head: "Points",
                  look: "number",
                  cell: ({ id, points }) => (amendments.isVoid(id) ? "void" : points),
                },
              ]}
            />
          </Card>
        </div>
      </div>
    </ContestLayout>
  );
}
