import { OFF } from "../../../puzzle/grid.js";
import type { Rule } from "../../../puzzle/rule.js";
import { shadedApart, unshadedConnected } from "../../../rules/apart.js";
import { unshaded } from "../../../rules/shading.js";
import { cellsNamed } from "../../../techniques/names.js";
import { addition } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { chainName, chainThrough } from "../../../techniques/shading/diagonal-chains.js";
import {
  AGAINST_CONNECTION,
  type Hindrance,
  strikingWays,
  type WayList,
} from "../../../techniques/shading/striking.js";
import { sightTechnique } from "../../../techniques/sight/bounds.js";
import type { SightScope } from "../../../techniques/sight/sight.js";
import { spoilsAnotherView, viewsOfNumber } from "../../../techniques/sight/struck-views.js";
import type { Technique } from "../../../techniques/technique.js";

const cornerOpensTwo = sightTechnique(
  {
    id: "corner-opens-two-views",
    name: "Corner of a number",
    text:
      "A shaded cell at a number's corner leaves two of the number's neighbours unshaded. If it would then see too " +
      "many, as a 2 always would, the corner is unshaded.",
    cost: 2.3,
  },
  (sight) => {
    const { view, puzzle, scope, arms, seen, wanted } = sight;
    const ring = puzzle.grid.ring(scope.site);
    return arms.flatMap((arm, direction) => {
      const [corner, both] = [ring[2 * direction + 1], [arm, arms[(direction + 1) % 4]]];
      if (corner === OFF || !view.isOpen(corner) || both.some((each) => each.seen > 0 || each.reach === 0)) return [];
      const gained = both.map(({ cells }) => cells.slice(0, sight.runEnd(cells, 1)));
      if (seen + gained.flat().length <= wanted) return [];
      return {
        marks: view.areIn([corner]),
        argue: () => ({
          because:
            `shading ${puzzle.grid.name(corner)} would leave ${cellsNamed(
              puzzle,
              gained.map(([first]) => first),
            )} unshaded, ` +
            `and ${sight.name} would see at least ${addition([seen, ...gained.map(({ length }) => length)])} cells`,
          premises: [...sight.seenFacts(), ...view.known(gained.flat())],
          cells: sight.cellsIn("seen"),
          picture: { groups: [sight.cellsIn("seen"), gained.flat()], supposed: view.areOut([corner]) },
        }),
      };
    });
  },
);

/** Each way also keeps the neighbours of its shaded cells unshaded. */
function viewsKeptApart(position: Position, scope: SightScope): WayList | undefined {
  const list = viewsOfNumber(position, unshaded, scope);
  const view = viewOf(position, unshaded);
  const openBeside = (cell: number): number[] => position.grid.neighbours[cell].filter((next) => view.isOpen(next));
  return (
    list && {
      ...list,
      ways: list.ways.map(({ inside, outside }) => ({
        inside: [...new Set([...inside, ...outside.flatMap(openBeside)])],
        outside,
      })),
    }
  );
}

const closesChain: Hindrance = {
  ...AGAINST_CONNECTION,
  outcome: "close a diagonal chain",
  needs: [unshadedConnected],
  objection({ grid }, taken) {
    for (const cell of taken.added.outside) {
      const chain = chainThrough(grid, cell, (link) => taken.isOut(link));
      if (chain !== undefined) return { outcome: `close ${chainName(grid, chain)}`, cells: chain.cells };
    }
    return undefined;
  },
};

export function kurodokoTechniques(sees: Rule): Technique[] {
  const needs = [sees, shadedApart];
  return [
    { ...cornerOpensTwo(unshaded), needs },
    ...strikingWays({ set: unshaded, needs, list: viewsKeptApart }, [closesChain, spoilsAnotherView]),
  ];
}
