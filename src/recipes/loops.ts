import { line } from "../puzzle/answers.js";
import { type Board, MARKED } from "../puzzle/board.js";
import { type Grid, OFF } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Workshop } from "../puzzle/recipe.js";
import { sketched } from "./reveal.js";

const SWEEPS = 24;
/** How often a flip is taken that moves the length away from the one wanted. */
const STRAY_CHANCE = 0.04;

/** A loop on the edges of a graph, held as the faces inside it. A face is named by the node at its top left. */
export class Loop {
  private readonly inside: boolean[];
  private length = 0;

  /** `drawn` tells for each edge whether the loop runs along it. */
  constructor(
    private readonly graph: Grid,
    drawn: readonly boolean[] = [],
  ) {
    this.inside = graph.cells.map(() => false);
    for (const [face, , below] of graph.blocks) {
      this.inside[face] =
        (graph.x(face) > 0 && this.inside[face - 1]) !== (drawn[graph.edgeBetween(face, below)] === true);
    }
    this.length = drawn.filter(Boolean).length;
  }

  /** For each edge, whether the loop runs along it. */
  drawn(): boolean[] {
    const { graph, inside } = this;
    return graph.edges.map(([from, to]) => inside[from] !== this.holds(graph.step(from, to === from + 1 ? "n" : "w")));
  }

  /**
   * Moves the loop across the faces until it is about `length` long and has lost its first shape. A flip that adds
   * two turns is taken only with the chance `pliancy`, so a low one gives long straight stretches.
   */
  wind(workshop: Workshop, length: number, faces: readonly number[], sweeps = SWEEPS, pliancy = 1): this {
    const { random } = workshop;
    workshop.spend(0.3 * sweeps * faces.length);
    for (let flips = 0; flips < sweeps * faces.length; flips++) {
      const face = random.pick(faces);
      const gain = this.gainOfFlip(face);
      if (gain === undefined || (gain * (length - this.length) < 0 && !random.chance(STRAY_CHANCE))) continue;
      if (pliancy < 1 && !random.chance(pliancy ** (2 - this.turnsRound(face)))) continue;
      this.inside[face] = !this.inside[face];
      this.length += gain;
    }
    return this;
  }

  private holds(face: number): boolean {
    return face !== OFF && this.inside[face];
  }

  /** At how many of a face's corners the loop turns. A flip makes it turn at just the others. */
  private turnsRound(face: number): number {
    const ring = this.graph.ring(face).map((other) => Number(this.holds(other)));
    const own = Number(this.inside[face]);
    return [0, 2, 4, 6].filter((at) => (own + ring[at] + ring[at + 1] + ring[(at + 2) % 8]) % 2 === 1).length;
  }

  /** How much longer the loop gets if the face changes sides; undefined if it would then touch itself or split. */
  private gainOfFlip(face: number): number | undefined {
    if (this.length === 0) return 4;
    const ring = this.graph.ring(face);
    let [changes, sides] = [0, 0];
    for (let at = 0; at < 8; at++) {
      const holds = this.holds(ring[at]);
      if (holds !== this.holds(ring[(at + 1) % 8])) changes++;
      if (at % 2 === 0 && holds !== this.inside[face]) sides++;
    }
    return changes === 2 && sides > 0 && sides < 4 ? 4 - 2 * sides : undefined;
  }
}

export interface LoopStyle {
  /** The share of the cells that it passes. */
  readonly cover: number;
  /** As in `Loop.wind`. */
  readonly pliancy: number;
}

/** A board with a loop through cells, and no clues. The loop first fills the grid, so that it leaves no corner bare. */
export function windingLoop(workshop: Workshop, { cover, pliancy }: LoopStyle): Board {
  const { grid } = workshop;
  const faces = grid.blocks.map(([face]) => face);
  const loop = new Loop(grid)
    .wind(workshop, grid.size, faces, SWEEPS + grid.width + grid.height)
    .wind(workshop, cover * grid.size, faces, SWEEPS, pliancy);
  return boardOf(workshop, loop);
}

function boardOf(workshop: Workshop, loop: Loop): Board {
  return sketched(workshop, { [line.name]: loop.drawn().map((yes) => (yes ? MARKED : NOTHING)) });
}

/** The same loop but round a cell, where it is wound afresh to be about `gain` cells longer. */
export function rewound(workshop: Workshop, solved: Board, cell: number, gain: number, pliancy = 1): Board {
  const { grid } = workshop;
  const drawn = solved.marked(line);
  const faces = [cell, ...grid.around(cell)].filter((face) => grid.step(face, "se") !== OFF);
  return boardOf(
    workshop,
    new Loop(grid, drawn).wind(workshop, drawn.filter(Boolean).length + gain, faces, 2, pliancy),
  );
}

/** The cells of a board's loop, in order along it. */
export function cellsAlongLoop(solved: Board): number[] {
  const { grid } = solved;
  const drawn = solved.marked(line);
  const cells = [...grid.edges[drawn.indexOf(true)]];
  for (;;) {
    const [before, cell] = cells.slice(-2);
    const [next] = grid.neighbours[cell].filter((other, side) => other !== before && drawn[grid.edgesAt[cell][side]]);
    if (next === cells[0]) return cells;
    cells.push(next);
  }
}
