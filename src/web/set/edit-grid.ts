import { boxAt, boxTowards, pointsBetween } from "../../drawing/hits.js";
import type { Layout } from "../../drawing/layout.js";
import { centreOf, type Drawn, grown, moved, type Point, rect } from "../../drawing/shape.js";
import { type Spot, type Tool, withTokens } from "../../looks/editing.js";
import { type Direction, isSide, STEP } from "../../puzzle/grid.js";
import { keyStyleOf } from "../../puzzle/key.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { whereIs } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { sitesEditedAt } from "../../puzzle/spans.js";
import { type SceneOptions, sceneOf } from "../../render/scene.js";
import { JOIN_KEY } from "../play/digits.js";
import { ARROW_KEYS } from "../play/keys.js";
import { element } from "../view/dom.js";
import { markup, type Press, Surface, tierOf } from "../view/surface.js";
import { typed } from "./typing.js";

/** A key joins the clue being typed if it follows this soon. */
const KEYS_JOIN_MS = 1500;
const ROOM_FOR_POINTERS = 0.55;

export interface EditView {
  readonly puzzle: Puzzle;
  readonly tool: Tool;
  /** The marks and key marks to draw on it. Without them the last marks stay, and fade. */
  readonly options?: SceneOptions;
  /** During a press, `puzzle` is the draft with the stroke so far. */
  overlay(layout: Layout, puzzle: Puzzle): { under: Drawn[]; over: Drawn[] };
}

/** The editor's grid: it shows a draft, and turns presses and keys into the next one. */
export class EditGrid {
  readonly element: HTMLElement;
  private readonly surface = new Surface((point, event) => this.begin(point, event));
  private readonly status = element("p", { class: "gw-spoken", "aria-live": "polite" });
  private layout!: Layout;
  private drawn!: Puzzle;
  private spots: Spot[] = [];
  private at = 0;
  private typing = { text: "", time: 0 };
  private isPressed = false;

  constructor(
    private view: EditView,
    private readonly onEdit: (puzzle: Puzzle) => void,
    private readonly onSelect: (spot: Spot | undefined) => void,
  ) {
    const label =
      "Grid being set. Arrow keys move, Space uses the tool, Shift and an arrow key drags, Delete rubs out.";
    const attributes = { class: "gw-frame", role: "application", tabindex: "0", "aria-label": label };
    this.element = element("div", attributes, this.surface.svg, this.status);
    this.element.addEventListener("keydown", (event) => this.key(event) && event.preventDefault());
  }

  show(view: EditView): void {
    const isNewPlace = view.tool.label !== this.view.tool.label || view.puzzle.grid !== this.view.puzzle.grid;
    const isFirst = this.spots.length === 0;
    this.view = view;
    if (this.isPressed) return;
    this.draw(view.puzzle);
    if (isNewPlace || isFirst) this.select(Math.min(this.at, this.spots.length - 1));
  }

  /** Types one character at the cursor, and says whether it means anything there. */
  type(key: string, time: number): boolean {
    const { puzzle } = this.view;
    const { layer, site: at } = this.spots[this.at];
    if (layer === undefined) return false;
    const [site, ...doubles] = sitesEditedAt(puzzle, layer, at);
    const { text } = this.typing;
    const earlier = time - this.typing.time < KEYS_JOIN_MS || text.endsWith(",") || text.endsWith(JOIN_KEY) ? text : "";
    const result = typed(puzzle, layer.field, tokenAt(puzzle, layer.field, site), earlier, key);
    if (result === undefined) return false;
    this.typing = { text: result.text, time };
    this.commit(withTokens(puzzle, layer, doubles, NOTHING).withToken(layer, site, result.token));
    return true;
  }

  /** Uses the tool at the cursor, as a click would, or as a drag in a direction. */
  stroke(erases: boolean, way?: Direction): void {
    const { puzzle, tool } = this.view;
    const from = centreOf(this.spots[this.at].box);
    const path = [from, ...(way ? pointsBetween(from, moved(from, ...STEP[way])) : [])];
    this.typing.text = "";
    this.commit(tool.apply(puzzle, this.layout, { path, erases }));
  }

  /** The next key may come before the page has shown this edit. */
  private commit(puzzle: Puzzle): void {
    if (puzzle === this.view.puzzle) return;
    this.view = { ...this.view, puzzle };
    this.onEdit(puzzle);
    this.announce();
  }

  private key(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const way = ARROW_KEYS[key];
    const { types } = this.view.tool;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (way && shiftKey) this.stroke(false, way);
    if (way && !(shiftKey && types)) this.select(boxTowards(this.boxes(), this.at, way));
    if (way) return true;
    if (["Delete", "Backspace", NOTHING].includes(key)) this.stroke(true);
    else if (key.length === 1 && types) return this.type(key, event.timeStamp) || key === " ";
    else if (key === " " || key === "Enter") this.stroke(false);
    else return false;
    return true;
  }

  private boxes(): Spot["box"][] {
    return this.spots.map(({ box }) => box);
  }

  private begin(point: Point, event: PointerEvent): Press {
    const { layout } = this;
    const { tool } = this.view;
    const { grid } = this.view.puzzle;
    const stroke = { path: [point], erases: event.button === 2 || event.ctrlKey };
    const pressed = boxAt(this.boxes(), point);
    if (pressed >= 0) this.select(pressed);
    // The draft may change during a press, as when another tab saves, so the stroke is made on the latest.
    const stroked = (): Puzzle => {
      const { puzzle } = this.view;
      return puzzle.grid === grid ? tool.apply(puzzle, layout, stroke) : puzzle;
    };
    const finish = (result: Puzzle): void => {
      this.isPressed = false;
      this.commit(result);
      this.draw(result);
      if (this.at >= this.spots.length) this.select(this.spots.length - 1);
    };
    this.isPressed = true;
    return {
      move: (points) => {
        for (const to of points) stroke.path.push(...pointsBetween(stroke.path[stroke.path.length - 1], to));
        this.draw(stroked());
      },
      end: () => finish(stroked()),
      cancel: () => finish(this.view.puzzle),
    };
  }

  private select(index: number): void {
    this.at = index;
    this.typing.text = "";
    this.onSelect(this.spots[index]);
    this.announce();
    this.drawOverlay();
  }

  private announce(): void {
    const { puzzle } = this.view;
    const { layer, site } = this.spots[this.at];
    const token = layer ? tokenAt(puzzle, layer.field, sitesEditedAt(puzzle, layer, site)[0]) : NOTHING;
    const where = layer ? whereIs(puzzle.grid, layer, site) : `place ${site + 1}`;
    this.status.replaceChildren(`${token === NOTHING ? "blank" : token} ${where}`);
  }

  private draw(puzzle: Puzzle): void {
    const plain = { examples: false, roomForClues: true };
    // The bounds leave the key marks out, so that the grid stays put when they appear.
    const { bounds, layout } = sceneOf(puzzle, { ...plain, keyMarks: {} });
    const { shapes } = sceneOf(puzzle, { ...plain, ...this.view.options });
    this.layout = layout;
    this.drawn = puzzle;
    const spots = this.view.tool.spots(layout);
    // A grid of one cell has no edges, but the cursor must be somewhere.
    this.spots = spots.length > 0 ? spots : [{ site: 0, box: layout.grid }];
    this.surface.show({
      bounds: grown(bounds, keyStyleOf(puzzle).marks === "lines" ? ROOM_FOR_POINTERS : 0.2),
      shapes,
    });
    const isStale = this.view.options === undefined;
    this.element.classList.toggle("gw-stale", isStale);
    if (!isStale) for (const tier of ["fill", "mark"] as const) this.surface.draw(tier, markup(tierOf(shapes, tier)));
    this.drawOverlay();
  }

  private drawOverlay(): void {
    const { under, over } = this.view.overlay(this.layout, this.drawn);
    const outside = this.spots.filter(({ layer }) => layer && isSide(layer.place));
    const slots = outside.map(({ box }) => rect(grown(box, -0.06), { fill: "gray" }));
    const box = this.spots[this.at]?.box;
    const cursor = box ? [rect(grown(box, -0.06), { stroke: "trial", weight: 0.07 })] : [];
    this.surface.draw("under", `<g class="gw-slots">${markup(slots)}</g>${markup(under)}`);
    this.surface.draw("over", `${markup(over)}<g class="gw-cursor">${markup(cursor)}</g>`);
  }
}
