import { border } from "../../puzzle/answers.js";
import type { Board } from "../../puzzle/board.js";
import { range } from "../../puzzle/grid.js";
import { gathered } from "../../puzzle/lists.js";
import type { Wishes, Workshop } from "../../puzzle/recipe.js";
import { regionsIn } from "../../puzzle/shapes.js";
import { orbit } from "../../puzzle/symmetry.js";
import { drawnRegions } from "../../rules/regions.js";
import { withMarks } from "../drawn-marks.js";
import { cellsAgainstMarks, type Partition, type PartitionStyle, partition, repartitioned } from "../partitions.js";
import type { Area, Numbering, Plan } from "./numbering.js";

const MENDINGS_PER_CELL = 40;
/** How many regions there may be for each that the style calls for. */
const MOST_OVER_USUAL = 1.08;
const SEATINGS_PER_NUMBER = 8;
/** How often a change that leaves more faults is kept all the same. */
const SETBACK_CHANCE = 0.03;

/** Makes and changes plans that keep the symmetry, and all that a setter has laid down. */
export class Planner<T> {
  /** By cell, the setter's numbers. */
  private readonly given: readonly (T | undefined)[];
  /** The cells that must hold a number. */
  private readonly pinned: ReadonlySet<number>;
  private readonly fillings = new Map<string, readonly (readonly T[])[]>();

  constructor(
    private readonly workshop: Workshop,
    private readonly numbering: Numbering<T>,
    private readonly start?: Board,
    private readonly wishes: Wishes = {},
  ) {
    const { grid, symmetry } = workshop;
    const sites = start?.puzzle.clues(numbering.layer).map(({ site }) => site) ?? [];
    this.given = start?.puzzle.values(numbering.layer) ?? [];
    this.pinned = new Set(wishes.pattern ?? sites.flatMap((site) => orbit(grid, symmetry, site)));
  }

  first(): Plan<T> | undefined {
    const { grid } = this.workshop;
    const rough = this.solvedDraft() ?? partition(this.workshop, this.style);
    const labels = this.mended(rough, MENDINGS_PER_CELL * grid.size);
    return labels && this.numbered({ regions: [], numbers: grid.cells.map(() => undefined) }, labels);
  }

  /** The plan with other regions near a cell. */
  redrawn(plan: Plan<T>, cell: number): Plan<T> | undefined {
    const before = plan.regions.map(([first]) => first);
    const rough = repartitioned(this.workshop, before, this.style, cell);
    const labels = rough && this.mended(rough, 2);
    // Small regions have fewer rivals, so unchecked they would take over.
    const most = Math.max(new Set(before).size, (MOST_OVER_USUAL * before.length) / this.style.size);
    return labels && new Set(labels).size <= most ? this.numbered(plan, labels) : undefined;
  }

  /** The plan with other numbers in a cell's region, in the same cells or not. */
  renumbered({ regions, numbers }: Plan<T>, cell: number): Plan<T> | undefined {
    const { random } = this.workshop;
    const seats = this.seatsOf(numbers);
    for (const own of regions[cell]) if (seats.has(own) && random.chance(0.6)) this.unseat(seats, own);
    const rest = numbers.map((number, each) => (regions[each] === regions[cell] ? undefined : number));
    return this.seated(regions, seats) && this.filled({ regions, numbers: rest }, seats);
  }

  /** Half of the time, a solution of the setter's numbers as they are, if they have one. */
  private solvedDraft(): Partition | undefined {
    const { workshop, start } = this;
    if (start === undefined || workshop.random.chance(0.5)) return undefined;
    const solved = workshop.complete(withMarks(start.puzzle, start.marks));
    return solved && drawnRegions(solved).byCell.map(([first]) => first);
  }

  private get style(): PartitionStyle {
    const { workshop, wishes, numbering } = this;
    const style = numbering.style(workshop);
    return wishes.pattern
      ? { ...style, size: (numbering.perRegion * workshop.grid.size) / wishes.pattern.length }
      : style;
  }

  /** A seat is a cell that holds a number. */
  private seatsOf(numbers: Plan<T>["numbers"]): Set<number> {
    return new Set([...this.pinned, ...this.workshop.grid.cells.filter((cell) => numbers[cell] !== undefined)]);
  }

  private unseat(seats: Set<number>, cell: number): void {
    const { grid, symmetry } = this.workshop;
    if (!this.pinned.has(cell)) for (const image of orbit(grid, symmetry, cell)) seats.delete(image);
  }

  /** The lists of numbers that could join the setter's in a region. */
  private fillingsOf(cells: Area): readonly (readonly T[])[] {
    const { layer, perRegion, suits, numbersFor } = this.numbering;
    const own = cells.map((cell) => this.given[cell]).filter((number) => number !== undefined);
    const area = cells.length;
    const key = `${area} ${own}`;
    let fillings = this.fillings.get(key);
    if (fillings === undefined) {
      const pool =
        (this.wishes.tokens?.flatMap((token) => layer.kind.read(token) ?? []) as T[] | undefined) ?? numbersFor(area);
      const lists = range(perRegion - own.length).reduce<T[][]>(
        (some) => some.flatMap((list) => pool.map((number) => [...list, number])),
        [[]],
      );
      fillings = lists.filter((list) => suits([...own, ...list], area));
      this.fillings.set(key, fillings);
    }
    return fillings;
  }

  /** A cell for each thing that keeps a partition from being numbered. */
  private faultsOf(labels: Partition): number[] {
    const { grid, random } = this.workshop;
    const { perRegion } = this.numbering;
    const { most = Infinity } = this.style;
    const faultsIn = (cells: Area): number[] => {
      const excess = cells.filter((cell) => this.pinned.has(cell)).length - perRegion;
      const isLarge = cells.length > most && this.start === undefined;
      const misses = this.wishes.pattern ? Math.abs(excess) : Math.max(0, excess);
      const isUnfit = isLarge || cells.length < Math.max(2, perRegion) || this.fillingsOf(cells).length === 0;
      return range(misses || Number(isUnfit)).map(() => random.pick(cells));
    };
    this.workshop.spend(grid.size / 2);
    const against = this.start ? cellsAgainstMarks(grid, labels, this.start.tokens(border)) : [];
    return [...gathered(regionsIn(grid, labels), faultsIn), ...against];
  }

  private mended(rough: Partition, steps: number): Partition | undefined {
    const { workshop } = this;
    const { grid, random } = workshop;
    let [labels, faults] = [rough, this.faultsOf(rough)];
    for (let step = 0; step < steps && faults.length > 0; step++) {
      const fault = random.pick(faults);
      const next = repartitioned(workshop, labels, this.style, random.pick([fault, ...grid.around(fault)]));
      const left = next && this.faultsOf(next);
      if (
        next &&
        left &&
        (left.length <= faults.length || random.chance(SETBACK_CHANCE ** (left.length - faults.length)))
      )
        [labels, faults] = [next, left];
    }
    return faults.length === 0 ? labels : undefined;
  }

  /** The plan of a partition, with as much of the last plan as still fits. */
  private numbered(last: Plan<T>, labels: Partition): Plan<T> | undefined {
    const regions: Area[] = [];
    for (const cells of regionsIn(this.workshop.grid, labels)) {
      const old = last.regions[cells[0]];
      const isSame = old?.length === cells.length && old.every((cell) => cells.includes(cell));
      const region = isSame ? old : cells.sort((a, b) => a - b);
      for (const cell of cells) regions[cell] = region;
    }
    const seats = this.seatsOf(last.numbers);
    const numbers = last.numbers.map((number, cell) => (regions[cell] === last.regions[cell] ? number : undefined));
    return this.seated(regions, seats) && this.filled({ regions, numbers }, seats);
  }

  /** Moves the seats, a symmetric group at a time, until each region has its share. */
  private seated(regions: readonly Area[], seats: Set<number>): true | undefined {
    const { grid, random, symmetry } = this.workshop;
    const excessOf = (region: Area): number =>
      region.filter((cell) => seats.has(cell)).length - this.numbering.perRegion;
    const waiting = regions.filter((region, cell) => region[0] === cell && excessOf(region) !== 0);
    for (let steps = SEATINGS_PER_NUMBER * (4 + waiting.length * this.numbering.perRegion); waiting.length > 0; ) {
      const region = waiting[waiting.length - 1];
      const excess = excessOf(region);
      if (excess === 0) {
        waiting.pop();
        continue;
      }
      this.workshop.spend(3);
      const options = random.shuffled(
        region.filter((cell) => !this.pinned.has(cell) && seats.has(cell) === excess > 0),
      );
      if (--steps < 0 || options.length === 0) return undefined;
      const helps = (image: number): boolean => excessOf(regions[image]) * excess > 0;
      const best = options.find((cell) => orbit(grid, symmetry, cell).every(helps));
      for (const image of orbit(grid, symmetry, best !== undefined && random.chance(0.9) ? best : options[0])) {
        if (excess > 0) seats.delete(image);
        else seats.add(image);
        waiting.push(regions[image]);
      }
    }
    return true;
  }

  /** Writes new numbers in each region whose numbers are not just in its seats. */
  private filled({ regions, numbers: before }: Plan<T>, seats: ReadonlySet<number>): Plan<T> {
    const { random } = this.workshop;
    const numbers = [...before];
    for (const region of new Set(regions)) {
      if (region.every((cell) => seats.has(cell) === (numbers[cell] !== undefined))) continue;
      const added = [...random.pick(this.fillingsOf(region))];
      for (const cell of region) numbers[cell] = seats.has(cell) ? (this.given[cell] ?? added.pop()) : undefined;
    }
    return { regions, numbers };
  }
}
