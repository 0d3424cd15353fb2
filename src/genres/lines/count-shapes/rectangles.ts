import type { Segment } from "./segments.js";

/** A stretch of a line: the line's offset, and the range drawn along it. */
export interface Stroke {
  readonly offset: number;
  readonly from: number;
  to: number;
}

/** The strokes of one direction and of the one at right angles to it, in whole-number coordinates along the two. */
type Frame = readonly [Stroke[], Stroke[]];

function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** Each frame with its direction, as a step in x and y. Strokes come sorted by line, then along it. */
export function frames(segments: readonly Segment[]): [number[], Frame][] {
  const byDirection = new Map<string, Frame>();
  for (const [x1, y1, x2, y2] of segments) {
    const divisor = gcd(x2 - x1, y2 - y1);
    let [dx, dy, turns] = [(x2 - x1) / divisor, (y2 - y1) / divisor, 0];
    while (dx <= 0 || dy < 0) [dx, dy, turns] = [-dy, dx, turns + 1];
    const along = [x1 * dx + y1 * dy, x2 * dx + y2 * dy];
    const across = [y1 * dx - x1 * dy, y2 * dx - x2 * dy];
    const [[offset], ends] = turns % 2 === 0 ? [across, along] : [along, across];
    const frame = byDirection.get(`${dx},${dy}`) ?? [[], []];
    frame[turns % 2].push({ offset, from: Math.min(...ends), to: Math.max(...ends) });
    byDirection.set(`${dx},${dy}`, frame);
  }
  for (const strokes of [...byDirection.values()].flat())
    strokes.sort((a, b) => a.offset - b.offset || a.from - b.from);
  return [...byDirection].map(([direction, frame]) => [direction.split(",").map(Number), frame]);
}

export function joined(strokes: readonly Stroke[]): Stroke[] {
  const whole: Stroke[] = [];
  for (const stroke of strokes) {
    const last = whole.at(-1);
    if (last?.offset === stroke.offset && stroke.from <= last.to) last.to = Math.max(last.to, stroke.to);
    else whole.push({ ...stroke });
  }
  return whole;
}

/** Whether two strokes at right angles touch or cross. */
export function meet(rail: Stroke, rung: Stroke): boolean {
  return rail.from <= rung.offset && rung.offset <= rail.to && rung.from <= rail.offset && rail.offset <= rung.to;
}

/** The solver's count: two parallel strokes that `k` others cross bound `k` choose 2 rectangles. */
export function countByCrossings(segments: readonly Segment[]): number {
  let total = 0;
  for (const [, frame] of frames(segments)) {
    const [rails, rungs] = frame.map(joined);
    const earlierRails = rungs.map((): number[] => []);
    rails.forEach((rail, index) => {
      const sharedRungs = new Int32Array(index);
      rungs.forEach((rung, at) => {
        if (!meet(rail, rung)) return;
        for (const other of earlierRails[at]) total += sharedRungs[other]++;
        earlierRails[at].push(index);
      });
    });
  }
  return total;
}

/** Each line with a function that tells how far it is drawn without a gap from a point on. */
function lines(strokes: readonly Stroke[]): { offset: number; reach(from: number): number }[] {
  return [...new Set(strokes.map((stroke) => stroke.offset))].map((offset) => {
    const own = strokes.filter((stroke) => stroke.offset === offset);
    return { offset, reach: (from) => own.reduce((end, s) => (s.from <= end ? Math.max(end, s.to) : end), from) };
  });
}

/** The checker's count: from each corner, try every far corner and see whether all four sides are drawn. */
export function countByTracing(segments: readonly Segment[]): number {
  let total = 0;
  for (const [, frame] of frames(segments)) {
    const [rows, columns] = frame.map(lines);
    const right = rows.map((row) => columns.map((column) => row.reach(column.offset)));
    const down = rows.map((row) => columns.map((column) => column.reach(row.offset)));
    for (let top = 0; top < rows.length; top++) {
      for (let left = 0; left < columns.length; left++) {
        for (let y = top + 1; y < rows.length && rows[y].offset <= down[top][left]; y++) {
          const end = Math.min(right[top][left], right[y][left]);
          for (let x = left + 1; x < columns.length && columns[x].offset <= end; x++) {
            if (down[top][x] >= rows[y].offset) total++;
          }
        }
      }
    }
  }
  return total;
}
