import { type MarkLayer, markSiteCount, UNDECIDED } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, TRUE } from "../sat/literal.js";

/** The variables of one mark layer. They are consecutive: one a slot for two tokens, else one a slot and token. */
export class MarkVariables {
  readonly tokens: readonly string[];
  readonly sites: number;
  /** Each site is a slot, unless the layer has stretches, whose sites share one. */
  readonly slots: number;
  readonly isBinary: boolean;
  /** The literal after the last. */
  readonly end: Lit;
  /** The numbers of an open layer that were worked out, by site. */
  readonly settled = new Map<number, string>();
  private readonly slotOf: Int32Array | undefined;
  /** From a slot's literal for a token to the next slot's, and to its own for the next token. */
  private readonly slotStride: number;
  private readonly tokenStride: number;
  /** That the first slot holds the first token. */
  private readonly origin: Lit;
  private markedLits: Lit[] | undefined;

  constructor(
    puzzle: Puzzle,
    layer: MarkLayer,
    readonly first: Lit,
  ) {
    this.tokens = layer.tokens(puzzle);
    this.slots = this.sites = markSiteCount(puzzle, layer);
    if (layer.stretches !== undefined) {
      const slotOf = new Int32Array(this.sites).fill(-1);
      let slots = 0;
      for (const { sites } of layer.stretches(puzzle)) {
        for (let i = 0; i < sites.length; i++) slotOf[sites[i]] = slots;
        slots++;
      }
      for (let site = 0; site < slotOf.length; site++) if (slotOf[site] < 0) slotOf[site] = slots++;
      this.slotOf = slotOf;
      this.slots = slots;
    }
    this.isBinary = this.tokens.length === 2 && !layer.open;
    this.slotStride = this.isBinary ? 2 : 2 * this.tokens.length;
    this.tokenStride = this.isBinary ? -1 : 2;
    this.origin = this.isBinary ? first + 1 : first;
    this.end = first + this.slots * this.slotStride;
  }

  /** That a site holds the token of this index. */
  lit(site: number, index: number): Lit {
    const slot = this.slotOf === undefined ? site : this.slotOf[site];
    return this.origin + slot * this.slotStride + index * this.tokenStride;
  }

  holding(sites: readonly number[], index: number): Lit[] {
    const lits: Lit[] = [];
    for (let at = 0; at < sites.length; at++) lits.push(this.lit(sites[at], index));
    return lits;
  }

  choices(site: number): Lit[] {
    const { tokens, tokenStride } = this;
    const lits: Lit[] = [];
    for (let index = 0, lit = this.lit(site, 0); index < tokens.length; index++, lit += tokenStride) lits.push(lit);
    return lits;
  }

  marked(): readonly Lit[] {
    if (this.markedLits !== undefined) return this.markedLits;
    const { sites } = this;
    const empty = this.tokens.indexOf(NOTHING);
    const lits: Lit[] = [];
    for (let site = 0; site < sites; site++) lits.push(empty < 0 ? TRUE : this.lit(site, empty) ^ 1);
    this.markedLits = lits;
    return lits;
  }

  /** For each site, the first token whose literal is true by `values`. */
  held(values: Int8Array): string[] {
    const { tokens, sites, slotOf, origin, slotStride, tokenStride } = this;
    const count = tokens.length;
    const held: string[] = [];
    for (let site = 0; site < sites; site++) {
      let lit = origin + (slotOf === undefined ? site : slotOf[site]) * slotStride;
      let index = 0;
      for (; index < count && values[lit] <= 0; index++) lit += tokenStride;
      held.push(index < count ? tokens[index] : (this.settled.get(site) ?? UNDECIDED));
    }
    return held;
  }
}
