import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { gathered } from "../../puzzle/lists.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Constraint } from "../../puzzle/rule.js";
import { cellsBeside } from "../areas/flood.js";
import { type Fact, holding, lacking } from "../fact.js";
import type { Position } from "../position.js";
import { fewObstacles } from "./obstacles.js";

/** A region that may be drawn. */
export interface Tile {
  readonly cells: readonly number[];
  /** The edges between its own cells, and those round it. */
  readonly inner: readonly number[];
  readonly outer: readonly number[];
  /** Where the tiling has `labels`: what its cells hold, and the cells beside it do not. */
  readonly label?: string;
}

/** A division of the grid into regions from a list. */
export interface Tiling<T extends Tile = Tile> {
  /** The word for a region, such as "rectangle". */
  readonly one: string;
  readonly border: MarkLayer;
  readonly labels?: MarkLayer;
  readonly needs: readonly Constraint[];
  /** The regions that the clues allow over a cell. */
  over(puzzle: Puzzle, cell: number): readonly T[];
  /** Those of them that the givens do not rule out at once, where that leaves far fewer. */
  readonly likelyOver?: Tiling<T>["over"];
  /** What to call the region over a cell, if its clue names it: "the 6 at r2c3". */
  nameAt?(puzzle: Puzzle, cell: number): string | undefined;
}

/** The tiles that fit over a cell, of the first so many. */
interface Sieve {
  readonly fitting: Tile[];
  tried: number;
}

/** Whether a tile may lie on a cell with that label, or with none yet. */
function suits({ label }: Tile, own: string): boolean {
  return own === "" || label === undefined || label === own;
}

/** What a position knows of a tiling. */
export class TileView<T extends Tile = Tile> {
  constructor(
    private readonly position: Position,
    private readonly tiling: Tiling<T>,
  ) {}

  label(cell: number): string {
    return this.tiling.labels === undefined ? "" : this.position.token(this.tiling.labels, cell);
  }

  border(edge: number): string {
    return this.position.token(this.tiling.border, edge);
  }

  /** The tiles that still fit over a cell. It stops at one more than `most`. */
  over(cell: number, most = Infinity): T[] {
    const fitting: T[] = [];
    const own = this.label(cell);
    for (const tile of this.candidates(cell)) {
      if (suits(tile, own) && this.fits(tile) && fitting.push(tile) > most) break;
    }
    return fitting;
  }

  /** All the marks of a tile. */
  drawn({ cells, inner, outer, label }: Tile): Fact[] {
    const { border, labels } = this.tiling;
    return [
      ...(labels && label ? cells.map((cell) => holding(labels, cell, label)) : []),
      ...outer.map((edge) => holding(border, edge, MARKED)),
      ...inner.map((edge) => holding(border, edge, NOTHING)),
    ];
  }

  /** As premises: why no other tiles fit over the cells, or none of those that can lie `beside` one. */
  obstacles(cells: readonly number[], beside?: Tile): Fact[] {
    const tiles = new Set(gathered(cells, (cell) => this.tiling.over(this.position.puzzle, cell)));
    const wanted = [...tiles].filter((tile) => beside === undefined || !this.clash(beside, tile));
    return fewObstacles(wanted.map((tile) => this.against(tile)));
  }

  /** A cell beside a tile that no other could then cover. */
  strandedBy(tile: Tile): number | undefined {
    return cellsBeside(this.position.grid, tile.cells).find((cell) => this.isStranded(cell, tile));
  }

  fits({ cells, inner, outer, label }: Tile): boolean {
    if (label !== undefined) for (const cell of cells) if (this.isOther(cell, label)) return false;
    for (const edge of inner) if (this.border(edge) === MARKED) return false;
    for (const edge of outer) {
      if (this.border(edge) === NOTHING) return false;
      if (label !== undefined && this.label(this.beyond(edge, cells)) === label) return false;
    }
    return true;
  }

  private candidates(cell: number): readonly T[] {
    const { tiling, position } = this;
    return (tiling.likelyOver ?? tiling.over)(position.puzzle, cell);
  }

  private isStranded(cell: number, tile: Tile): boolean {
    const others = this.candidates(cell);
    const sieves = this.position.once(this.tiling, () => new Map<number, Sieve>());
    const sieve = sieves.get(cell) ?? { fitting: [], tried: 0 };
    sieves.set(cell, sieve);
    if (sieve.fitting.some((other) => !this.clash(tile, other))) return false;
    for (const own = this.label(cell); sieve.tried < others.length; ) {
      const other = others[sieve.tried++];
      if (!suits(other, own) || !this.fits(other)) continue;
      sieve.fitting.push(other);
      if (!this.clash(tile, other)) return false;
    }
    return this.tiling.over(this.position.puzzle, cell).length > 0;
  }

  private clash(first: Tile, second: Tile): boolean {
    for (const cell of second.cells) if (first.cells.includes(cell)) return true;
    return (
      first.label !== undefined &&
      first.label === second.label &&
      second.outer.some((edge) => first.outer.includes(edge))
    );
  }

  private against({ cells, inner, outer, label }: Tile): Fact[] {
    const { border, labels } = this.tiling;
    if (labels !== undefined && label !== undefined) {
      const clashing = [
        ...cells.filter((cell) => this.isOther(cell, label)),
        ...outer.map((edge) => this.beyond(edge, cells)).filter((cell) => this.label(cell) === label),
      ];
      const factAt = (cell: number): Fact =>
        this.label(cell) === "" ? lacking(labels, cell, label) : holding(labels, cell, this.label(cell));
      if (clashing.length > 0) return clashing.map(factAt);
    }
    return this.position.known(border, [
      ...inner.filter((edge) => this.border(edge) === MARKED),
      ...outer.filter((edge) => this.border(edge) === NOTHING),
    ]);
  }

  private isOther(cell: number, label: string): boolean {
    const own = this.label(cell);
    const { labels } = this.tiling;
    return own !== "" ? own !== label : labels !== undefined && !this.position.can(labels, cell, label);
  }

  private beyond(edge: number, cells: readonly number[]): number {
    const ends = this.position.grid.edges[edge];
    return cells.includes(ends[0]) ? ends[1] : ends[0];
  }
}
