import { HEADINGS, ORTHOGONAL, range } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { broken, defineTechnique, type Finding, MOST_DRAWN, type Technique } from "../../technique.js";
import { type LoopView, loopView, type RuledLoop } from "../loop-view.js";
import { type LegSite, wayName, whyEveryWay } from "./argument.js";
import { type Agreement, LESSONS, type Lesson } from "./lessons.js";
import { blocksLoop, closesLoop, crampsClue, unsuitedClue, withWay } from "./objections.js";
import { type LegClues, linksOfWay, reachOf, type Way, waysWithin } from "./reach.js";

const PER_DOUBLING_OF_WAYS = 0.15;
const PER_DOUBLING_OF_TRIALS = 0.5;
/** Nobody tries out more ways than this one by one. */
const MOST_TRIED = 12;
const MOST_COMPARED = 5;

function agreementOn<T>(site: LegSite<T>, ways: readonly Way[], side: number): [Agreement, Finding] | undefined {
  const { view, clue, reaches } = site;
  const { links } = reaches[side];
  const least = ways.reduce((shortest, way) => Math.min(shortest, way[side]), Infinity);
  const isFixed = ways.every((way) => way[side] === least);
  const [drawn, crossed] = [view.undecided(links.slice(0, least)), view.undecided(isFixed ? [links[least]] : [])];
  if (drawn.length + crossed.length === 0) return undefined;
  const begun = view.linesAt(clue.site).length === 0 ? "first" : "second";
  const agreement = least === 0 ? "none" : drawn.length === 0 ? "ends" : drawn[0] === links[0] ? begun : "goes-on";
  const argue: Finding["argue"] = () => {
    const [heading, end] = [HEADINGS[side], view.nameOf(view.graph.step(clue.site, ORTHOGONAL[side], least))];
    const run = isFixed ? `to ${end} and turns there` : `at least as far as ${end}`;
    const outcomes = { none: `does not leave it going ${heading}`, ends: `turns at ${end}` };
    const fillings = ways.map((way) => view.drawn(linksOfWay(view.graph, clue.site, way)));
    return {
      ...whyEveryWay(site, (way) => (crossed.length > 0 ? way[side] === least : way[side] >= least)),
      so: `the loop ${agreement === "none" || agreement === "ends" ? outcomes[agreement] : `runs ${heading} ${run}`}`,
      picture: ways.length > 1 && ways.length <= MOST_DRAWN ? { fillings } : undefined,
    };
  };
  const marks = [...view.drawn(drawn), ...view.crossed(crossed)];
  return [agreement, { marks, argue }];
}

function noWay<T>(site: LegSite<T>): Finding {
  return broken(() => {
    const argument = whyEveryWay(site, () => false);
    const because = `${argument.because}, so the loop would have no way through it`;
    return { ...argument, because, picture: { breaks: site.clue.cells } };
  });
}

function siteOf<T>(
  view: LoopView,
  clues: LegClues<T>,
  clue: Clue<T>,
  { finds, objectors = [] }: Omit<Lesson, keyof Technique>,
): LegSite<T> {
  const objectionTo: LegSite<T>["objectionTo"] = (way) => {
    let objection = finds === undefined ? unsuitedClue(view, clues, clue.site, way) : undefined;
    const trial = objection === undefined && objectors.length > 0 && withWay(view, clue.site, way);
    if (trial) for (const objector of objectors) objection ??= objector(trial, clues, clue.site);
    return objection;
  };
  return { view, clues, clue, reaches: range(4).map((side) => reachOf(view, clue.site, side)), objectionTo };
}

function fittingWays<T>({ clues, clue, reaches }: LegSite<T>): Way[] {
  return waysWithin(
    clues,
    clue.value,
    reaches.map(({ lengths }) => lengths),
  );
}

/** How many of the ways have to be drawn to be judged. */
function trialsAmong<T>({ view, clues, clue }: LegSite<T>, ways: readonly Way[]): number {
  return ways.filter((way) => !unsuitedClue(view, clues, clue.site, way)).length;
}

function byLesson<T>(site: LegSite<T>, { finds, objectors }: Lesson): Finding | Finding[] | undefined {
  const fitting = fittingWays(site);
  const tried = objectors === undefined ? 0 : trialsAmong(site, fitting);
  if (objectors !== undefined && (tried < 2 || tried > MOST_TRIED)) return undefined;
  const ways = fitting.filter((way) => site.objectionTo(way) === undefined);
  if (finds === undefined && ways.length === fitting.length) return undefined;
  if (ways.length === 0) return finds === undefined || finds === "none" ? noWay(site) : undefined;
  const extraCost = objectors
    ? PER_DOUBLING_OF_TRIALS * Math.log2(tried)
    : PER_DOUBLING_OF_WAYS * Math.log2(ways.length);
  return range(4).flatMap((side) => {
    const agreed = agreementOn(site, ways, side);
    return agreed && agreed[0] === (finds ?? agreed[0]) ? { ...agreed[1], extraCost } : [];
  });
}

/** What the ways share away from the clue's own legs. */
function besideEveryWay<T>(site: LegSite<T>): Finding | undefined {
  const { view, clue } = site;
  const fitting = fittingWays(site);
  if (fitting.length < 2 || trialsAmong(site, fitting) > MOST_TRIED) return undefined;
  const ways = fitting.filter((way) => site.objectionTo(way) === undefined);
  if (ways.length < 2 || ways.length > MOST_COMPARED) return undefined;
  const trials = ways.flatMap((way) => withWay(view, clue.site, way) ?? []);
  return {
    marks: trials[0].sharedWith(trials),
    extraCost: PER_DOUBLING_OF_TRIALS * Math.log2(ways.length),
    argue() {
      const argument = whyEveryWay(site, (way) => ways.some((other) => String(other) === String(way)));
      return {
        ...argument,
        because: `${argument.because}. That leaves ${listed(ways.map(wayName), "or")}. Draw each with the steps that it forces: they agree in part`,
        premises: [...argument.premises, ...trials.flatMap((trial) => trial.premises())],
        picture: { fillings: trials.map(({ lines }) => view.drawn(lines)) },
      };
    },
  };
}

/** `visits` is the rule that the loop passes the clues. */
export function legTechniques<T>(
  clues: LegClues<T>,
  { loop, passes, single }: RuledLoop,
  visits: Constraint,
): Technique[] {
  const taught = LESSONS.map((lesson) => {
    const { finds, objectors, ...teaching } = lesson;
    return defineTechnique<Clue<T>>({
      ...teaching,
      needs: [passes, visits, ...(objectors?.includes(closesLoop) ? [single] : [])],
      find: (position, clue) => byLesson(siteOf(loopView(position, loop), clues, clue, lesson), lesson),
    });
  });
  const eitherWay = defineTechnique<Clue<T>>({
    id: "whichever-legs",
    name: "Whichever legs",
    text: "When a clue has only a few ways left, they may all force the same line next to it, or all shut off the same edge.",
    cost: 5,
    needs: [passes, visits, single],
    find: (position, clue) =>
      besideEveryWay(
        siteOf(loopView(position, loop), clues, clue, { objectors: [blocksLoop, crampsClue, closesLoop] }),
      ),
  });
  return [...taught, eitherWay];
}
