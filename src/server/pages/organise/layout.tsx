import type { ComponentChildren } from "preact";
import { contestPath, managePath } from "../../paths.js";
import { type SectionProps, Sections } from "../contest-layout.js";
import { Layout, Tabs } from "../layout.js";

const TABS = [
  { label: "Contests", href: "/organise" },
  { label: "New contest", href: "/organise/new" },
  { label: "Seasons", href: "/organise/seasons" },
  { label: "People", href: "/organise/people" },
];

export function OrganiseLayout({ tab, children }: { tab: string; children: ComponentChildren }) {
  return (
    <Layout title={`${tab} · Organise`} heading="Organise" tabs={<Tabs tabs={TABS} current={tab} />}>
      {children}
    </Layout>
  );
}

export function ManageLayout(props: SectionProps) {
  const { contest, phase } = props.visit;
  const live = phase !== "draft";
  const sections = {
    Overview: "",
    Puzzles: "puzzles",
    Settings: "settings",
    Players: "players",
    Keys: live && "keys",
    Protests: live && "protests",
    Repairs: live && "repairs",
  };
  const link = <a href={contestPath(contest)}>Players' page</a>;
  return <Sections {...props} sections={sections} pathOf={managePath} link={link} />;
}
