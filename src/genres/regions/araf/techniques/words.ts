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
  /** The plots that they all take, and those beside these that none takes. */
  readonly taken: readonly Plot[];
  readonly left: readonly Plot[];
  /** The undecided edges among the first, and between them and the second. */
  readonly joints: readonly Fact[];
  readonly walls: readonly Fact[];
}

/** Undefined if it settles no edge. */
export function agreementOf(plot: Plot, ways: readonly Way[]): Agreement | undefined {
  const taken = [...new Set([plot, ...[...ways[0].must].filter((each) => ways.every(({ must }) => must.has(each)))])];
  const left = [...new Set(taken.flatMap(({ gates }) => [...gates.keys()]))].filter(
    (other) => !taken.includes(other) && !ways.some(({ may }) => may.has(other)),
  );
  const joints = taken.flatMap((each, at) => taken.slice(0, at).flatMap((other) => marksBetween(each, other, NOTHING)));
  const walls = taken.flatMap((each) => left.flatMap((other) => marksBetween(each, other, MARKED)));
  return joints.length + walls.length === 0 ? undefined : { taken, left, joints, walls };
}

export function marksOf({ joints, walls }: Agreement): Fact[] {
  return [...joints, ...walls];
}

/** `claim` follows "the region", and `so` is the conclusion. */
export function agreementStated(position: Position, plot: Plot, agreement: Agreement): { claim: string; so: string } {
  const { puzzle, grid } = position;
  const { taken, left, joints, walls } = agreement;
  const endsOf = (marks: readonly Fact[]): number[] => marks.flatMap(({ site }) => grid.edges[site]);
  const ends = new Set(endsOf(marksOf(agreement)));
  const touched = (plots: readonly Plot[]): number[] => cellsIn(plots).filter((cell) => ends.has(cell));
  const [gained, lost] = [touched(taken.filter((each) => each !== plot)), touched(left)];
  const claims = [
    ...(gained.length > 0 ? [`must take in ${cellsNamed(puzzle, gained)}`] : []),
    ...(lost.length > 0 ? [`cannot take in ${cellsNamed(puzzle, lost, "or")}`] : []),
  ];
  const joined = joints.length > 0 ? `${cellsNamed(puzzle, endsOf(joints))} are joined` : undefined;
  const fenced = bordersStated(position, walls);
  return {
    claim: claims.join(" but "),
    so: joined && fenced ? "join what it takes in and fence off the rest" : (joined ?? fenced ?? ""),
  };
}
