import { counted } from "../../../../puzzle/counted.js";
import { COMPASS, type Grid } from "../../../../puzzle/grid.js";
import { capitalised, listed } from "../../../../puzzle/listed.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { added, signed } from "../../../../techniques/sums/arithmetic.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { boxName, type Target, targetsOf } from "./aims.js";
import { type Balance, balanceOf, type Extreme, type Words, weigh } from "./balance.js";
import { BOTH_RULES, targetScopes } from "./one-number.js";

const MOST_GIVERS_NAMED = 2;

function isLarge(grid: Grid): boolean {
  return grid.size > 100;
}

/** How far apart compared numbers may be. In a large grid they must be close, which keeps the search short. */
function reachIn(grid: Grid): number {
  return isLarge(grid) ? 2 : 9;
}

/** The cells to add and those to take away. */
type Shape = readonly [readonly number[], readonly number[]];

type Told = ReturnType<Words>;

function totalShown({ plus, minus, total }: Balance): string {
  return `${[plus.map(({ value }) => value).join(" + "), ...minus.map(({ value }) => value)].join(" − ")} = ${signed(total)}`;
}

/** What the arrows can do towards a balance's total. `verb` is what they do: "give" or "score". */
function marginShown({ balance, sign, drawn, open, slack }: Extreme, verb: string, who = "the open arrows"): Told {
  const terms = added(open.map(({ score }) => score).sort((a, b) => b - a));
  const bound = `${who} ${slack < 0 ? "would" : sign > 0 ? "can" : "must"} ${verb} at ${sign > 0 ? "most" : "least"} ${terms}`;
  const because =
    drawn === 0
      ? capitalised(bound)
      : `Drawn arrows ${verb} ${signed(drawn)}, leaving ${signed(balance.total - drawn)}, and ${bound}`;
  const so =
    slack === 0
      ? `each must ${verb} its ${sign > 0 ? "most" : "least"}`
      : `none may be ${slack + 1} ${sign > 0 ? "below its most" : "above its least"}`;
  return { because: slack < 0 ? `${because}, which is too ${sign > 0 ? "little" : "much"}` : because, so };
}

function comparing(
  about: Pick<Technique, "id" | "name" | "text" | "cost">,
  shapesFrom: (puzzle: Puzzle, cell: number) => readonly Shape[],
  words: (extreme: Extreme, puzzle: Puzzle) => Told,
): Technique {
  const balancesOf = oncePer((puzzle: Puzzle) =>
    oncePer(({ site }: Target) => {
      const targets = targetsOf(puzzle);
      const isShown = (cell: number): boolean => targets.has(cell);
      const at = (cell: number): Target => targets.get(cell) as Target;
      return shapesFrom(puzzle, site)
        .filter(([plus, minus]) => plus.every(isShown) && minus.every(isShown))
        .map(([plus, minus]) => balanceOf(plus.map(at), minus.map(at), puzzle));
    }),
  );
  return defineTechnique<Target>({
    ...about,
    needs: BOTH_RULES,
    scopes: targetScopes,
    find: (position, target) =>
      weigh(position, balancesOf(position.puzzle)(target), (extreme) => words(extreme, position.puzzle)),
  });
}

/** The later cells of a cell's row, column and diagonals. */
function laterInLine(puzzle: Puzzle, cell: number): number[] {
  return COMPASS.slice(2, 6).flatMap((direction) => puzzle.grid.ray(cell, direction).slice(0, reachIn(puzzle.grid)));
}

function laterNearby(puzzle: Puzzle, cell: number): number[] {
  const { grid } = puzzle;
  const [x, y, reach] = [grid.x(cell), grid.y(cell), reachIn(puzzle.grid)];
  const rows = grid.rows.slice(y, y + reach + 1);
  return rows.flatMap((row) => row.slice(Math.max(0, x - reach), x + reach + 1)).filter((other) => other > cell);
}

function named(puzzle: Puzzle, side: readonly Target[]): string {
  return listed(side.map((target) => puzzle.nameOf(target)));
}

/** It is told for the number that needs all the help that it can get. */
function differenceShown({ balance, sign, drawn, open, slack }: Extreme, puzzle: Puzzle): Told {
  const [[favoured], [other]] = sign > 0 ? [balance.plus, balance.minus] : [balance.minus, balance.plus];
  const lead = `${totalShown(balance)} ${balance.total === 1 ? "arrow" : "arrows"} ${sign > 0 ? "ahead of" : "behind"}`;
  const sofar = drawn === 0 ? "" : `, and is ${Math.abs(drawn)} ${sign * drawn > 0 ? "ahead" : "behind"} now`;
  const [gains, losses] = [1, -1].map((gain) => open.filter(({ score }) => sign * score === gain).length);
  const helpers = gains === 0 ? "No open arrow" : `Only ${counted(gains, "open arrow")}`;
  const forced = losses === 0 ? "" : `, while ${losses} must do the reverse`;
  const because =
    `${puzzle.nameOf(favoured)} must end ${balance.total === 0 ? "level with" : lead} ${puzzle.nameOf(other)}${sofar}. ` +
    `${helpers} can hit it and miss the other${forced}`;
  const reverse = `${losses === 0 ? "none" : "no other"} may do the reverse`;
  if (slack !== 0)
    return {
      because: `${because}. That is ${slack < 0 ? "not enough" : "one to spare"}`,
      so: "none of them may do the reverse",
    };
  return { because, so: gains === 0 ? reverse : `${gains === 1 ? "that one" : `those ${gains}`} must, and ${reverse}` };
}

function sharingShown(extreme: Extreme, puzzle: Puzzle): Told {
  const { balance, open, sign, slack } = extreme;
  const boxes = listed(open.map(({ box }) => boxName(puzzle, box)));
  const isNamed = sign < 0 && open.length > 0 && open.length <= MOST_GIVERS_NAMED;
  const margin = marginShown(
    extreme,
    "give",
    isNamed ? `the ${open.length === 1 ? "arrow" : "arrows"} ${boxes}` : undefined,
  );
  return {
    because: `${named(puzzle, balance.plus)} need ${totalShown(balance)} hits in all. ${margin.because}`,
    so: isNamed && slack === 0 ? "no further hit is allowed" : margin.so,
  };
}

export const twoInLine = comparing(
  {
    id: "two-in-a-line",
    name: "Two numbers in a line",
    text: "An arrow along a line hits all of its numbers alike. The difference between two of them must come from the arrows that cross the line.",
    cost: 3,
  },
  (puzzle, cell) => laterInLine(puzzle, cell).map((other) => [[cell], [other]]),
  differenceShown,
);

export const sharedArrows = comparing(
  {
    id: "shared-arrows",
    name: "Two numbers share arrows",
    text: "An arrow that could hit either of two numbers serves only one of them. Add the two numbers, and see how many hits the arrows can give, at most and at least.",
    cost: 3.6,
  },
  (puzzle, cell) => laterNearby(puzzle, cell).map((other) => [[cell, other], []]),
  sharingShown,
);

export const rectangle = comparing(
  {
    id: "four-corners",
    name: "Four corners",
    text: "Add two opposite corners of a rectangle of numbers, and take away the other two. Arrows along rows and columns cancel out, so the diagonal ones must make the result.",
    cost: 5,
  },
  (puzzle, cell) => {
    const { grid } = puzzle;
    return laterNearby(puzzle, cell)
      .filter((far) => grid.x(far) > grid.x(cell) && grid.y(far) > grid.y(cell))
      .map((far) => [
        [cell, far],
        [grid.at(grid.x(far), grid.y(cell)), grid.at(grid.x(cell), grid.y(far))],
      ]);
  },
  cornersShown,
);

export const threeCorners = comparing(
  {
    id: "three-corners",
    name: "Three corners",
    text: "Take one number from a cell's row and one from its column, add them, and take away the cell's own. Arrows along that row and that column cancel out.",
    cost: 6,
  },
  ({ grid }, cell) => {
    const isNear = (other: number): boolean =>
      other !== cell && Math.abs(grid.x(other) - grid.x(cell) + grid.y(other) - grid.y(cell)) <= reachIn(grid);
    const [row, column] = [grid.rows[grid.y(cell)].filter(isNear), grid.columns[grid.x(cell)].filter(isNear)];
    return row.flatMap((across) => column.map((down): Shape => [[across, down], [cell]]));
  },
  cornersShown,
);

export const oneAgainstTwo = comparing(
  {
    id: "one-against-two",
    name: "One number against two",
    text: "Add two numbers that lie close to a third and in line with it, and take away the third. An arrow that hits the third and one of the two counts for nothing, so the other arrows must make the result.",
    cost: 6.8,
  },
  ({ grid }, cell) => {
    const rays = COMPASS.map((direction) => grid.ray(cell, direction).slice(0, isLarge(grid) ? 1 : 2));
    return rays.flatMap((ray, at) => {
      const later = rays.slice(at + 1).flat();
      return ray.flatMap((first) => later.map((second): Shape => [[first, second], [cell]]));
    });
  },
  cornersShown,
);

function cornersShown(extreme: Extreme, { grid }: Puzzle): Told {
  const { balance } = extreme;
  const [plus, minus] = [balance.plus, balance.minus].map((side) =>
    listed(
      side.map(({ site }) => grid.name(site)),
      "or",
    ),
  );
  const cancelled = balance.plus.length === balance.minus.length ? " (straight arrows cancel out)" : "";
  const { because, so } = marginShown(extreme, "score");
  return {
    because: `score +1 for hitting ${plus}, −1 for ${minus}${cancelled}. The total must be ${totalShown(balance)}. ${because}`,
    so,
  };
}
