import { type Grid, OFF } from "../puzzle/grid.js";
import type { Workshop } from "../puzzle/recipe.js";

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

  /** Moves the loop across the faces until it is about `length` long and has lost its first shape. */
  wind(workshop: Workshop, length: number, faces: readonly number[], sweeps = SWEEPS): this {
    const { random } = workshop;
    workshop.spend(0.3 * sweeps * faces.length);
    for (let flips = 0; flips < sweeps * faces.length; flips++) {
      const face = random.pick(faces);
      const gain = this.gainOfFlip(face);
      if (gain === undefined || (gain * (length - this.length) < 0 && !random.chance(STRAY_CHANCE))) continue;
      this.inside[face] = !this.inside[face];
      this.length += gain;
    }
    return this;
  }

  private holds(face: number): boolean {
    return face !== OFF && this.inside[face];
  }

  /** How much longer the loop gets if the face changes sides; undefined if it would then touch itself or split. */
  private gainOfFlip(face: number): number | undefined {
    if (this.length === 0) return 4;
    const differs = this.graph.ring(face).map((other) => this.holds(other) !== this.inside[face]);
    const changes = differs.filter((each, at) => each !== differs[(at + 1) % 8]).length;
    const sides = differs.filter((each, at) => each && at % 2 === 0).length;
    return changes === 2 && sides > 0 && sides < 4 ? 4 - 2 * sides : undefined;
  }
}
