// Clues about their two legs, which run straight from the clue to the loop's next turn.

import { line } from "../puzzle/answers.js";
import type { Board } from "../puzzle/board.js";
import { HEADINGS, range } from "../puzzle/grid.js";
import type { Model } from "../puzzle/model.js";
import type { Clue } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.js";
import { type LegClues, linksFrom } from "../techniques/loop/legs/reach.js";
import { legTechniques } from "../techniques/loop/legs/techniques.js";
import type { VisitingLoop } from "./loop-visits.js";

/** Up to so many partners of a leg make one clause. */
const FEW_PARTNERS = 4;
/** Up to so many lengths on another side that do not fit it are forbidden one by one, which propagates best. */
const FEW_MISFITS = 2;

export interface Leg {
  /** Clockwise from the top. */
  readonly side: number;
  readonly length: number;
}

/** The legs of a cell on a finished board. */
export function legsAt(board: Board, cell: number): Leg[] {
  const drawn = board.marked(line);
  return range(4).flatMap((side) => {
    const links = linksFrom(board.grid, cell, side);
    const gap = links.findIndex((link) => !drawn[link]);
    const length = gap < 0 ? links.length : gap;
    return length > 0 ? { side, length } : [];
  });
}

/** For each length from 0 up to `longest`, that the leg along some links has it. A longer leg is forbidden. */
function lengthLits(model: Model, links: readonly number[], longest: number): Lit[] {
  const drawn = model.marked(line);
  const reaches = [TRUE];
  for (let at = 0; at <= longest && reaches[at] !== FALSE; at++) {
    reaches.push(at < links.length ? model.and(reaches[at], drawn[links[at]]) : FALSE);
  }
  model.clause(not(reaches[reaches.length - 1]));
  const lits: Lit[] = [];
  for (let length = 1; length < reaches.length; length++)
    lits.push(model.and(reaches[length - 1], not(reaches[length])));
  return lits;
}

/** Each length of a leg needs a second leg that fits it. */
function postLegs<T>(model: Model, { fits, longest }: LegClues<T>, { site, value }: Clue<T>): void {
  const lengths = range(4).map((side) => lengthLits(model, linksFrom(model.grid, site, side), longest(value)));
  for (let side = 0; side < 4; side++) {
    for (let length = 1; length < lengths[side].length; length++) {
      const isOther = not(lengths[side][length]);
      const partners = [isOther];
      // For each other side, where its lengths stand among the partners.
      const others: { lits: Lit[]; from: number; to: number }[] = [];
      for (let turn = 1; turn < 4; turn++) {
        const lits = lengths[(side + turn) % 4];
        const from = partners.length;
        for (let at = 1; at < lits.length; at++) if (fits(value, length, at, turn === 2)) partners.push(lits[at]);
        others.push({ lits, from, to: partners.length });
      }
      const areFew = partners.length - 1 <= FEW_PARTNERS;
      if (areFew) model.atLeastOne(partners);
      for (let turn = 1; turn < 4; turn++) {
        const { lits, from, to } = others[turn - 1];
        const misfits = lits.length - 1 - (to - from);
        if (misfits <= Math.max(to - from, FEW_MISFITS)) {
          for (let at = 1; at < lits.length; at++)
            if (!fits(value, length, at, turn === 2)) model.clause(isOther, not(lits[at]));
        } else if (!areFew) model.atLeastOne([isOther, lits[0], ...partners.slice(from, to)]);
      }
    }
  }
}

/** The two legs of each clue fit it. That it has two is left to the rules of the loop. */
export function legsFit<T>(id: string, text: string, clues: LegClues<T>, through: VisitingLoop): Rule {
  return defineRule({
    id,
    text,
    techniques: legTechniques(clues, through, through.visits),
    scopes: (puzzle) => puzzle.clues(clues.layer),
    says: (clue, puzzle) => `${puzzle.nameOf(clue)} needs ${clues.demand(clue.value)}`,
    check(board, { site, value }) {
      const legs = legsAt(board, site);
      if (legs.length !== 2) return undefined;
      const [first, second] = legs;
      if (clues.fits(value, first.length, second.length, second.side - first.side === 2)) return undefined;
      const found = legs.map(({ side, length }) => `${length} ${HEADINGS[side]}`).join(" and ");
      return `this needs ${clues.demand(value)}, but the loop runs ${found}`;
    },
    encode: (model, clue) => postLegs(model, clues, clue),
  });
}
