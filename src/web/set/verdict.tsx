import type { VNode } from "preact";
import { Board } from "../../puzzle/board.js";
import { answerKey, keyStyleOf } from "../../puzzle/key.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SceneOptions } from "../../render/scene.js";
import type { Pointing } from "../studio/highlights.js";
import { Button, Note } from "../studio/parts.js";
import { asSentence, capitalised, counted } from "../view/words.js";
import type { Findings } from "./findings.js";

/** What is drawn on a draft that has several solutions. `clues` hides the solver's marks, whatever the verdict. */
export const VIEWS = { forced: "Forced", solution: "One solution", other: "Another", clues: "Clues only" } as const;
export type View = keyof typeof VIEWS;

/** The sites at which the two solutions differ. */
function differences(puzzle: Puzzle, { verdict }: Findings): { layer: string; site: number }[] {
  if (!verdict?.solution || !verdict.other) return [];
  const [one, another] = [verdict.solution, verdict.other].map((solution) => Board.fromSolution(puzzle, solution));
  return puzzle.genre.answer.layers
    .filter(({ derived }) => !derived)
    .flatMap((layer) =>
      one
        .tokens(layer)
        .flatMap((token, site) => (token === another.tokens(layer)[site] ? [] : { layer: layer.name, site })),
    );
}

/** How the findings show on the grid. */
export function sceneFor(puzzle: Puzzle, findings: Findings, view: View): [SceneOptions, Pointing] {
  const { verdict, forced, clash } = findings;
  if (clash) return [{}, { wrong: { clues: clash.clues, cells: clash.clues.length > 0 ? [] : clash.cells } }];
  if (verdict?.solution === undefined || verdict.status === "timeout" || view === "clues") return [{}, {}];
  const { solution, other } = verdict;
  if (other === undefined) return [{ solution, keyMarks: answerKey(puzzle, solution).marks }, {}];
  const differing = { marks: differences(puzzle, findings) };
  if (view !== "forced") return [{ solution: view === "other" ? other : solution }, { target: differing }];
  return [{ board: forced && new Board(puzzle, forced), showEmpty: true }, { look: differing }];
}

function Finding({ puzzle, findings }: { puzzle: Puzzle; findings: Findings }): VNode {
  const { fault, verdict, clash, grade } = findings;
  const [tone, headline, detail] = ((): [Parameters<typeof Note>[0]["tone"], string, string] => {
    if (fault) return ["plain", "Not a puzzle yet", asSentence(fault).replace(/^R(?=\d)/, "r")];
    if (verdict === undefined) return ["plain", "Solving…", ""];
    if (verdict.status === "timeout") return ["open", "Undecided", "The solver ran out of time. More clues will help."];
    if (verdict.status === "none") return ["bad", "No solution", clash?.text ?? ""];
    if (verdict.status === "multiple") {
      const places = counted(differences(puzzle, findings).length, "place");
      return ["open", "Several solutions", `Two of them differ in ${places}, marked on the grid.`];
    }
    return [
      "good",
      "Unique",
      grade?.level ? `${capitalised(grade.level)}, about ${counted(grade.points, "point")}.` : "",
    ];
  })();
  const solution = verdict?.status === "unique" ? verdict.solution : undefined;
  return (
    <Note tone={tone}>
      <strong class="headline">{headline}</strong>
      <p>
        {detail}{" "}
        {solution && (
          <span title={keyStyleOf(puzzle).instruction}>
            Key: <code>{answerKey(puzzle, solution).answer}</code>
          </span>
        )}
      </p>
    </Note>
  );
}

export function VerdictPanel(props: {
  puzzle: Puzzle;
  findings: Findings;
  view: View;
  onView: (view: View) => void;
}): VNode {
  return (
    <>
      <div class="verdict" role="status" aria-label="Verdict">
        <Finding puzzle={props.puzzle} findings={props.findings} />
      </div>
      <fieldset class="segments" aria-label="What the grid shows">
        {(Object.keys(VIEWS) as View[]).map((view) => (
          <Button key={view} pressed={view === props.view} onClick={() => props.onView(view)}>
            {VIEWS[view]}
          </Button>
        ))}
      </fieldset>
    </>
  );
}
