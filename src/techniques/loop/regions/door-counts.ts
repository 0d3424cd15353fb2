// Counting how often the loop crosses the border of a region.

import { counted } from "../../../puzzle/counted.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { cellsNamed } from "../../names.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../technique.js";
import { type LoopView, loopView, type RuledLoop } from "../loop-view.js";
import { type DooredRegion, doorsIn, type Threshold, thresholdsOf, timesInWords } from "./region.js";

const FOR_COUNTING_BY_CELL = 0.8;

function crossings({ name }: DooredRegion, times: number): string {
  return `the loop crosses the border of ${name} exactly ${timesInWords(2 * times)}`;
}

function doorsUsedUp({ loop }: RuledLoop, times: number): Technique {
  return defineTechnique<DooredRegion>({
    id: "crossings-used-up",
    name: "No more visits",
    text: "Each visit to a region crosses its border twice. Once all those crossings are drawn, the rest of the border is a wall.",
    cost: 1.2,
    find(position, region) {
      const view = loopView(position, loop);
      const drawn = doorsIn(view, region.doors, 1);
      if (drawn.length < 2 * times) return undefined;
      if (drawn.length > 2 * times) {
        return broken(() => ({
          because: `the loop would cross the border of ${region.name} ${timesInWords(drawn.length)}`,
          premises: view.drawn(drawn),
        }));
      }
      return {
        marks: view.crossed(doorsIn(view, region.doors, 0)),
        argue: () => ({
          because: `the loop already crosses the border of ${region.name} ${timesInWords(drawn.length)}`,
          so: "it crosses that border nowhere else",
          premises: view.drawn(drawn),
        }),
      };
    },
  });
}

function doorsAllNeeded({ loop }: RuledLoop, times: number): Technique {
  return defineTechnique<DooredRegion>({
    id: "crossings-all-needed",
    name: "Every door is needed",
    text: "Each visit to a region crosses its border twice. If only that many places are left to cross, the loop uses them all.",
    cost: 1.4,
    find(position, region) {
      const view = loopView(position, loop);
      const walls = doorsIn(view, region.doors, -1);
      const left = region.doors.length - walls.length;
      if (left > 2 * times) return undefined;
      const argue = (rest: string, so?: string): Argument => ({
        because: `${crossings(region, times)}, ${rest}`,
        so,
        premises: view.crossed(walls),
      });
      if (left < 2 * times) return broken(() => argue(`but would have ${counted(left, "place")} to do so`));
      return {
        marks: view.drawn(doorsIn(view, region.doors, 0)),
        argue: () => argue(`and has just ${left} places to do so`, `it uses ${left === 2 ? "both" : "them all"}`),
      };
    },
  });
}

/** What follows if the loop crosses the border just `wanted` times at some cells. `opening` says why it does. */
function byThresholds(view: LoopView, thresholds: readonly Threshold[], wanted: number, opening: string): Finding[] {
  const total = (part: "drawn" | "least" | "most"): number => thresholds.reduce((sum, each) => sum + each[part], 0);
  const named = (some: readonly Threshold[]): string =>
    cellsNamed(
      view.position.puzzle,
      some.map(({ cell }) => cell),
    );
  const argue = (rest: string): Argument => ({
    because: opening + rest,
    premises: thresholds.flatMap(({ cell }) => [...view.knownAt([cell]), ...(view.whyNeeded(cell) ?? [])]),
  });
  const [drawn, least, most] = [total("drawn"), total("least"), total("most")];
  const owed = (): string => {
    const cramped = thresholds.filter((each) => each.least > each.drawn);
    const already = drawn > 0 ? `. It has crossed ${timesInWords(drawn)} already` : "";
    if (cramped.length === 0) return already;
    return `${already}. For lack of exits inside the region, it must cross ${timesInWords(least - drawn)}${drawn > 0 ? " more" : ""} at ${named(cramped)}`;
  };
  const room = (): string => {
    const usable = thresholds.filter((each) => each.most > 0);
    if (usable.length === 0) return ". There is no place for that";
    return `. It can do so only at ${named(usable)}, and at most ${timesInWords(most)} in all`;
  };
  if (least > wanted) return [broken(() => argue(`${owed()}, which would be too often`))];
  if (most < wanted) return [broken(() => argue(room()))];
  const extraCost = (isPlain: boolean): number => (isPlain ? 0 : FOR_COUNTING_BY_CELL);
  const shut = thresholds.flatMap((each) => (least === wanted && each.least === each.drawn ? each.open : []));
  const used = thresholds.flatMap((each) =>
    most === wanted && each.most === each.drawn + each.open.length ? each.open : [],
  );
  return [
    { marks: view.crossed(shut), extraCost: extraCost(least === drawn), argue: () => argue(owed()) },
    { marks: view.drawn(used), extraCost: extraCost(false), argue: () => argue(room()) },
  ];
}

function doorsByCell({ loop, passes }: RuledLoop, times: number): Technique {
  return defineTechnique<DooredRegion>({
    id: "crossings-by-cell",
    name: "Crossings cell by cell",
    text: "A cell on the loop with fewer than two exits inside its region must cross the border, and no cell takes more than two lines. Add up the fewest and the most crossings that a region's cells allow.",
    cost: 2,
    needs: [passes],
    find(position, region) {
      const view = loopView(position, loop);
      return byThresholds(view, thresholdsOf(view, region), 2 * times, crossings(region, times));
    },
  });
}

export function doorTechniques(ruled: RuledLoop, times: number): Technique[] {
  return [doorsUsedUp, doorsAllNeeded, doorsByCell].map((make) => make(ruled, times));
}

/** For a loop that passes every cell. `rule` has it enter each region so many `times`. */
export function regionChessboard({ loop, passes }: RuledLoop, times: number, rule: Constraint): Technique {
  return defineTechnique<DooredRegion>({
    id: "region-chessboard",
    name: "Chessboard in a region",
    text: "Colour a region like a chessboard. A line inside it joins a dark cell to a light one, so the numbers of dark and light cells tell how many of the border's crossings lie at each colour.",
    cost: 5,
    needs: [rule, passes],
    find(position, region) {
      const view = loopView(position, loop);
      const { grid } = position;
      const thresholds = thresholdsOf(view, region);
      const [dark, light] = [0, 1].map((parity) =>
        thresholds.filter(({ cell }) => (grid.x(cell) + grid.y(cell)) % 2 === parity),
      );
      return [dark, light].flatMap((own) => {
        const wanted = times + 2 * own.length - thresholds.length;
        if (wanted < 0) return [];
        const opening = `${region.name} has ${dark.length} dark and ${counted(light.length, "light cell")}, and a line inside it joins one of each. That puts ${wanted || "none"} of the loop's ${2 * times} crossings of its border at ${own === dark ? "dark" : "light"} cells`;
        return byThresholds(view, own, wanted, opening).map(
          (finding): Finding => ({
            ...finding,
            argue: () => ({ ...finding.argue(), picture: { chessboard: "cells" } }),
          }),
        );
      });
    },
  });
}
