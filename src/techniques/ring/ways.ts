import { sheetCount } from "../../puzzle/board.js";
import { OFF } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { RingScope } from "../../rules/ring-clues.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import type { Argument, Finding, Technique } from "../technique.js";
import { defineTechnique, MOST_DRAWN } from "../technique.js";

/** The ways in which one clue can still fill the cells round it. Each is a number that only the clue can read. */
export interface Ways {
  readonly puzzle: Puzzle;
  readonly scope: RingScope;
  /** Other clues that its ways fill too. */
  readonly partners?: readonly RingScope[];
  /** The eight places round each clue, with `OFF` for those off the grid. */
  readonly cells: readonly number[];
  readonly ways: readonly number[];
  /** What its runs are made of: "shaded cells". */
  readonly noun: string;
  name(): string;
  isInRun(way: number, place: number): boolean;
  tokenAt(way: number, place: number): string;
  /** What is true in all of these ways, and is not known yet. */
  shared(ways: readonly number[]): Fact[];
  drawn(way: number): Fact[];
  /** The premises from which `ways` follow. */
  known(): Fact[];
}

export interface RingReader<R extends Ways = Ways> {
  scopes(puzzle: Puzzle): readonly RingScope[];
  /** Undefined while the clue is not known to apply. */
  read(position: Position, scope: RingScope): R | undefined;
}

export type Lesson = Pick<Technique, "id" | "name" | "text" | "cost" | "needs">;

/** A technique that looks at one clue at a time. */
export function ringTechnique<R extends Ways>(
  reader: RingReader<R>,
  lesson: Lesson,
  find: (ring: R, position: Position) => Finding | readonly Finding[] | undefined,
): Technique {
  return defineTechnique<RingScope>({
    ...lesson,
    scopes: reader.scopes,
    find(position, scope) {
      const ring = reader.read(position, scope);
      return ring && find(ring, position);
    },
  });
}

export function cellsRound({ grid }: Puzzle, { clue, offset = 0 }: RingScope): number[] {
  return grid.ring(clue.site).map((cell) => (cell === OFF ? OFF : cell + offset));
}

export function ringName(puzzle: Puzzle, { clue, offset = 0 }: RingScope): string {
  return puzzle.nameOf(clue) + (sheetCount(puzzle) > 1 ? ` of grid ${offset / puzzle.grid.size + 1}` : "");
}

/** What all of a clue's ways share, with the ways drawn. */
export function fromWays(ring: Ways, because: () => string, extraCost = 0): Finding | undefined {
  const marks = ring.ways.length === 0 || ring.ways.length > MOST_DRAWN ? [] : ring.shared(ring.ways);
  const argue = (): Argument => ({
    because: because(),
    premises: ring.known(),
    picture: { fillings: ring.ways.map((way) => ring.drawn(way)) },
  });
  return marks.length === 0 ? undefined : { marks, extraCost, argue };
}
