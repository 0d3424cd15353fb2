import { boxAt, boxTowards } from "../../drawing/hits.js";
import type { Layout } from "../../drawing/layout.js";
import type { Box, Point } from "../../drawing/shape.js";
import { markLookOf } from "../../looks/look-of.js";
import { type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { type Direction, OFF, range } from "../../puzzle/grid.js";
import { capitals, NOTHING } from "../../puzzle/kinds.js";
import { latticeOf } from "../../puzzle/lattice.js";
import { whereIs } from "../../puzzle/place.js";
import { setState, tappedLayer, tapSite } from "./cycles.js";
import { ALWAYS_JOINED, JOIN_KEY } from "./digits.js";
import type { Game } from "./game.js";
import { type Tickable, tickables } from "./ticks.js";

/** A second digit joins the first if it follows this soon. */
const DIGITS_JOIN_MS = 1200;
/** A total is more often long than put right. */
const DIGITS_OF_TOTAL_JOIN_MS = 3000;
const LONGEST_TOTAL = 9;

/** The selected spot, and all that keys and the on-screen pad do there. */
export class Cursor {
  /** The layer that is typed in, if the genre has one. */
  readonly typed: MarkLayer | undefined;
  private readonly layer: MarkLayer | undefined;
  /** What it moves over where nothing is typed or tapped. */
  private readonly nodes: "cell" | "corner";
  private readonly ticks: readonly Tickable[];
  /** The sites come first, then whatever else can be crossed off. */
  private readonly boxes: readonly Box[];
  private readonly sites: number;
  private at = 0;
  /** The digits just typed here, and the mark that they left. With `insists`, the next one joins them in any case. */
  private run: { digits: string; left: string; time: number; insists?: boolean } | undefined;

  constructor(
    private readonly game: Game,
    layout: Layout,
  ) {
    this.typed = game.entered("type")[0];
    this.layer = this.typed ?? tappedLayer(game);
    this.nodes = !this.layer && game.layer("line")?.place === "grid-line" ? "corner" : "cell";
    this.ticks = tickables(game, layout);
    const sites = this.layer ? layout.marks[this.layer.name] : this.nodes === "cell" ? layout.cells : layout.corners;
    this.sites = sites.length;
    this.boxes = [...sites, ...this.ticks.map(({ box }) => box).filter((box) => !sites.includes(box))];
  }

  get box(): Box {
    return this.boxes[this.at];
  }

  private get site(): number {
    return this.at < this.sites ? this.at : OFF;
  }

  private get tick(): Tickable | undefined {
    return this.ticks.find(({ box }) => box === this.box);
  }

  /** For a screen reader. */
  describe(): string {
    const { game, layer, site, tick } = this;
    if (tick) return `${tick.label}${game.isTicked(tick.id) ? ", crossed off" : ""}`;
    const { puzzle } = game;
    const place = whereIs(puzzle.grid, layer ?? { place: this.nodes }, site);
    const clues = puzzle.clues(puzzle.genre.clues).filter((clue) => clue.layer.field === "grid" && clue.site === site);
    const token = layer && game.mark(layer, site);
    const edges = game.layer("line", "border");
    const lattice = latticeOf(puzzle.grid, this.nodes);
    const links = lattice.links === edges?.place ? lattice.graph.edgesAt[site] : puzzle.grid.gridLinesRound(site);
    const drawn = edges ? links.filter((link) => ![UNDECIDED, NOTHING].includes(game.mark(edges, link))) : [];
    return [
      place,
      ...((layer?.place ?? this.nodes) !== "cell" ? [] : clues.map((clue) => `clue ${clue.token}`)),
      token ? layer?.describe(token) : "blank",
      ...(edges ? drawn.map((link) => `${markLookOf(edges).role} ${whereIs(puzzle.grid, edges, link)}`) : []),
    ].join(", ");
  }

  select(point: Point): void {
    const index = boxAt(this.boxes.slice(0, this.sites), point);
    if (index >= 0) this.goTo(index);
  }

  step(direction: Direction): void {
    this.goTo(boxTowards(this.boxes, this.at, direction));
  }

  /** Like a drag: draws a line or an arrow as it moves, puts a border on that side, or spreads the mark. */
  draw(direction: Direction, crosses = false): void {
    const { game, layer, site } = this;
    const dragged = game.byPrecedence().find((each) => markLookOf(each).dragByKey);
    if (dragged && site !== OFF) {
      const advance = (of: MarkLayer, at: number): void => tapSite(game, of, at, crosses ? "other" : "main");
      const steps = markLookOf(dragged).dragByKey?.(
        { pen: game, place: this.nodes, site, direction, crosses, advance },
        dragged,
      );
      for (const _ of range(steps ?? 0)) this.step(direction);
      return;
    }
    this.step(direction);
    if (layer === undefined || site === OFF || this.site === OFF || this.site === site) return;
    setState(game, layer, this.site, { layer, token: game.mark(layer, site) });
  }

  press(): void {
    const { game, layer, site, tick } = this;
    if (tick) game.toggleTick(tick.id);
    else if (this.typed) this.enter(NOTHING);
    else if (layer) tapSite(game, layer, site, "only");
  }

  erase(): void {
    const { game, layer, site } = this;
    if (layer === undefined || site === OFF) return;
    if (game.mark(layer, site) === UNDECIDED) game.setNotes(layer, site, []);
    setState(game, layer, site, { layer, token: UNDECIDED });
    this.run = undefined;
  }

  /** Writes a token, or with `pencil` notes it, and says whether the site can hold it. Writing it again rubs it out. */
  enter(typed: string, { pencil = false, now = 0 } = {}): boolean {
    const { game, layer, site } = this;
    if (layer === undefined || site === OFF) return false;
    if (typed === JOIN_KEY && layer.open) {
      const held = game.mark(layer, site);
      this.run = { digits: held, left: held, time: now, insists: true };
      return true;
    }
    const joined = pencil ? undefined : this.joined(layer, typed, now);
    const token = joined ?? this.tokenOf(layer, typed);
    if (token === undefined) return false;
    if (pencil) {
      const notes = game.notes(layer, site);
      game.setNotes(layer, site, notes.includes(token) ? notes.filter((note) => note !== token) : [...notes, token]);
    } else this.toggle(layer, site, token);
    this.run = pencil ? undefined : { digits: token, left: game.mark(layer, site), time: now };
    return true;
  }

  hasJustTyped(now: number): boolean {
    return this.run !== undefined && now - this.run.time < DIGITS_JOIN_MS;
  }

  /** The number that a digit makes with those just typed, unless it is far more likely to put them right. */
  private joined(layer: MarkLayer, typed: string, now: number): string | undefined {
    const { run } = this;
    if (run?.left !== this.game.mark(layer, this.site) || !/^\d+$/.test(run.digits + typed)) return undefined;
    const token = this.tokenOf(layer, run.digits + typed);
    if (run.insists) return token;
    if (layer.place === "whole") return now - run.time < DIGITS_OF_TOTAL_JOIN_MS ? token : undefined;
    const { puzzle } = this.game;
    const printed = puzzle.clues(puzzle.genre.clues).map(({ value }) => Number(value) || 0);
    const isLikely = !layer.open || Number(token) <= Math.max(ALWAYS_JOINED, ...printed);
    return isLikely && now - run.time < DIGITS_JOIN_MS ? token : undefined;
  }

  private tokenOf(layer: MarkLayer, text: string): string | undefined {
    const listed = this.game.tokens(layer).find((token) => capitals(token) === capitals(text));
    if (listed !== undefined || !layer.open || !/^\d+$/.test(text)) return listed;
    const fits =
      layer.place === "whole"
        ? text.length <= LONGEST_TOTAL
        : Number(text) > 0 && Number(text) <= this.game.puzzle.grid.size;
    return fits ? String(Number(text)) : undefined;
  }

  private toggle(layer: MarkLayer, site: number, token: string): void {
    this.game.setMark(layer, site, this.game.mark(layer, site) === token ? UNDECIDED : token);
  }

  private goTo(index: number): void {
    this.at = index;
    this.run = undefined;
  }
}
