import { shownSettings } from "../../contests/settings.js";
import type { Row } from "../../db/schema.js";
import type { MemberVisit } from "../../http/access.js";
import { managePath } from "../../paths.js";
import { Checkbox, Form, Input, Select } from "../forms.js";
import { Card } from "../parts.js";
import { ManageLayout } from "./layout.js";

const ADMISSION_CHOICES = Object.entries({
  open: "Anyone who signs up",
  approval: "Those who ask, once you approve them",
  invitation: "Those whom you invite",
});

export function SettingsPage({ visit, seasons }: { visit: MemberVisit; seasons: readonly Row<"seasons">[] }) {
  const { contest } = visit;
  const shown = shownSettings(contest);
  const { zone } = shown;
  const zones = [...new Set(["UTC", zone, ...Intl.supportedValuesOf("timeZone")])];
  const time = (value: string) => ({ type: "datetime-local", value }) as const;
  return (
    <ManageLayout visit={visit} tab="Settings">
      <Form action={managePath(contest, "settings")} submit="Save" shown={shown}>
        <div class="columns">
          <Card title="When">
            <Select
              name="zone"
              label="Time zone"
              value={zone}
              choices={zones.map((id) => [id, id.replaceAll("_", " ")])}
            />
            <Input name="booklet" label="The locked puzzle booklet is out" {...time(shown.booklet)} />
            <Input name="opens" label="The contest opens" {...time(shown.opens)} />
            <Input
              name="closes"
              label="The contest closes"
              {...time(shown.closes)}
              hint="Every clock stops then, and results and solutions appear. You can move it until it has passed. If you bring it forward, whoever has started keeps their time bonus. The overview has “Close now”."
            />
          </Card>
          <Card title="Who and how">
            <Select
              name="admission"
              label="Who may start"
              value={contest.admission}
              choices={ADMISSION_CHOICES}
              hint="Whoever starts learns the password. In an open contest, a cheat could look first with a second account."
            />
            <Input
              name="qualifying"
              label="Countries that qualify"
              value={shown.qualifying}
              optional
              hint="Such as: Switzerland, Liechtenstein. All may play, and the results can be narrowed to these."
            />
            <Select
              name="season"
              label="Season"
              value={shown.season}
              choices={seasons.map(({ id, title }) => [id, title])}
              blank="None"
            />
            <Checkbox
              name="onScreen"
              label="Players may solve on screen as well as on paper"
              checked={contest.on_screen === 1}
            />
          </Card>
        </div>
      </Form>
    </ManageLayout>
  );
}
