import { gathered } from "../../../puzzle/lists.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import type { Layouts } from "./layouts.js";
import { OrderedLine, type RunsClue } from "./ordered-line.js";

type Lesson = Pick<Technique, "id" | "name" | "text" | "cost"> & { readonly costOfRun?: number };
type Found = Finding | readonly Finding[];

/** What each further run that is still to be placed adds to the cost of a look at the whole line. */
const COST_OF_RUN = 0.45;
const MOST_RUNS_COSTED = 4;

/** `find` sees only lines that have an open cell, and whose runs still fit. */
export function inOrder(
  { costOfRun = COST_OF_RUN, ...lesson }: Lesson,
  find: (line: OrderedLine, layouts: Layouts) => Found,
): (set: CellSet) => Technique {
  return (set) =>
    defineTechnique<RunsClue>({
      ...lesson,
      find(position, clue) {
        const line = OrderedLine.of(position, set, clue);
        const { layouts } = line;
        if (layouts === undefined) return line.breach(() => `${line.reads}, which would no longer fit in that order`);
        if (line.spaces.length === 0) return undefined;
        const findings = gathered<Found, Finding>([find(line, layouts)], (found) => found).filter(
          ({ marks }) => marks.length > 0,
        );
        return findings.map((finding) => ({
          ...finding,
          extraCost: costOfRun * Math.min(MOST_RUNS_COSTED, Math.max(0, line.rest.runs.length - 1)),
        }));
      },
    });
}
