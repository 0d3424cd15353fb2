import type { Grid } from "../../puzzle/grid.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Area, Numbering, Plan } from "./numbering.js";

/** Two regions with more cells between them can be divided in too many ways to list. */
const MOST_REDIVIDED = 13;

/** Another way to divide the cells of some regions. */
export interface Rival {
  readonly replaced: readonly Area[];
  readonly regions: readonly Area[];
}

/** Every way to cut some cells into two connected parts, as the bits of the part with the first cell. */
function halvings(grid: Grid, cells: Area): number[] {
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
  const found: number[] = [];
  const grow = (part: number, rim: number, barred: number): void => {
    if (part !== all && isConnected(all ^ part)) found.push(part);
    for (let left = rim & ~barred, shut = barred; left !== 0; left &= left - 1) {
      const added = left & -left;
      shut |= added;
      grow(part | added, rim | beside[31 - Math.clz32(added)], shut);
    }
  };
  grow(1, beside[0], 1);
  return found;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The other divisions that the numbers of a plan must not allow, as far as they are known. */
export class KnownRivals<T> {
  /** Those that the solver has found, by each region that they replace. */
  private readonly learnt = oncePer((_: Area): Rival[] => []);
  /** For a region and a later one, the other ways to halve their cells. */
  private readonly halvingsOf = oncePer((first: Area) =>
    oncePer((second: Area): number[] => {
      this.spend(10 + 2 ** (first.length + second.length) / 400);
      return halvings(this.grid, [...first, ...second]).filter((bits) => bits !== 2 ** first.length - 1);
    }),
  );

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
      const rival = { replaced, regions: others };
      for (const region of replaced) this.learnt(region).push(rival);
    }
  }

  /** Those that the plan's numbers allow, and that replace a region with one of the cells. */
  allowedAt(plan: Plan<T>, cells: readonly number[]): Rival[] {
    const { regions } = plan;
    const allowed = new Set<Rival>();
    const seen = new Set<Area>();
    for (const region of new Set(cells.map((cell) => regions[cell]))) {
      seen.add(region);
      this.spend(5 + this.learnt(region).length / 5);
      for (const rival of this.learnt(region)) if (this.isAllowed(plan, rival)) allowed.add(rival);
      if (!this.numbering.foreseesRivals) continue;
      const beside = new Set<Area>();
      for (const cell of region) for (const next of this.grid.neighbours[cell]) beside.add(regions[next]);
      for (const other of beside) {
        if (!seen.has(other)) for (const rival of this.redivisions(plan, region, other)) allowed.add(rival);
      }
    }
    return [...allowed];
  }

  private isAllowed({ regions, numbers }: Plan<T>, rival: Rival): boolean {
    const { perRegion, suits } = this.numbering;
    const isSuited = (cells: Area): boolean => {
      const held = cells.map((cell) => numbers[cell]).filter((number) => number !== undefined);
      return held.length === perRegion && suits(held, cells.length);
    };
    return rival.replaced.every((region) => regions[region[0]] === region) && rival.regions.every(isSuited);
  }

  /** The other ways to divide two neighbours that the plan's numbers allow. */
  private redivisions({ numbers }: Plan<T>, one: Area, other: Area): Rival[] {
    if (one.length + other.length > MOST_REDIVIDED) return [];
    const { perRegion, suits } = this.numbering;
    const replaced = one[0] < other[0] ? [one, other] : [other, one];
    const cells = replaced[0].concat(replaced[1]);
    const seats = cells.reduce((bits, cell, at) => (numbers[cell] === undefined ? bits : bits | (1 << at)), 0);
    const isSuited = (bits: number): boolean => {
      const held: T[] = [];
      for (let rest = bits & seats; rest !== 0; rest &= rest - 1)
        held.push(numbers[cells[31 - Math.clz32(rest & -rest)]] as T);
      return suits(held, bitCount(bits));
    };
    const all = (1 << cells.length) - 1;
    const ways = this.halvingsOf(replaced[0])(replaced[1]);
    this.spend(1 + ways.length / 50);
    return ways
      .filter((bits) => bitCount(bits & seats) === perRegion && isSuited(bits) && isSuited(all ^ bits))
      .map((bits) => ({
        replaced,
        regions: [bits, all ^ bits].map((part) => cells.filter((_, at) => (part >> at) & 1)),
      }));
  }
}
