// Numbers that are added and taken away. Each arrow then counts for what it hits, and many count for nothing.
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, type Finding } from "../../../../techniques/technique.js";
import { arrow } from "../rules.js";
import { type Aim, aimsOf, barred, isPossible, type Target, taken, whereTheyPoint, whyBarred } from "./aims.js";

const MOST_ARROWS_A_STEP = 3;
/** An arrow has three aims at most. */
const AIMS = 3;

export interface Balance {
  readonly plus: readonly Target[];
  readonly minus: readonly Target[];
  readonly total: number;
  /** The boxes whose arrows can count, and for each of their aims what it counts. */
  readonly boxes: readonly number[];
  readonly scores: Int8Array;
}

export function balanceOf(plus: readonly Target[], minus: readonly Target[], puzzle: Puzzle): Balance {
  const byBox = new Map<number, number[]>();
  let total = 0;
  for (const target of [...plus, ...minus]) {
    const sign = plus.includes(target) ? 1 : -1;
    total += sign * target.value;
    for (const aim of target.aims) {
      const scores = byBox.get(aim.box) ?? [0, 0, 0];
      scores[aimsOf(puzzle)[aim.box].indexOf(aim)] += sign;
      byBox.set(aim.box, scores);
    }
  }
  const counting = [...byBox].filter(([, scores]) => scores.some((score) => score !== 0)).sort(([a], [b]) => a - b);
  return {
    plus,
    minus,
    total,
    boxes: counting.map(([box]) => box),
    scores: Int8Array.from(counting.flatMap(([, scores]) => scores)),
  };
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
  readonly open: readonly number[];
  /** How far that overshoots the total. Below 0, the total is out of reach. */
  readonly slack: number;
}

function argumentOf(
  position: Position,
  balance: Balance,
  sign: number,
  slack: number,
  words: (extreme: Extreme) => string,
): Argument {
  const { boxes, scores, plus, minus } = balance;
  const parts = boxes.map((box, index) => {
    const aims = aimsOf(position.puzzle)[box];
    const scoreOf = (aim: Aim): number => sign * scores[AIMS * index + aims.indexOf(aim)];
    const best = aims.filter((aim) => isPossible(position, aim)).reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    const isDrawn = position.token(arrow, box) !== "";
    const better = aims.filter((aim) => scoreOf(aim) > scoreOf(best)).map((aim) => whyBarred(position, aim));
    return {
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
    because: words({ balance, sign, drawn, open: open.map(({ score }) => score), slack }),
    premises: parts.flatMap(({ premises }) => premises),
    clues: [...plus, ...minus],
    cells: groups.flat(),
    picture: { groups, supposed: open.map(({ best }) => taken(best)), breaks: slack < 0 ? groups.flat() : undefined },
  };
}

/** The aims that would cost more than the balance can spare, a few arrows to a finding. */
function findingsAt(
  position: Position,
  balance: Balance,
  sign: number,
  slack: number,
  words: (extreme: Extreme) => string,
): Finding[] {
  const { puzzle } = position;
  const argue = (): Argument => argumentOf(position, balance, sign, slack, words);
  if (slack < 0) return [broken(argue)];
  const narrowed = balance.boxes.flatMap((box, index) => {
    const aims = aimsOf(puzzle)[box];
    const scoreOf = (aim: Aim): number => sign * balance.scores[AIMS * index + aims.indexOf(aim)];
    const possible = aims.filter((aim) => isPossible(position, aim));
    const least = Math.max(...possible.map(scoreOf)) - slack;
    const [kept, lost] = [true, false].map((is) => possible.filter((aim) => scoreOf(aim) >= least === is));
    return lost.length === 0 ? [] : { kept, lost, noted: aims.filter((aim) => !possible.includes(aim)) };
  });
  const some = narrowed.sort((a, b) => a.kept.length - b.kept.length);
  const openCount = balance.boxes.filter((box) => position.token(arrow, box) === "").length;
  const findings: Finding[] = [];
  const isLongWinded = slack > 0 || balance.plus.length + balance.minus.length > 2;
  const count = MOST_ARROWS_A_STEP - Number(isLongWinded);
  for (let from = 0; from < some.length; from += count) {
    const few = some.slice(from, from + count);
    findings.push({
      marks: few.flatMap(({ kept, lost }) => (kept.length === 1 ? [taken(kept[0])] : lost.map(barred))),
      extraCost: 0.08 * openCount + slack,
      argue() {
        const argument = argue();
        const premises = [...argument.premises, ...few.flatMap(({ noted }) => noted.map(barred))];
        return {
          ...argument,
          premises,
          so: whereTheyPoint(
            puzzle,
            few.map(({ kept }) => kept),
          ),
        };
      },
    });
  }
  return findings;
}

/** What follows where a balance can only just be met, from above or from below. */
export function weigh(
  position: Position,
  balances: readonly Balance[],
  words: (extreme: Extreme) => string,
): Finding[] {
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
