import { useLayoutEffect, useState } from "preact/hooks";
import type { TechniqueInfo } from "../../explain/by-technique/catalogue.js";
import type { Step } from "../../explain/types.js";
import { dataOf } from "../../format/puzzle-data.js";
import { isBuiltIn } from "../../genres/known.js";
import type { Genre } from "../../puzzle/genre.js";
import { type Task, useTask } from "../studio/hooks.js";
import { run } from "../worker/engine.js";
import { type Example, restored, type StoredExample, type StoredExamples } from "./example.js";

export interface Exercise extends Example {
  readonly step: Step;
}

/** A genre's techniques, easiest first, and the examples that there are of them. */
export interface Course {
  readonly techniques: readonly TechniqueInfo[];
  /** Undefined while they are looked for. */
  readonly examples?: StoredExamples;
}

const courses = new Map<Genre, Course>();

/** A plug-in has no file, and a page of an older release asks for one that is gone. */
async function storedFor(genre: Genre): Promise<StoredExamples | undefined> {
  try {
    return isBuiltIn(genre) ? (await import(`../../lessons/${genre.id}.json`)).default : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined until the techniques are known. Where no examples are stored, they are looked for on the spot. */
export function useCourse(genre: Genre): { course: Course | undefined; task: Task } {
  const [course, setCourse] = useState(courses.get(genre));
  const task = useTask();
  const load = async (signal: AbortSignal): Promise<void> => {
    const [techniques, kept] = await Promise.all([run(signal, "techniques", genre.id), storedFor(genre)]);
    if (kept === undefined) setCourse({ techniques });
    const ids = techniques.map(({ id }) => id);
    courses.set(genre, { techniques, examples: kept ?? (await run(signal, "examples", genre.id, ids)) });
    setCourse(courses.get(genre));
  };
  useLayoutEffect(() => {
    if (course === undefined) task.start("Looking for examples…", load);
  }, []);
  return { course, task };
}

/** An example with its move, unless the technique no longer finds one there. */
export async function exerciseOf(
  stored: StoredExample,
  technique: string,
  signal: AbortSignal,
): Promise<Exercise | undefined> {
  const example = restored(stored);
  const { hint } = await run(signal, "hint", dataOf(example.puzzle), example.marks, {
    notes: example.notes,
    technique,
  });
  return hint.kind === "step" && hint.technique === technique ? { ...example, step: hint } : undefined;
}
