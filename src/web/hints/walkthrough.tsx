// A solved puzzle's path, one step at a time.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Step } from "../../explain/types.js";
import { dataOf } from "../../format/puzzle-data.js";
import { Board } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { after } from "../../render/argument/standing.js";
import { sceneOf } from "../../render/scene.js";
import { useTask, useWindowEvent } from "../studio/hooks.js";
import { Button, Card, Mount, Note, TaskStatus } from "../studio/parts.js";
import { element } from "../view/dom.js";
import { isForPage } from "../view/keyboard.js";
import { markup, Surface, tierOf } from "../view/surface.js";
import { run } from "../worker/engine.js";
import { Argument, type Canvas } from "./argument.js";
import { Illustrator } from "./illustrator.js";
import { Sheet } from "./sheet.js";

const KEY_STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A grid that is only looked at. */
class PathGrid {
  private readonly surface = new Surface(() => undefined);
  readonly element = element("div", { class: "gw-frame", role: "img", "aria-label": "The grid" }, this.surface.svg);
  private readonly illustrator: Illustrator;

  constructor(private readonly puzzle: Puzzle) {
    const scene = sceneOf(puzzle, { examples: false, keyMarks: {} });
    this.illustrator = new Illustrator(puzzle, scene);
    this.surface.show({ ...scene, bounds: this.illustrator.bounds });
  }

  canvasAfter(steps: readonly Step[]): Canvas {
    const { puzzle, surface, illustrator } = this;
    const standing = after(puzzle, { marks: Board.start(puzzle).marks, notes: [] }, steps);
    const show: Canvas["show"] = (overlay) => {
      const shapes = illustrator.painter.standingShapes(standing, overlay?.covered);
      for (const tier of ["fill", "mark"] as const) surface.draw(tier, markup(tierOf(shapes, tier)));
      surface.illustrate(overlay);
    };
    return { illustrator, standing, show };
  }
}

/** A bar for each step, as tall as the step is hard, behind a slider. */
function Profile(props: {
  steps: readonly Step[];
  marked: readonly number[];
  at: number;
  goTo(at: number): void;
}): VNode {
  const { steps, marked, at, goTo } = props;
  const most = Math.max(1, ...marked.map((index) => steps[index].cost));
  const bars = (indexes: readonly number[]): string =>
    indexes.map((index) => `M${index + 0.1} 1h0.8V${0.9 * (1 - steps[index].cost / most)}h-0.8z`).join("");
  return (
    <div class="profile">
      <svg viewBox={`0 0 ${steps.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars([...steps.keys()])} />
        <path class="marked" d={bars(marked)} />
        <path class="current" d={bars([at])} />
      </svg>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps.length}
        value={at + 1}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}

function Steps({ grid, steps }: { grid: PathGrid; steps: readonly Step[] }): VNode {
  const [at, setAt] = useState(0);
  const goTo = (to: number): void => setAt(Math.max(0, Math.min(steps.length - 1, to)));
  const canvas = useMemo(() => grid.canvasAfter(steps.slice(0, at)), [at]);
  const hardest = steps.reduce((best, { cost }, index) => (cost > steps[best].cost ? index : best), 0);
  const landmarks = Object.entries({ Opening: 0, "Hardest step": hardest });
  useWindowEvent("keydown", (event) => {
    const isPlain = isForPage(event) && !event.altKey && !(event.target instanceof HTMLInputElement);
    if (isPlain) goTo(at + (KEY_STEPS[event.key] ?? 0));
  });
  return (
    <Sheet beside={grid.element} shows={steps[at]}>
      <div class="walk">
        <div class="row">
          <Button label="Previous step" disabled={at === 0} onClick={() => goTo(at - 1)}>
            ‹
          </Button>
          <Profile steps={steps} marked={[0, hardest]} at={at} goTo={goTo} />
          <Button kind="primary" label="Next step" disabled={at === steps.length - 1} onClick={() => goTo(at + 1)}>
            ›
          </Button>
        </div>
        <div class="segments">
          {landmarks.map(([name, index]) => (
            <Button key={name} pressed={at === index} onClick={() => goTo(index)}>
              {name}
            </Button>
          ))}
          <span class="muted">
            Step {at + 1} of {steps.length}
          </span>
        </div>
      </div>
      <Note tone="plain">
        <p class="technique">{steps[at].title}</p>
        <Argument canvas={canvas} step={steps[at]} />
      </Note>
    </Sheet>
  );
}

export function Walkthrough({ puzzle, onClose }: { puzzle: Puzzle; onClose: () => void }): VNode {
  const grid = useMemo(() => new PathGrid(puzzle), [puzzle]);
  const [steps, setSteps] = useState<readonly Step[] | undefined>(undefined);
  const task = useTask();
  useEffect(
    () => task.start("Finding the path…", async (signal) => setSteps(await run(signal, "path", dataOf(puzzle)))),
    [],
  );
  return (
    <div class="desk path">
      <section class="stage">
        <div class="spread">
          <div class="heading">
            <h1>{puzzle.details.title ?? puzzle.genre.name}</h1>
            <span class="muted">Step by step</span>
          </div>
          <Button kind="quiet" onClick={onClose}>
            Back to my grid
          </Button>
        </div>
        <Mount element={grid.element} />
      </section>
      <Card>
        <TaskStatus task={task} />
        {steps?.length === 0 && <Note tone="open">There is no path to show. It takes a puzzle with one solution.</Note>}
        {steps && steps.length > 0 && <Steps grid={grid} steps={steps} />}
        <p class="muted">
          This path always takes an easiest step, so yours may have been another. The taller a bar, the harder its step.
        </p>
      </Card>
    </div>
  );
}
