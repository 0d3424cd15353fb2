import { type Box, type Drawn, grown, type Point, rect } from "../../drawing/shape.js";
import type { Button } from "../../looks/mark-look.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Overlay } from "../../render/argument/painter.js";
import { type Scene, type SceneOptions, sceneOf } from "../../render/scene.js";
import { element } from "../view/dom.js";
import { markup, type Press, Surface, tierOf } from "../view/surface.js";
import { Controls, howToPlay } from "./controls.js";
import { Cursor } from "./cursor.js";
import type { Game } from "./game.js";
import { Gesture } from "./gestures.js";
import type { SavedHistory } from "./history.js";
import { inkByTrial, tickShapes } from "./ink.js";
import { pressKey } from "./keys.js";
import { type Tickable, tickables } from "./ticks.js";
import { takeUndoKeys } from "./undo-keys.js";

/** The style sheet has this many trial colours; deeper trials use them again. */
const TRIAL_COLOURS = 3;

function buttonOf(event: PointerEvent): Button {
  return event.button === 2 || event.ctrlKey ? "other" : event.pointerType === "mouse" ? "main" : "only";
}

/** A game on the page, with its controls. It holds no solver, so contest pages use it too. */
export class PlayGrid {
  readonly element: HTMLElement;
  readonly scene: Scene;
  private readonly surface = new Surface((point, event) => this.begin(point, event));
  private readonly status = element("p", { class: "gw-spoken", "aria-live": "polite" });
  private readonly cursor: Cursor;
  private readonly controls: Controls;
  private readonly ticks: readonly Tickable[];
  private overlay: readonly Drawn[] = [];
  private covered: ReadonlySet<string> | undefined;
  private showsCursor: boolean;

  /** `onChange` is called after each move, undo and change of trial. */
  constructor(
    readonly game: Game,
    private readonly onChange: () => void,
    options: SceneOptions = {},
  ) {
    this.scene = sceneOf(game.puzzle, { examples: false, ...options });
    this.cursor = new Cursor(game, this.scene.layout);
    this.ticks = tickables(game, this.scene.layout);
    this.controls = new Controls(game, this.cursor, (action) => this.act(action));
    this.showsCursor = this.cursor.typed !== undefined;
    const label = `${game.puzzle.genre.name} grid. ${howToPlay(game)}`;
    const frame = element(
      "div",
      { class: "gw-frame", role: "application", tabindex: "0", "aria-label": label },
      this.surface.svg,
    );
    frame.addEventListener("keydown", (event) => this.key(event));
    // A click on a button leaves the keyboard with the grid.
    this.controls.element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    this.element = element("div", { class: "gw-play" }, frame, this.controls.element, this.status);
    takeUndoKeys(this.element, (step) => this.act(() => game.history[step]()));
    this.surface.show(this.scene);
    this.redraw();
  }

  focus(): void {
    this.surface.svg.parentElement?.focus({ preventScroll: true, focusVisible: false });
  }

  /** Changes the game as one move. */
  act(action: () => void): void {
    action();
    this.game.history.commit();
    this.redraw();
    this.onChange();
  }

  /** Shows other moves, such as another tab's, and keeps the cursor and the zoom. It does not call `onChange`. */
  load(history: SavedHistory): void {
    this.game.history.load(history);
    this.redraw();
  }

  /** Shapes to show under the marks and over everything, as for a hint or a broken rule. */
  highlight(under: readonly Drawn[], over: readonly Drawn[]): void {
    this.surface.draw("under", markup(under));
    this.overlay = over;
    this.redraw();
  }

  /** Shows the argument of a hint, or with undefined takes it off. */
  illustrate(overlay: Overlay | undefined): void {
    this.surface.illustrate(overlay);
    this.covered = overlay?.covered;
    this.redraw();
  }

  /** Keeps room round the puzzle for what hints draw there, so that the grid does not move when one shows. */
  widen(bounds: Box): void {
    this.surface.show({ ...this.scene, bounds });
  }

  private begin(point: Point, event: PointerEvent): Press {
    const { cursor, game } = this;
    // Ctrl is the other button, but only where that has something to mark.
    const hasOther = cursor.typed !== undefined && game.tokens(cursor.typed).includes(NOTHING);
    const adds = this.controls.addsCells || event.shiftKey || event.metaKey || (event.ctrlKey && !hasOther);
    cursor.select(point, adds);
    const gesture = new Gesture(game, this.scene.layout, point, buttonOf(event), (to) => cursor.sweep(to));
    this.showsCursor = this.cursor.typed !== undefined;
    this.redraw();
    return {
      move: (points) => {
        const state = (): string => `${game.history.uncommitted} ${cursor.selected.length}`;
        const before = state();
        for (const to of points) gesture.move(to);
        if (state() !== before) this.redraw();
      },
      end: () => this.act(() => gesture.end()),
      cancel: () => this.act(() => this.game.history.cancel()),
    };
  }

  private key(event: KeyboardEvent): void {
    if (!pressKey(event, this.cursor, this.game.history, this.controls.pencil)) return;
    event.preventDefault();
    this.showsCursor = true;
    this.act(() => this.status.replaceChildren(this.cursor.describe()));
  }

  private redraw(): void {
    const { game, surface } = this;
    const ink = inkByTrial(game, this.scene.layout, this.covered);
    for (const tier of ["fill", "mark"] as const) {
      const groups = ink.map(
        (shapes, depth) => `<g class="gw-trial-${depth % TRIAL_COLOURS}">${markup(tierOf(shapes, tier))}</g>`,
      );
      surface.draw(tier, groups.join(""));
    }
    const selected = this.showsCursor ? this.cursor.selected : [];
    const cursor = selected.map((box) => rect(grown(box, -0.06), { stroke: "trial", weight: 0.07 }));
    surface.draw("equal", markup(this.cursor.equals.map((box) => rect(box, { fill: "mark" }))));
    surface.draw(
      "over",
      `${markup([...tickShapes(game, this.ticks), ...this.overlay])}<g class="gw-cursor">${markup(cursor)}</g>`,
    );
    this.controls.refresh();
  }
}
