import { MARKED } from "../../../../puzzle/board.js";
import { counted } from "../../../../puzzle/counted.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { bordersStated } from "../../../../techniques/areas/plot-techniques.js";
import { marksBetween, type Plot } from "../../../../techniques/areas/plots.js";
import type { Fact } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import type { Bound } from "../pairs.js";
import { type Pair, Pairing, type Way } from "./pairing.js";

export function cellsIn(plots: Iterable<Plot>): number[] {
  return [...plots].flatMap(({ cells }) => cells);
}

export function numbersNamed({ puzzle }: Position, numbers: readonly Bound[], joint = "and"): string {
  return listed(
    numbers.map((bound) => puzzle.nameOf(bound)),
    joint,
  );
}

/** "the 3 at r1c1", "the region of the 3 at r1c1 and the 6 at r1c3", or with no number "r2c2". */
export function plotName(position: Position, plot: Plot): string {
  const numbers = Pairing.of(position).numbersIn(plot);
  if (numbers.length === 0) return position.grid.name(plot.cells[0]);
  return `${numbers.length > 1 ? "the region of " : ""}${numbersNamed(position, numbers)}`;
}

/** "exactly 4 cells", or "4 to 6 cells". */
export function areaNamed({ least, most }: Pair): string {
  return least === most
    ? `exactly ${counted(most, "cell")}`
    : `${least} ${most === least + 1 ? "or" : "to"} ${most} cells`;
}

/** What all the ways for a plot's region have in common. */
export interface Agreement {
  readonly marks: readonly Fact[];
  /** The plots that they all take, and those beside these that none takes. */
  readonly taken: readonly Plot[];
  readonly left: readonly Plot[];
}

/** Joining cells comes first: the borders then follow more simply. */
export function agreementOf(plot: Plot, ways: readonly Way[]): Agreement | undefined {
  const taken = [...new Set([plot, ...ways[0].must])].filter(
    (each) => each === plot || ways.every(({ must }) => must.has(each)),
  );
  const between = (others: readonly Plot[], token: string): Fact[] =>
    taken.flatMap((each) =>
      others.flatMap((other) =>
        token === NOTHING && other.index <= each.index ? [] : marksBetween(each, other, token),
      ),
    );
  const joints = between(taken, NOTHING);
  if (joints.length > 0) return { marks: joints, taken, left: [] };
  const left = [...new Set(taken.flatMap(({ gates }) => [...gates.keys()]))].filter(
    (other) => !taken.includes(other) && !ways.some(({ may }) => may.has(other)),
  );
  return left.length === 0 ? undefined : { marks: between(left, MARKED), taken, left };
}

/** `claim` follows "its region", and `so` is the conclusion. */
export function agreementStated(
  position: Position,
  plot: Plot,
  { marks, taken, left }: Agreement,
): { claim: string; so: string } {
  const { puzzle, grid } = position;
  const ends = marks.flatMap(({ site }) => grid.edges[site]);
  const named = (plots: readonly Plot[], joint?: string): string => {
    const cells = plots.flatMap(({ cells }) =>
      cells.some((cell) => ends.includes(cell)) ? cells.filter((cell) => ends.includes(cell)) : [],
    );
    return cellsNamed(puzzle, cells, joint);
  };
  const others = taken.filter((each) => each !== plot && each.cells.some((cell) => ends.includes(cell)));
  const takes = others.length > 0 ? [`must take in ${named(others)}`] : [];
  return {
    claim: [...takes, ...(left.length > 0 ? [`cannot take in ${named(left, "or")}`] : [])].join(" but "),
    so: bordersStated(position, marks) ?? `${cellsNamed(puzzle, ends)} are joined`,
  };
}
