import { layerWithRole, markLookOf } from "../../looks/look-of.js";
import type { MarkLook, MarkRole } from "../../looks/mark-look.js";
import { Board, type MarkLayer, type Marks, UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type SpotNote, takesNotes } from "../../render/argument/standing.js";
import { History, type SavedHistory } from "./history.js";

export function markSlot(layer: MarkLayer, site: number): string {
  return `mark ${layer.name} ${site}`;
}

/** Centre notes are all that a site can hold, and hints read them. Corner notes say where a number may go, for the player alone. */
export type NoteSpot = "centre" | "corner";

const NOTE_SLOTS = { centre: "notes", corner: "corner" };

/** What a player has put on a puzzle: marks, pencil notes, and ticks on clues. It knows nothing of the page. */
export class Game {
  readonly history: History;
  private readonly start: Board;
  private readonly tokensByLayer = new Map<MarkLayer, readonly string[]>();

  constructor(
    readonly puzzle: Puzzle,
    saved?: SavedHistory,
  ) {
    this.history = new History(saved);
    this.start = Board.start(puzzle);
  }

  /** The first mark layer with one of these roles. */
  layer(...roles: MarkRole[]): MarkLayer | undefined {
    return layerWithRole(this.puzzle.genre, ...roles);
  }

  /** The mark layers that are entered in one way. */
  entered(way: MarkLook["entry"]): MarkLayer[] {
    return this.puzzle.genre.answer.layers.filter((layer) => (markLookOf(layer).entry ?? "tap") === way);
  }

  /** The layers in the order in which they are offered a press: borders and lines first. */
  byPrecedence(): MarkLayer[] {
    const first = [this.layer("border") ?? [], this.layer("line") ?? []].flat();
    return [...new Set([...first, ...this.puzzle.genre.answer.layers])];
  }

  /** The marks that the player has to choose from. */
  tokens(layer: MarkLayer): readonly string[] {
    if (!this.tokensByLayer.has(layer)) {
      const isFilledIn = (token: string, site: number): boolean =>
        token !== UNDECIDED || (layer.isNeverEmpty?.(this.puzzle, site) ?? false);
      const hasNoGaps = layer.isNeverEmpty !== undefined && this.start.tokens(layer).every(isFilledIn);
      const tokens = layer.tokens(this.puzzle).filter((token) => token !== NOTHING || !hasNoGaps);
      this.tokensByLayer.set(layer, tokens);
    }
    return this.tokensByLayer.get(layer) ?? [];
  }

  isGiven(layer: MarkLayer, site: number): boolean {
    return this.start.tokens(layer)[site] !== UNDECIDED;
  }

  mark(layer: MarkLayer, site: number): string {
    return this.start.tokens(layer)[site] || this.history.get(markSlot(layer, site));
  }

  setMark(layer: MarkLayer, site: number, token: string): void {
    if (!this.isGiven(layer, site)) this.history.set(markSlot(layer, site), token);
  }

  notes(layer: MarkLayer, site: number, spot: NoteSpot = "centre"): string[] {
    return this.history.get(`${NOTE_SLOTS[spot]} ${layer.name} ${site}`).split(" ").filter(Boolean);
  }

  setNotes(layer: MarkLayer, site: number, tokens: readonly string[], spot: NoteSpot = "centre"): void {
    const sorted = [...tokens].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    if (!this.isGiven(layer, site)) this.history.set(`${NOTE_SLOTS[spot]} ${layer.name} ${site}`, sorted.join(" "));
  }

  /** The notes that no mark has made needless. */
  openNotes(spot: NoteSpot = "centre"): SpotNote[] {
    return this.history.filled().flatMap(([slot]) => {
      const place = slot.startsWith(NOTE_SLOTS[spot]) ? this.placeOf(slot) : undefined;
      if (place === undefined) return [];
      const { layer, site } = place;
      return takesNotes(layer, this.mark(layer, site))
        ? { layer: layer.name, site, tokens: this.notes(layer, site, spot) }
        : [];
    });
  }

  /** Where a slot of the history lies. A tick has no such place, nor has a slot of a damaged save. */
  placeOf(slot: string): { layer: MarkLayer; site: number } | undefined {
    const [sort, name, site] = slot.split(" ");
    const layer = this.puzzle.genre.answer.layers.find((each) => each.name === name);
    const isOnGrid = sort !== "tick" && layer !== undefined && this.start.tokens(layer)[Number(site)] !== undefined;
    return isOnGrid ? { layer, site: Number(site) } : undefined;
  }

  isTicked(id: string): boolean {
    return this.history.get(`tick ${id}`) !== "";
  }

  toggleTick(id: string): void {
    this.history.set(`tick ${id}`, this.isTicked(id) ? "" : "x");
  }

  /** Wipes the page, as one move that can be undone. */
  clear(): void {
    for (const [slot] of this.history.filled()) this.history.set(slot, "");
  }

  /** The marks so far, givens included. */
  marks(): Marks {
    const marks = Object.fromEntries(Object.entries(this.start.marks).map(([name, tokens]) => [name, [...tokens]]));
    for (const [slot, token] of this.history.filled()) {
      const [sort, name, site] = slot.split(" ");
      if (sort === "mark" && Object.hasOwn(marks, name) && marks[name][Number(site)] === UNDECIDED)
        marks[name][Number(site)] = token;
    }
    return marks;
  }
}
