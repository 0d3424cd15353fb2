import { type MarkLayer, markSiteCount } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Stretch, stretchesBySite } from "../../puzzle/stretches.js";
import { isMinor } from "../facts.js";

/** Later than every moment. */
export const NEVER = 2 ** 30 - 1;
const ASCII = 128;

/** When each site of one layer got its mark and lost each of its candidates. */
export class LayerState {
  readonly tokens: readonly string[];
  readonly sites: number;
  /** With two tokens, to lack one is to hold the other. */
  readonly isBinary: boolean;
  readonly provisional: string | undefined;
  readonly marks: string[];
  readonly markedAt: Int32Array;
  readonly goneAt: Int32Array;
  /** The candidates of each site as they stand now, once they have been asked for. */
  readonly candidates: (readonly string[] | undefined)[];
  private readonly indexes: ReadonlyMap<string, number>;
  /** Each token as a list of one. */
  private readonly singles: readonly (readonly string[])[];
  /** The same for tokens of one character, which are most, and are asked for millions of times. */
  private readonly indexByCode: number[] = new Array<number>(ASCII).fill(-1);
  private readonly minor: readonly boolean[];
  private readonly stretches: readonly (Stretch | undefined)[];

  /** `first` numbers its first site among those of all layers. */
  constructor(
    puzzle: Puzzle,
    readonly layer: MarkLayer,
    readonly first: number,
  ) {
    this.tokens = layer.tokens(puzzle);
    this.sites = markSiteCount(puzzle, layer);
    this.isBinary = this.tokens.length === 2 && !layer.open;
    this.provisional = layer.provisional;
    this.marks = new Array<string>(this.sites).fill("");
    this.markedAt = new Int32Array(this.sites).fill(NEVER);
    this.goneAt = new Int32Array(this.sites * this.tokens.length).fill(NEVER);
    this.candidates = new Array(this.sites).fill(undefined);
    this.indexes = new Map(this.tokens.map((token, index) => [token, index]));
    for (const [token, index] of this.indexes)
      if (token.length === 1 && token.charCodeAt(0) < ASCII) this.indexByCode[token.charCodeAt(0)] = index;
    this.singles = this.tokens.map((token) => [token]);
    this.minor = this.tokens.map((token) => isMinor(layer, token, puzzle.genre.answer.layers));
    this.stretches = stretchesBySite(puzzle, layer);
  }

  /** The site that stands for this one: the first of its stretch. */
  standIn(site: number): number {
    return this.stretches.length === 0 ? site : (this.stretches[site]?.sites[0] ?? site);
  }

  /** Its place in `goneAt`, or -1 for a token that the layer does not list. */
  slotOf(site: number, token: string): number {
    const index = this.indexOf(token);
    return index < 0 ? -1 : site * this.tokens.length + index;
  }

  /** What the site could hold before a moment. */
  candidatesBefore(site: number, moment: number): readonly string[] {
    const { tokens, goneAt } = this;
    if (this.markedAt[site] < moment) return this.singles[this.indexOf(this.marks[site])] ?? [this.marks[site]];
    const left: string[] = [];
    for (let index = 0; index < tokens.length; index++) {
      if (goneAt[site * tokens.length + index] >= moment) left.push(tokens[index]);
    }
    return left;
  }

  /** The moment at which the token was ruled out by a note. A provisional mark is the note that rules out `.`. */
  lostAt(site: number, token: string): number {
    const slot = this.slotOf(site, token);
    return slot >= 0 ? this.goneAt[slot] : this.layer.open && token !== NOTHING ? NEVER : -1;
  }

  isMinor(token: string): boolean {
    const index = this.indexOf(token);
    return index >= 0 && this.minor[index];
  }

  private indexOf(token: string): number {
    const code = token.length === 1 ? token.charCodeAt(0) : ASCII;
    return code < ASCII ? this.indexByCode[code] : (this.indexes.get(token) ?? -1);
  }
}
