import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Clash } from "../../explain/clashing-clues.js";
import type { Grade } from "../../explain/grade.js";
import { dataOf } from "../../format/puzzle-data.js";
import type { Marks } from "../../puzzle/board.js";
import { malformationOf } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Verdict } from "../../solve/solve.js";
import { messageOf } from "../view/words.js";
import { run, warmUp } from "../worker/engine.js";

/** What is known of a draft. The verdict comes first, and then whichever of the others goes with it. */
export interface Findings {
  /** Why it cannot be judged. */
  readonly fault?: string;
  readonly verdict?: Verdict;
  readonly forced?: Marks;
  readonly clash?: Clash;
  readonly grade?: Grade;
}

const NOTHING_YET: Findings = {};

export function isPending(findings: Findings): boolean {
  return findings === NOTHING_YET;
}

async function* findingsOf(puzzle: Puzzle, signal: AbortSignal): AsyncGenerator<Findings> {
  const missing = puzzle.genre.clues.find((layer) => layer.required && puzzle.fields[layer.field] === undefined);
  const fault = malformationOf(puzzle)?.message ?? (missing && `it needs its ${missing.field}`);
  if (fault !== undefined) return yield { fault };
  const data = dataOf(puzzle);
  const verdict = await run(signal, "verdict", data);
  yield { verdict };
  if (verdict.status === "multiple") yield { verdict, forced: await run(signal, "forced", data) };
  if (verdict.status === "none") yield { verdict, clash: await run(signal, "clash", data) };
  if (verdict.status === "unique") yield { verdict, grade: await run(signal, "grade", data) };
}

/** Judges the draft whenever its clues change. Findings about earlier clues are never given. */
export function useFindings(puzzle: Puzzle): Findings {
  const clues = useMemo(() => ({}), [puzzle.fields, puzzle.grid]);
  const [found, setFound] = useState<{ clues?: object; findings: Findings }>({ findings: {} });
  useLayoutEffect(() => {
    const judging = new AbortController();
    const { signal } = judging;
    (async () => {
      let latest: Findings = {};
      try {
        for await (latest of findingsOf(puzzle, signal)) if (!signal.aborted) setFound({ clues, findings: latest });
      } catch (error) {
        if (!signal.aborted && !latest.verdict) setFound({ clues, findings: { fault: messageOf(error) } });
      }
    })();
    // The next edit must not wait for a new worker while this one is busy.
    warmUp();
    return () => judging.abort();
  }, [clues]);
  return found.clues === clues ? found.findings : NOTHING_YET;
}
