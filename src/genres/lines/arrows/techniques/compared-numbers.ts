import { COMPASS, type Grid } from "../../../../puzzle/grid.js";
import { listed } from "../../../../puzzle/listed.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { type Target, targetsOf } from "./aims.js";
import { type Balance, balanceOf, type Extreme, weigh } from "./balance.js";
import { BOTH_RULES, targetScopes } from "./one-number.js";

/** How far apart compared numbers may be. In a large grid they must be close, which keeps the search short. */
function reachIn(grid: Grid): number {
  return grid.size <= 100 ? 9 : 2;
}

/** The cells to add and those to take away. */
type Shape = readonly [readonly number[], readonly number[]];

function signed(number: number): string {
  return `${number}`.replace("-", "−");
}

function totalShown({ plus, minus, total }: Balance): string {
  return `${[plus.map(({ value }) => value).join(" + "), ...minus.map(({ value }) => value)].join(" − ")} = ${signed(total)}`;
}

function termsShown(terms: readonly number[]): string {
  const sum = signed(terms.reduce((before, term) => before + term, 0));
  return terms.length < 2 ? sum : `${terms.map(signed).join("+").replaceAll("+−", "−")} = ${sum}`;
}

/** The sentences that follow a balance's total. */
function marginShown({ balance, sign, drawn, open, slack }: Extreme): string {
  const terms = termsShown([...open].sort((a, b) => b - a));
  const sofar = drawn === 0 ? "" : `Drawn arrows give ${signed(drawn)}, leaving ${signed(balance.total - drawn)}. `;
  const bound = `${sofar}The open arrows ${slack < 0 ? "would " : ""}give at ${sign > 0 ? "most" : "least"} ${terms}`;
  if (slack < 0) return `${bound}, which is too ${sign > 0 ? "little" : "much"}`;
  if (slack > 0)
    return `${bound}. With ${slack} to spare, none may give ${slack + 1} ${sign > 0 ? "below its best" : "above its least"}`;
  return `${bound}, ${sign > 0 ? "with nothing to spare" : "with no room for more"}`;
}

function comparing(
  about: Pick<Technique, "id" | "name" | "text" | "cost">,
  shapesFrom: (puzzle: Puzzle, cell: number) => readonly Shape[],
  words: (extreme: Extreme, puzzle: Puzzle) => string,
): Technique {
  const balancesOf = oncePer((puzzle: Puzzle) =>
    oncePer(({ site }: Target) =>
      shapesFrom(puzzle, site).flatMap((shape) => {
        const [plus, minus] = shape.map((cells) => cells.flatMap((cell) => targetsOf(puzzle).get(cell) ?? []));
        if (plus.length + minus.length < shape.flat().length) return [];
        const balance = balanceOf(plus, minus, puzzle);
        return balance.total < 0 ? balanceOf(minus, plus, puzzle) : balance;
      }),
    ),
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
function differenceShown({ balance, sign, drawn, open, slack }: Extreme, puzzle: Puzzle): string {
  const [[favoured], [other]] = sign > 0 ? [balance.plus, balance.minus] : [balance.minus, balance.plus];
  const gap =
    balance.total === 0 ? "as many arrows as" : `${totalShown(balance)} ${sign > 0 ? "more" : "fewer"} arrows than`;
  const sofar = drawn === 0 ? "" : `, and has ${Math.abs(drawn)} ${sign * drawn > 0 ? "more" : "fewer"} now`;
  const [gains, losses] = [1, -1].map((score) => open.filter((each) => sign * each === score).length);
  const helpers = gains === 0 ? "No open arrow" : `Only ${gains} open ${gains === 1 ? "arrow" : "arrows"}`;
  const forced = losses === 0 ? "" : `, and ${losses} must do the reverse`;
  const reverse = losses === 0 ? "none may do the reverse" : "no more may";
  const verdicts = [
    gains === 0
      ? `Then ${reverse}`
      : losses === 0
        ? `${gains === 1 ? "It" : "All"} must, and ${reverse}`
        : "That is only just enough",
    "With just one to spare, none of them may do the reverse",
  ];
  return (
    `${puzzle.nameOf(favoured)} gets ${sign < 0 && balance.total > 0 ? "just " : ""}${gap} ${puzzle.nameOf(other)}${sofar}. ` +
    `${helpers} can hit it and miss the other${forced}. ${verdicts[slack] ?? "That would not be enough"}`
  );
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
  (extreme, puzzle) =>
    `${named(puzzle, extreme.balance.plus)} need ${totalShown(extreme.balance)} hits between them. ${marginShown(extreme)}`,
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

function cornersShown(extreme: Extreme, { grid }: Puzzle): string {
  const { balance } = extreme;
  const [plus, minus] = [balance.plus, balance.minus].map((side) =>
    listed(
      side.map(({ site }) => grid.name(site)),
      "or",
    ),
  );
  const cancelled = balance.plus.length === balance.minus.length ? "Straight arrows cancel. " : "";
  return `count +1 for a hit on ${plus} and −1 on ${minus}: in all ${totalShown(balance)}. ${cancelled}${marginShown(extreme)}`;
}
