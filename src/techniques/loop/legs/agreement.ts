// What the ways through a clue agree on, as findings.

import { HEADINGS, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Fact } from "../../fact.js";
import { broken, type Finding, MOST_DRAWN } from "../../technique.js";
import { type LegSite, whyEveryWay } from "./argument.js";
import type { Agreement } from "./lessons.js";
import { linksOfWay, type Way } from "./reach.js";

/** What all the ways agree on for one side, and do not show yet. */
interface Agreed {
  readonly side: number;
  readonly agreement: Agreement;
  readonly marks: readonly Fact[];
  /** The least length of the leg. */
  readonly least: number;
  /** Whether it is news that the leg is no longer than that. */
  readonly ends: boolean;
}

export function agreementOn<T>({ view, clue, reaches }: LegSite<T>, ways: readonly Way[], side: number): Agreed | [] {
  const { links } = reaches[side];
  const least = ways.reduce((shortest, way) => Math.min(shortest, way[side]), Infinity);
  const isFixed = ways.every((way) => way[side] === least);
  const [drawn, crossed] = [view.undecided(links.slice(0, least)), view.undecided(isFixed ? [links[least]] : [])];
  if (drawn.length + crossed.length === 0) return [];
  const begun = view.linesAt(clue.site).length === 0 ? "first" : "second";
  const agreement = least === 0 ? "none" : drawn.length === 0 ? "ends" : drawn[0] === links[0] ? begun : "goes-on";
  return { side, agreement, least, ends: crossed.length > 0, marks: [...view.drawn(drawn), ...view.crossed(crossed)] };
}

/** Follows "the loop". */
function outcomeOf<T>({ view, clue }: LegSite<T>, ways: readonly Way[], { side, agreement, least }: Agreed): string {
  const end = view.nameOf(view.graph.step(clue.site, ORTHOGONAL[side], least));
  if (agreement === "none") return `does not leave it going ${HEADINGS[side]}`;
  if (agreement === "ends") return `turns at ${end}`;
  const isFixed = ways.every((way) => way[side] === least);
  return `runs ${HEADINGS[side]} ${isFixed ? `to a turn at ${end}` : `at least as far as ${end}`}`;
}

export function findingOf<T>(
  site: LegSite<T>,
  ways: readonly Way[],
  agreed: readonly Agreed[],
  extraCost: number,
): Finding {
  const { view, clue } = site;
  const argue: Finding["argue"] = () => {
    const legs = agreed.filter(({ least }) => least > 0);
    const outcomes = (legs.length > 0 ? legs : agreed).map((each) => outcomeOf(site, ways, each));
    const fillings = ways.map((way) => view.drawn(linksOfWay(view.graph, clue.site, way)));
    return {
      ...whyEveryWay(site, (way) =>
        agreed.every(({ side, least, ends }) => (ends ? way[side] === least : way[side] >= least)),
      ),
      so: `the loop ${outcomes.join(", and ").replace(", and runs", ", and")}`,
      picture: ways.length > 1 && ways.length <= MOST_DRAWN ? { fillings } : undefined,
    };
  };
  return { marks: agreed.flatMap(({ marks }) => marks), extraCost, argue };
}

export function noWay<T>(site: LegSite<T>): Finding {
  return broken(() => ({
    ...whyEveryWay(site, () => false, "could not be met"),
    picture: { breaks: site.clue.cells },
  }));
}
