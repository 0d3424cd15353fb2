// What follows from the cells that are already joined to a circle.

import { border } from "../../../../puzzle/answers.js";
import { MARKED } from "../../../../puzzle/board.js";
import { OFF } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { pairName } from "../../../../techniques/areas/edges.js";
import { bordersStated } from "../../../../techniques/areas/plot-techniques.js";
import { marksBetween } from "../../../../techniques/areas/plots.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { type Circle, centres } from "../centres.js";
import { opposite } from "../points.js";
import { everyGalaxyCentred, galaxiesSymmetric } from "../rules.js";
import { Sky } from "./sky.js";

export const needs = [galaxiesSymmetric, everyGalaxyCentred];

export const galaxiesApart = defineTechnique<Circle>({
  id: "galaxies-apart",
  name: "Between two galaxies",
  text: "A galaxy has only one circle. So a border runs wherever the cells of two circles meet.",
  cost: 1,
  needs,
  find(position, circle) {
    const { puzzle } = position;
    const sky = Sky.of(position);
    const plot = sky.plots.byCell[circle.cells[0]];
    const owner = sky.ownerOf(circle.cells[0]) ?? circle;
    if (owner !== circle) {
      return broken(() => ({
        because: `${puzzle.nameOf(circle)} would share a galaxy with ${puzzle.nameOf(owner)}`,
        premises: sky.whyOwned(circle.cells[0]),
        clues: [owner],
        picture: { breaks: plot.cells },
      }));
    }
    const beside = [...plot.gates.keys()].filter((other) => other !== plot && sky.ownerOf(other.cells[0]));
    const others = beside.flatMap(({ cells }) => sky.ownerOf(cells[0]) ?? []);
    const marks = beside.flatMap((other) => marksBetween(plot, other, MARKED));
    return {
      marks,
      argue: () => ({
        because: `the galaxy of ${puzzle.nameOf(circle)} meets ${others.length === 1 ? "that" : "those"} of ${others.length === 1 ? "the circle" : "the circles"} at ${listed(others.map(({ token }) => token))}`,
        so: bordersStated(position, marks),
        premises: marks.flatMap(({ site }) => position.grid.edges[site].flatMap((cell) => sky.whyOwned(cell))),
        clues: others,
        picture: { groups: [plot.cells, ...beside.map(({ cells }) => cells)] },
      }),
    };
  },
});

/** A side of one of a galaxy's cells that is known, and the opposite side, which lacks that mark. */
interface Image {
  readonly cell: number;
  /** `OFF` for the frame. */
  readonly edge: number;
  readonly mark: Fact;
}

function imagesOf({ grid }: Position, { plots }: Sky, { value, cells: [first] }: Circle): Image[] {
  const images: Image[] = [];
  for (const cell of plots.byCell[first].cells) {
    const image = opposite(grid, value, cell);
    grid.neighbours[image].forEach((next, side) => {
      const edge = grid.edgeBetween(cell, opposite(grid, value, next));
      const [token, site] = [edge === OFF ? MARKED : plots.marks[edge], grid.edgesAt[image][side]];
      if (token !== "" && token !== plots.marks[site]) images.push({ cell, edge, mark: holding(border, site, token) });
    });
  }
  return images;
}

function mirrored(position: Position, circle: Circle, images: readonly Image[]): Finding {
  const { grid, puzzle } = position;
  const sky = Sky.of(position);
  const marks = images.map(({ mark }) => mark);
  const edges = [...new Set(images.map(({ edge }) => edge))].filter((edge) => edge !== OFF);
  const { cells } = sky.plots.byCell[circle.cells[0]];
  const joined = (): { because: string; so: string } => {
    const lone = cells.filter((cell) => !cells.includes(opposite(grid, circle.value, cell)));
    const gained = lone.map((cell) => opposite(grid, circle.value, cell));
    return lone.length === 0
      ? {
          because: `no border runs at ${listed(edges.map((edge) => pairName(grid, edge)))} in the galaxy of ${puzzle.nameOf(circle)}`,
          so: "none runs opposite",
        }
      : {
          because: `the galaxy of ${puzzle.nameOf(circle)} holds ${cellsNamed(puzzle, lone)}`,
          so: `it also holds ${cellsNamed(puzzle, gained)}, opposite`,
        };
  };
  const parted = (): { because: string; so?: string } => {
    const ends = [
      ...(images.some(({ edge }) => edge === OFF) ? ["the frame"] : []),
      ...edges.map((edge) => pairName(grid, edge)),
    ];
    return {
      because: `the galaxy of ${puzzle.nameOf(circle)} ends at ${listed(ends)}, and must end likewise on the opposite side`,
      so: bordersStated(position, marks),
    };
  };
  return {
    marks,
    argue: () => ({
      ...(marks[0].token === NOTHING ? joined() : parted()),
      premises: [...images.flatMap(({ cell }) => sky.whyOwned(cell)), ...position.known(border, edges)],
      cells,
      picture: { groups: [cells] },
    }),
  };
}

export const halfTurn = defineTechnique<Circle>({
  id: "half-turn",
  name: "Turn it round",
  text: "Copy whatever you know of a galaxy to the opposite side of its circle: each of its cells, each border, and the frame where it touches that.",
  cost: 1.2,
  needs,
  scopes: (puzzle) => puzzle.clues(centres),
  find(position, circle) {
    const { grid, puzzle } = position;
    const sky = Sky.of(position);
    const plot = sky.plots.byCell[circle.cells[0]];
    if (sky.ownerOf(circle.cells[0]) !== circle) return undefined;
    const stray = plot.cells.find((cell) => {
      const image = opposite(grid, circle.value, cell);
      return image === OFF || (sky.ownerOf(image) ?? circle) !== circle;
    });
    if (stray !== undefined) {
      const image = opposite(grid, circle.value, stray);
      return broken(() => ({
        because: `the galaxy of ${puzzle.nameOf(circle)} would hold ${grid.name(stray)}, whose opposite ${image === OFF ? "lies off the grid" : `${grid.name(image)} belongs to another`}`,
        premises: [...sky.whyOwned(stray), ...(image === OFF ? [] : sky.whyOwned(image))],
        picture: { breaks: [stray] },
      }));
    }
    const images = imagesOf(position, sky, circle);
    const joints = images.filter(({ mark }) => mark.token === NOTHING);
    return images.length === 0 ? undefined : mirrored(position, circle, joints.length > 0 ? joints : images);
  },
});
