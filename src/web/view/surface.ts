import type { Box, Drawn, Point, Shape } from "../../drawing/shape.js";
import type { Overlay } from "../../render/argument/painter.js";
import type { Palette } from "../../render/palette.js";
import type { Picture } from "../../render/scene.js";
import { SVG_UNITS, svgElements, viewBoxOf } from "../../render/svg.js";

const PAINTS = ["paper", "ink", "white", "black", "grid", "gray", "shade", "mark", "trial", "highlight", "error"];
/** The style sheet gives the colours, so a theme changes them with no redrawing. */
export const THEMED = Object.fromEntries(PAINTS.map((paint) => [paint, `var(--gw-${paint})`])) as Palette;

const MOST_ZOOM = 8;
const LAYERS = [
  "ground",
  "fill",
  "equal",
  "under",
  "hint-fill",
  "grid",
  "mark",
  "hint-mark",
  "clue",
  "hint-over",
  "over",
] as const;
export type LayerName = (typeof LAYERS)[number];

/** What is done with one press. After `cancel` it must be as if it had not happened. */
export interface Press {
  move(points: readonly Point[]): void;
  end(): void;
  cancel(): void;
}

export function markup(shapes: readonly Drawn[]): string {
  return shapes.length === 0 ? "" : svgElements(shapes, THEMED);
}

export function tierOf(shapes: readonly Shape[], tier: Shape["tier"]): Shape[] {
  return shapes.filter((shape) => shape.tier === tier);
}

/** A picture that can be pressed and zoomed. Two fingers zoom and pan, and never draw. */
export class Surface {
  readonly svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  private readonly layers = new Map<LayerName, { group: SVGGElement; html: string }>();
  private readonly pointers = new Map<number, Point>();
  private bounds: Box = { x: 0, y: 0, width: 1, height: 1 };
  private window = this.bounds;
  private press: Press | undefined;

  constructor(private readonly begin: (point: Point, event: PointerEvent) => Press | undefined) {
    const { svg } = this;
    svg.classList.add("gw-surface");
    for (const name of LAYERS) {
      const group = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "g"));
      group.setAttribute("aria-hidden", "true");
      group.classList.add(`gw-${name}`);
      this.layers.set(name, { group, html: "" });
    }
    svg.addEventListener("pointerdown", (event) => this.down(event));
    svg.addEventListener("pointermove", (event) => this.move(event));
    svg.addEventListener("pointerup", (event) => this.up(event, "end"));
    svg.addEventListener("pointercancel", (event) => this.up(event, "cancel"));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    svg.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  /** Shows what does not change as one plays. Marks go on the layers `fill` and `mark`. */
  show({ bounds, shapes }: Picture): void {
    if (JSON.stringify(bounds) !== JSON.stringify(this.bounds)) {
      this.bounds = bounds;
      this.look(bounds);
      this.svg.style.setProperty("--gw-columns", `${bounds.width}`);
      this.svg.style.setProperty("--gw-rows", `${bounds.height}`);
    }
    for (const tier of ["ground", "grid", "clue"] as const) this.draw(tier, markup(tierOf(shapes, tier)));
  }

  draw(name: LayerName, html: string): void {
    const layer = this.layers.get(name);
    if (layer === undefined || layer.html === html) return;
    layer.html = html;
    layer.group.innerHTML = html;
  }

  /** Shows the argument of a hint, or with undefined takes it off. */
  illustrate(overlay: Overlay | undefined): void {
    for (const part of ["fill", "mark", "over"] as const) this.draw(`hint-${part}`, overlay?.[part] ?? "");
  }

  private pointAt({ x, y }: Point): Point {
    const point = new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return { x: point.x / SVG_UNITS, y: point.y / SVG_UNITS };
  }

  private down(event: PointerEvent): void {
    this.svg.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.press?.cancel();
    this.press = this.pointers.size === 1 ? this.begin(this.pointAt(event), event) : undefined;
  }

  private move(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (before === undefined) return;
    const now = { x: event.clientX, y: event.clientY };
    this.pointers.set(event.pointerId, now);
    // The browser reports one move a frame, which would cut the corners of a quick drag.
    const passed = event.getCoalescedEvents?.() ?? [];
    this.press?.move([...passed, now].map((point) => this.pointAt(point)));
    const other = [...this.pointers.values()].find((point) => point !== now);
    if (other === undefined) return;
    const span = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    const middle = (point: Point): Point => this.pointAt({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
    this.zoom(span(now) / span(before), middle(before), middle(now));
  }

  private up(event: PointerEvent, how: "end" | "cancel"): void {
    this.pointers.delete(event.pointerId);
    this.press?.[how]();
    this.press = undefined;
  }

  /** With Ctrl the wheel zooms. While zoomed in, it pans. */
  private wheel(event: WheelEvent): void {
    const { x, y, deltaX, deltaY, ctrlKey } = event;
    if (!ctrlKey && this.window.width >= this.bounds.width) return;
    event.preventDefault();
    const point = this.pointAt(event);
    if (ctrlKey) this.zoom(Math.exp(-Math.max(-30, Math.min(30, deltaY)) / 100), point, point);
    else this.zoom(1, point, this.pointAt({ x: x - deltaX, y: y - deltaY }));
  }

  /** Magnifies by `factor`, and moves what is at `from` to where `to` is on the screen. */
  private zoom(factor: number, from: Point, to: Point): void {
    const { bounds, window } = this;
    const width = Math.max(bounds.width / MOST_ZOOM, Math.min(bounds.width, window.width / factor));
    const scale = width / window.width;
    const height = window.height * scale;
    const within = (value: number, least: number, room: number): number =>
      Math.max(least, Math.min(least + room, value));
    const x = within(from.x - (to.x - window.x) * scale, bounds.x, bounds.width - width);
    const y = within(from.y - (to.y - window.y) * scale, bounds.y, bounds.height - height);
    this.look({ x, y, width, height });
  }

  private look(window: Box): void {
    this.window = window;
    this.svg.setAttribute("viewBox", viewBoxOf({ bounds: window, shapes: [] }));
  }
}
