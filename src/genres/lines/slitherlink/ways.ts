// The few ways round one number or two, and what they share.

import { capitalised } from "../../../puzzle/listed.js";
import type { Fact } from "../../../techniques/fact.js";
import { earlyClosing } from "../../../techniques/loop/closing.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { coloursOf, squaresOf, walkBetween } from "../../../techniques/loop/sides.js";
import { defineTechnique, type Finding } from "../../../techniques/technique.js";
import { type Pair, pairsSideBySide } from "./neighbours.js";
import {
  everyNumber,
  linesAmong,
  loop,
  type Numbered,
  noEnds,
  sharedBy,
  singleLoop,
  type Way,
  waysFor,
} from "./numbers.js";

const MOST_WAYS = 4;

/** A way with all that it decides at the corners that it touches. */
interface Outcome {
  readonly drawn: Way;
  readonly crossed: readonly number[];
}

/** It has none if a line would end or branch. */
function outcomeOf(view: LoopView, way: Way, open: readonly number[], corners: readonly number[]): Outcome | [] {
  const drawn = [...way];
  const crossed = open.filter((link) => !way.includes(link));
  for (const corner of corners) {
    const lines = linesAmong(view, way, view.graph.edgesAt[corner]);
    const outer = view.openAt(corner).filter((link) => !open.includes(link));
    if (lines > 2 || (lines === 1 && outer.length === 0)) return [];
    if (lines === 2 || outer.length === 1) (lines === 1 ? drawn : crossed).push(...outer);
  }
  return { drawn, crossed };
}

function outcomesRound(view: LoopView, clues: readonly Numbered[]): { outcomes: Outcome[]; corners: number[] } {
  const sides = [...new Set(clues.flatMap((clue) => clue.sides))];
  const open = view.undecided(sides);
  const corners = [...new Set(sides.flatMap((side) => view.graph.edges[side]))];
  const ways = open.length === 0 ? [] : waysFor(view, open, clues);
  return { outcomes: ways.flatMap((way) => outcomeOf(view, way, open, corners)), corners };
}

function agreedBy(view: LoopView, [first, ...others]: readonly Outcome[]): Fact[] {
  if (first === undefined || others.length >= MOST_WAYS) return [];
  const inAll = (sort: keyof Outcome): number[] =>
    first[sort].filter((link) => others.every((other) => other[sort].includes(link)));
  return [...view.drawn(inAll("drawn")), ...view.crossed(inAll("crossed"))];
}

function figures(view: LoopView, outcomes: readonly Outcome[]): Fact[][] {
  return outcomes.map(({ drawn, crossed }) => [...view.drawn(drawn), ...view.crossed(crossed)]);
}

function waysLeft({ length }: readonly Outcome[]): string {
  return length === 1 ? "only the way shown" : `only the ${length} ways shown`;
}

function fewWays(view: LoopView, clues: readonly Numbered[]): Finding {
  const { outcomes, corners } = outcomesRound(view, clues);
  return {
    marks: agreedBy(view, outcomes),
    extraCost: outcomes.length / 4,
    argue: () => ({
      because: `with no line ending or branching at a corner, the loop has ${waysLeft(outcomes)} to pass ${clues.map(({ name }) => name).join(" and ")}${outcomes.length > 1 ? ". They agree in part" : ""}`,
      premises: view.knownAt(corners),
      clues,
      picture: { fillings: figures(view, outcomes) },
    }),
  };
}

export const waysRoundNumber = defineTechnique<Numbered>({
  id: "ways-round-number",
  name: "The ways round a number",
  text: "Where the marks at its corners leave a number only two or three ways to get its lines, draw what they all share.",
  cost: 3.6,
  needs: [noEnds],
  scopes: everyNumber,
  find: (position, clue) => fewWays(loopView(position, loop), [clue]),
});

export const waysRoundPair = defineTechnique<Pair>({
  id: "ways-round-pair",
  name: "Two numbers side by side",
  text: "Neighbouring numbers share a side and two corners. Where that leaves only a few ways to satisfy both, draw what they all share.",
  cost: 5,
  needs: [noEnds],
  scopes: pairsSideBySide,
  find: (position, { clues }) => fewWays(loopView(position, loop), clues),
});

export const numberWouldClose = defineTechnique<Numbered>({
  id: "number-would-close",
  name: "Closing round a number",
  text: "When both ends of one line come to a number, some ways to give it its sides would close the loop too early. Take what the others share.",
  cost: 4,
  needs: [noEnds, singleLoop],
  scopes: everyNumber,
  find(position, clue) {
    const view = loopView(position, loop);
    const { outcomes, corners } = outcomesRound(view, [clue]);
    const closings = outcomes.map(({ drawn }) => (drawn.length === 0 ? undefined : earlyClosing(view, drawn)));
    const closing = outcomes.filter((_, at) => closings[at] !== undefined);
    if (closing.length === 0) return undefined;
    const others = outcomes.filter((outcome) => !closing.includes(outcome));
    return {
      marks: agreedBy(view, others),
      argue: () => ({
        because: `${closing.length === 1 ? "one way" : `${closing.length} ways`} to complete ${clue.name} would join the two ends of one line and close the loop too early. That leaves ${waysLeft(others)}`,
        premises: [...view.knownAt(corners), ...closings.flatMap((each) => each?.premises ?? [])],
        picture: { supposed: view.drawn(closing[0].drawn), fillings: figures(view, others) },
      }),
    };
  },
});

export const sidesRoundNumber = defineTechnique<Numbered>({
  id: "inside-outside-round-number",
  name: "Inside and outside round a number",
  text: "If two neighbours of a number are on the same side of the loop, it has a line towards both or neither. If they are on opposite sides, it has exactly one of the two.",
  cost: 6,
  needs: [noEnds],
  scopes: everyNumber,
  find(position, clue) {
    const view = loopView(position, loop);
    const open = view.undecided(clue.sides);
    if (open.length < 2) return undefined;
    const colours = coloursOf(view);
    const { edges } = squaresOf(view.graph);
    const pairs = open.flatMap((first, at) => open.slice(at + 1).map((second) => [first, second]));
    return pairs.flatMap((pair): Finding | [] => {
      const [from, to] = pair.map((side) => edges[side][0] + edges[side][1] - clue.site);
      const difference = colours[from] ^ colours[to];
      if (difference > 1 || from === to) return [];
      const ways = waysFor(view, open, [clue]).filter((way) => linesAmong(view, way, pair) % 2 === difference);
      return {
        marks: sharedBy(view, open, ways),
        argue() {
          const walk = walkBetween(view, from, to);
          const towards = Math.max(from, to) < position.grid.size ? "them" : "that cell and the border";
          return {
            ...walk,
            because: `${walk.because}. ${capitalised(clue.name)} has a line towards ${difference === 1 ? "exactly one" : "both or neither"} of ${towards}`,
            premises: [...walk.premises, ...view.known(clue.sides)],
          };
        },
      };
    });
  },
});
