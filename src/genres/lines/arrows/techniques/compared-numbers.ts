import { COMPASS, OFF } from "../../../../puzzle/grid.js";
import { listed } from "../../../../puzzle/listed.js";
import { oncePer } from "../../../../puzzle/memo.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { type Target, targetsOf } from "./aims.js";
import { type Balance, balanceOf, type Extreme, weigh } from "./balance.js";
import { BOTH_RULES, targetScopes } from "./one-number.js";

/** How far apart compared numbers may be. In a large grid they must be close, which keeps the search short. */
function reachIn({ grid }: Puzzle): number {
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
  const bound = sign > 0 ? "most" : "least";
  const terms = termsShown([...open].sort((a, b) => b - a));
  const rest = signed(balance.total - drawn);
  const sofar =
    drawn === 0 ? "The open arrows" : `The drawn arrows give ${signed(drawn)}, which leaves ${rest}. The open ones`;
  if (slack < 0) return `${sofar} would give at ${bound} ${terms}, which is too ${sign > 0 ? "little" : "much"}`;
  const verdict = `none can give ${slack === 0 ? "" : `${slack + 1} `}${sign > 0 ? "less" : "more"}`;
  return `${sofar} give at ${bound} ${terms}, and ${verdict}`;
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
  return COMPASS.slice(2, 6).flatMap((direction) => puzzle.grid.ray(cell, direction).slice(0, reachIn(puzzle)));
}

function laterNearby(puzzle: Puzzle, cell: number): number[] {
  const { grid } = puzzle;
  const [x, y, reach] = [grid.x(cell), grid.y(cell), reachIn(puzzle)];
  const rows = grid.rows.slice(y, y + reach + 1);
  return rows.flatMap((row) => row.slice(Math.max(0, x - reach), x + reach + 1)).filter((other) => other > cell);
}

function named(puzzle: Puzzle, side: readonly Target[]): string {
  return listed(side.map((target) => puzzle.nameOf(target)));
}

function differenceShown(extreme: Extreme, puzzle: Puzzle): string {
  const { balance } = extreme;
  return (
    `count +1 for an arrow at ${named(puzzle, balance.plus)} and −1 for one at ${named(puzzle, balance.minus)}: ` +
    `in all ${totalShown(balance)}. ${marginShown(extreme)}`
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
  cornersShown("rows and columns"),
);

export const diamond = comparing(
  {
    id: "tilted-corners",
    name: "Four tilted corners",
    text: "Add two opposite corners of a tilted rectangle of numbers, and take away the other two. Diagonal arrows cancel out, so those along rows and columns must make the result.",
    cost: 5.5,
  },
  (puzzle, top) => {
    const { grid } = puzzle;
    const [lefts, rights] = (["sw", "se"] as const).map((direction) =>
      grid.ray(top, direction).slice(0, reachIn(puzzle)),
    );
    return lefts.flatMap((left) =>
      rights.flatMap((right, at): Shape[] => {
        const bottom = grid.step(left, "se", at + 1);
        return bottom === OFF
          ? []
          : [
              [
                [top, bottom],
                [left, right],
              ],
            ];
      }),
    );
  },
  cornersShown("diagonals"),
);

function cornersShown(cancelled: string): (extreme: Extreme, puzzle: Puzzle) => string {
  return (extreme, { grid }) => {
    const [plus, minus] = [extreme.balance.plus, extreme.balance.minus].map((side) =>
      listed(
        side.map(({ site }) => grid.name(site)),
        "or",
      ),
    );
    return `count +1 for a hit on ${plus} and −1 on ${minus}: in all ${totalShown(extreme.balance)}. Arrows along ${cancelled} cancel. ${marginShown(extreme)}`;
  };
}
