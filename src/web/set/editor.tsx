import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Spot } from "../../looks/editing.js";
import type { Marks } from "../../puzzle/board.js";
import { ORTHOGONAL } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { shapesOf } from "../studio/highlights.js";
import { useOtherTabs, useRedraw, useTitle, useWindowEvent } from "../studio/hooks.js";
import { Button, Card, Mount } from "../studio/parts.js";
import { Example, RuleList } from "../studio/rules.js";
import { isForPage, undoOrRedo } from "../view/keyboard.js";
import { sizeText } from "../view/words.js";
import { Assistant, type Spares } from "./assistant.js";
import { withPuzzle } from "./draft.js";
import { EditGrid, type EditView } from "./edit-grid.js";
import { Exporter } from "./exporter.js";
import { useFindings } from "./findings.js";
import { ClueFields, DetailFields, ShapeButtons } from "./forms.js";
import { OpenDraft } from "./open-draft.js";
import { toolsOf } from "./tools.js";
import { padKeys } from "./typing.js";
import { sceneFor, VerdictPanel, VerdictTag, type View } from "./verdict.js";
import { CELLS_TOOL, cellRings, markedField, SOLUTION_TOOL, SolutionSketch, withMarkedField } from "./wish-tools.js";
import { drawnMarks, wishedCells, withCells, withDrawn } from "./wishes.js";

const ARROWS: Readonly<Record<string, string>> = { N: "↑", E: "→", S: "↓", W: "←" };

function Pad({ puzzle, field, grid }: { puzzle: Puzzle; field: string; grid: EditGrid }): VNode {
  const keys = useMemo(() => padKeys(puzzle, field), [puzzle.genre, field]);
  const aims = !keys.includes("A") && ORTHOGONAL.every((way) => keys.includes(way.toUpperCase()));
  const press = (action: () => void) => (): void => {
    action();
    grid.element.focus({ preventScroll: true });
  };
  return (
    <fieldset class="gw-pad" aria-label="Pad">
      {keys.map((key) => (
        <Button key={key} onClick={press(() => grid.type(key, performance.now()))}>
          {(aims && ARROWS[key]) || key}
        </Button>
      ))}
      <Button onClick={press(() => grid.stroke(true))}>Erase</Button>
    </fieldset>
  );
}

export function Editor({ id }: { id: string }): VNode {
  const redraw = useRedraw();
  const [open] = useState(() => new OpenDraft(id, redraw));
  const { puzzle, typed, wishes } = open.current;
  const revise = (next: Puzzle): void => {
    const [draft, cells] = [open.current, markedField(next)];
    open.edit(cells ? { ...draft, wishes: withCells(draft.wishes, cells) } : withPuzzle(draft, next));
  };
  const { genre, details } = puzzle;
  const findings = useFindings(puzzle);
  const tools = useMemo(() => {
    const hasCellClues = genre.clues.some(({ field }) => field === "grid");
    return [...toolsOf(puzzle), ...(hasCellClues ? [CELLS_TOOL] : []), SOLUTION_TOOL];
  }, [genre, details.keyStyle]);
  const [toolIndex, setToolIndex] = useState(0);
  const [view, setView] = useState<View>("forced");
  const [spares, setSpares] = useState<Spares | undefined>(undefined);
  const [spot, setSpot] = useState<Spot | undefined>(undefined);
  const [isExporting, setExporting] = useState(false);
  const tool = tools[toolIndex] ?? tools[0];
  const shown = useMemo((): EditView => {
    const [options, pointing] = sceneFor(puzzle, findings, view);
    const cells = wishedCells(puzzle, wishes);
    const overlay: EditView["overlay"] = (layout, stroked) => {
      const { under, over } = shapesOf(layout, spares ? { target: spares } : pointing);
      return { under, over: [...cellRings(layout, markedField(stroked) ?? cells), ...over] };
    };
    return { puzzle: tool === CELLS_TOOL ? withMarkedField(puzzle, cells) : puzzle, tool, options, overlay };
  }, [open.current, tool, findings, view, spares]);
  const [grid] = useState(() => new EditGrid(shown, revise, setSpot));
  useTitle(`Setting ${details.title ?? genre.name}`);
  useLayoutEffect(() => grid.show(shown), [shown]);
  useOtherTabs(() => open.follow());
  useWindowEvent("keydown", (event) => {
    const step = undoOrRedo(event);
    if (step === undefined || !isForPage(event)) return;
    event.preventDefault();
    open.step(step);
  });

  const marks = useMemo(() => drawnMarks(puzzle, wishes), [puzzle.grid, puzzle.fields, wishes]);
  const draw = (drawn: Marks): void => open.edit({ ...open.current, wishes: withDrawn(open.current.wishes, drawn) });
  const status = findings.verdict?.status;
  const cursor = tool.types && spot?.layer ? { layer: spot.layer, site: spot.site } : undefined;
  return (
    <div class="desk">
      <section class="stage editor">
        <div class="spread">
          <div class="heading">
            <h1>{details.title ?? genre.name}</h1>
            <span class="muted">{`${details.title ? genre.name : "Draft"} · ${sizeText(puzzle.grid)}`}</span>
            <VerdictTag puzzle={puzzle} findings={findings} />
          </div>
          <div class="row">
            <Button kind="quiet" disabled={!open.canUndo} onClick={() => open.step("undo")}>
              Undo
            </Button>
            <Button kind="quiet" disabled={!open.canRedo} onClick={() => open.step("redo")}>
              Redo
            </Button>
            <Button kind="primary" disabled={findings.fault !== undefined} onClick={() => setExporting(true)}>
              Share
            </Button>
          </div>
        </div>
        <fieldset class="segments" aria-label="Tool">
          {tools.map((each, index) => (
            <Button key={each.label} pressed={each === tool} onClick={() => setToolIndex(index)}>
              {each.label}
            </Button>
          ))}
        </fieldset>
        {tool === SOLUTION_TOOL ? (
          <SolutionSketch puzzle={puzzle} marks={marks} onMarks={draw} />
        ) : (
          <Mount element={grid.element} />
        )}
        <div class="gw-controls">{cursor && <Pad puzzle={puzzle} field={cursor.layer.field} grid={grid} />}</div>
        <p class="muted help">{tool.help}</p>
      </section>
      <div class="side">
        <Card>
          <VerdictPanel puzzle={puzzle} findings={findings} view={view} onView={setView} />
          <Assistant open={open} verdict={findings.verdict} cursor={cursor} spares={spares} onSpares={setSpares} />
        </Card>
        <Card title="Grid">
          <ClueFields open={open} cursor={cursor} />
          <ShapeButtons open={open} />
        </Card>
        <Card title="Details">
          <DetailFields open={open} />
          <details>
            <summary>Rules</summary>
            <RuleList genre={genre} />
            <Example genre={genre} />
          </details>
        </Card>
      </div>
      {isExporting && (
        <Exporter
          puzzle={puzzle}
          solution={status === "unique" ? findings.verdict?.solution : undefined}
          unused={Object.values(typed)}
          onClose={() => setExporting(false)}
        />
      )}
    </div>
  );
}
