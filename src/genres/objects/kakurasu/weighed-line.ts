import { shade } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { subtracted, sumOf } from "../../../techniques/sums/arithmetic.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

/** A row or column. Its cells go by their weights, which count from 1. */
export interface Line {
  readonly name: string;
  readonly total: number;
  readonly shaded: readonly number[];
  readonly open: readonly number[];
  /** What the shaded cells leave of the total. */
  readonly rest: number;
  /** What the open cells are worth beyond that. */
  readonly spare: number;
}

/** Weights to shade and to leave unshaded. With neither, the line cannot make its total. */
export interface Verdict {
  readonly shade?: readonly number[];
  readonly clear?: readonly number[];
  readonly extraCost?: number;
  /** Which of the line's marks it rests on, if not all. */
  readonly uses?: string;
  readonly ways?: readonly (readonly number[])[];
  because(): string;
}

export function either(weights: readonly number[], joint = "or"): string {
  return listed(weights.map(String), joint);
}

export function needs({ name, total, shaded }: Line, verb = "needs"): string {
  return `${name} ${shaded.length === 0 ? verb : verb.replace("need", "still need")} ${subtracted(total, shaded)}`;
}

function findingOf(position: Position, { cells }: Clue<number>, verdict: Verdict): Finding {
  const facts = (weights: readonly number[] = [], token: string): Fact[] =>
    weights.map((weight) => holding(shade, cells[weight - 1], token));
  return {
    marks: [...facts(verdict.shade, MARKED), ...facts(verdict.clear, NOTHING)],
    breaks: verdict.shade === undefined && verdict.clear === undefined,
    extraCost: verdict.extraCost,
    argue: () => ({
      because: verdict.because(),
      premises: position.known(shade, cells).filter(({ token }) => token === (verdict.uses ?? token)),
      picture: {
        labels: cells.map((cell, at) => ({ cell, label: `${at + 1}` })),
        fillings: verdict.ways?.map((way) => facts(way, MARKED)),
        breaks: (verdict.shade ?? verdict.clear) ? undefined : cells,
      },
    }),
  };
}

export function overLine(
  about: Omit<Technique, "find" | "scopes">,
  judge: (line: Line) => Verdict | Verdict[] | undefined,
): Technique {
  return defineTechnique<Clue<number>>({
    ...about,
    find(position, clue) {
      const { cells, value: total } = clue;
      const [shaded, open] = [MARKED, ""].map((token) =>
        range(cells.length, 1).filter((weight) => position.token(shade, cells[weight - 1]) === token),
      );
      const rest = total - sumOf(shaded);
      const line = { name: lineBeside(clue), total, shaded, open, rest, spare: sumOf(open) - rest };
      return [judge(line) ?? []].flat().map((verdict) => findingOf(position, clue, verdict));
    },
  });
}
