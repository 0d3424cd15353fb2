import { type Grid, range } from "../../puzzle/grid.js";
import type { Area, Numbering, Plan } from "./numbering.js";

/** Two regions with more cells between them can be divided in too many ways to list. */
const MOST_REDIVIDED = 13;

/** Another way to divide the cells of some regions. */
export interface Rival {
  readonly replaced: readonly Area[];
  readonly regions: readonly Area[];
}

/** Every way to cut some cells into two connected parts. */
function halvings(grid: Grid, cells: Area): Area[][] {
  const beside = cells.map((cell) =>
    grid.neighbours[cell].reduce((bits, next) => (cells.includes(next) ? bits | (1 << cells.indexOf(next)) : bits), 0),
  );
  const isConnected = (bits: number): boolean => {
    let reached = bits & -bits;
    for (let waiting = reached; waiting !== 0; ) {
      const last = 31 - Math.clz32(waiting);
      const added = beside[last] & bits & ~reached;
      reached |= added;
      waiting = (waiting ^ (1 << last)) | added;
    }
    return reached === bits;
  };
  const all = (1 << cells.length) - 1;
  const found: Area[][] = [];
  for (let bits = 1; bits < all; bits += 2) {
    if (isConnected(bits) && isConnected(all ^ bits))
      found.push(range(2).map((side) => cells.filter((_, at) => ((bits >> at) & 1) === side)));
  }
  return found;
}

/** The other divisions that the numbers of a plan must not allow, as far as they are known. */
export class KnownRivals<T> {
  /** By two of the regions that they replace. */
  private readonly lists = new WeakMap<Area, Map<Area, Rival[]>>();

  constructor(
    private readonly grid: Grid,
    private readonly numbering: Numbering<T>,
    private readonly spend: (microseconds: number) => void,
  ) {}

  /** `found` gives each cell's region in a rival solution. */
  learn({ regions }: Plan<T>, found: readonly Area[]): void {
    const isChanged = (cell: number): boolean =>
      regions[cell].length !== found[cell].length || regions[cell].some((other) => found[other] !== found[cell]);
    const changed = new Set(this.grid.cells.filter(isChanged));
    // Changes that do not overlap are rivals each by itself.
    for (const first of changed) {
      const patch = new Set([first]);
      for (const cell of patch) {
        changed.delete(cell);
        for (const other of [...regions[cell], ...found[cell]]) patch.add(other);
      }
      const [replaced, others] = [regions, found].map((byCell) => [...new Set([...patch].map((cell) => byCell[cell]))]);
      for (const region of replaced) this.listOf(region, region).push({ replaced, regions: others });
    }
  }

  /** Those that the plan's numbers allow, and that replace a region with one of the cells. */
  allowedAt(plan: Plan<T>, cells: readonly number[]): Rival[] {
    const { regions } = plan;
    const allowed = new Set<Rival>();
    const seen = new Set<Area>();
    for (const cell of cells) {
      const region = regions[cell];
      if (seen.has(region)) continue;
      const beside = this.numbering.foreseesRivals ? region.flatMap((own) => this.grid.neighbours[own]) : [];
      for (const other of new Set([region, ...beside.map((next) => regions[next])])) {
        const rivals = seen.has(other) ? [] : this.listOf(region, other);
        this.spend(1 + rivals.length / 30);
        for (const rival of rivals) if (this.isAllowed(plan, rival)) allowed.add(rival);
      }
      seen.add(region);
    }
    return [...allowed];
  }

  private isAllowed({ regions, numbers }: Plan<T>, rival: Rival): boolean {
    const { perRegion, suits } = this.numbering;
    for (const cells of rival.regions) {
      const held: T[] = [];
      for (const cell of cells) {
        const number = numbers[cell];
        if (number !== undefined) held.push(number);
      }
      if (held.length !== perRegion || !suits(held, cells.length)) return false;
    }
    return rival.replaced.every((region) => regions[region[0]] === region);
  }

  /** For two regions, the ways to divide them anew. For one and the same, what the solver has found. */
  private listOf(one: Area, other: Area): Rival[] {
    const [first, second] = one[0] < other[0] ? [one, other] : [other, one];
    const lists = this.lists.get(first) ?? new Map<Area, Rival[]>();
    const list = lists.get(second) ?? (first === second ? [] : this.redivisions(first, second));
    this.lists.set(first, lists.set(second, list));
    return list;
  }

  private redivisions(first: Area, second: Area): Rival[] {
    const cells = [...first, ...second];
    if (cells.length > MOST_REDIVIDED) return [];
    this.spend(20 + 2 ** cells.length / 30);
    const replaced = [first, second];
    return halvings(this.grid, cells)
      .filter(([part]) => part.length >= this.numbering.perRegion && String(part) !== String(second))
      .map((regions) => ({ replaced, regions }));
  }
}
