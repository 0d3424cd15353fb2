import { counted } from "../../../puzzle/counted.js";
import { PRESETS } from "../../../round/presets.js";
import { LINK_DAYS } from "../../accounts/links.js";
import type { User } from "../../accounts/users.js";
import type { Repair } from "../../contests/repairs.js";
import type { Contest, Row } from "../../db/schema.js";
import { managePath } from "../../paths.js";
import { Form, Input, Select } from "../forms.js";
import { ContestCards } from "../home.js";
import { Card, Note, Table } from "../parts.js";
import { useView } from "../view.js";
import { OrganiseLayout } from "./layout.js";
import { Log } from "./log.js";

export const SCORING_CHOICES = [
  ["swiss", "Points for each right key"],
  ["grand-prix", "Grand Prix: points, and a bonus for time left"],
] as const;

export function BundleField() {
  return (
    <Input
      type="file"
      name="bundle"
      label="Bundle"
      accept=".zip"
      hint="A ZIP file made by “gridwright pack”, or downloaded from another contest."
    />
  );
}

export function ContestsPage({ contests }: { contests: readonly Contest[] }) {
  return (
    <OrganiseLayout tab="Contests">
      {contests.length === 0 && (
        <Card title="Your first contest">
          <p>Upload a round, put one together here, or have one generated. Players see nothing until you publish it.</p>
          <a class="button" href="/organise/new">
            Make a contest
          </a>
        </Card>
      )}
      <ContestCards contests={contests} pathOf={managePath} />
    </OrganiseLayout>
  );
}

export function NewContestPage() {
  const shapes = Object.entries(PRESETS).map(
    ([id, { puzzles, minutes }]) => [id, `${id}: ${counted(puzzles.length, "puzzle")}, ${minutes} minutes`] as const,
  );
  return (
    <OrganiseLayout tab="New contest">
      <div class="columns">
        <div>
          <Card title="Put a round together">
            <Form action="/organise/new/empty" submit="Begin">
              <p>Add puzzles one by one, from links, pasted grids and pictures.</p>
              <Input name="title" label="Title" />
              <Input name="minutes" label="Minutes for each player" type="number" value={90} />
              <Select name="preset" label="Scoring" choices={SCORING_CHOICES} />
            </Form>
          </Card>
          <Card title="Upload a round">
            <Form action="/organise/new/upload" submit="Upload" upload>
              <BundleField />
            </Form>
          </Card>
        </div>
        <Card title="Generate a round">
          <Form action="/organise/new/generate" submit="Generate">
            <p>
              New puzzles are made from a secret seed, so nobody else can make the same ones. It takes a few minutes.
            </p>
            <Input name="title" label="Title" />
            <Select name="shape" label="In the shape of" choices={shapes} />
            <Input
              name="genres"
              label="Or of these genres"
              optional
              hint="With commas between, each with its points if you like: Tapa:20, Cave:60, Yajilin"
            />
          </Form>
        </Card>
      </div>
    </OrganiseLayout>
  );
}

function SeasonForm({ season }: { season?: Row<"seasons"> }) {
  return (
    <Form
      action="/organise/seasons"
      hidden={{ id: season?.id }}
      shown={season && { title: season.title, best: season.best }}
      submit={season ? "Save" : "Add season"}
      row
    >
      <Input name="title" label="Title" value={season?.title} />
      <Input name="best" label="Rounds that count" type="number" value={season?.best ?? 6} />
    </Form>
  );
}

export function SeasonsPage({ seasons }: { seasons: readonly Row<"seasons">[] }) {
  return (
    <OrganiseLayout tab="Seasons">
      <Card title="New season">
        <p>A season adds up each player's best rounds. Put a contest into a season under that contest's Settings.</p>
        <SeasonForm />
      </Card>
      {seasons.map((season) => (
        <Card title={<a href={`/seasons/${season.id}`}>{season.title}</a>}>
          <SeasonForm season={season} />
        </Card>
      ))}
    </OrganiseLayout>
  );
}

interface PeopleProps {
  readonly organisers: readonly User[];
  readonly repairs: readonly Repair[];
  readonly names: ReadonlyMap<number, string>;
  readonly reset?: { readonly name: string; readonly link: string };
}

export function PeoplePage({ organisers, repairs, names, reset }: PeopleProps) {
  const { user } = useView();
  return (
    <OrganiseLayout tab="People">
      {reset && (
        <Note tone="good">
          <p>
            Send this link to {reset.name}. It works once, within {LINK_DAYS} days, and is not shown again.
          </p>
          <code class="secret">{reset.link}</code>
        </Note>
      )}
      <div class="columns">
        <Card title="Reset a password">
          <p>
            Make sure that you are talking to the account's owner. You get a link that lets them set a new password.
          </p>
          <Form action="/organise/people/reset" submit="Make link" row>
            <Input name="name" label="Account name" />
          </Form>
        </Card>
        <Card title="Organisers">
          <Table
            label="Organisers"
            items={organisers}
            columns={[
              { head: "Name", cell: ({ name }) => name },
              {
                head: <span class="unseen">Remove</span>,
                look: "number",
                cell: ({ id, name }) =>
                  id !== user?.id && (
                    <Form action="/organise/people/role" hidden={{ name }} submit="Remove" look="quiet" />
                  ),
              },
            ]}
          />
          <Form action="/organise/people/role" hidden={{ organiser: "on" }} submit="Make organiser" row>
            <Input name="name" label="Account name" />
          </Form>
          <small>
            Organisers see the solutions of every contest, and cannot play for a rank. Somebody who is playing a contest
            can become one once it has closed.
          </small>
        </Card>
      </div>
      <Card title="Log">
        <Log repairs={repairs} names={names} zone="UTC" />
      </Card>
    </OrganiseLayout>
  );
}
