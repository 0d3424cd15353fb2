import type { MarkLayer } from "../../puzzle/board.js";
import type { Grid } from "../../puzzle/grid.js";
import { Memo } from "../../puzzle/memo.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";

/** What is wrong with some marks that are only imagined. */
export interface Flaw {
  /** Follows "would": "leave the 4 at r2c2 too little room". */
  words(): string;
  /** They may include the imagined marks. */
  premises(): readonly Fact[];
  readonly cells: readonly number[];
}

/** A position with a few marks laid over it. */
export class Trial implements Position {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  private readonly tokens = new Map<string, Map<number, string>>();
  private readonly memo: Memo<Position> = new Memo(this);

  /** Each of the marks `holds`. */
  constructor(
    private readonly base: Position,
    readonly marks: readonly Fact[],
  ) {
    this.puzzle = base.puzzle;
    this.grid = base.grid;
    for (const { layer, site, token } of marks)
      this.tokens.set(layer.name, (this.tokens.get(layer.name) ?? new Map()).set(site, token));
  }

  token(layer: MarkLayer, site: number): string {
    return this.imagined(layer, site) ?? this.base.token(layer, site);
  }

  can(layer: MarkLayer, site: number, token: string): boolean {
    const own = this.imagined(layer, site);
    return own === undefined ? this.base.can(layer, site, token) : own === token;
  }

  candidates(layer: MarkLayer, site: number): readonly string[] {
    const own = this.imagined(layer, site);
    return own === undefined ? this.base.candidates(layer, site) : [own];
  }

  /** Only what is really known. */
  known(layer: MarkLayer, sites: readonly number[]): Fact[] {
    return this.real(this.base.known(layer, sites));
  }

  once<T>(key: object, compute: (position: Position) => T): T {
    return this.memo.get(key, compute);
  }

  /** The facts that do not come of the imagined marks. */
  real(facts: readonly Fact[]): Fact[] {
    return facts.filter(({ layer, site }) => this.imagined(layer, site) === undefined);
  }

  private imagined(layer: MarkLayer, site: number): string | undefined {
    return this.tokens.get(layer.name)?.get(site);
  }
}
