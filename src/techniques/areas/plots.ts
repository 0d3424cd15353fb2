import { border } from "../../puzzle/answers.js";
import { MARKED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { groupsOf } from "../../puzzle/shapes.js";
import { type Fact, holding } from "../fact.js";
import type { Position } from "../position.js";
import { edgesAlong, wayFrom } from "./flood.js";

/** Cells that are known to share a region, since edges with no border join them. */
export interface Plot {
  readonly index: number;
  /** The first in reading order comes first. */
  readonly cells: readonly number[];
  /** The plots beside it, itself too, with the undecided edges that lead to each. */
  readonly gates: Map<Plot, number[]>;
  /** The plots beside it, itself too, with a border that parts it from each. */
  readonly walls: Map<Plot, number>;
}

/** A partly divided grid as its plots. */
export class Plots {
  readonly all: readonly Plot[];
  readonly byCell: readonly Plot[];
  /** By edge. */
  readonly marks: readonly string[];

  static of(position: Position): Plots {
    return position.once(Plots, () => new Plots(position));
  }

  private constructor(private readonly position: Position) {
    const { grid } = position;
    const marks = grid.edges.map((_, edge) => position.token(border, edge));
    const isJoined = (from: number, to: number): boolean => marks[grid.edgeBetween(from, to)] === NOTHING;
    const byCell = new Array<Plot>(grid.size);
    this.all = groupsOf(grid.neighbours, () => true, isJoined).map((cells, index) => {
      const plot = { index, cells, gates: new Map(), walls: new Map() };
      for (const cell of cells) byCell[cell] = plot;
      return plot;
    });
    grid.edges.forEach((ends, edge) => {
      const first = byCell[ends[0]];
      const second = byCell[ends[1]];
      if (marks[edge] === MARKED) {
        first.walls.set(second, edge);
        second.walls.set(first, edge);
      } else if (marks[edge] === "" && !first.gates.get(second)?.push(edge)) {
        const gates = [edge];
        first.gates.set(second, gates);
        second.gates.set(first, gates);
      }
    });
    this.byCell = byCell;
    this.marks = marks;
  }

  /** As premises: why two cells of a plot share a region. */
  link(from: number, to: number): Fact[] {
    const { grid } = this.position;
    const isJoined = (cell: number, last: number): boolean => this.marks[grid.edgeBetween(cell, last)] === NOTHING;
    const way = wayFrom(grid, from, (cell) => cell === to, isJoined) ?? [];
    return edgesAlong(grid, way).map((edge) => holding(border, edge, NOTHING));
  }

  /** As premises: what holds each of the plots together. */
  joints(plots: Iterable<Plot>): Fact[] {
    return this.edgesWith(plots, NOTHING);
  }

  /** As premises: the same, and the borders round them. */
  outlines(plots: readonly Plot[]): Fact[] {
    return [...this.joints(plots), ...this.edgesWith(plots, MARKED)];
  }

  /** As premises: the same, and what holds together the plots that they may yet be joined to. */
  surroundings(plots: readonly Plot[]): Fact[] {
    const beside = plots.flatMap(({ gates }) => [...gates.keys()]);
    return [...this.joints([...plots, ...beside]), ...this.edgesWith(plots, MARKED)];
  }

  private edgesWith(plots: Iterable<Plot>, token: string): Fact[] {
    const { edgesAt } = this.position.grid;
    const edges = new Set([...plots].flatMap(({ cells }) => cells.flatMap((cell) => edgesAt[cell])));
    return [...edges].filter((edge) => this.marks[edge] === token).map((edge) => holding(border, edge, token));
  }
}

/** The marks that join two plots, or with `MARKED` part them. */
export function marksBetween(first: Plot, second: Plot, token: string): Fact[] {
  return (first.gates.get(second) ?? []).map((edge) => holding(border, edge, token));
}

/** The other plots that one may yet be joined to. */
export function exitsOf(plot: Plot): Plot[] {
  return [...plot.gates.keys()].filter((other) => other !== plot && !plot.walls.has(other));
}
