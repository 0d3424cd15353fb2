import {
  boxAt,
  cellAt,
  contains,
  edgeAlong,
  headingOf,
  nearestCorner,
  nearestEdge,
  offLine,
  pointsBetween,
} from "../../drawing/hits.js";
import { centreOf, type Point } from "../../drawing/shape.js";
import { MARKED, type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { COMPASS, OFF, ORTHOGONAL } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Layout } from "../../render/layout.js";
import { type Button, nextState, setState, tappedLayer, tapSite } from "./cycles.js";
import type { Game } from "./game.js";
import { tickables } from "./ticks.js";

/** Within this of a grid line, a press is on the line and not in the cell. */
const ON_LINE = 0.22;
/** Where cells take marks too, a click or a tap must be this near, or much of a cell would count as its edges. */
const ON_LINE_AMONG_CELLS = { main: 0.09, only: 0.13 };
/** There a finger must also be this near to the middle of the edge. */
const AT_MIDDLE = 0.24;
/** A press that strays less than this is still a tap. */
const SLIP = 0.3;
/** A drag has reached a corner, or a cell's middle, within this of it. The gaps between forgive a shaky hand. */
const REACH = 0.42;

/** Gets each point that a drag passes, and says whether the press has become a drag. */
type Tracker = (point: Point) => boolean;

/** One press of a pointer on a puzzle, from down to up. What it does goes by the looks of the genre's marks. */
export class Gesture {
  private readonly track: Tracker;
  private last: Point;
  private dragged = false;
  /** What the drag paints. The first site decides: one that already has the mark makes it rub out. */
  private ink: string | undefined;

  constructor(
    private readonly game: Game,
    private readonly layout: Layout,
    private readonly start: Point,
    private readonly button: Button,
  ) {
    this.last = start;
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
    const { game, start, button } = this;
    const [line, border, ray, arrow, diagonal] = (["line", "border", "ray", "arrow", "diagonal"] as const).map((kind) =>
      game.layer(kind),
    );
    const tapped = tappedLayer(game);
    const typed = game.layer("number", "letter");
    const token = button === "other" ? NOTHING : MARKED;
    const { grid } = game.puzzle;
    if (border && offLine(start) < ON_LINE)
      return this.byCorners((from, to) => this.paint(border, edgeAlong(grid, from, to), token));
    if (border) return this.byCells((from, to) => this.join(border, typed, from, to));
    if (line && (button !== "other" || !tapped))
      return this.byCells((from, to) => this.paint(line, grid.edgeBetween(from, to), token));
    if (line && offLine(start) < ON_LINE) return () => false;
    if (ray)
      return this.byCells((from, to) =>
        this.paint(
          ray,
          to,
          ORTHOGONAL.find((way) => grid.step(from, way) === to),
        ),
      );
    if (arrow) return this.aiming(arrow);
    if (diagonal && button !== "other") return this.byCorners((from, to) => this.slant(diagonal, from, to));
    if (tapped) return this.painting(tapped);
    return typed && button === "other" && game.tokens(typed).includes(NOTHING) ? this.painting(typed) : () => false;
  }

  private tap(): void {
    const { game, layout, start, button } = this;
    const edges = game.layer("line", "border");
    const layer = tappedLayer(game);
    const edge = edges && this.isOnEdge() ? nearestEdge(game.puzzle.grid, start) : OFF;
    const site = layer ? boxAt(layout.marks[layer.name], start) : OFF;
    if (edges && edge !== OFF) game.setMark(edges, edge, nextState(game, edges, edge, button));
    else if (layer && site !== OFF && !game.isGiven(layer, site)) tapSite(game, layer, site, button);
    else {
      const target = tickables(game, layout).find(({ box }) => contains(box, start));
      if (target) game.toggleTick(target.id);
    }
  }

  /** Whether a tap means an edge. Where cells are typed in, a finger always means the cell, and drags its borders. */
  private isOnEdge(): boolean {
    const { game, start, button } = this;
    const [isTapped, isTyped] = [tappedLayer(game) !== undefined, game.layer("number", "letter") !== undefined];
    if (button === "other" || !(isTapped || isTyped)) return offLine(start) < ON_LINE;
    if (offLine(start) >= ON_LINE_AMONG_CELLS[button]) return false;
    if (button === "main") return !isTapped;
    return isTapped && offLine({ x: start.x + 0.5, y: start.y + 0.5 }) < AT_MIDDLE;
  }

  private paint(layer: MarkLayer, site: number, token: string | undefined): void {
    if (site === OFF || token === undefined || this.game.isGiven(layer, site)) return;
    this.ink ??= this.game.mark(layer, site) === token ? UNDECIDED : token;
    this.game.setMark(layer, site, this.ink === UNDECIDED ? UNDECIDED : token);
  }

  /** A drag from a cell with contents spreads them; any other says that its cells belong together. */
  private join(border: MarkLayer, contents: MarkLayer | undefined, from: number, to: number): void {
    const { game } = this;
    const spread = contents && this.button !== "other" && game.mark(contents, cellAt(game.puzzle.grid, this.start));
    if (contents && spread && spread !== NOTHING) this.paint(contents, to, spread);
    else this.paint(border, game.puzzle.grid.edgeBetween(from, to), NOTHING);
  }

  private slant(layer: MarkLayer, from: Point, to: Point): void {
    const turn = (to.x - from.x) * (to.y - from.y);
    const cell = this.game.puzzle.grid.at(Math.min(from.x, to.x), Math.min(from.y, to.y));
    if (Math.abs(turn) === 1) this.paint(layer, cell, turn > 0 ? "N" : "Z");
  }

  private painting(layer: MarkLayer): Tracker {
    const { game, layout } = this;
    let last = OFF;
    return (point) => {
      const boxes = layout.marks[layer.name];
      if (last !== OFF && contains(boxes[last], point)) return this.ink !== undefined;
      last = boxAt(boxes, point);
      if (last !== OFF && !game.isGiven(layer, last)) {
        this.ink ??= nextState(game, layer, last, this.button);
        setState(game, layer, last, this.ink);
      }
      return this.ink !== undefined;
    };
  }

  private aiming(layer: MarkLayer): Tracker {
    const { game, layout, start } = this;
    const site = boxAt(layout.marks[layer.name], start);
    return (point) => {
      if (site === OFF || Math.hypot(point.x - start.x, point.y - start.y) < REACH) return false;
      game.setMark(layer, site, headingOf(start, point, COMPASS));
      return true;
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
