import type { ComponentChildren } from "preact";
import { rankedAttempt } from "../contests/attempts.js";
import { isClosed } from "../contests/time.js";
import type { Contest, Row } from "../db/schema.js";
import { type ContestVisit, currentAttempt } from "../http/access.js";
import { contestPath, managePath } from "../paths.js";
import { Layout, Tabs } from "./layout.js";
import { PhaseBadge, Time } from "./parts.js";

export interface SectionProps {
  readonly visit: ContestVisit;
  /** The label of the current tab. */
  readonly tab: string;
  readonly head?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** `sections` are labels, each with the rest of its path or with false if it is not to be had. */
export function Sections(
  props: SectionProps & {
    readonly sections: Readonly<Record<string, string | false>>;
    readonly pathOf: typeof contestPath;
    readonly link: ComponentChildren;
  },
) {
  const { visit, tab, head, children, sections, pathOf, link } = props;
  const { contest, phase } = visit;
  const tabs = Object.entries(sections).map(
    ([label, rest]) => rest !== false && { label, href: pathOf(contest, rest) },
  );
  return (
    <Layout
      title={`${tab} · ${contest.title}`}
      heading={contest.title}
      aside={[<PhaseBadge phase={phase} />, link]}
      tabs={<Tabs tabs={tabs} current={tab} />}
      head={head}
    >
      {children}
    </Layout>
  );
}

export function ContestLayout(props: SectionProps) {
  const { contest, phase, seat, user } = props.visit;
  const closed = isClosed(phase);
  const sections = {
    Contest: "",
    Answers: currentAttempt(props.visit) !== undefined && "play",
    Results: closed && "results",
    "Your result": closed && rankedAttempt(seat) !== undefined && "review",
    Solutions: closed && "solutions",
  };
  const link = user?.organiser === 1 && <a href={managePath(contest)}>Manage</a>;
  return <Sections {...props} sections={sections} pathOf={contestPath} link={link} />;
}

export function Announcements({ contest, items }: { contest: Contest; items: readonly Row<"announcements">[] }) {
  return (
    <div id="announcements" data-announcements>
      {items.map(({ at, text }) => (
        <p class="note warn lines">
          <small>
            Announcement, <Time at={at} zone={contest.time_zone} exact />
          </small>
          <br />
          {text}
        </p>
      ))}
    </div>
  );
}

export function BookletLink({ contest, name, label }: { contest: Contest; name: string; label: string }) {
  return (
    <a class="button quiet" href={contestPath(contest, `${name}.pdf`)} download>
      {label}
    </a>
  );
}
