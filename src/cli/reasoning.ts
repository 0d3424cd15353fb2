import type { Command } from "commander";
import type { Explanation } from "../explain/explain.js";
import type { Graded, Ungraded } from "../explain/grade.js";
import type { SearchLimit } from "../explain/solved.js";
import { counted } from "../puzzle/counted.js";
import { type BatchOptions, seconds, wholeNumber } from "./options.js";

export interface ReasoningOptions extends BatchOptions {
  readonly maxConflicts?: number;
  /** In seconds, for each puzzle. */
  readonly timeout?: number;
}

export function withSearchLimit(command: Command): Command {
  const meaning = "give up on a puzzle that is not proved unique within this many conflicts (default: a million)";
  return command
    .option("--max-conflicts <n>", meaning, wholeNumber(0))
    .option("--timeout <seconds>", "give up on a puzzle after this long", seconds);
}

export function limitOf({ maxConflicts, timeout }: ReasoningOptions): SearchLimit {
  return { maxConflicts, timeoutMs: timeout && timeout * 1000 };
}

export const NOT_UNIQUE: Readonly<Record<Ungraded["status"], string>> = {
  multiple: "it has several solutions",
  none: "it has no solution",
  timeout: "the time or the conflicts that were allowed ran out",
};

export function describeGrade({ level, score, points }: Graded): string {
  return `${level}, score ${score.toFixed(2)}, about ${counted(points, "point")}`;
}

export function summaryOf(explanation: Explanation): string {
  if (explanation.status === "timeout" && explanation.steps.length > 0)
    return `only the first ${counted(explanation.steps.length, "step")}, as the time ran out`;
  if (explanation.status !== "unique") {
    const clash = explanation.clash === undefined ? "" : `. ${explanation.clash.text}`;
    return `no solving path, as ${NOT_UNIQUE[explanation.status]}${clash}`;
  }
  const { steps } = explanation;
  const searches = steps.filter((step) => step.method === "search").length;
  return `${describeGrade(explanation)}; ${counted(steps.length, "step")}${searches > 0 ? `, ${searches} by search` : ""}`;
}
