import { gathered } from "../../puzzle/lists.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Group } from "../../rules/line-contents.js";
import { cellsNamed } from "../names.js";
import { defineTechnique, type Finding, type Technique } from "../technique.js";
import { barredFrom, type DistinctGroups, missingFrom, placesFor, rivalsOf, struck } from "./groups.js";
import { bare } from "./token-names.js";

/** Words for the places that make it plain why the rivals lose the token, if there are such. */
type PlacesShown = (puzzle: Puzzle, places: readonly number[], rivals: readonly number[]) => string | undefined;

/** `clashes` says how a cell stands to those that it must differ from: "touches". */
export function pointing(rule: DistinctGroups, clashes = "must differ from", shown?: PlacesShown): Technique {
  const { layer, one, groups } = rule;
  return defineTechnique<Group>({
    id: "pointing",
    name: "Pointing",
    text: `Find all the places that a group has left for a ${one}. A cell outside that ${clashes} every one of them cannot hold it.`,
    cost: 2.5,
    scopes: groups,
    find: (position, group) =>
      gathered(missingFrom(position, rule, group), (token): Finding | [] => {
        const { puzzle } = position;
        const places = placesFor(position, layer, group.cells, token);
        const rivals = places.length < 2 ? [] : rivalsOf(position, rule, places, token);
        if (rivals.length === 0) return [];
        const withRivals = (): string =>
          `${cellsNamed(puzzle, places, "or")}, and ${rivals.length > 1 ? "each of " : ""}${cellsNamed(puzzle, rivals)} ` +
          `${clashes} ${places.length === 2 ? "both" : "them all"}`;
        return {
          marks: struck(position, layer, rivals, [token]),
          extraCost: places.length > 2 ? 0.5 : 0,
          argue: () => ({
            because: `the ${bare(layer, token)} of ${group.name} is at ${shown?.(puzzle, places, rivals) ?? withRivals()}`,
            premises: barredFrom(position, layer, group.cells, token),
            picture: { groups: [places] },
          }),
        };
      }),
  });
}
