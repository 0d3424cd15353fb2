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
import { ALWAYS_JOINED, hasManyNumbers, JOIN_KEY } from "./digits.js";
import { erase, toggleMark, toggleNote } from "./entries.js";
import type { Game, NoteSpot } from "./game.js";
import { Selection } from "./selection.js";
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
  private readonly selection = new Selection();
  /** The digits just typed here, and the mark that they left. With `insists`, the next one joins them in any case. */
  private run: { digits: string; left: string; time: number; insists?: boolean; pencil?: NoteSpot } | undefined;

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

  /** Whether several cells can be selected, to be typed in at once. */
  get selectsMany(): boolean {
    return this.typed?.place === "cell";
  }

  get selected(): Box[] {
    return this.selection.all.map((index) => this.boxes[index]);
  }

  /** The cells that hold what is typed or given at the cursor, if there are others. */
  get equals(): Box[] {
    const { game, typed, site } = this;
    const token = typed && this.selectsMany && site !== OFF ? game.mark(typed, site) : UNDECIDED;
    if (!typed || !/[\p{L}\d]/u.test(token)) return [];
    const holders = range(this.sites).filter((each) => game.mark(typed, each) === token);
    return holders.length > 1 ? holders.map((each) => this.boxes[each]) : [];
  }

  private get at(): number {
    return this.selection.at;
  }

  private get targets(): number[] {
    return this.selection.all.filter((index) => index < this.sites);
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
      ...(["centre", "corner"] as const).flatMap((spot) => {
        const notes = layer && !token ? game.notes(layer, site, spot) : [];
        return notes.length > 0 ? `${spot} notes ${notes.join(" ")}` : [];
      }),
      ...(this.targets.length > 1 ? [`${this.targets.length} cells selected`] : []),
      ...(edges ? drawn.map((link) => `${markLookOf(edges).role} ${whereIs(puzzle.grid, edges, link)}`) : []),
    ].join(", ");
  }

  /** With `adds`, the selection stays, and a cell that is in it already leaves it. */
  select(point: Point, adds = false): void {
    const index = this.siteAt(point);
    if (index < 0) return;
    this.run = undefined;
    if (adds && this.selectsMany && this.site !== OFF) this.selection.toggle(index);
    else this.selection.goTo(index);
  }

  /** Adds the cell that a drag has come to, and says whether that is another than before. */
  sweep(point: Point): boolean {
    const index = this.siteAt(point);
    const isNew = this.selectsMany && index >= 0 && index !== this.at;
    if (isNew) this.extendTo(index);
    return isNew;
  }

  /** Keeps only the cell at the cursor selected, and says whether there were more. */
  collapse(): boolean {
    const hadMore = this.targets.length > 1;
    this.selection.goTo(this.at);
    return hadMore;
  }

  step(direction: Direction): void {
    this.goTo(boxTowards(this.boxes, this.at, direction));
  }

  /** Like a drag: draws a line or an arrow as it moves, puts a border on that side, selects more, or spreads the mark. */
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
    const next = boxTowards(this.boxes, this.at, direction);
    if (this.selectsMany && site !== OFF) {
      if (next < this.sites) this.extendTo(next);
      return;
    }
    this.goTo(next);
    if (layer === undefined || site === OFF || this.site === OFF || this.site === site) return;
    setState(game, layer, this.site, { layer, token: game.mark(layer, site) });
  }

  press(): void {
    const { game, layer, site, tick } = this;
    if (tick) game.toggleTick(tick.id);
    else if (this.typed) this.enter(NOTHING);
    else if (layer) tapSite(game, layer, site, "only");
  }

  erase(pencil?: NoteSpot): void {
    if (this.layer) erase(this.game, this.layer, this.targets, pencil);
    this.run = undefined;
  }

  /** Writes a token, or with `pencil` notes it, and says whether the site can hold it. Writing it again rubs it out. */
  enter(typed: string, { pencil, now = 0 }: { pencil?: NoteSpot; now?: number } = {}): boolean {
    const { game, layer, site } = this;
    if (layer === undefined || site === OFF) return false;
    if (typed === JOIN_KEY && layer.open) {
      const held = game.mark(layer, site);
      this.run = { digits: held, left: held, time: now, insists: true };
      return true;
    }
    const joins = !pencil || hasManyNumbers(game.tokens(layer));
    const before = joins && this.run?.pencil === pencil ? this.run : undefined;
    const joined = before && this.joined(layer, typed, now);
    const token = joined ?? this.tokenOf(layer, typed);
    if (token === undefined) return false;
    // The digits before were only the beginning of this note.
    if (pencil && before && joined) toggleNote(game, layer, this.targets, before.digits, pencil);
    if (pencil) toggleNote(game, layer, this.targets, token, pencil);
    else toggleMark(game, layer, this.targets, token);
    this.run = joins ? { digits: token, left: game.mark(layer, site), time: now, pencil } : undefined;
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

  private siteAt(point: Point): number {
    return boxAt(this.boxes.slice(0, this.sites), point);
  }

  private extendTo(index: number): void {
    this.selection.extendTo(index);
    this.run = undefined;
  }

  private goTo(index: number): void {
    this.selection.goTo(index);
    this.run = undefined;
  }
}
