import { FALSE, values } from "../assignment";
import { because, beginDeduction, deduce } from "../inference";
import { IntList, Ints } from "../lists";
import { COSTLY } from "../propagator";
import { freshStamps, seen } from "../scratch";
import { EdgeGraph, NONE } from "./graph";
import { Listener } from "./listener";

/** Cells that missing borders join, the edge by which each but the first was reached, and the borders round them. */
class Region {
  cells: IntList = new IntList();
  tree: IntList = new IntList();
  rim: IntList = new IntList();
  stamp: i32 = 0;
}

/** Its tags are the cells, and after them the edges. */
export class UnlistedAreas extends Listener {
  private region: Region = new Region();
  private neighbour: Region = new Region();
  /** For each cell, the run in which its region was last looked at. */
  private judgedIn: Ints;
  private runs: i32 = 0;

  constructor(
    private grid: EdgeGraph,
    private borders: Ints,
    private unlisted: Ints,
    private listed: Ints,
  ) {
    super(unlisted.length + borders.length);
    this.judgedIn = new StaticArray<i32>(unlisted.length);
    this.cost = COSTLY;
    for (let cell = 0; cell < unlisted.length; cell++) this.watch(unlisted[cell], cell);
    for (let edge = 0; edge < borders.length; edge++) {
      this.watch(borders[edge], unlisted.length + edge);
      this.watch(borders[edge] ^ 1, unlisted.length + edge);
    }
  }

  propagate(): bool {
    const ends = this.grid.ends;
    this.runs++;
    while (this.news.length > 0) {
      const tag = this.takeNews();
      const edge = tag - this.unlisted.length;
      const holds = edge < 0 ? this.judge(tag) : this.judge(ends[2 * edge + 1]) && this.judge(ends[2 * edge]);
      if (!holds) return false;
    }
    return true;
  }

  private judge(cell: i32): bool {
    if (values[this.unlisted[cell]] <= 0 || this.judgedIn[cell] === this.runs) return true;
    const region = this.region;
    const isClosed = this.fill(region, cell);
    for (let i = 0; i < region.cells.length; i++) this.judgedIn[region.cells[i]] = this.runs;
    if (!isClosed) return true;
    beginDeduction();
    because(this.unlisted[cell]);
    return !this.blameFault(region) || deduce(FALSE);
  }

  /** Answers false, with the region unfinished, if one of its edges is open. */
  private fill(region: Region, from: i32): bool {
    const grid = this.grid;
    region.stamp = freshStamps(1);
    region.cells.length = region.tree.length = region.rim.length = 0;
    region.cells.push(from);
    region.tree.push(NONE);
    seen[from] = region.stamp;
    for (let head = 0; head < region.cells.length; head++) {
      const cell = region.cells[head];
      for (let at = grid.start[cell]; at < grid.start[cell + 1]; at++) {
        const edge = grid.edges[at];
        const value = values[this.borders[edge]];
        const other = grid.across(edge, cell);
        if (value === 0) return false;
        if (value > 0) region.rim.push(edge);
        else if (seen[other] !== region.stamp) {
          seen[other] = region.stamp;
          region.cells.push(other);
          region.tree.push(edge);
        }
      }
    }
    return true;
  }

  /** Names the causes of a fault of a closed region, and says whether it has one. */
  private blameFault(region: Region): bool {
    const ends = this.grid.ends;
    const rim = region.rim;
    for (let i = 0; i < rim.length; i++) {
      if (seen[ends[2 * rim[i]]] !== region.stamp || seen[ends[2 * rim[i] + 1]] !== region.stamp) continue;
      this.blameInnerBorder(region, rim[i]);
      return true;
    }
    const isFaulty = this.listed.includes(region.cells.length) || this.blameEqualNeighbour(region);
    if (isFaulty) this.blameOutline(region);
    return isFaulty;
  }

  private blameEqualNeighbour(region: Region): bool {
    const neighbour = this.neighbour;
    for (let i = 0; i < 2 * region.rim.length; i++) {
      const cell = this.grid.ends[2 * region.rim[i >> 1] + (i & 1)];
      if (seen[cell] >= region.stamp || values[this.unlisted[cell]] <= 0) continue;
      if (!this.fill(neighbour, cell) || neighbour.cells.length !== region.cells.length) continue;
      because(this.unlisted[cell]);
      this.blameOutline(neighbour);
      return true;
    }
    return false;
  }

  private blameOutline(region: Region): void {
    for (let i = 1; i < region.tree.length; i++) because(this.borders[region.tree[i]] ^ 1);
    for (let i = 0; i < region.rim.length; i++) because(this.borders[region.rim[i]]);
  }

  /** The causes are the border, and the missing borders that join its two cells to the region's first. */
  private blameInnerBorder(region: Region, edge: i32): void {
    const grid = this.grid;
    const wanted = freshStamps(1);
    because(this.borders[edge]);
    seen[grid.ends[2 * edge]] = seen[grid.ends[2 * edge + 1]] = wanted;
    for (let i = region.cells.length - 1; i > 0; i--) {
      if (seen[region.cells[i]] !== wanted) continue;
      because(this.borders[region.tree[i]] ^ 1);
      seen[grid.across(region.tree[i], region.cells[i])] = wanted;
    }
  }
}
