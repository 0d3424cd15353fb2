import type { MarkLayer } from "../../../puzzle/board.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { oneTo } from "../../../rules/fillings.js";
import type { Group } from "../../../rules/line-contents.js";
import { regionsOf } from "../../../rules/outlined-regions.js";
import { cellScopes } from "../../../rules/scopes.js";
import { type DistinctGroups, missingFrom, rivalsOf, struck } from "../../../techniques/latin/groups.js";
import { noRepeatTechniques } from "../../../techniques/latin/latin.js";
import { pointing } from "../../../techniques/latin/pointing.js";
import { lastCell, onlyPlace } from "../../../techniques/latin/singles.js";
import { hiddenSet } from "../../../techniques/latin/subsets.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { noneAboveRegionSize } from "../../../techniques/region-size.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { rippleOf } from "./reach.js";

/** Which cells must differ depends on the number, so each number has the regions as a rule of its own. */
type RuleFor = (token: string) => DistinctGroups;

function rulesByNumber(regions: DistinctGroups): RuleFor {
  const rules = new Map<string, DistinctGroups>();
  return (token) => {
    const rule = rules.get(token) ?? {
      ...regions,
      required: () => [token],
      alsoDiffers: ({ grid }, cell) => rippleOf(grid, cell, Number(token)),
    };
    rules.set(token, rule);
    return rule;
  };
}

/** A technique of regions, asked once for each number that a region lacks. */
function numberByNumber(
  regions: DistinctGroups,
  ruleFor: RuleFor,
  make: (rule: DistinctGroups) => Technique,
): Technique {
  const techniqueOf = oncePer(make);
  return defineTechnique<Group>({
    ...make(regions),
    scopes: regionsOf,
    find: (position, region) =>
      missingFrom(position, regions, region).flatMap(
        (token) => techniqueOf(ruleFor(token)).find(position, region) ?? [],
      ),
  });
}

/** The open cells that would lose `token` to a cell and have just one other candidate, each with that. */
function forcedBy(
  position: Position,
  ruleFor: RuleFor,
  cell: number,
  token: string,
): { wing: number; forced: string }[] {
  const rule = ruleFor(token);
  return rivalsOf(position, rule, [cell], token).flatMap((wing) => {
    const others = position.candidates(rule.layer, wing).filter((other) => other !== token);
    return others.length === 1 ? { wing, forced: others[0] } : [];
  });
}

function ripplePair(layer: MarkLayer, ruleFor: RuleFor): Technique {
  return defineTechnique({
    id: "ripple-pair",
    name: "Pair within reach",
    text:
      "Two cells with the same two candidates may be too near to share one of them. Then at least one holds the other " +
      "number, and a cell that is too near to both cannot.",
    cost: 3.5,
    scopes: cellScopes,
    find(position, { cells: [cell] }) {
      const own = position.candidates(layer, cell);
      if (own.length !== 2) return undefined;
      return own.flatMap((token) =>
        forcedBy(position, ruleFor, cell, token).flatMap(({ wing, forced }): Finding | [] => {
          if (wing < cell || !own.includes(forced)) return [];
          const rivals = rivalsOf(position, ruleFor(forced), [cell, wing], forced);
          const named = (cells: readonly number[]): string => cellsNamed(position.puzzle, cells);
          return {
            marks: struck(position, layer, rivals, [forced]),
            argue: () => ({
              because:
                `${named([cell, wing])} are each ${own[0]} or ${own[1]}, and cannot both be ${token}. One of them is ` +
                `${layer.describe(forced)}, which either way clashes with one at ${cellsNamed(position.puzzle, rivals, "or")}`,
              premises: position.known(layer, [cell, wing]),
              picture: { groups: [[cell, wing]] },
            }),
          };
        }),
      );
    },
  });
}

function rippleWing(layer: MarkLayer, ruleFor: RuleFor): Technique {
  return defineTechnique({
    id: "ripple-wing",
    name: "Ripple wing",
    text:
      "A cell has two candidates, and the ripple of each would force the same third number into another cell. One of " +
      "those two cells gets that number, so a cell that is too near to both does not.",
    cost: 6.5,
    scopes: cellScopes,
    find(position, { cells: [pivot] }) {
      const own = position.candidates(layer, pivot);
      if (own.length !== 2) return undefined;
      const { grid } = position;
      const [firsts, seconds] = own.map((token) => forcedBy(position, ruleFor, pivot, token));
      return firsts.flatMap(({ wing, forced }) =>
        seconds.flatMap((second): Finding | [] => {
          if (second.forced !== forced) return [];
          const wings = [wing, second.wing];
          const rivals = rivalsOf(position, ruleFor(forced), wings, forced);
          const [ifFirst, ifSecond] = wings.map(
            (cell, at) =>
              `${layer.describe(own[at])} at ${grid.name(pivot)} would make ${grid.name(cell)} ${layer.describe(forced)}`,
          );
          return {
            marks: struck(position, layer, rivals, [forced]),
            argue: () => ({
              because: `${ifFirst}, and ${ifSecond}. Either clashes with one at ${cellsNamed(position.puzzle, rivals, "or")}`,
              premises: position.known(layer, [pivot, ...wings]),
              picture: { groups: [[pivot], wings] },
            }),
          };
        }),
      );
    },
  });
}

/** `needs` are the rule of the regions and the rule of distances. */
export function rippleTechniques(layer: MarkLayer, needs: readonly Constraint[]): Technique[] {
  const regions: DistinctGroups = {
    layer,
    one: "number",
    groups: regionsOf,
    required: (_, { cells }) => oneTo(cells.length),
  };
  const ruleFor = rulesByNumber(regions);
  return [
    noneAboveRegionSize(layer),
    ...noRepeatTechniques(regions),
    lastCell(regions),
    numberByNumber(regions, ruleFor, onlyPlace),
    numberByNumber(regions, ruleFor, (rule) => pointing(rule, "is too near to")),
    hiddenSet(regions, 2),
    hiddenSet(regions, 3),
    ripplePair(layer, ruleFor),
    rippleWing(layer, ruleFor),
  ].map((technique) => ({ ...technique, needs }));
}
