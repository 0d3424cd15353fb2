import type { CellSet } from "../../rules/cell-set.js";
import type { Position } from "../../techniques/position.js";
import { viewOf } from "../../techniques/set-view.js";
import { supposing } from "../../techniques/shading/ways.js";
import { broken, type Finding } from "../../techniques/technique.js";

/** For cells that may not all be in a set. `outcome` says what would then be: "r1c1 to r1c4 would be four in line". */
export function notAllIn(
  position: Position,
  set: CellSet,
  cells: readonly number[],
  outcome: () => string,
): Finding | undefined {
  const view = viewOf(position, set);
  const others = cells.filter((cell) => !view.isIn(cell));
  if (others.length > 1 || others.some((cell) => view.isOut(cell))) return undefined;
  const premises = view.known(cells);
  if (others.length === 0) return broken(() => ({ because: outcome(), premises, picture: { breaks: cells } }));
  const supposed = view.areIn(others);
  return {
    marks: view.areOut(others),
    argue: () => ({
      because: `${supposing(position.puzzle, supposed)}, ${outcome()}`,
      premises,
      picture: { groups: [cells], supposed },
    }),
  };
}
