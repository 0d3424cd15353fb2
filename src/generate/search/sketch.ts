import { border, line } from "../../puzzle/answers.js";
import { type Board, MARKED, type MarkLayer, type Marks, markSiteCount } from "../../puzzle/board.js";
import type { Grid } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { isLink, latticeOf } from "../../puzzle/lattice.js";
import { cellsOfSite } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SearchHints, Workshop } from "../../puzzle/recipe.js";
import { groupsOf, stepsApart } from "../../puzzle/shapes.js";
import { Loop } from "../../recipes/loops.js";
import { type PartitionStyle, partition, repartitioned } from "../../recipes/partitions.js";
import { bordersBetween } from "../../rules/regions.js";
import { styleLike } from "./profile.js";

const USUAL_SHARE = 0.5;
const LOOP_COVER = 0.8;
const SHARE_TOLERANCE = 0.08;

/** Draws the marks of one layer roughly, for the solver to mend. */
interface Sampler {
  /** The share of the sites that should be marked. */
  readonly share: number;
  /** How many places are left too bare. */
  gaps?(tokens: readonly string[]): number;
  fresh(puzzle: Puzzle): readonly string[];
  /** The same marks but for those round a cell. */
  redrawn(puzzle: Puzzle, before: readonly string[], cell: number): readonly string[];
}

function shareMarked(tokens: readonly string[]): number {
  return tokens.filter((token) => token !== NOTHING).length / Math.max(1, tokens.length);
}

function scatterSampler({ grid, random }: Workshop, layer: MarkLayer, share: number): Sampler {
  const fresh = (puzzle: Puzzle): string[] => {
    const tokens = layer.tokens(puzzle);
    const marks = tokens.filter((token) => token !== NOTHING);
    return Array.from({ length: markSiteCount(puzzle, layer) }, () =>
      marks.length === tokens.length || random.chance(share) ? random.pick(marks) : NOTHING,
    );
  };
  return {
    share,
    fresh,
    redrawn(puzzle, before, cell) {
      const radius = random.between(0, 2);
      const isNear = (other: number): boolean => stepsApart(grid, other % grid.size, cell) <= radius;
      return fresh(puzzle).map((token, site) => (cellsOfSite(grid, layer, site).some(isNear) ? token : before[site]));
    },
  };
}

function loopSampler(workshop: Workshop, layer: MarkLayer, cover: number): Sampler {
  const { graph, cellsAt } = latticeOf(workshop.grid, layer.place);
  const faces = graph.blocks.map(([face]) => face);
  const length = cover * graph.size;
  const tokensOf = (loop: Loop): string[] => loop.drawn().map((yes) => (yes ? MARKED : NOTHING));
  return {
    share: length / graph.edges.length,
    gaps(tokens) {
      const isPassed = graph.edgesAt.map((edges) => edges.some((edge) => tokens[edge] === MARKED));
      return graph.blocks.filter((nodes) => !nodes.some((node) => isPassed[node])).length / 2;
    },
    // A loop that has first filled the grid leaves no corner of it bare.
    fresh: () => tokensOf(new Loop(graph).wind(workshop, graph.size, faces).wind(workshop, length, faces, 3)),
    redrawn(_, before, cell) {
      const centre = graph.cells.find((node) => cellsAt(node).includes(cell)) ?? cell;
      const near = faces.filter((face) => stepsApart(graph, face, centre) <= 1);
      const drawn = before.map((token) => token === MARKED);
      return tokensOf(new Loop(graph, drawn).wind(workshop, length, near, 2));
    },
  };
}

function regionsBetween(grid: Grid, borders: readonly string[]): number[][] {
  return groupsOf(
    grid.neighbours,
    () => true,
    (from, to) => borders[grid.edgeBetween(from, to)] !== MARKED,
  );
}

function borderSampler(workshop: Workshop, style: PartitionStyle): Sampler {
  const { grid } = workshop;
  const fresh = (): string[] => bordersBetween(grid, partition(workshop, style));
  return {
    share: shareMarked(fresh()),
    fresh,
    redrawn(_, before, cell) {
      const labels: number[] = [];
      for (const [label, cells] of regionsBetween(grid, before).entries())
        for (const each of cells) labels[each] = label;
      return bordersBetween(grid, repartitioned(workshop, labels, style, cell) ?? labels);
    },
  };
}

/** The share of its lattice's nodes that a layer's marks pass, if they are loops. */
function coverOf(example: Board, layer: MarkLayer): number | undefined {
  const drawn = example.marked(layer);
  const { graph } = latticeOf(example.grid, layer.place);
  const degrees = graph.edgesAt.map((edges) => edges.filter((edge) => drawn[edge]).length);
  return degrees.every((degree) => degree % 2 === 0) ? degrees.filter(Boolean).length / graph.size : undefined;
}

function samplerOf(workshop: Workshop, layer: MarkLayer, hints: SearchHints, example?: Board): Sampler {
  const { grid, random } = workshop;
  if (layer.place === "edge" && layer.name === border.name) {
    const style: PartitionStyle = example
      ? styleLike(regionsBetween(example.grid, example.tokens(layer)), example.grid, grid)
      : { shape: random.pick(["free", "rectangles"]), size: 5 };
    return borderSampler(workshop, { ...style, size: hints.regionSize?.(workshop) ?? style.size });
  }
  if (isLink(layer.place) && layer.tokens(workshop.puzzle()).length === 2) {
    const cover = example ? coverOf(example, layer) : layer.name === line.name ? LOOP_COVER : undefined;
    if (cover !== undefined) return loopSampler(workshop, layer, Math.max(LOOP_COVER, Math.min(cover, 0.88)));
  }
  return scatterSampler(workshop, layer, example ? shareMarked(example.tokens(layer)) : USUAL_SHARE);
}

/** Rough solutions that look like the example's: loops that wind, regions of its size, marks as dense as its own. */
export class Sketcher {
  private readonly samplers: readonly (readonly [MarkLayer, Sampler])[];

  constructor(workshop: Workshop, hints: SearchHints, example?: Board) {
    const layers = workshop.genre.answer.layers.filter((layer) => !layer.derived && !layer.open);
    this.samplers = layers.map((layer) => [layer, samplerOf(workshop, layer, hints, example)]);
  }

  fresh(puzzle: Puzzle): Marks {
    return Object.fromEntries(this.samplers.map(([{ name }, sampler]) => [name, sampler.fresh(puzzle)]));
  }

  redrawn(puzzle: Puzzle, before: Marks, cell: number): Marks {
    return Object.fromEntries(
      this.samplers.map(([{ name }, sampler]) => [name, sampler.redrawn(puzzle, before[name], cell)]),
    );
  }

  /** By how many sites a solution is too empty or too full. */
  imbalance(marks: Marks): number {
    return this.samplers.reduce((sum, [{ name }, { share, gaps }]) => {
      const excess = Math.abs(shareMarked(marks[name]) - share) - SHARE_TOLERANCE * Math.min(1, 2 * share);
      return sum + Math.max(0, excess) * marks[name].length + (gaps?.(marks[name]) ?? 0);
    }, 0);
  }
}
