import { MARKED } from "../../../../puzzle/board.js";
import { grouped } from "../../../../puzzle/grouped.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { type Flaw, Trial } from "../../../../techniques/areas/trial.js";
import type { Fact } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { kindsApart, noEmptyRegion } from "../animals.js";
import { fencesGoOn, noFenceRings } from "../fences.js";
import { emptyField, meeting, ring } from "./flaws.js";
import {
  type Dot,
  dotName,
  fenced,
  knownOf,
  type Line,
  layoutOf,
  lineName,
  stateOf,
  unfenced,
  waysOut,
} from "./lines.js";

function armsOf(position: Position, { arms }: Dot): Record<"used" | "unused" | "undecided", Line[]> {
  const having = (state: string): Line[] => arms.filter((arm) => stateOf(position, arm) === state);
  return { used: having(MARKED), unused: having(NOTHING), undecided: having("") };
}

function stayOpen(dot: Dot, lines: readonly Line[]): string {
  return `the ${lines.length > 1 ? "lines" : "line"} ${waysOut(dot, lines)} from it ${lines.length > 1 ? "stay" : "stays"} open`;
}

export const oneFencePerDot = defineTechnique<Dot>({
  id: "one-fence-per-dot",
  name: "One fence at a dot",
  text: "Fences never meet at a dot. Once one has passed through it, the dot's other two lines stay open.",
  cost: 1,
  needs: [fencesGoOn],
  scopes: (puzzle) => layoutOf(puzzle).dots,
  find(position, dot) {
    const { used, undecided } = armsOf(position, dot);
    if (used.length < 2) return undefined;
    const name = (): string => dotName(position.grid, dot);
    const premises = (): Fact[] => knownOf(position, used, dot.cells);
    if (used.length > 2) {
      return broken(() => ({
        because: `fences would meet at ${name()}`,
        premises: premises(),
        picture: { breaks: dot.cells },
      }));
    }
    return {
      marks: unfenced(undecided),
      argue: () => ({
        because: `a fence already passes ${name()}`,
        so: stayOpen(dot, undecided),
        premises: premises(),
      }),
    };
  },
});

export const noLooseEnd = defineTechnique<Dot>({
  id: "no-loose-end",
  name: "No loose end",
  text: "A fence cannot end at a dot. One that has only one way on takes it, and none enters a dot that it could not leave.",
  cost: 1.1,
  needs: [fencesGoOn],
  scopes: (puzzle) => layoutOf(puzzle).dots,
  find(position, dot) {
    const { used, unused, undecided } = armsOf(position, dot);
    if (used.length > 1 || undecided.length > 1 || unused.length === 4) return undefined;
    const name = (): string => dotName(position.grid, dot);
    const premises = (): Fact[] => knownOf(position, [...used, ...unused], dot.cells);
    if (undecided.length === 0) {
      return broken(() => ({
        because: `a fence would end at ${name()}`,
        premises: premises(),
        picture: { breaks: dot.cells },
      }));
    }
    if (used.length === 0) {
      return {
        marks: unfenced(undecided),
        argue: () => ({
          because: `a fence that came to ${name()} would have no way on`,
          so: stayOpen(dot, undecided),
          premises: premises(),
        }),
      };
    }
    return {
      marks: fenced(undecided),
      argue: () => ({
        because: `a fence cannot end at ${name()}, and has only one way on`,
        so: `it runs ${waysOut(dot, undecided)} to ${undecided[0].dots.length > 1 ? "the next dot" : "the frame"}`,
        premises: premises(),
      }),
    };
  },
});

/** One way to settle a dot. */
interface Way {
  /** The undecided lines that it fences. */
  readonly added: readonly Line[];
  readonly flaw?: Flaw;
}

function waysAt(position: Position, used: readonly Line[], undecided: readonly Line[]): Way[] {
  const pairs = undecided.flatMap((first, at) => undecided.slice(at + 1).map((second) => [first, second]));
  return (used.length === 1 ? undecided.map((line) => [line]) : [[], ...pairs]).map((added) => {
    const others = undecided.filter((line) => !added.includes(line));
    const trial = new Trial(position, [...fenced(added), ...unfenced(others)]);
    let flaw: Flaw | undefined;
    for (const line of others) flaw ??= meeting(trial, line);
    for (const line of added) flaw ??= emptyField(trial, line) ?? ring(trial, line);
    return { added, flaw };
  });
}

export const waysAtDot = defineTechnique<Dot>({
  id: "ways-at-a-dot",
  name: "Ways round a dot",
  text: "A dot has two fenced lines or none. Drop the choices that let two kinds meet, shut in an empty field or close a ring, and keep what the others share.",
  cost: 3,
  needs: [fencesGoOn, kindsApart, noEmptyRegion, noFenceRings],
  scopes: (puzzle) => layoutOf(puzzle).dots,
  find(position, dot): Finding[] {
    const { used, unused, undecided } = armsOf(position, dot);
    if (used.length > 1 || undecided.length < 2) return [];
    const ways = waysAt(position, used, undecided);
    const wayName = ({ added }: Way): string => (added.length === 0 ? "no fence" : `going ${waysOut(dot, added)}`);
    return undecided.flatMap((line) =>
      [true, false].flatMap((isFenced): Finding[] => {
        const against = ways.filter(({ added }) => added.includes(line) !== isFenced);
        if (!against.every(({ flaw }) => flaw !== undefined)) return [];
        const argue: Finding["argue"] = () => {
          const reasons = [...grouped(against, ({ flaw }) => flaw?.words() ?? "")].map(
            ([words, alike]) => `${listed(alike.map(wayName), "or")} would ${words}`,
          );
          return {
            because: `at ${dotName(position.grid, dot)}, ${reasons.join(", and ")}`,
            so: isFenced ? `the line ${waysOut(dot, [line])} from it is fenced` : stayOpen(dot, [line]),
            premises: [
              ...knownOf(position, [...used, ...unused], dot.cells),
              ...against.flatMap(({ flaw }) => flaw?.premises() ?? []),
            ],
            picture: {
              fillings: against.map(({ added }) => fenced([...used, ...added])),
              breaks: against.flatMap(({ flaw }) => flaw?.cells ?? []),
            },
          };
        };
        return [{ marks: (isFenced ? fenced : unfenced)([line]), extraCost: 0.5 * (against.length - 1), argue }];
      }),
    );
  },
});

export const dotsUsedUp = defineTechnique<Line>({
  id: "dots-used-up",
  name: "It would use up two dots",
  text: "A fence that joins two loose ends leaves the other lines of both dots open. If two kinds could then meet, the ends do not join there.",
  cost: 3.8,
  needs: [fencesGoOn, kindsApart],
  scopes: (puzzle) => layoutOf(puzzle).lines,
  find(position, line) {
    if (line.dots.length < 2 || stateOf(position, line) !== "") return undefined;
    const ends = line.dots.map((dot) => armsOf(position, dot));
    if (ends.some(({ used }) => used.length !== 1)) return undefined;
    const others = ends.flatMap(({ undecided }) => undecided).filter((other) => other !== line);
    const trial = new Trial(position, [...fenced([line]), ...unfenced(others)]);
    const flaw = others.map((other) => meeting(trial, other)).find(Boolean);
    return (
      flaw && {
        marks: unfenced([line]),
        argue: () => ({
          because: `a fence on ${lineName(position.grid, line)} would use up the dots at both its ends, and their open lines would ${flaw.words()}`,
          so: "that line stays open",
          premises: [
            ...ends.flatMap(({ used }, at) => knownOf(position, used, line.dots[at].cells)),
            ...flaw.premises(),
          ],
          picture: { supposed: trial.marks, breaks: flaw.cells },
        }),
      }
    );
  },
});
