// Neighbouring lines against the regions that reach into them.
import { range } from "../../../puzzle/grid.js";
import { capitalised, listed } from "../../../puzzle/listed.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Rule } from "../../../puzzle/rule.js";
import { divisions, squeezed } from "../../../techniques/counts/clumps.js";
import { adjacentLines, type Band, lineTalliesOf } from "../../../techniques/counts/lines.js";
import { inShort } from "../../../techniques/counts/one-count.js";
import {
  addition,
  amount,
  type Counting,
  countingOf,
  type Need,
  needOf,
  stillNeeded,
  type Tally,
} from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

const WIDEST_BAND = 6;
const MOST_NAMED = 3;
const COST_OF_LINE = 0.4;

interface CrossedBand extends Band {
  readonly regions: readonly Tally[];
  readonly holds: ReadonlySet<number>;
}

/** A region's open cells inside a band and outside it. */
interface Share extends Need {
  readonly inner: readonly number[];
  readonly outer: readonly number[];
}

function crossedBands(counting: Counting, puzzle: Puzzle): CrossedBand[] {
  const { row, column } = lineTalliesOf(counting, puzzle);
  const regions = counting.tallies(puzzle).filter((tally) => !row.includes(tally) && !column.includes(tally));
  return range(Math.min(WIDEST_BAND, puzzle.grid.height - 1), 1)
    .flatMap((width) => adjacentLines(counting, width)(puzzle))
    .map((band) => {
      const holds = new Set(band.cells);
      return { ...band, holds, regions: regions.filter(({ cells }) => cells.some((cell) => holds.has(cell))) };
    });
}

function regionsNamed({ grid }: Position, shares: readonly Share[]): string {
  if (shares.length > MOST_NAMED) return `the ${shares.length} outlined regions`;
  return `the ${shares.length === 1 ? "region" : "regions"} at ${listed(shares.map(({ tally }) => grid.name(tally.cells[0])))}`;
}

/** One way to bound what each region puts into a band. */
interface Bound {
  readonly isLeast: boolean;
  /** It reckons with the room in a part of a region, and not only with whether the part has an open cell. */
  readonly packs: boolean;
}

function boundOf({ grid }: Position, { isLeast, packs }: Bound, { need, inner, outer }: Share): number {
  const part = isLeast ? outer : inner;
  const room = part.length === 0 ? 0 : packs ? (divisions(grid, part, need - 1)[0]?.length ?? need) : need;
  return isLeast ? need - room : room;
}

function boundWords(position: Position, { isLeast, packs }: Bound, givers: readonly Share[], terms: number[]): string {
  const [regions, sum, isOne] = [regionsNamed(position, givers), addition(terms), givers.length === 1];
  if (!packs) {
    return isLeast
      ? `${capitalised(regions)} ${isOne ? "has" : "have"} no open cell outside it and ${isOne ? "needs" : "need"} ${sum}`
      : `Its open cells all lie in ${regions}, which ${isOne ? "needs" : "need"} only ${sum}`;
  }
  return isLeast
    ? `For lack of room outside it, ${regions} must put at least ${sum} there`
    : `${capitalised(regions)} can put at most ${sum} there, as stars cannot touch`;
}

function bandFindings(position: Position, counting: Counting, band: CrossedBand, bound: Bound): Finding[] {
  const view = viewOf(position, counting.set);
  const left = needOf(view, band);
  if (left.need <= 0) return [];
  const shares = band.regions
    .map((region): Share => {
      const each = needOf(view, region);
      const { open } = each;
      return {
        ...each,
        inner: open.filter((cell) => band.holds.has(cell)),
        outer: open.filter((cell) => !band.holds.has(cell)),
      };
    })
    .filter(({ inner }) => inner.length > 0);
  if (shares.some(({ need }) => need <= 0)) return [];
  const bounds = shares.map((share) => boundOf(position, bound, share));
  const slack = bounds.reduce((rest, each) => rest - each, left.need) * (bound.isLeast ? 1 : -1);
  const givers = shares.filter((_, at) => bounds[at] > 0);
  if (slack > 0 || givers.length === 0) return [];
  const extraCost = COST_OF_LINE * (band.lines.length - 1);
  const argument = (more: string, groups = givers.map(({ open }) => open)): Argument => ({
    because: `${band.name} needs ${stillNeeded(counting, left)}. ${boundWords(position, bound, givers, bounds.filter(Boolean))}${more}`,
    premises: view.known([...new Set([...band.cells, ...givers.flatMap(({ tally }) => tally.cells)])]),
    picture: { groups, breaks: slack < 0 ? left.open : undefined },
  });
  if (slack < 0)
    return [{ ...broken(() => argument(`, which would be too ${bound.isLeast ? "many" : "few"}`)), extraCost }];
  const parts = shares.flatMap((share, at) => [
    { share, cells: share.inner, count: bounds[at], where: "inside" },
    { share, cells: share.outer, count: share.need - bounds[at], where: "outside" },
  ]);
  const marks = view.areOut(parts.flatMap(({ cells, count }) => (count === 0 ? cells : [])));
  if (marks.length > 0) {
    const more = !bound.isLeast ? ". It takes them all" : ". That leaves none for other regions";
    const subject = bound.isLeast ? "its open cells in those" : "these regions' marked cells outside it";
    return [{ marks, extraCost, argue: () => ({ ...argument(more), so: inShort(position, marks, subject) }) }];
  }
  if (!bound.packs) return [];
  return parts.flatMap(({ share, cells, count, where }): Finding | [] => {
    const squeeze = squeezed(position, counting, cells, count);
    if (squeeze === undefined) return [];
    const more = (): string => {
      const exactly = `. So ${share.tally.name} has exactly ${amount(counting, count)} ${where} it`;
      if (count > 1) return `${exactly}, one in each clump of touching cells, and ${squeeze.words()}`;
      if (cells.length === 1) return `${exactly}, where it has one open cell`;
      return `${exactly}, at ${cellsNamed(position.puzzle, cells, "or")}, and no star may touch ${cells.length === 2 ? "both" : "them all"}`;
    };
    return {
      marks: squeeze.marks,
      extraCost: extraCost + 0.5,
      argue: () =>
        argument(more(), [...squeeze.clumps, ...givers.filter((giver) => giver !== share).map(({ open }) => open)]),
    };
  });
}

export function bandTechniques(count: Rule, apart: Rule): Technique[] {
  const counting = countingOf(count);
  const scopes = oncePer((puzzle: Puzzle) => crossedBands(counting, puzzle));
  const bounding = (bound: Bound, teaching: Pick<Technique, "id" | "name" | "text" | "cost">): Technique =>
    defineTechnique<CrossedBand>({
      ...teaching,
      needs: bound.packs ? [count, apart] : [count],
      scopes,
      find: (position, band) => bandFindings(position, counting, band, bound),
    });
  return [
    bounding(
      { isLeast: true, packs: false },
      {
        id: "regions-inside-lines",
        name: "Regions inside lines",
        text: "When some regions lie wholly within neighbouring lines and need all the stars of those lines, the rest of the lines is empty.",
        cost: 3.6,
      },
    ),
    bounding(
      { isLeast: false, packs: false },
      {
        id: "lines-inside-regions",
        name: "Lines inside regions",
        text: "When neighbouring lines lie wholly within some regions and need all the stars of those regions, the rest of the regions is empty.",
        cost: 3.8,
      },
    ),
    bounding(
      { isLeast: true, packs: true },
      {
        id: "regions-must-give",
        name: "What regions must give",
        text: "A region with little room outside some lines must put stars into them. When such stars add up to all that the lines need, nobody puts in more.",
        cost: 5.5,
      },
    ),
    bounding(
      { isLeast: false, packs: true },
      {
        id: "regions-can-give",
        name: "What regions can give",
        text: "Add up the most stars that each region can fit into some lines. If that is only just enough, every region gives its most.",
        cost: 6,
      },
    ),
  ];
}
