import { type Box, type Drawn, moved, shifted } from "./shape.js";

/** Something that a solver may tick off: a word, a digit, a domino, a pentomino. */
export interface Item {
  /** Unique in its scene, and the same whenever the puzzle is drawn. */
  readonly id: string;
  readonly label: string;
  readonly box: Box;
}

/** A small drawing with its top left corner at the origin. */
export interface Tile {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Drawn[];
  /** Its name, if a solver may tick it off. */
  readonly label?: string;
}

/** Rows of tiles under the grid. */
export interface Panel {
  readonly tiles: readonly Tile[];
  /** The room between tiles, across and down. */
  readonly gap: readonly [number, number];
  /** The tiles read down each column, not along each row. */
  readonly downwards?: boolean;
  /** For a table, whose rows must not be broken. */
  readonly rows?: number;
}

/** Sets a panel in even rows, centred under `above` and no wider than it where that can be had. */
export function setPanel(id: string, panel: Panel, above: Box): { box: Box; shapes: Drawn[]; items: Item[] } {
  const { tiles, gap } = panel;
  const across = tiles.reduce((most, tile) => Math.max(most, tile.width), 0) + gap[0];
  const down = tiles.reduce((most, tile) => Math.max(most, tile.height), 0) + gap[1];
  const rows = panel.rows ?? Math.ceil(tiles.length / Math.max(1, Math.floor((above.width + gap[0]) / across)));
  const columns = Math.ceil(tiles.length / rows);
  const width = columns * across - gap[0];
  const box = {
    x: above.x + (above.width - width) / 2,
    y: above.y + above.height,
    width,
    height: rows * down - gap[1],
  };
  const placed = tiles.map((tile, i) => {
    const [column, row] = panel.downwards ? [Math.floor(i / rows), i % rows] : [i % columns, Math.floor(i / columns)];
    return { ...tile, ...moved({ x: box.x, y: box.y }, column * across, row * down) };
  });
  return {
    box,
    shapes: placed.flatMap(({ shapes, x, y }) => shapes.map((shape) => shifted(shape, x, y))),
    items: placed.flatMap(({ label, x, y, width, height }, i) =>
      label === undefined ? [] : [{ id: `${id}:${i}`, label, box: { x, y, width, height } }],
    ),
  };
}
