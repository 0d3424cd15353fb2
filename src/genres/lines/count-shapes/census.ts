// The figure's rectangles, sorted as a person would count them.
import { frames, joined, meet, type Stroke } from "./rectangles.js";
import type { Segment } from "./segments.js";

/** A point with the number of rectangles whose highest corner it is: for upright ones, the top left. */
export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly isTilted: boolean;
  readonly count: number;
  /** The width and height of each, if they are upright and the figure has not very many. */
  readonly sizes: readonly (readonly [number, number])[];
}

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly count: number;
}

export interface Census {
  readonly corners: readonly Corner[];
  /** Of the upright rectangles, the smallest first. It is left empty if there are very many. */
  readonly sizes: readonly Size[];
}

const MOST_SIZED = 200;

/** For each rail, the rungs that it shares with each later rail, where that is two or more. */
function* ladders(rails: readonly Stroke[], rungs: readonly Stroke[]): Generator<[Stroke, Stroke, Stroke[]]> {
  for (const [index, rail] of rails.entries()) {
    const own = rungs.filter((rung) => meet(rail, rung));
    for (const other of own.length < 2 ? [] : rails.slice(index + 1)) {
      const shared = own.filter((rung) => meet(other, rung));
      if (shared.length > 1) yield [rail, other, shared];
    }
  }
}

export function censusOf(segments: readonly Segment[]): Census {
  const corners = new Map<string, Corner>();
  const sizes = new Map<string, Size>();
  let upright = 0;
  for (const [[dx, dy], frame] of frames(segments)) {
    const [scale, isTilted] = [dx * dx + dy * dy, dy !== 0];
    for (const [rail, other, rungs] of ladders(joined(frame[0]), joined(frame[1]))) {
      rungs.forEach((rung, at) => {
        const count = rungs.length - 1 - at;
        if (count === 0) return;
        const [x, y] = [(rung.offset * dx - rail.offset * dy) / scale, (rung.offset * dy + rail.offset * dx) / scale];
        const place = `${x} ${y} ${isTilted}`;
        if (!isTilted) upright += count;
        const own = (isTilted || upright > MOST_SIZED ? [] : rungs.slice(at + 1)).map(
          (far) => [far.offset - rung.offset, other.offset - rail.offset] as const,
        );
        const before = corners.get(place) ?? { count: 0, sizes: [] };
        corners.set(place, { x, y, isTilted, count: before.count + count, sizes: [...before.sizes, ...own] });
        for (const [width, height] of own)
          sizes.set(`${width} ${height}`, { width, height, count: 1 + (sizes.get(`${width} ${height}`)?.count ?? 0) });
      });
    }
  }
  return {
    corners: [...corners.values()],
    sizes: upright > MOST_SIZED ? [] : [...sizes.values()].sort((a, b) => a.width * a.height - b.width * b.height),
  };
}
