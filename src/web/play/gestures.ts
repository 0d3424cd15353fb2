import { boxAt, cellAt, contains, nearestCorner, pointsBetween } from "../../drawing/hits.js";
import type { Layout } from "../../drawing/layout.js";
import { centreOf, type Point } from "../../drawing/shape.js";
import { markLookOf } from "../../looks/look-of.js";
import type { Button, Press, Tracker } from "../../looks/mark-look.js";
import { type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { OFF } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { nextState, type State, setState, tappedLayer, tapSite } from "./cycles.js";
import type { Game } from "./game.js";
import { tickables } from "./ticks.js";

/** A press that strays less than this is still a tap. */
const SLIP = 0.3;
/** A drag has reached a corner, or a cell's middle, within this of it. The gaps between forgive a shaky hand. */
const REACH = 0.42;

/** One press of a pointer on a puzzle, from down to up. What it does goes by the looks of the genre's marks. */
export class Gesture {
  private readonly track: Tracker;
  private last: Point;
  private dragged = false;
  /** What the drag paints. The first site decides: one that already has the mark makes it rub out. */
  private ink: string | undefined;
  private readonly press: Press;

  constructor(
    private readonly game: Game,
    private readonly layout: Layout,
    private readonly start: Point,
    private readonly button: Button,
    /** Gets a drag that no mark takes. */
    private readonly sweep: Tracker = () => false,
  ) {
    this.last = start;
    this.press = {
      pen: game,
      start,
      button,
      tapped: tappedLayer(game),
      typed: game.entered("type").find(({ place }) => place === "cell"),
      siteAt: (layer, point) => boxAt(layout.marks[layer.name], point),
      paint: (layer, site, token) => this.paint(layer, site, token),
      advance: (layer, site) => this.advance(layer, site),
      tap: (layer, site) => tapSite(game, layer, site, button),
      byCells: (step) => this.byCells(step),
      byCorners: (step) => this.byCorners(step),
    };
    this.track = this.tracker();
    this.dragged = this.track(start);
  }

  move(to: Point): void {
    if (!this.dragged && this.last === this.start && Math.hypot(to.x - this.start.x, to.y - this.start.y) < SLIP)
      return;
    for (const point of pointsBetween(this.last, to)) this.dragged = this.track(point) || this.dragged;
    this.last = to;
  }

  end(): void {
    if (!this.dragged) this.tap();
  }

  private tracker(): Tracker {
    const { game, press, button } = this;
    for (const layer of game.byPrecedence()) {
      const tracker = markLookOf(layer).drag?.(press, layer);
      if (tracker !== undefined) return tracker;
    }
    const { tapped, typed } = press;
    if (tapped) return this.painting(tapped);
    if (typed && button === "other" && game.tokens(typed).includes(NOTHING)) return this.painting(typed);
    // The press itself has been dealt with, and must not select a cell again that it has just dropped.
    return (point) => point !== this.start && this.sweep(point);
  }

  private tap(): void {
    const { game, layout, press, start } = this;
    if (game.byPrecedence().some((layer) => markLookOf(layer).tap?.(press, layer))) return;
    const { tapped } = press;
    const site = tapped ? press.siteAt(tapped, start) : OFF;
    if (tapped && site !== OFF && !game.isGiven(tapped, site)) press.tap(tapped, site);
    else {
      const target = tickables(game, layout).find(({ box }) => contains(box, start));
      if (target) game.toggleTick(target.id);
    }
  }

  private paint(layer: MarkLayer, site: number, token: string): void {
    if (site === OFF || this.game.isGiven(layer, site)) return;
    this.ink ??= this.game.mark(layer, site) === token ? UNDECIDED : token;
    this.game.setMark(layer, site, this.ink === UNDECIDED ? UNDECIDED : token);
  }

  private advance(layer: MarkLayer, site: number): void {
    if (site === OFF || this.game.isGiven(layer, site)) return;
    // A finger that drags over a line rubs it out, and does not cross it.
    this.ink ??= nextState(this.game, layer, site, this.button === "other" ? "other" : "main").token;
    this.game.setMark(layer, site, this.ink);
  }

  private painting(layer: MarkLayer): Tracker {
    const { game, layout } = this;
    let last = OFF;
    let state: State | undefined;
    return (point) => {
      const boxes = layout.marks[layer.name];
      if (last !== OFF && contains(boxes[last], point)) return state !== undefined;
      last = boxAt(boxes, point);
      if (last !== OFF && !game.isGiven(layer, last)) {
        state ??= nextState(game, layer, last, this.button);
        setState(game, layer, last, state);
      }
      return state !== undefined;
    };
  }

  private byCells(step: (from: number, to: number) => void): Tracker {
    const { grid } = this.game.puzzle;
    let at = cellAt(grid, this.start);
    return (point) => {
      const cell = cellAt(grid, point);
      if (cell === at || cell === OFF) return false;
      const centre = centreOf(this.layout.cells[cell]);
      if (Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) > REACH) return false;
      if (at !== OFF) step(at, cell);
      at = cell;
      return true;
    };
  }

  private byCorners(step: (from: Point, to: Point) => void): Tracker {
    let at = nearestCorner(this.start);
    return (point) => {
      const corner = nearestCorner(point);
      if ((corner.x === at.x && corner.y === at.y) || Math.hypot(point.x - corner.x, point.y - corner.y) > REACH)
        return false;
      step(at, corner);
      at = corner;
      return true;
    };
  }
}
