import { counted } from "../../../puzzle/counted.js";
import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import type { Constraint } from "../../../puzzle/rule.js";
import type { LoopView } from "../../../techniques/loop/loop-view.js";
import { sharedByTrials, TrialView } from "../../../techniques/loop/trial-view.js";
import {
  type Argument,
  broken,
  defineTechnique,
  type Finding,
  MOST_DRAWN,
  type Technique,
} from "../../../techniques/technique.js";
import { viewOfLoop } from "./sides.js";
import { allSpans, drawnIn, type Span, tally } from "./spans.js";
import { canMake, type Tie, tiesAmong, withTies } from "./ties.js";

const PER_DOUBLING_OF_WAYS = 0.6;

/** The sets of steps that keep the ties and make up a total. It stops at one more than can be drawn. */
function stepsFor(
  ties: readonly Tie[],
  total: number,
  chosen: readonly number[] = [],
  found: (readonly number[])[] = [],
): (readonly number[])[] {
  if (found.length > MOST_DRAWN || !canMake(ties, total)) return found;
  if (ties.length === 0) found.push(chosen);
  else for (const links of ties[0]) stepsFor(ties.slice(1), total - links.length, [...chosen, ...links], found);
  return found;
}

function byWays(view: LoopView, span: Span): Finding | undefined {
  const open = view.undecided(span.links);
  const ties = tiesAmong(view, open);
  const ways = stepsFor(ties, span.wanted - drawnIn(view, span));
  if (ways.length < 2 || ways.length > MOST_DRAWN) return undefined;
  const trials = ways.flatMap(
    (steps) =>
      TrialView.of(
        view,
        steps,
        open.filter((link) => !steps.includes(link)),
      ) ?? [],
  );
  const flaws = trials.map((trial) => trial.blockage() ?? trial.closing());
  const sound = trials.filter((_, at) => flaws[at] === undefined);
  const argue = (): Argument => {
    const failures = [
      ...grouped(
        flaws.flatMap((flaw) => flaw?.words() ?? []),
        (words) => words,
      ),
    ];
    const failing = failures.map(([words, { length }]) => `${length === 1 ? "one" : length} would ${words}`);
    const keeping = ties.length < open.length ? " that keep inside and outside apart" : "";
    const outcomes = [
      `. There are ${counted(ways.length, "way")} to place the ${drawnIn(view, span) > 0 ? "rest" : span.wanted === 1 ? "step" : "steps"}${keeping}`,
      failing.length > 0 ? `, but ${listed(failing)}` : "",
      sound.length > 1
        ? `. With the steps that they force, ${failing.length > 0 ? "the others" : "they"} agree in part`
        : "",
    ];
    const argument = withTies(view, tally(view, span, outcomes.join("")), ties);
    return {
      ...argument,
      premises: [...argument.premises, ...trials.flatMap((trial, at) => (flaws[at] ?? trial).premises())],
      picture: { fillings: sound.map(({ lines }) => view.drawn(lines)) },
    };
  };
  if (sound.length === 0) return broken(argue);
  const shared = sharedByTrials(view, sound);
  const marks = sound.length === 1 ? shared.filter(({ site }) => open.includes(site)) : shared;
  return { marks, extraCost: PER_DOUBLING_OF_WAYS * Math.log2(ways.length), argue };
}

/** `needs` are the rules of the arrows, of the two sides and of the loop. */
export function waysAlongArrow(needs: readonly Constraint[]): Technique {
  return defineTechnique<Span>({
    id: "ways-along-arrow",
    name: "Few ways along an arrow",
    text: "When an arrow's steps can lie in only a few ways, drop those that make a dead end or close the loop, and keep what the others share.",
    cost: 5.5,
    needs,
    scopes: allSpans,
    find: (position, span) => byWays(viewOfLoop(position), span),
  });
}
