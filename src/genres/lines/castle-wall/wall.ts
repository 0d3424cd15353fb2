// A clue cell: white inside the loop, black outside it or gray on either side, with an arrow or none.

import { BLOCKED } from "../../../codecs/regions.js";
import { type Direction, directionOf } from "../../../puzzle/grid.js";

export interface Wall {
  readonly side?: "in" | "out";
  readonly arrow?: { readonly count: number; readonly direction: Direction };
}

export function readWall(token: string): Wall | undefined {
  const text = token.toLowerCase();
  if (text === BLOCKED) return {};
  if (text === "in" || text === "out") return { side: text };
  const [, side, count, way] = /^(?:(in|out),)?(\d{1,9})([nesw])$/.exec(text) ?? [];
  const direction = directionOf(way);
  return direction && { side: side as Wall["side"], arrow: { count: Number(count), direction } };
}

/** The arrow as a token of its own, such as `2n`. */
export function arrowToken({ arrow }: Wall): string | undefined {
  return arrow && `${arrow.count}${arrow.direction}`;
}

export function writeWall(wall: Wall): string {
  return [wall.side, arrowToken(wall)].filter(Boolean).join() || BLOCKED;
}

export function colourOf({ side }: Wall): "white" | "black" | "gray" {
  return side === undefined ? "gray" : side === "in" ? "white" : "black";
}
