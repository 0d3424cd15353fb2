import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Fact } from "../fact.js";
import type { SetView } from "../set-view.js";
import { type Mood, stated, WOULD } from "../wording.js";

/** One way to meet a clue: the cells that it puts in a set, and those that it keeps out. */
export interface Way {
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

export function factsOfWay(view: SetView, { inside, outside }: Way): Fact[] {
  return [...view.areIn(inside), ...view.areOut(outside)];
}

/** What all the ways say of undecided cells. There must be at least one way. */
export function sharedMarks(view: SetView, ways: readonly Way[]): Fact[] {
  const shared = (side: keyof Way): number[] =>
    ways[0][side].filter((cell) => view.isOpen(cell) && ways.every((way) => way[side].includes(cell)));
  return factsOfWay(view, { inside: shared("inside"), outside: shared("outside") });
}

const WERE: Mood = { ...WOULD, yes: ["were", "were"], no: ["were not", "were not"] };

/** Such as "if r2c3 were shaded". */
export function supposing(puzzle: Puzzle, facts: readonly Fact[]): string {
  return `if ${stated(puzzle, facts, WERE)}`;
}
