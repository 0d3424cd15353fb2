// A strong link is a group with just two places left for a number: if one does not hold it, the other does.
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";
import type { Group } from "../../../rules/line-contents.js";
import {
  barredFrom,
  type DistinctGroups,
  openCells,
  peersOf,
  placesFor,
  rivalsOf,
  struck,
} from "../../../techniques/latin/groups.js";
import { cellsNamed, lineName } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

interface Link {
  readonly group: Group;
  readonly ends: readonly number[];
}

type OfNumber = Scope & { readonly token: string };

function numberScopes({ layer }: DistinctGroups): (puzzle: Puzzle) => OfNumber[] {
  return (puzzle) => layer.tokens(puzzle).map((token) => ({ cells: [], token }));
}

function linksOf(position: Position, rule: DistinctGroups, token: string): Link[] {
  return rule
    .groups(position.puzzle)
    .filter((group) => rule.required(position.puzzle, group).length > 0)
    .map((group) => ({ group, ends: placesFor(position, rule.layer, group.cells, token) }))
    .filter(({ ends }) => ends.length === 2);
}

function linkShown(puzzle: Puzzle, { group, ends }: Link, token: string): string {
  return `the ${token} of ${group.name} is at ${cellsNamed(puzzle, ends, "or")}`;
}

const SHAPES = [
  { id: "skyscraper", name: "Skyscraper", where: "Two rows, or two columns,", cost: 6.8 },
  { id: "two-string-kite", name: "Two-string kite", where: "A row and a column", cost: 7.2 },
  { id: "turbot-fish", name: "Turbot fish", where: "A region and another group", cost: 7.8 },
];

/** Which of `SHAPES` two links make. */
function shapeOf(puzzle: Puzzle, links: readonly Link[]): number {
  const [first, second] = links.map(({ group }) => lineName(puzzle, group.cells)?.split(" ")[0]);
  return first === undefined || second === undefined ? 2 : Number(first !== second);
}

function joinedLinks(
  position: Position,
  rule: DistinctGroups,
  token: string,
  [first, second]: readonly Link[],
): Finding[] {
  const { layer } = rule;
  const { puzzle } = position;
  return [0, 1, 2, 3].flatMap((choice): Finding | [] => {
    const bases = [first.ends[choice & 1], second.ends[choice >> 1]];
    const tips = [first.ends[1 - (choice & 1)], second.ends[1 - (choice >> 1)]];
    if (!peersOf(puzzle, rule, bases[0]).has(bases[1])) return [];
    const rivals = rivalsOf(position, rule, tips, token);
    return {
      marks: struck(position, layer, rivals, [token]),
      argue: () => ({
        because:
          `${linkShown(puzzle, first, token)}, and ${linkShown(puzzle, second, token)}. As ${cellsNamed(puzzle, bases)} cannot both hold it, ` +
          `${cellsNamed(puzzle, tips, "or")} does. ${cellsNamed(puzzle, rivals)} must differ from both`,
        premises: [first, second].flatMap(({ group }) => barredFrom(position, layer, group.cells, token)),
        cells: [...bases, ...tips],
        picture: { groups: [first.ends, second.ends] },
      }),
    };
  });
}

/** Two strong links on one number, joined at one end. */
export function linkedPairs(rule: DistinctGroups): Technique[] {
  return SHAPES.map(({ where, ...about }, shape) =>
    defineTechnique<OfNumber>({
      ...about,
      text: `${where} each have two places for a number, and one place of each sees the other. The number is then in one of the other two places, and in no cell that sees both.`,
      scopes: numberScopes(rule),
      find(position, { token }) {
        const links = linksOf(position, rule, token);
        return links
          .flatMap((second, at) => links.slice(0, at).map((first) => [first, second]))
          .filter(([first, second]) => !first.ends.some((cell) => second.ends.includes(cell)))
          .filter((pair) => shapeOf(position.puzzle, pair) === shape)
          .flatMap((pair) => joinedLinks(position, rule, token, pair));
      },
    }),
  );
}

export function wWing(rule: DistinctGroups): Technique {
  const { layer } = rule;
  return defineTechnique<OfNumber>({
    id: "w-wing",
    name: "W-wing",
    text: "Two cells have the same two candidates. If both took the first, some group would have no place for it. So one of them holds the second, and no cell that sees both does.",
    cost: 8.2,
    scopes: numberScopes(rule),
    find(position, { token }) {
      const { puzzle, grid } = position;
      const pairs = openCells(position, layer, grid.cells).flatMap((cell) => {
        const tokens = position.candidates(layer, cell);
        return tokens.length === 2 && tokens.includes(token) ? { cell, other: tokens[1 - tokens.indexOf(token)] } : [];
      });
      return linksOf(position, rule, token).flatMap((link) => {
        const [firsts, seconds] = link.ends.map((end) =>
          pairs.filter(({ cell }) => !link.ends.includes(cell) && peersOf(puzzle, rule, end).has(cell)),
        );
        return firsts.flatMap(({ cell, other }) =>
          seconds
            .filter((second) => second.other === other && second.cell !== cell)
            .map((second): Finding => {
              const wings = [cell, second.cell];
              const rivals = rivalsOf(position, rule, wings, other);
              return {
                marks: struck(position, layer, rivals, [other]),
                argue: () => ({
                  because:
                    `${cellsNamed(puzzle, wings)} are each ${token} or ${other}. As ${linkShown(puzzle, link, token)}, one of them sees it and is ` +
                    `${layer.describe(other)}. ${cellsNamed(puzzle, rivals)} must differ from both`,
                  premises: [...position.known(layer, wings), ...barredFrom(position, layer, link.group.cells, token)],
                  cells: [...wings, ...link.ends],
                  picture: { groups: [wings, link.ends] },
                }),
              };
            }),
        );
      });
    },
  });
}
