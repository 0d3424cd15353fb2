import type { MarkLayer } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";

/** That a site holds a token, or that it does not. */
export interface Fact {
  readonly layer: MarkLayer;
  readonly site: number;
  readonly token: string;
  readonly holds: boolean;
}

/** The site holds the token. For a layer's `provisional` token it says only that the site is not empty. */
export function holding(layer: MarkLayer, site: number, token: string): Fact {
  return { layer, site, token, holds: true };
}

/** The site does not hold the token. */
export function lacking(layer: MarkLayer, site: number, token: string): Fact {
  return { layer, site, token, holds: false };
}

/** The fact that holds just when this one does not. */
export function oppositeOf({ layer, site, token, holds }: Fact): Fact {
  return holds && token === layer.provisional ? holding(layer, site, NOTHING) : { layer, site, token, holds: !holds };
}
