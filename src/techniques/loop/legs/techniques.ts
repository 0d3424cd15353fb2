import { range } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { defineTechnique, type Finding, type Technique } from "../../technique.js";
import { type LoopView, loopView, type RuledLoop } from "../loop-view.js";
import { sharedByTrials } from "../trial-view.js";
import { agreementOn, findingOf, noWay } from "./agreement.js";
import { type LegSite, wayName, whyEveryWay } from "./argument.js";
import { clustersRound } from "./cluster.js";
import { type Agreement, LESSONS, type Lesson } from "./lessons.js";
import { blocksLoop, closesLoop, crampsClue, trialOfWay, unsuitedClue } from "./objections.js";
import { type LegClues, reachOf, type Way, waysWithin } from "./reach.js";

const PER_DOUBLING_OF_WAYS = 0.15;
const PER_DOUBLING_OF_TRIALS = 0.5;
/** Nobody tries out more ways than this one by one. */
const MOST_TRIED = 12;
const MOST_COMPARED = 4;
const BY_BOLDNESS: readonly Agreement[] = ["first", "second", "goes-on", "ends", "none"];

function siteOf<T>(
  view: LoopView,
  clues: LegClues<T>,
  clue: Clue<T>,
  { finds, objectors = [] }: Omit<Lesson, keyof Technique>,
): LegSite<T> {
  const objectionTo: LegSite<T>["objectionTo"] = (way) => {
    let objection = finds === undefined ? unsuitedClue(view, clues, clue.site, way) : undefined;
    const trial = objection === undefined && objectors.length > 0 && trialOfWay(view, clue.site, way);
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
  const agreed = range(4).flatMap((side) => agreementOn(site, ways, side));
  // The only way that fits is drawn in one step, which goes by the name of its boldest part.
  const steps =
    fitting.length > 1
      ? agreed.map((each) => [each])
      : [agreed.toSorted((a, b) => BY_BOLDNESS.indexOf(a.agreement) - BY_BOLDNESS.indexOf(b.agreement))];
  return steps
    .filter(([first]) => first !== undefined && first.agreement === (finds ?? first.agreement))
    .map((step) => findingOf(site, ways, step, extraCost));
}

/** What the ways share away from the clue's own legs. */
function besideEveryWay<T>(site: LegSite<T>): Finding | undefined {
  const { view, clue } = site;
  const fitting = fittingWays(site);
  if (fitting.length < 2 || trialsAmong(site, fitting) > MOST_TRIED) return undefined;
  const ways = fitting.filter((way) => site.objectionTo(way) === undefined);
  if (ways.length < 2 || ways.length > MOST_COMPARED) return undefined;
  const trials = ways.flatMap((way) => trialOfWay(view, clue.site, way) ?? []);
  return {
    marks: sharedByTrials(view, trials).filter(({ site: link }) => !view.graph.edgesAt[clue.site].includes(link)),
    extraCost: PER_DOUBLING_OF_TRIALS * Math.log2(ways.length),
    argue() {
      const argument = whyEveryWay(site, (way) => ways.some((other) => String(other) === String(way)));
      return {
        ...argument,
        because: `${argument.because}. That leaves ${listed(ways.map(wayName), "or")}. Each forces the same nearby`,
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
  const cluster = defineTechnique<Clue<T>>({
    id: "three-clues-together",
    name: "Three clues together",
    text: "Three clues that crowd each other may have only a few arrangements of their legs. Draw them all, and keep what they share.",
    cost: 8.5,
    needs: [passes, visits, single],
    find: (position, clue) => clustersRound(loopView(position, loop), clues, clue),
  });
  return [...taught, eitherWay, cluster];
}
