import type { MarkLayer } from "../puzzle/board.js";
import type { Group } from "../rules/line-contents.js";
import { struck } from "./latin/groups.js";
import { some } from "./latin/token-names.js";
import { broken, defineTechnique, type Technique } from "./technique.js";

/** Its scopes, which are those of the first rule that it rests on, must be regions. */
export function noneAboveRegionSize(layer: MarkLayer): Technique {
  return defineTechnique<Group>({
    id: "region-size",
    name: "Size of the region",
    text: "A region holds no number above its count of cells.",
    cost: 1,
    silent: true,
    find(position, { cells, name }) {
      const size = some(cells.length, "cell");
      const large = cells.filter((cell) => Number(position.token(layer, cell)) > cells.length);
      if (large.length > 0) {
        return broken(() => ({
          because: `${name} would hold a number too large for its ${size}`,
          premises: position.known(layer, large),
          picture: { breaks: large },
        }));
      }
      return {
        marks: struck(
          position,
          layer,
          cells,
          layer.tokens(position.puzzle).filter((token) => Number(token) > cells.length),
        ),
        argue: () => ({ because: `its region has only ${size}`, premises: [] }),
      };
    },
  });
}
