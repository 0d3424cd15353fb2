import { cellScopes } from "../../../puzzle/rule.js";
import { type DistinctGroups, openCells, peersOf, rivalsOf, struck } from "../../../techniques/latin/groups.js";
import { bareList } from "../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../techniques/names.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

export function xyzWing(rule: DistinctGroups): Technique {
  const { layer } = rule;
  return defineTechnique({
    id: "xyz-wing",
    name: "XYZ-wing",
    text: "A cell has three candidates, and two of them would each force the third into another cell. One of the three cells gets that number, so a cell that must differ from them all does not.",
    cost: 8,
    scopes: cellScopes,
    find(position, { cells: [pivot] }) {
      const { puzzle, grid } = position;
      const own = position.candidates(layer, pivot);
      if (own.length !== 3) return undefined;
      const wings = openCells(position, layer, [...peersOf(puzzle, rule, pivot)])
        .map((cell) => ({ cell, tokens: position.candidates(layer, cell) }))
        .filter(({ tokens }) => tokens.length === 2 && tokens.every((token) => own.includes(token)));
      return wings.flatMap((first, at) =>
        wings.slice(0, at).flatMap((second): Finding | [] => {
          const shared = first.tokens.filter((token) => second.tokens.includes(token));
          if (shared.length !== 1) return [];
          const cells = [pivot, first.cell, second.cell];
          const rivals = rivalsOf(position, rule, cells, shared[0]);
          const [one, other] = [first, second].map(
            ({ cell, tokens }) => `${grid.name(cell)} is ${bareList(layer, tokens, "or")}`,
          );
          return {
            marks: struck(position, layer, rivals, shared),
            argue: () => ({
              because:
                `${grid.name(pivot)} is ${bareList(layer, own, "or")}, and it sees two cells: ${one}, and ${other}. Whichever it is, one of the ` +
                `three is ${layer.describe(shared[0])}. ${cellsNamed(puzzle, rivals)} must differ from them all`,
              premises: position.known(layer, cells),
              picture: { groups: [[pivot], cells.slice(1)] },
            }),
          };
        }),
      );
    },
  });
}
