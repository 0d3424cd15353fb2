import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, UNDECIDED } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { answerKey } from "../../puzzle/key.js";
import { capitalised } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SceneOptions } from "../../render/scene.js";
import type { Pointing } from "../studio/highlights.js";
import { useRedraw } from "../studio/hooks.js";
import { Button, Note, type Tone } from "../studio/parts.js";
import { asSentence } from "../view/words.js";
import { type Findings, isPending } from "./findings.js";

/** What is drawn on a draft that has several solutions. `clues` hides the solver's marks, whatever the verdict. */
export const VIEWS = { forced: "Forced", solution: "One", other: "Another", clues: "Clues only" } as const;
export type View = keyof typeof VIEWS;

const STEADY_MS = 150;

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

/** How the findings show on the grid. There are no options while marks are on their way. */
export function sceneFor(puzzle: Puzzle, findings: Findings, view: View): [SceneOptions | undefined, Pointing] {
  const { verdict, forced, clash } = findings;
  if (isPending(findings) && view !== "clues") return [undefined, {}];
  if (clash) return [{}, { wrong: { clues: clash.clues, cells: clash.clues.length > 0 ? [] : clash.cells } }];
  if (verdict?.solution === undefined || verdict.status === "timeout" || view === "clues") return [{}, {}];
  const { solution, other } = verdict;
  if (other === undefined) return [{ solution, keyMarks: answerKey(puzzle, solution).marks }, {}];
  const differing = { marks: differences(puzzle, findings) };
  if (view !== "forced") return [{ solution: view === "other" ? other : solution }, { target: differing }];
  return [forced && { board: new Board(puzzle, forced), showEmpty: true }, { look: differing }];
}

function stillOpen({ forced }: Findings): string {
  if (forced === undefined) return "";
  const open = Object.values(forced)
    .flat()
    .filter((mark) => mark === UNDECIDED).length;
  return `${counted(open, "place")} still open. `;
}

function wording(puzzle: Puzzle, findings: Findings): [tone: Tone, headline: string, detail?: string] {
  const { fault, verdict, clash, grade } = findings;
  if (fault) return ["plain", "Not a puzzle yet", asSentence(fault)];
  switch (verdict?.status) {
    case undefined:
      return ["plain", "Solving…"];
    case "timeout":
      return ["open", "Undecided", "The solver ran out of time. More clues will help."];
    case "none":
      return ["bad", "No solution", clash?.text];
    case "multiple":
      return [
        "open",
        "Several solutions",
        `${stillOpen(findings)}Two solutions differ in ${counted(differences(puzzle, findings).length, "place")}, marked on the grid.`,
      ];
    case "unique":
      return [
        "good",
        "Unique",
        grade?.level && `${capitalised(grade.level)}, about ${counted(grade.points, "point")}.`,
      ];
  }
}

function Finding({ puzzle, findings }: { puzzle: Puzzle; findings: Findings }): VNode {
  const { verdict } = findings;
  const [tone, headline, detail] = wording(puzzle, findings);
  const solution = verdict?.status === "unique" ? verdict.solution : undefined;
  return (
    <Note tone={tone}>
      <strong class="headline">{headline}</strong>
      {solution && (
        <p>
          Key: <code>{answerKey(puzzle, solution).answer}</code>
        </p>
      )}
      <p>{detail}</p>
    </Note>
  );
}

/** For a phone, where the panel is below the grid. */
export function VerdictTag({ puzzle, findings }: { puzzle: Puzzle; findings: Findings }): VNode {
  const [tone, headline] = wording(puzzle, findings);
  return (
    <strong class={`tag verdict-tag ${tone}`} aria-hidden="true">
      {headline}
    </strong>
  );
}

/** Most verdicts come so soon that "Solving…" would only flicker, so the last one stands for a moment. */
function useSteady(puzzle: Puzzle, findings: Findings): VNode {
  const finding = <Finding puzzle={puzzle} findings={findings} />;
  const shown = useRef(finding);
  const redraw = useRedraw();
  const waits = isPending(findings);
  if (!waits) shown.current = finding;
  useLayoutEffect(() => {
    if (!waits) return;
    const timer = setTimeout(() => {
      shown.current = finding;
      redraw();
    }, STEADY_MS);
    return () => clearTimeout(timer);
  }, [waits]);
  return shown.current;
}

export function VerdictPanel(props: {
  puzzle: Puzzle;
  findings: Findings;
  view: View;
  onView: (view: View) => void;
}): VNode {
  return (
    <>
      <div class="verdict" role="status" aria-label="Verdict" aria-busy={isPending(props.findings)}>
        {useSteady(props.puzzle, props.findings)}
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
