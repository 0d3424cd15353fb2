import { puzzleFrom } from "../../format/puzzle-data.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { freshId } from "../saves/save.js";
import type { Task } from "../studio/hooks.js";
import { go, playLink } from "../studio/links.js";
import { run } from "../worker/engine.js";

/** A drill names its technique in its `source`, so that a link to it, in any tab, leads on to more of the same. */
const SOURCE = "a drill of the technique ";

export function drilledTechnique({ details: { source } }: Puzzle): string | undefined {
  return source?.startsWith(SOURCE) ? source.slice(SOURCE.length) : undefined;
}

export function playDrill(task: Task, genre: Genre, technique: string): void {
  task.start("Making a puzzle that needs it…", async (signal) => {
    const puzzle = puzzleFrom(await run(signal, "drill", genre.id, technique, freshId()));
    go(playLink(puzzle.withDetails({ source: SOURCE + technique })));
  });
}
