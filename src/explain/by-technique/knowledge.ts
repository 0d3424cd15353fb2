import type { MarkLayer } from "../../puzzle/board.js";
import type { Grid } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { Memo } from "../../puzzle/memo.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Fact, holding, lacking } from "../../techniques/fact.js";
import type { Position } from "../../techniques/position.js";
import { LayerState, NEVER } from "./layer-state.js";
import type { Use } from "./option.js";
import { Readings } from "./readings.js";

/** A known fact, and what gave it. Without a source it is a given, a player's mark or part of a step already told. */
export interface Entry {
  readonly fact: Fact;
  readonly moment: number;
  /** `obvious` is never cited: the blank under a clue, or that a cell of a full grid is not empty. */
  readonly source?: Use | "obvious";
}

/** What is known of a puzzle, in the order in which it became known. A moment is a number of facts. */
export class Knowledge implements Position {
  readonly grid: Grid;
  readonly layers: LayerState[] = [];
  readonly entries: Entry[] = [];
  /** It grows with every change. */
  version = 0;
  readonly readings: Readings;
  /** For `oncePer`. */
  readonly memo = new Memo<Knowledge>(this);
  /** How often a site has been read, which tells the work done in a way that is the same on every machine. */
  reads = 0;
  /** What became known at this moment or later is hidden. */
  private horizon = NEVER;
  /** What became known before this moment is never retracted, so nobody need be woken for it. */
  private floor = 0;
  private readonly computed = new Map<object, unknown>();
  private computedAt = 0;

  constructor(readonly puzzle: Puzzle) {
    this.grid = puzzle.grid;
    for (const layer of puzzle.genre.answer.layers) this.layers.push(new LayerState(puzzle, layer, this.siteCount));
    this.readings = new Readings(this.siteCount, Math.max(64, 4 * (this.grid.width + this.grid.height)));
  }

  get moment(): number {
    return this.entries.length;
  }

  private get siteCount(): number {
    return this.layers.reduce((sum, { sites }) => sum + sites, 0);
  }

  /** By name, since a variant may have spread the layer that a rule was made with. */
  stateOf(layer: MarkLayer): LayerState {
    const { layers } = this;
    for (let at = 0; at < layers.length; at++) if (layers[at].layer === layer) return layers[at];
    return this.stateNamed(layer.name);
  }

  token(layer: MarkLayer, site: number): string {
    const state = this.stateOf(layer);
    const at = this.read(state, site);
    if (state.markedAt[at] < this.horizon) return state.marks[at];
    if (state.provisional === undefined) return "";
    const left = this.candidates(layer, site);
    return left.length === 1 && left[0] === state.provisional ? left[0] : "";
  }

  can(layer: MarkLayer, site: number, token: string): boolean {
    const state = this.stateOf(layer);
    const at = this.read(state, site);
    return state.markedAt[at] < this.horizon ? state.marks[at] === token : state.lostAt(at, token) >= this.horizon;
  }

  candidates(layer: MarkLayer, site: number): readonly string[] {
    const state = this.stateOf(layer);
    const at = this.read(state, site);
    const { horizon } = this;
    const isNow = horizon >= this.entries.length;
    const kept = isNow ? state.candidates[at] : undefined;
    if (kept !== undefined) return kept;
    const left = state.candidatesBefore(at, horizon);
    if (isNow && at >= 0) state.candidates[at] = left;
    return left;
  }

  known(layer: MarkLayer, sites: readonly number[]): Fact[] {
    const state = this.stateOf(layer);
    return sites.flatMap((site) => {
      const at = this.read(state, site);
      if (state.markedAt[at] < this.horizon && state.marks[at] !== layer.provisional)
        return holding(layer, site, state.marks[at]);
      return state.tokens.filter((token) => !this.can(layer, site, token)).map((token) => lacking(layer, site, token));
    });
  }

  once<T>(key: object, compute: (position: Position) => T): T {
    const { computed } = this;
    this.readings.isRecording = false;
    const moment = Math.min(this.horizon, this.moment);
    if (this.computedAt !== moment) computed.clear();
    this.computedAt = moment;
    if (!computed.has(key)) computed.set(key, compute(this));
    return computed.get(key) as T;
  }

  isKnown({ layer, site, token, holds }: Fact): boolean {
    if (!holds) return !this.can(layer, site, token);
    return token === layer.provisional ? !this.can(layer, site, NOTHING) : this.token(layer, site) === token;
  }

  isRuledOut(fact: Fact): boolean {
    const { layer, site, token, holds } = fact;
    if (!holds) return this.token(layer, site) === token;
    if (token !== layer.provisional) return !this.can(layer, site, token);
    return this.candidates(layer, site).every((left) => left === NOTHING);
  }

  /** No note rules out a provisional mark alone, nor a token that an open layer does not list. */
  canBeWritten({ layer, site, token, holds }: Fact): boolean {
    return holds || (token !== layer.provisional && this.stateOf(layer).slotOf(site, token) >= 0);
  }

  /** Whether a solver writes it in the grid, as against a pencil note. */
  isMajor({ layer, token, holds }: Fact): boolean {
    return holds && !this.stateOf(layer).isMinor(token);
  }

  /** The one form in which a fact is stored. */
  usualForm(fact: Fact): Fact {
    const { token, holds } = fact;
    const state = this.stateOf(fact.layer);
    const { layer, tokens } = state;
    const site = state.standIn(fact.site);
    const isInPlace = layer === fact.layer && site === fact.site;
    if (holds) return isInPlace ? fact : holding(layer, site, token);
    if (state.isBinary && tokens.includes(token)) return holding(layer, site, tokens[1 - tokens.indexOf(token)]);
    if (token === NOTHING && layer.provisional !== undefined) return holding(layer, site, layer.provisional);
    return isInPlace ? fact : lacking(layer, site, token);
  }

  /** Adds a fact in its usual form, unless it is known or ruled out. */
  add(fact: Fact, source?: Entry["source"]): void {
    if (this.isKnown(fact) || this.isRuledOut(fact)) return;
    this.stamp(fact, this.moment);
    this.entries.push({ fact, moment: this.moment, source });
  }

  /** Promises that nothing known by now will be retracted. */
  keepAll(): void {
    this.floor = this.moment;
  }

  retractTo(moment: number): void {
    if (moment < this.floor) throw new Error("Facts that were to be kept cannot be retracted.");
    for (const { fact } of this.entries.splice(moment)) this.stamp(fact, NEVER);
  }

  /** Looks at the position as it was. */
  asAt<T>(moment: number, look: () => T): T {
    const { horizon } = this;
    this.horizon = moment;
    try {
      return look();
    } finally {
      this.horizon = horizon;
    }
  }

  /**
   * The entries that show a fact to be known. A mark is cited rather than a note at its site, unless the mark came at
   * `supposedAt` or later and the note before.
   */
  entriesOf(fact: Fact, supposedAt = NEVER): Entry[] {
    const { layer, site, token, holds } = this.usualForm(fact);
    const state = this.stateOf(layer);
    const isNote = !holds || token === layer.provisional;
    const noted = isNote ? state.lostAt(site, holds ? NOTHING : token) : NEVER;
    const marked = state.markedAt[site];
    if (noted < 0) return [];
    const isNoteOlder = noted < supposedAt && marked >= supposedAt;
    if (noted < this.horizon && (marked >= this.horizon || isNoteOlder)) return [this.entries[noted]];
    if (marked < this.horizon) return [this.entries[marked]];
    return holds ? this.known(layer, [site]).flatMap((note) => this.entriesOf(note, supposedAt)) : [];
  }

  private stateNamed(name: string): LayerState {
    const state = this.layers.find(({ layer }) => layer.name === name);
    if (state === undefined) throw new Error(`The layer "${name}" is not part of the genre's answer.`);
    return state;
  }

  private read(state: LayerState, site: number): number {
    const at = state.standIn(site);
    this.reads++;
    if (this.readings.isRecording && at >= 0 && at < state.sites && state.markedAt[at] >= this.floor)
      this.readings.note(state.first + at);
    return at;
  }

  private stamp({ layer, site, token, holds }: Fact, moment: number): void {
    const state = this.stateOf(layer);
    if (holds && token !== layer.provisional) {
      state.markedAt[site] = moment;
      state.marks[site] = token;
    } else state.goneAt[state.slotOf(site, holds ? NOTHING : token)] = moment;
    state.candidates[site] = undefined;
    this.version++;
    this.computedAt = -1;
    this.readings.change(state.first + site);
  }
}
