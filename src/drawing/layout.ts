import type { Box } from "./shape.js";
import type { Item } from "./tiles.js";

/** Where everything is. Lists go by site. */
export interface Layout {
  /** The grid that holds the clues. */
  readonly grid: Box;
  /** The grids to fill in: just `grid`, unless the genre has blank ones beside it. */
  readonly sheets: readonly Box[];
  /** The cells of one sheet after another. */
  readonly cells: readonly Box[];
  /** Small squares round the middle of each edge, and round each corner. */
  readonly edges: readonly Box[];
  readonly corners: readonly Box[];
  /** By the field of a clue layer. A field of the whole puzzle has the one box of its panel, if it is printed. */
  readonly clues: Readonly<Record<string, readonly Box[]>>;
  /** By the name of a mark layer. */
  readonly marks: Readonly<Record<string, readonly Box[]>>;
  readonly items: readonly Item[];
}
