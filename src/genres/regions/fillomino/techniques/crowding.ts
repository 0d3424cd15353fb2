// Regions that compete for the same empty cells.

import { listed } from "../../../../puzzle/listed.js";
import { cellsBeside, sharedBy } from "../../../../techniques/areas/flood.js";
import { allOf, listedShapes, onRegions } from "../../../../techniques/areas/growth.js";
import { confinement, type Region, roomOf, shapePremises } from "../../../../techniques/areas/region.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, MOST_DRAWN } from "../../../../techniques/technique.js";
import { area } from "../areas.js";
import { groupAt, regionGrowth, regionOf } from "./numbers.js";

const MOST_SHAPES = 12;
/** Regions that lie further than this from a shape are not asked whether it leaves them room. */
const REACH = 2;

/** A region that would be left too little room, and the cells that it would lose. */
interface Starved {
  readonly rival: Region;
  readonly lost: readonly number[];
}

/** The unfinished regions that may want some of the cells. */
function rivalsFor(position: Position, region: Region, wanted: readonly number[]): Region[] {
  const rivals: Region[] = [];
  let near = [...wanted];
  for (let step = 0; step < REACH; step++) near = [...near, ...cellsBeside(position.grid, near)];
  const seen = new Set(region.cells);
  for (const cell of near) {
    const number = position.token(area, cell);
    if (number === "" || seen.has(cell)) continue;
    const cells = groupAt(position, cell);
    for (const each of cells) seen.add(each);
    if (cells.length < Number(number)) rivals.push(regionOf(position, cells, number));
  }
  return rivals;
}

function starvedBy(region: Region, shape: readonly number[], rivals: readonly Region[]): Starved | undefined {
  for (const rival of rivals) {
    if (shape.includes(rival.cells[0])) continue;
    // An equal number may not even touch the finished shape.
    const lost = rival.size === region.size ? [...shape, ...cellsBeside(region.grid, shape)] : shape;
    if (roomOf(rival, rival.size, lost).length < rival.size) return { rival, lost };
  }
  return undefined;
}

export const roomForNeighbours = onRegions(
  regionGrowth,
  {
    id: "room-for-neighbours",
    name: "Leave room for the neighbours",
    text: "A region may not grow so that another has too little room. Drop those shapes, and fill in what the rest share.",
    cost: 4,
  },
  (region, position) => {
    const shapes = listedShapes(region, MOST_SHAPES);
    if (shapes === undefined || shapes.length === 0) return undefined;
    const wanted = [...new Set(shapes.flat())].filter((cell) => !region.joins(cell));
    const rivals = rivalsFor(position, region, wanted);
    const verdicts = shapes.map((shape) => starvedBy(region, shape, rivals));
    const starved = verdicts.flatMap((verdict) => verdict ?? []);
    const fitting = shapes.filter((_, at) => verdicts[at] === undefined);
    if (starved.length === 0 || fitting.length > MOST_DRAWN) return undefined;
    const covered = sharedBy(fitting).filter((cell) => !region.joins(cell));
    const argue = (): Argument => {
      const crowded = [...new Set(starved.map(({ rival }) => rival))];
      const names = listed(
        crowded.map((rival) => rival.name()),
        "or",
      );
      const ways = fitting.length === 1 ? "one way" : `${fitting.length} ways`;
      const cover = `${allOf(fitting.length)} ${fitting.length === 1 ? "covers" : "cover"}`;
      return {
        because:
          fitting.length === 0
            ? `however ${region.name()} grew to ${region.size} cells, it would leave ${names} too little room`
            : `${region.name()} must leave room for ${listed(crowded.map((rival) => rival.name()))}. It can do so in only ${ways}, and ${cover} ${cellsNamed(position.puzzle, covered)}`,
        premises: [
          ...shapePremises(region),
          ...starved.flatMap(({ rival, lost }) => confinement(rival, roomOf(rival, rival.size, lost), lost)),
        ],
        cells: [...region.cells, ...wanted],
        picture: {
          groups: [region.cells, ...crowded.map(({ cells }) => cells)],
          fillings: fitting.length > 0 ? fitting.map((shape) => region.marked(shape)) : undefined,
        },
      };
    };
    if (fitting.length === 0) return broken(argue);
    return { marks: region.marked(covered), extraCost: 0.2 * shapes.length, argue };
  },
);
