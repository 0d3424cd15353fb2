import { counted } from "../../puzzle/counted.js";
import { DistinctList } from "../../puzzle/lists.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../puzzle/rule.js";
import type { Fact } from "../fact.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import { broken, defineTechnique, type Finding, MOST_DRAWN, type Technique } from "../technique.js";
import { cellsBeside, sharedBy } from "./flood.js";
import { confinement, needsMore, type Region, roomOf, shapePremises, shapesOf } from "./region.js";

/** A genre's regions of known size. */
export interface Growth {
  /** With its article: "an island". */
  readonly one: string;
  readonly needs: readonly Constraint[];
  /** What a finished region does to the cells beside it, if that is worth a step: "is shaded". */
  readonly beside?: string;
  scopes(puzzle: Puzzle): readonly Scope[];
  /** The unfinished region that a scope stands for, if any. */
  regionAt(position: Position, scope: Scope): Region | undefined;
}

/** Looking for a cell that a larger region cannot do without would take too long. */
const LARGEST_PROBED = 120;
const LARGEST_LISTED = 7;
const MOST_NAMED = 5;

export function onRegions(
  { needs, scopes, regionAt }: Growth,
  about: Pick<Technique, "id" | "name" | "text" | "cost">,
  find: (region: Region, position: Position) => Finding | undefined,
): Technique {
  return defineTechnique({
    ...about,
    needs,
    scopes,
    find(position, scope) {
      const region = regionAt(position, scope);
      return region && find(region, position);
    },
  });
}

function oneWayToGrow(growth: Growth): Technique {
  const text = `When ${growth.one} is still too small and only one cell beside it is free for it, it takes that cell.`;
  return onRegions(growth, { id: "one-way-to-grow", name: "One way to grow", text, cost: 1.3 }, (region) => {
    const { grid, cells, clues } = region;
    const own = new DistinctList(cells);
    const isExit = (cell: number): boolean =>
      grid.neighbours[cell].some((from) => own.has(from) && region.mayEnter(cell, from));
    const exits = cellsBeside(grid, cells).filter(isExit);
    if (exits.length > 1) return undefined;
    const shown = { clues, cells };
    if (exits.length === 0) {
      return broken(() => ({
        ...shown,
        because: `${region.name()} would be shut in with only ${counted(cells.length, "cell")}`,
        premises: confinement(region, cells),
        picture: { breaks: cells },
      }));
    }
    return {
      marks: region.marked(exits),
      argue: () => ({
        ...shown,
        because: `${region.name()} ${needsMore(region)}, and its only way to grow is ${grid.name(exits[0])}`,
        premises: confinement(region, cells, exits),
        picture: { groups: [cells] },
      }),
    };
  });
}

function justEnoughRoom(growth: Growth): Technique {
  const text = `When the space that is left to ${growth.one} has exactly as many cells as it needs, it fills that space.`;
  return onRegions(growth, { id: "just-enough-room", name: "Just enough room", text, cost: 1.8 }, (region) => {
    const { size, clues } = region;
    const cells = roomOf(region, size + 1);
    if (cells.length > size) return undefined;
    if (cells.length < size) {
      return broken(() => ({
        because: `${region.name()} would have room for only ${counted(cells.length, "cell")}`,
        premises: confinement(region, cells),
        clues,
        cells,
        picture: { breaks: cells },
      }));
    }
    return {
      marks: region.marked(cells.filter((cell) => !region.joins(cell))),
      extraCost: Math.min(1, size / 20),
      argue: () => ({
        because: `the space left to ${region.name()} has exactly ${size} cells`,
        so: size - region.cells.length > MOST_NAMED ? "it fills the whole of that space" : undefined,
        premises: confinement(region, cells),
        clues,
        cells,
        picture: { groups: [cells] },
      }),
    };
  });
}

function tooLittleRoom(growth: Growth): Technique {
  const text = `If ${growth.one} would have too little room without a certain cell, it takes that cell, whichever other ways it also grows.`;
  return onRegions(growth, { id: "too-little-room", name: "Too little room", text, cost: 2.4 }, (region) => {
    const { grid, size, clues } = region;
    if (size > LARGEST_PROBED) return undefined;
    const nearest = roomOf(region, size);
    if (nearest.length < size) return undefined;
    const gate = nearest.find((cell) => !region.joins(cell) && roomOf(region, size, [cell]).length < size);
    if (gate === undefined) return undefined;
    const cells = roomOf(region, size, [gate]);
    return {
      marks: region.marked([gate]),
      extraCost: Math.min(1.5, (cells.length - region.cells.length) * 0.15),
      argue: () => ({
        because: `without ${grid.name(gate)}, ${region.name()} would have room for only ${counted(cells.length, "cell")}`,
        premises: confinement(region, cells, [gate]),
        clues,
        cells,
        picture: { groups: [cells] },
      }),
    };
  });
}

/** The shapes of a region that lacks few enough cells for them to be listed. */
export function listedShapes(region: Region, most: number): number[][] | undefined {
  return region.size - region.cells.length > LARGEST_LISTED ? undefined : shapesOf(region, most);
}

/** What all of some shapes do to open cells, and the words for it after "all": "cover r1c2 and touch r2c2". */
export function sharedByShapes(
  growth: Growth,
  region: Region,
  { puzzle }: Position,
  shapes: readonly (readonly number[])[],
): { marks: Fact[]; claim(): string } | undefined {
  const { grid } = region;
  const covered = sharedBy(shapes).filter((cell) => !region.joins(cell));
  const touched = (growth.beside ? sharedBy(shapes.map((shape) => cellsBeside(grid, shape))) : []).filter(
    (cell) => !region.joins(cell) && region.mayEnter(cell, cell),
  );
  if (covered.length + touched.length === 0) return undefined;
  const verb = (stem: string): string => (shapes.length > 1 ? stem : stem === "cover" ? "covers" : "touches");
  return {
    marks: covered.length > 0 ? region.marked(covered) : region.unmarked(touched),
    claim: () =>
      covered.length > 0
        ? `${verb("cover")} ${cellsNamed(puzzle, covered)}`
        : `${verb("touch")} ${cellsNamed(puzzle, touched)} from the side`,
  };
}

export function allOf(count: number): string {
  return count === 1 ? "it" : count === 2 ? "both" : "all of them";
}

function everyShape(growth: Growth): Technique {
  const beside = growth.beside ? `, and a cell that lies beside every one ${growth.beside}` : "";
  const text = `When ${growth.one} can be finished in only a few ways, sketch them. A cell that every shape covers belongs to it${beside}.`;
  const about = { id: "every-shape", name: "What every shape shares", text, cost: 3 };
  return onRegions(growth, about, (region, position) => {
    const { cells, clues, size } = region;
    const shapes = listedShapes(region, MOST_DRAWN);
    if (shapes === undefined) return undefined;
    if (shapes.length === 0) {
      return broken(() => ({
        because: `${region.name()} could not grow to exactly ${size} cells: each way would join it to too many`,
        premises: shapePremises(region),
        clues,
        cells,
        picture: { breaks: cells },
      }));
    }
    const shared = sharedByShapes(growth, region, position, shapes);
    const ways = shapes.length === 1 ? "only one way" : `${shapes.length} ways`;
    return (
      shared && {
        marks: shared.marks,
        extraCost: shapes.length * 0.2,
        argue: () => ({
          because: `${region.name()} can reach exactly ${size} cells in ${ways}, and ${allOf(shapes.length)} ${shared.claim()}`,
          premises: shapePremises(region),
          clues,
          cells,
          picture: { groups: [cells], fillings: shapes.map((shape) => region.marked(shape)) },
        }),
      }
    );
  });
}

export function growthTechniques(growth: Growth): Technique[] {
  return [oneWayToGrow, justEnoughRoom, tooLittleRoom, everyShape].map((make) => make(growth));
}
