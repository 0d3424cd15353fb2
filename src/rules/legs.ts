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
  for (const link of links.slice(0, longest + 1)) reaches.push(model.and(reaches[reaches.length - 1], drawn[link]));
  model.clause(not(reaches[longest + 1] ?? FALSE));
  return reaches.slice(0, longest + 1).map((lit, length) => model.and(lit, not(reaches[length + 1] ?? FALSE)));
}

/** Each length of a leg needs a second leg that fits it. */
function postLegs<T>(model: Model, { fits, longest }: LegClues<T>, { site, value }: Clue<T>): void {
  const lengths = range(4).map((side) => lengthLits(model, linksFrom(model.grid, site, side), longest(value)));
  lengths.forEach((own, side) => {
    for (let length = 1; length < own.length; length++) {
      const others = [1, 2, 3].map((turn) => {
        const [unused, ...lits] = lengths[(side + turn) % 4];
        const [fitting, unfit]: Lit[][] = [[], []];
        for (const [at, lit] of lits.entries()) (fits(value, length, at + 1, turn === 2) ? fitting : unfit).push(lit);
        return { unused, fitting, unfit };
      });
      const partners = others.flatMap(({ fitting }) => fitting);
      const areFew = partners.length <= FEW_PARTNERS;
      if (areFew) model.atLeastOne([not(own[length]), ...partners]);
      for (const { unused, fitting, unfit } of others) {
        if (unfit.length <= Math.max(fitting.length, FEW_MISFITS))
          for (const lit of unfit) model.clause(not(own[length]), not(lit));
        else if (!areFew) model.atLeastOne([not(own[length]), unused, ...fitting]);
      }
    }
  });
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
