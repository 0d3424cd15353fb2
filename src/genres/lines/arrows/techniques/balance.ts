// Numbers that are added and taken away. Each arrow then counts for what it hits, and many count for nothing.
import { range } from "../../../../puzzle/grid.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, type Finding } from "../../../../techniques/technique.js";
import { arrow } from "../rules.js";
import {
  type Aim,
  aimsOf,
  concluded,
  isPossible,
  isSettled,
  marksOf,
  narrowed,
  type Target,
  taken,
  whyBarred,
} from "./aims.js";

const MOST_ARROWS_A_STEP = 2;
/** An arrow has three aims at most. */
const AIMS = 3;

export interface Balance {
  readonly plus: readonly Target[];
  readonly minus: readonly Target[];
  readonly total: number;
  /** The boxes whose arrows can count, and for each of their aims what it counts. */
  readonly boxes: readonly number[];
  readonly scores: readonly number[];
}

/** The sides are swapped if that keeps the total from being negative. A puzzle has thousands of balances, hence the plain loops. */
export function balanceOf(plus: readonly Target[], minus: readonly Target[], puzzle: Puzzle): Balance {
  let total = 0;
  for (const { value } of plus) total += value;
  for (const { value } of minus) total -= value;
  if (total < 0) return balanceOf(minus, plus, puzzle);
  const byAim = puzzle.once(balanceOf, () => new Int8Array(AIMS * aimsOf(puzzle).length)).fill(0);
  for (const { aims } of plus) for (const { box, index } of aims) byAim[AIMS * box + index]++;
  for (const { aims } of minus) for (const { box, index } of aims) byAim[AIMS * box + index]--;
  const boxes: number[] = [];
  const scores: number[] = [];
  for (let at = 0; at < byAim.length; at += AIMS) {
    if (byAim[at] === 0 && byAim[at + 1] === 0 && byAim[at + 2] === 0) continue;
    boxes.push(at / AIMS);
    scores.push(byAim[at], byAim[at + 1], byAim[at + 2]);
  }
  return { plus, minus, total, boxes, scores };
}

/** For each box, a bit for each aim that it may still take. */
function possibleAims(position: Position): Uint8Array {
  return Uint8Array.from(aimsOf(position.puzzle), (aims) =>
    aims.reduce((bits, aim, at) => bits | (Number(isPossible(position, aim)) << at), 0),
  );
}

/** How a balance stands when every open arrow counts as much as it can (`sign` 1) or as little (−1). */
export interface Extreme {
  readonly balance: Balance;
  readonly sign: number;
  /** What the drawn arrows count, and what each open one then counts, where that is not 0. */
  readonly drawn: number;
  readonly open: readonly { readonly box: number; readonly score: number }[];
  /** How far that overshoots the total. Below 0, the total is out of reach. */
  readonly slack: number;
}

/** An argument, and what it shows of the arrows in general. */
export type Words = (extreme: Extreme) => { because: string; so: string };

function argumentOf(
  position: Position,
  balance: Balance,
  sign: number,
  slack: number,
  words: Words,
): Argument & { so: string } {
  const { boxes, scores, plus, minus } = balance;
  const parts = boxes.map((box, index) => {
    const aims = aimsOf(position.puzzle)[box];
    const scoreOf = (aim: Aim): number => sign * scores[AIMS * index + aim.index];
    const best = aims.filter((aim) => isPossible(position, aim)).reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    const isDrawn = position.token(arrow, box) !== "";
    const better = aims.filter((aim) => scoreOf(aim) > scoreOf(best)).map((aim) => whyBarred(position, aim));
    return {
      box,
      best,
      isDrawn,
      score: sign * scoreOf(best),
      premises: isDrawn && scoreOf(best) !== 0 ? [taken(best)] : better,
    };
  });
  const open = parts.filter(({ isDrawn, score }) => !isDrawn && score !== 0);
  const drawn = parts.reduce((sum, { isDrawn, score }) => sum + (isDrawn ? score : 0), 0);
  const groups = [plus, minus].map((side) => side.map(({ site }) => site)).filter((cells) => cells.length > 0);
  return {
    ...words({ balance, sign, drawn, open, slack }),
    premises: parts.flatMap(({ premises }) => premises),
    clues: [...plus, ...minus],
    cells: groups.flat(),
    picture: { groups, supposed: open.map(({ best }) => taken(best)), breaks: slack < 0 ? groups.flat() : undefined },
  };
}

/** The aims that would cost more than the balance can spare, a few arrows to a finding. */
function findingsAt(position: Position, balance: Balance, sign: number, slack: number, words: Words): Finding[] {
  const { puzzle } = position;
  const argue = (): Argument & { so: string } => argumentOf(position, balance, sign, slack, words);
  if (slack < 0) return [broken(argue)];
  const arrows = balance.boxes
    .map((box, index) => {
      const aims = aimsOf(puzzle)[box];
      const scoreOf = (aim: Aim): number => sign * balance.scores[AIMS * index + aim.index];
      const best = Math.max(...aims.filter((aim) => isPossible(position, aim)).map(scoreOf));
      return narrowed(position, box, (aim) => scoreOf(aim) < best - slack);
    })
    .filter(({ lost }) => lost.length > 0);
  const [settled, others] = [true, false].map((is) => arrows.filter((each) => isSettled(each) === is));
  const openCount = balance.boxes.filter((box) => position.token(arrow, box) === "").length;
  return range(Math.max(1, Math.ceil(settled.length / MOST_ARROWS_A_STEP))).map((part) => {
    const some = [...settled.slice(part * MOST_ARROWS_A_STEP, (part + 1) * MOST_ARROWS_A_STEP), ...others];
    return {
      marks: marksOf(some),
      extraCost: 0.08 * openCount + slack,
      argue() {
        const argument = argue();
        const { so, notes } = concluded(puzzle, some, argument.so, MOST_ARROWS_A_STEP);
        return { ...argument, so, premises: [...argument.premises, ...notes] };
      },
    };
  });
}

/** What follows where a balance can only just be met, from above or from below. */
export function weigh(position: Position, balances: readonly Balance[], words: Words): Finding[] {
  const possible = position.once(possibleAims, possibleAims);
  const findings: Finding[] = [];
  for (const balance of balances) {
    const { boxes, scores, total } = balance;
    let [most, least, widest] = [0, 0, 0];
    for (let index = 0; index < boxes.length; index++) {
      const bits = possible[boxes[index]];
      if (bits === 0) return [];
      let high = -Infinity;
      let low = Infinity;
      for (let at = 0; at < AIMS; at++) {
        if (((bits >> at) & 1) === 0) continue;
        high = Math.max(high, scores[AIMS * index + at]);
        low = Math.min(low, scores[AIMS * index + at]);
      }
      most += high;
      least += low;
      widest = Math.max(widest, high - low);
    }
    if (most - total < widest) findings.push(...findingsAt(position, balance, 1, most - total, words));
    if (total - least < widest) findings.push(...findingsAt(position, balance, -1, total - least, words));
  }
  return findings;
}
