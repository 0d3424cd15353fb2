import type { Group } from "../../rules/line-contents.js";
import { lacking } from "../fact.js";
import { cellsNamed } from "../names.js";
import { spelt } from "../numerals.js";
import { defineTechnique, type Finding, type Technique } from "../technique.js";
import { barredFrom, type DistinctGroups, missingFrom, openCells, placesFor, struck } from "./groups.js";
import { lockedSets } from "./locked-sets.js";
import { bareList } from "./token-names.js";

const SET_NAMES = { 2: "pair", 3: "triple", 4: "quad" };
const NAKED_COSTS = { 2: 3, 3: 4.5, 4: 6.5 };

export function nakedSet({ layer, one, repeatable, groups }: DistinctGroups, size: 2 | 3 | 4): Technique {
  return defineTechnique<Group>({
    id: `naked-${SET_NAMES[size]}`,
    name: `Naked ${SET_NAMES[size]}`,
    text:
      `When ${spelt(size)} cells that must differ have only ${spelt(size)} ${one}s between them, they use those up. ` +
      "Strike them from every cell that must differ from them all.",
    cost: NAKED_COSTS[size],
    scopes: groups,
    find(position, { cells, name }) {
      const open = openCells(position, layer, cells);
      // Among fewer open cells, a quad is only the other side of a hidden single or pair.
      if (layer.open || open.length <= (size === 4 ? 6 : size)) return undefined;
      const choosers = open
        .map((key) => ({ key, options: position.candidates(layer, key) }))
        .filter(({ options }) => repeatable === undefined || !options.includes(repeatable));
      return lockedSets(choosers, size).map(({ keys, options }): Finding => {
        const all = layer.tokens(position.puzzle);
        const tokens = all.filter((token) => options.includes(token));
        const others = open.filter((cell) => !keys.includes(cell));
        return {
          marks: struck(position, layer, others, tokens),
          argue: () => ({
            because:
              `${cellsNamed(position.puzzle, keys)} can hold only ${bareList(layer, tokens)}, ` +
              `which uses those up in ${name}`,
            premises: all
              .filter((token) => !tokens.includes(token))
              .flatMap((token) => keys.map((cell) => lacking(layer, cell, token))),
            picture: { groups: [keys] },
          }),
        };
      });
    },
  });
}

export function hiddenSet(rule: DistinctGroups, size: 2 | 3): Technique {
  const { layer, one, groups } = rule;
  return defineTechnique<Group>({
    id: `hidden-${SET_NAMES[size]}`,
    name: `Hidden ${SET_NAMES[size]}`,
    text: `When ${spelt(size)} ${one}s that a group needs fit only in the same ${spelt(size)} cells, nothing else fits in those cells.`,
    cost: size === 2 ? 4 : 5.5,
    scopes: groups,
    find(position, group) {
      const { cells, name } = group;
      const missing = missingFrom(position, rule, group);
      if (missing.length < size || openCells(position, layer, cells).length <= size + 1) return undefined;
      const choosers = missing.map((key) => ({ key, options: placesFor(position, layer, cells, key) }));
      return lockedSets(choosers, size).map(({ keys, options }): Finding => {
        const others = [missing, rule.repeatable ?? []].flat().filter((token) => !keys.includes(token));
        const rest = cells.filter((cell) => !options.includes(cell));
        return {
          marks: struck(position, layer, options, others),
          argue: () => ({
            because: `the ${bareList(layer, keys)} of ${name} fit only in ${cellsNamed(position.puzzle, options)}`,
            so: `those ${spelt(size)} cells can hold nothing else`,
            premises: keys.flatMap((token) => barredFrom(position, layer, rest, token)),
            picture: { groups: [options] },
          }),
        };
      });
    },
  });
}
