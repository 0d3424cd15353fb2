import { phaseOf } from "../contests/time.js";
import type { Contest, Row } from "../db/schema.js";
import { contestPath } from "../paths.js";
import { Layout } from "./layout.js";
import { Card, Facts, PhaseBadge, Time } from "./parts.js";
import { useView } from "./view.js";

export function ContestCards({ contests, pathOf }: { contests: readonly Contest[]; pathOf: typeof contestPath }) {
  const { now } = useView();
  return (
    <div class="columns">
      {contests.map((contest) => (
        <Card>
          <div class="heading">
            <h2>
              <a href={pathOf(contest)}>{contest.title}</a>
            </h2>
            <PhaseBadge phase={phaseOf(contest, now)} />
          </div>
          <Facts
            facts={[
              ["From", <Time at={contest.opens_at} zone={contest.time_zone} />],
              ["Until", <Time at={contest.closes_at} zone={contest.time_zone} />],
            ]}
          />
        </Card>
      ))}
    </div>
  );
}

export function HomePage({ contests, seasons }: { contests: readonly Contest[]; seasons: readonly Row<"seasons">[] }) {
  return (
    <Layout title="Puzzle contests">
      {contests.length === 0 && <Card>No contest has been published yet.</Card>}
      <ContestCards contests={contests} pathOf={contestPath} />
      {seasons.length > 0 && (
        <Card title="Seasons">
          <ul>
            {seasons.map(({ id, title }) => (
              <li>
                <a href={`/seasons/${id}`}>{title}</a>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Layout>
  );
}
