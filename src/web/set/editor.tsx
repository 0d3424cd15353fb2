import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { ORTHOGONAL } from "../../puzzle/grid.js";
import { siteCount } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { shapesOf } from "../studio/highlights.js";
import { isTyping, useTitle, useWindowEvent } from "../studio/hooks.js";
import { Button, Card, Mount } from "../studio/parts.js";
import { Example, RuleList } from "../studio/rules.js";
import { saveDraft, savedDraft } from "../studio/saves.js";
import { sizeText } from "../view/words.js";
import { Assistant, type Spares } from "./assistant.js";
import { EditGrid, type EditView } from "./edit-grid.js";
import { Exporter } from "./exporter.js";
import { useFindings } from "./findings.js";
import { ClueField, DetailFields, ListFields, ShapeButtons } from "./forms.js";
import { type Spot, toolsOf } from "./tools.js";
import { padKeys } from "./typing.js";
import { sceneFor, VerdictPanel, VerdictTag, type View } from "./verdict.js";

interface Versions {
  readonly all: readonly Puzzle[];
  readonly at: number;
}

function revised({ all, at }: Versions, change: Puzzle | "undo" | "redo"): Versions {
  if (change === "undo") return { all, at: Math.max(0, at - 1) };
  if (change === "redo") return { all, at: Math.min(all.length - 1, at + 1) };
  return { all: [...all.slice(0, at + 1), change], at: at + 1 };
}

function openDraft(id: string): Versions {
  const draft = savedDraft(id);
  if (draft === undefined) throw new Error("This draft is not in this browser. To pass one on, use its share link.");
  return { all: [draft], at: 0 };
}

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
  const [{ all, at }, revise] = useReducer(revised, id, openDraft);
  const puzzle = all[at];
  const { genre, details } = puzzle;
  const findings = useFindings(puzzle);
  const tools = useMemo(() => toolsOf(puzzle), [genre, details.keyStyle]);
  const [toolIndex, setToolIndex] = useState(0);
  const [view, setView] = useState<View>("forced");
  const [spares, setSpares] = useState<Spares | undefined>(undefined);
  const [spot, setSpot] = useState<Spot | undefined>(undefined);
  const [isExporting, setExporting] = useState(false);
  const tool = tools[toolIndex] ?? tools[0];
  const shown = useMemo((): EditView => {
    const [options, pointing] = sceneFor(puzzle, findings, view);
    return { puzzle, tool, options, overlay: (layout) => shapesOf(layout, spares ? { target: spares } : pointing) };
  }, [puzzle, tool, findings, view, spares]);
  const [grid] = useState(() => new EditGrid(shown, revise, setSpot));
  useTitle(`Setting ${details.title ?? genre.name}`);
  useLayoutEffect(() => grid.show(shown), [shown]);
  useLayoutEffect(() => saveDraft(id, puzzle), [puzzle]);
  useWindowEvent("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key) || isTyping(event)) return;
    event.preventDefault();
    revise(event.shiftKey || event.key === "y" ? "redo" : "undo");
  });

  const status = findings.verdict?.status;
  const editing = { puzzle, onEdit: revise };
  // For a moment after a resize, the spot is one of the old grid.
  const typedIn = tool.types && spot?.layer && spot.site < siteCount(puzzle.grid, spot.layer) ? spot.layer : undefined;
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
            <Button kind="quiet" disabled={at === 0} onClick={() => revise("undo")}>
              Undo
            </Button>
            <Button kind="quiet" disabled={at === all.length - 1} onClick={() => revise("redo")}>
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
        <Mount element={grid.element} />
        <div class="gw-controls">{typedIn && <Pad puzzle={puzzle} field={typedIn.field} grid={grid} />}</div>
        <p class="muted help">{tool.help}</p>
      </section>
      <div class="side">
        <Card>
          <VerdictPanel puzzle={puzzle} findings={findings} view={view} onView={setView} />
          <Assistant {...editing} status={status} spares={spares} onSpares={setSpares} />
        </Card>
        <Card title="Grid">
          <ListFields {...editing} />
          {typedIn && spot && <ClueField {...editing} layer={typedIn} site={spot.site} />}
          <ShapeButtons {...editing} />
        </Card>
        <Card title="Details">
          <DetailFields {...editing} />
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
          onClose={() => setExporting(false)}
        />
      )}
    </div>
  );
}
