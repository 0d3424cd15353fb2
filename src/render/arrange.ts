import { type Shape, shifted } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import type { Picture } from "./scene.js";

const GAP = 0.6;
const CAPTION_HEIGHT = 0.8;
/** A caption over a narrow picture may be this wide before it is set smaller. */
const CAPTION_WIDTH = 8;
const CAPTION_LETTERS = 80;

export function captioned({ bounds, shapes }: Picture, caption: string): Picture {
  const letters = [...caption];
  const shown = letters.length > CAPTION_LETTERS ? `${letters.slice(0, CAPTION_LETTERS - 1).join("")}…` : caption;
  const width = Math.max(bounds.width, CAPTION_WIDTH);
  const middle = bounds.x + bounds.width / 2;
  const label = text({ x: middle, y: bounds.y - CAPTION_HEIGHT / 2 }, shown, 0.45, { within: width - 0.4 });
  return {
    bounds: { x: middle - width / 2, y: bounds.y - CAPTION_HEIGHT, width, height: bounds.height + CAPTION_HEIGHT },
    shapes: [...shapes, { ...label, tier: "clue" }],
  };
}

/** Pictures side by side in rows, by default as many as make the whole about square. */
export function arranged(pictures: readonly Picture[], rowWidth?: number): Picture {
  const area = pictures.reduce((sum, { bounds }) => sum + (bounds.width + GAP) * (bounds.height + GAP), 0);
  const limit = rowWidth ?? Math.sqrt(area) * 1.45;
  const placed: Shape[][] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const { bounds, shapes } of pictures) {
    if (x > 0 && x + bounds.width > limit) [x, y] = [0, height + GAP];
    placed.push(shapes.map((shape) => shifted(shape, x - bounds.x, y - bounds.y)));
    width = Math.max(width, x + bounds.width);
    height = Math.max(height, y + bounds.height);
    x += bounds.width + GAP;
  }
  return { bounds: { x: 0, y: 0, width, height }, shapes: placed.flat() };
}
