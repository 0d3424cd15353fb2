import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { RingScope } from "../../../rules/ring-clues.js";
import { type Fact, holding, lacking } from "../../../techniques/fact.js";
import { cellsNamed } from "../../../techniques/names.js";
import { addition, spelt } from "../../../techniques/numerals.js";
import { WHOLE_RING } from "../../../techniques/ring/bits.js";
import { onlyWay, whatWaysShare } from "../../../techniques/ring/fitting.js";
import { total } from "../../../techniques/ring/meaning.js";
import { cluesNear, twoClues } from "../../../techniques/ring/pairs.js";
import { ringTechnique } from "../../../techniques/ring/ways.js";
import { soMany } from "../../../techniques/ring/words.js";
import { sizeOf } from "../../../techniques/sums/digits.js";
import { broken, defineTechnique, type Finding, MOST_DRAWN, type Technique } from "../../../techniques/technique.js";
import { type DigitRing, digitRings, digitsOf, placesWith, waysToLay } from "./digit-ring.js";
import { DIGITS, fill } from "./layers.js";

export const noDigitHere = defineTechnique({
  id: "no-digit-away-from-clues",
  name: "No digit away from the clues",
  text: "A cell that touches no clue is shaded or empty, and never holds a digit.",
  cost: 1,
  silent: true,
  find: (_, { cells: [cell] }) => ({
    marks: DIGITS.map((digit) => lacking(fill, cell, digit)),
    argue: () => ({ because: "it touches no clue", premises: [] }),
  }),
});

const ownDigits = defineTechnique<RingScope>({
  id: "own-digits",
  name: "Only the clue's own digits",
  text: "A cell that touches a clue is empty or holds one of that clue's digits.",
  cost: 1,
  silent: true,
  find({ puzzle }, { cells, clue }) {
    const others = [MARKED, ...DIGITS].filter((token) => !clue.value.includes(token));
    return {
      marks: cells.flatMap((cell) => others.map((token) => lacking(fill, cell, token))),
      argue: () => ({ because: `it touches ${puzzle.nameOf(clue)}`, premises: [] }),
    };
  },
});

const noCommonDigit = defineTechnique<RingScope>({
  id: "no-common-digit",
  name: "No digit in common",
  text: "A filled cell holds a digit of every clue that it touches. Between two clues with no digit in common, the cells are empty.",
  cost: 1,
  find(position, scope) {
    const { puzzle } = position;
    const digits = digitsOf(scope.clue.value);
    return cluesNear(puzzle, digitRings, scope)
      .filter(
        ({ clue }) => clue.site > scope.clue.site && !digitsOf(clue.value).some((digit) => digits.includes(digit)),
      )
      .map((other) => {
        const cells = scope.cells.filter((cell) => other.cells.includes(cell) && position.token(fill, cell) === "");
        return {
          marks: cells.map((cell) => holding(fill, cell, NOTHING)),
          argue: () => ({
            because: `${puzzle.nameOf(scope.clue)} and ${puzzle.nameOf(other.clue)} have no digit in common for a cell that touches both`,
            premises: [],
            clues: [other],
            cells,
          }),
        };
      });
  },
});

function runsOfDigit(ring: DigitRing, digit: number): number[] {
  return ring.runs.filter((run) => run === digit);
}

/** "three 3s", "1", or for a digit that stands twice in the clue "two runs of 2s". */
function runName(ring: DigitRing, digit: number): string {
  const count = runsOfDigit(ring, digit).length;
  if (digit === 1) return count === 1 ? "1" : `${spelt(count)} separate 1s`;
  return count === 1 ? `${spelt(digit)} ${digit}s` : `${spelt(count)} separate runs of ${digit}s`;
}

/** Where one digit's runs can lie, whatever the other digits do. */
function placesFor(ring: DigitRing, digit: number): number[] {
  return waysToLay(runsOfDigit(ring, digit))
    .map((way) => placesWith(way, digit))
    .filter((bits) => (bits & ~ring.may[digit]) === 0 && (ring.holds[digit] & ~bits) === 0);
}

function misfit(ring: DigitRing): string {
  const needed = total(ring.runs);
  const filled = 8 - sizeOf(ring.may[0]);
  if (filled > needed) return `${soMany(filled, ring.noun)} round it, ${spelt(filled - needed)} too many`;
  const stuck = ring.runs.find((digit) => placesFor(ring, digit).length === 0);
  return stuck === undefined ? "no way left to fit its runs in" : `no way to lay its ${runName(ring, stuck)}`;
}

const finishedClue = ringTechnique(
  digitRings,
  {
    id: "ring-finished",
    name: "Finished clue",
    text: "Once as many cells round a clue are filled as its numbers add up to, the others are empty.",
    cost: 1,
  },
  (ring) => {
    if (ring.ways.length === 0) {
      const picture = { breaks: [ring.scope.clue.site] };
      return broken(() => ({ because: `${ring.name()} would have ${misfit(ring)}`, premises: ring.known(), picture }));
    }
    const filled = WHOLE_RING & ~ring.may[0];
    if (sizeOf(filled) < total(ring.runs)) return undefined;
    const has = (): string => `already has its ${addition(ring.runs)} filled ${sizeOf(filled) > 1 ? "cells" : "cell"}`;
    return {
      marks: ring.facts(0, ring.may[0] & ~ring.holds[0]),
      argue: () => ({
        because: `${ring.name()} ${filled === 0 ? "touches no filled cell" : has()}`,
        premises: ring.facts(0, 0, filled),
      }),
    };
  },
);

const allNeeded = ringTechnique(
  digitRings,
  {
    id: "ring-full",
    name: "Every cell is needed",
    text: "Runs of different digits need no gap. If a clue's numbers add up to all the cells that it has left, all are filled, though the digits may not be known yet.",
    cost: 1.6,
  },
  (ring) => {
    const room = WHOLE_RING & ~ring.holds[0];
    if (ring.ways.length === 0 || sizeOf(room) !== total(ring.runs)) return undefined;
    return {
      marks: ring.facts(0, 0, room & ring.may[0]),
      argue: () => ({
        because: `${ring.name()} needs ${addition(ring.runs)} filled cells, and has just ${soMany(sizeOf(room), "cells")} for them`,
        so: "all are filled",
        premises: ring.facts(0, ring.holds[0]),
      }),
    };
  },
);

function forEachDigit(
  ring: DigitRing,
  find: (digit: number, places: readonly number[]) => Finding | undefined,
): Finding[] {
  if (ring.ways.length === 0) return [];
  return [...new Set(ring.runs)].flatMap((digit) => find(digit, placesFor(ring, digit)) ?? []);
}

function digitPremises(ring: DigitRing, digit: number): Fact[] {
  return ring.facts(digit, ring.holds[digit], WHOLE_RING & ~ring.may[digit]);
}

const placesForRun = ringTechnique(
  digitRings,
  {
    id: "places-for-a-run",
    name: "Where one run can lie",
    text: "Take one digit of a clue, and see which cells can hold it. A cell that its run covers wherever it lies gets that digit.",
    cost: 1.3,
  },
  (ring) =>
    forEachDigit(ring, (digit, places) => {
      const always = places.reduce((bits, each) => bits & each, WHOLE_RING) & ~ring.holds[digit];
      if (always === 0 || places.length > MOST_DRAWN) return undefined;
      const where = (): string => (places.length === 1 ? "one place" : `${spelt(places.length)} places, which overlap`);
      return {
        marks: ring.facts(digit, always),
        extraCost: 0.2 * (places.length - 1),
        argue: () => ({
          because: `${ring.name()} can lay its ${runName(ring, digit)} in only ${where()}`,
          premises: digitPremises(ring, digit),
          picture: { fillings: places.map((bits) => ring.facts(digit, bits)) },
        }),
      };
    }),
);

const digitOutOfReach = ringTechnique(
  digitRings,
  {
    id: "digit-out-of-reach",
    name: "Where a digit cannot go",
    text: "A digit is ruled out of the cells that its run cannot take in: the run is finished, lies too far away, or has no room there.",
    cost: 1.5,
  },
  (ring, { puzzle }) =>
    forEachDigit(ring, (digit, places) => {
      const never = places.reduce((bits, each) => bits & ~each, ring.may[digit]);
      if (never === 0) return undefined;
      const held = ring.holds[digit];
      const because = (): string => {
        const [name, runs] = [ring.name(), runName(ring, digit)];
        if (places[0] === held) return `${name} already has its ${runs}`;
        const cells = cellsNamed(puzzle, ring.cellsAt(never), "or");
        if (held === 0) return `${name} has no room to lay its ${runs} through ${cells}`;
        return `the ${runs} of ${name} take in ${cellsNamed(puzzle, ring.cellsAt(held))}, and cannot also take in ${cells}`;
      };
      return {
        marks: ring.facts(digit, 0, never),
        argue: () => ({
          because: because(),
          premises: places[0] === held ? ring.facts(digit, held) : digitPremises(ring, digit),
        }),
      };
    }),
);

export const digitTechniques: readonly Technique[] = [
  ownDigits,
  noCommonDigit,
  finishedClue,
  placesForRun,
  digitOutOfReach,
  allNeeded,
  onlyWay(digitRings),
  whatWaysShare(digitRings),
  twoClues(digitRings),
];
