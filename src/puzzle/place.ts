import { type Grid, OFF, range, type Side } from "./grid.js";

/**
 * Where the values of a layer sit. A site is one such spot, numbered from 0 as `Grid` describes.
 * A `grid-line` is one side of a cell, on the frame too. `rim` is all four sides as one; `whole` belongs to the puzzle, like a word list.
 */
export type Place = "cell" | "edge" | "corner" | "grid-line" | Side | "rim" | "column" | "whole";

export interface Placed {
  readonly place: Place;
  /** On a side: the sites are the grid lines, not the rows or columns, so there is one more. */
  readonly onGridLines?: boolean;
}

export function siteCount(grid: Grid, { place, onGridLines }: Placed): number {
  switch (place) {
    case "cell":
      return grid.size;
    case "edge":
      return grid.edges.length;
    case "corner":
      return (grid.width + 1) * (grid.height + 1);
    case "grid-line":
      return grid.corners.edges.length;
    case "rim":
      return 2 * (grid.width + grid.height);
    case "whole":
      return 1;
    case "left":
    case "right":
      return grid.height + (onGridLines ? 1 : 0);
    default:
      return grid.width + (onGridLines ? 1 : 0);
  }
}

/** The cells that a site is about. For a side they are its line, nearest cell first. */
export function cellsOfSite(grid: Grid, { place, onGridLines }: Placed, site: number): readonly number[] {
  switch (place) {
    case "cell":
      return [site];
    case "edge":
      return grid.edges[site];
    case "corner":
      return grid.cellsAtCorner(site).filter((cell) => cell !== OFF);
    case "grid-line":
      return grid.cellsBeside(site).filter((cell) => cell !== OFF);
    case "column":
      return grid.columns[site];
    case "whole":
      return [];
    case "rim": {
      const { side, index } = grid.rim()[site];
      return grid.lineFrom(side, index).slice(0, 1);
    }
    default: {
      if (!onGridLines) return grid.lineFrom(place, site);
      const beside = range(2, site - 1).filter((line) => line >= 0 && line < siteCount(grid, { place }));
      return beside.flatMap((line) => grid.lineFrom(place, line));
    }
  }
}

const BESIDE: Readonly<Record<Side, string>> = {
  top: "above column",
  bottom: "below column",
  left: "left of row",
  right: "right of row",
};

/** Where a site is, in words that follow a noun: "at r2c3", "above column 4". */
export function whereIs(grid: Grid, layer: Placed, site: number): string {
  const { place, onGridLines } = layer;
  const cells = cellsOfSite(grid, layer, site);
  switch (place) {
    case "cell":
      return `at ${grid.name(site)}`;
    case "edge":
      return `between ${grid.name(cells[0])} and ${grid.name(cells[1])}`;
    case "corner": {
      const cell = cells[cells.length - 1];
      const corner = ["bottom right", "bottom left", "top right", "top left"][grid.cellsAtCorner(site).indexOf(cell)];
      return `at the ${corner} corner of ${grid.name(cell)}`;
    }
    case "grid-line": {
      const cell = cells[cells.length - 1];
      return `on the ${["top", "right", "bottom", "left"][grid.gridLinesRound(cell).indexOf(site)]} side of ${grid.name(cell)}`;
    }
    case "column":
      return `in column ${site + 1}`;
    case "whole":
      return "for the grid";
    case "rim": {
      const { side, index } = grid.rim()[site];
      return `${BESIDE[side]} ${index + 1}`;
    }
    default:
      return onGridLines ? `at the ${place} end of grid line ${site + 1}` : `${BESIDE[place]} ${site + 1}`;
  }
}
