import { answerKey, bareKey, type KeyMarks } from "../../puzzle/key.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { PaperPuzzle } from "./paper.js";

interface Misreading {
  readonly marks: KeyMarks;
  readonly where: string;
}

function misreadings({ grid, details: { keyMarks = {} } }: Puzzle): Misreading[] {
  const axes = [
    { field: "rows", noun: "row", count: grid.height },
    { field: "columns", noun: "column", count: grid.width },
  ] as const;
  return axes.flatMap(({ field, noun, count }) => {
    const lines = keyMarks[field] ?? [];
    // Each line by itself, and then all together, as when the arrows are printed too high or too low.
    const groups = [...lines.map((line) => [line]), ...(lines.length > 1 ? [lines] : [])];
    const named = (group: readonly number[]): string => `${noun}${group.length > 1 ? "s" : ""} ${group.join(", ")}`;
    return groups.flatMap((group) =>
      [-1, 1].flatMap((step) => {
        const moved = lines.map((line) => (group.includes(line) ? line + step : line));
        if (moved.some((line) => line < 1 || line > count)) return [];
        const where = `${named(group.map((line) => line + step))} instead of ${named(group)}`;
        return { marks: { ...keyMarks, [field]: moved }, where };
      }),
    );
  });
}

/** The keys that come of reading the line next to a marked one. The puzzle must hold its solution and key. */
export function slipsOf(puzzle: Puzzle): PaperPuzzle["slips"] {
  const { solution = [], answer = "" } = puzzle.details;
  return misreadings(puzzle)
    .map(({ marks, where }) => ({ where, answer: answerKey(puzzle.withDetails({ keyMarks: marks }), solution).answer }))
    .filter((slip) => bareKey(slip.answer) !== bareKey(answer));
}
