import { FALSE, type Lit } from "../sat/literal.js";
import { EVERYTHING, type Inference, type Propagator } from "../sat/propagator.js";
import { scratch } from "./graph.js";

export interface Cells {
  readonly edges: readonly (readonly [number, number])[];
  readonly edgesAt: readonly (readonly number[])[];
}

/** A region with no open edge left: its cells, the edge by which each but the first was reached, and its borders. */
interface Region {
  readonly cells: readonly number[];
  readonly tree: readonly number[];
  readonly rim: readonly number[];
}

/**
 * A region of `unlisted` cells has an area that is not `listed`, no border inside it, and no such neighbour of its own
 * area. Other constraints must make the cells of a region all unlisted or none. A region is judged once it is closed.
 */
export class UnlistedAreas implements Propagator {
  readonly cost = 2;
  private readonly changed: number[] = [];

  constructor(
    private readonly grid: Cells,
    private readonly borders: readonly Lit[],
    private readonly unlisted: readonly Lit[],
    private readonly listed: ReadonlySet<number>,
  ) {
    scratch.reserve(unlisted.length);
  }

  attach(watch: (lit: Lit, tag: number) => void): void {
    const { borders, unlisted } = this;
    for (let cell = 0; cell < unlisted.length; cell++) watch(unlisted[cell], cell);
    for (let edge = 0; edge < borders.length; edge++) {
      watch(borders[edge], unlisted.length + edge);
      watch(borders[edge] ^ 1, unlisted.length + edge);
    }
  }

  notify(tag: number): void {
    const cells = this.unlisted.length;
    if (tag >= cells) this.changed.push(this.grid.edges[tag - cells][0], this.grid.edges[tag - cells][1]);
    else if (tag !== EVERYTHING) this.changed.push(tag);
    else for (let cell = 0; cell < cells; cell++) this.changed.push(cell);
  }

  propagate(state: Inference): boolean {
    const values = state.values;
    const judged = new Set<number>();
    for (let cell = this.changed.pop(); cell !== undefined; cell = this.changed.pop()) {
      if (values[this.unlisted[cell]] <= 0 || judged.has(cell)) continue;
      const region = this.closedRegion(cell, values, judged);
      const causes = region && this.faultOf(region, values);
      if (causes !== undefined) return state.deduce(FALSE, [...new Set([this.unlisted[cell], ...causes])]);
    }
    return true;
  }

  private closedRegion(from: number, values: Int8Array, visited: Set<number>): Region | undefined {
    const { edges, edgesAt } = this.grid;
    const own = scratch.freshStamps(1);
    const cells = [from];
    const tree = [-1];
    const rim: number[] = [];
    scratch.seen[from] = own;
    for (const cell of cells) {
      visited.add(cell);
      for (const edge of edgesAt[cell]) {
        const value = values[this.borders[edge]];
        const other = edges[edge][0] + edges[edge][1] - cell;
        if (value === 0) return undefined;
        if (value > 0) rim.push(edge);
        else if (scratch.seen[other] !== own) {
          scratch.seen[other] = own;
          cells.push(other);
          tree.push(edge);
        }
      }
    }
    return { cells, tree, rim };
  }

  private faultOf(region: Region, values: Int8Array): Lit[] | undefined {
    const inside = new Set(region.cells);
    const loose = region.rim.find((edge) => this.grid.edges[edge].every((cell) => inside.has(cell)));
    if (loose !== undefined) return [this.borders[loose], ...this.pathsTo(region, this.grid.edges[loose])];
    if (this.listed.has(inside.size)) return this.outline(region);
    for (const edge of region.rim) {
      for (const cell of this.grid.edges[edge]) {
        if (inside.has(cell) || values[this.unlisted[cell]] <= 0) continue;
        const other = this.closedRegion(cell, values, inside);
        if (other?.cells.length !== region.cells.length) continue;
        return [this.unlisted[cell], ...this.outline(region), ...this.outline(other)];
      }
    }
    return undefined;
  }

  private outline({ tree, rim }: Region): Lit[] {
    return [...tree.slice(1).map((edge) => this.borders[edge] ^ 1), ...rim.map((edge) => this.borders[edge])];
  }

  /** The missing borders that join the `ends` to the region's first cell. */
  private pathsTo({ cells, tree }: Region, ends: readonly number[]): Lit[] {
    const wanted = new Set(ends);
    const lits: Lit[] = [];
    for (let i = cells.length - 1; i > 0; i--) {
      if (!wanted.has(cells[i])) continue;
      lits.push(this.borders[tree[i]] ^ 1);
      for (const cell of this.grid.edges[tree[i]]) wanted.add(cell);
    }
    return lits;
  }
}
