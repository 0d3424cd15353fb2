import { oncePer } from "../puzzle/memo.js";
import type { Position } from "./position.js";

interface Slate {
  readonly states: Int8Array;
  user: Pencil | undefined;
}

/** It has room for the cells, the edges or the grid lines. */
const slateOf = oncePer(({ grid }: Position): Slate => ({ states: new Int8Array(3 * grid.size + 1), user: undefined }));

/**
 * A few sites that are pencilled in as 1 or -1. They are looked up far more often than they are written, so the
 * pencil in use is spread out on a slate that all those of a position share.
 */
export class Pencil {
  /** In the order in which they were first written. */
  readonly sites: number[];
  private readonly states: number[];
  private readonly slate: Slate;

  /** It starts as a copy of `base`. */
  constructor(position: Position, base?: Pencil) {
    this.sites = base?.sites.slice() ?? [];
    this.states = base?.states.slice() ?? [];
    this.slate = base?.slate ?? slateOf(position);
  }

  /** 0 if the site is not pencilled in. */
  at(site: number): number {
    if (this.slate.user !== this) this.spread();
    return site < 0 ? 0 : this.slate.states[site];
  }

  write(site: number, state: number): void {
    const index = this.at(site) === 0 ? this.sites.push(site) - 1 : this.sites.indexOf(site);
    this.states[index] = state;
    this.slate.states[site] = state;
  }

  private spread(): void {
    const { slate, sites, states } = this;
    for (const site of slate.user?.sites ?? []) slate.states[site] = 0;
    for (let index = 0; index < sites.length; index++) slate.states[sites[index]] = states[index];
    slate.user = this;
  }
}
