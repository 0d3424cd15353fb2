import { listed } from "../../../puzzle/listed.js";
import { type Rule, wholeGrid } from "../../../puzzle/rule.js";
import { type Adjacency, groupsOf } from "../../../puzzle/shapes.js";
import { shaded } from "../../../rules/shading.js";
import { nearest, rimOf } from "../../../techniques/connection/connection.js";
import { searchCuts } from "../../../techniques/connection/cut-search.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { Sight, type SightScope } from "../../../techniques/sight/sight.js";
import { type Argument, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

const MOST_LINKS = 2;

/** Two undecided cells side by side that a number cannot both see. */
interface Link {
  readonly ends: readonly number[];
  readonly sight: Sight;
  /** The shaded cells that it would see beyond them. */
  readonly behind: readonly number[];
}

function barredLinks(sight: Sight): Link[] {
  return sight.arms.flatMap(({ seen, reach }, direction) => {
    const ray = sight.scope.rays[direction];
    const ends = ray.slice(seen, seen + 2);
    if (reach < seen + 2 || !sight.view.isOpen(ends[1])) return [];
    const behind = ray.slice(seen + 2, sight.runEnd(ray, seen + 2));
    return sight.seen + ends.length + behind.length > sight.wanted ? { ends, sight, behind } : [];
  });
}

function areaFrom(graph: Adjacency, view: SetView, start: number, gap: number): Set<number> {
  const area = new Set([start]);
  for (const cell of area) for (const next of graph[cell]) if (next !== gap && !view.isOut(next)) area.add(next);
  return area;
}

/** An area that barred links help to close, and the one cell by which it can be left, if any. */
function findingFor(
  { puzzle, grid }: Position,
  view: SetView,
  links: readonly Link[],
  area: ReadonlySet<number>,
  gap?: number,
): Finding[] {
  const cited = links.filter(({ ends }) => area.has(ends[0]) !== area.has(ends[1]) && ends.every((end) => end !== gap));
  if (cited.length === 0 || cited.length > MOST_LINKS) return [];
  const cells = [...area];
  const shadedCell = (isInside: boolean): number[] =>
    [nearest(grid, gap ?? cells[0], (cell) => area.has(cell) === isInside && view.isIn(cell)) ?? []].flat();
  const argue = (): Argument => {
    const [own, goal] = [shadedCell(true), shadedCell(false)];
    const barred = cited.map(({ ends, sight }) => `${sight.name} cannot see both ${cellsNamed(puzzle, ends)}`);
    const upshot =
      gap === undefined
        ? `That seals ${cells.length > 1 ? "the outlined cells" : grid.name(cells[0])} off from the canal at ${grid.name(goal[0])}`
        : `That leaves the canal at ${grid.name(own[0])} only one way to reach ${grid.name(goal[0])}`;
    return {
      because: `${listed(barred)}, and the canal cannot flow between ${cited.length > 1 ? "either pair" : "them"}. ${upshot}`,
      premises: [
        ...view.areIn([...own, ...goal]),
        ...view.areOut(rimOf(grid, area).filter((cell) => view.isOut(cell))),
        ...cited.flatMap(({ sight, behind }) => [...sight.seenFacts(), ...view.areIn(behind)]),
      ],
      clues: cited.map(({ sight }) => sight.scope),
      cells,
      picture: { groups: [cells, ...cited.map(({ ends }) => ends)] },
    };
  };
  const marks = gap === undefined ? view.areOut(cells) : view.areIn([gap]);
  return [{ marks, extraCost: 0.8 * (cited.length - 1) + Math.min(1.5, area.size / 30), argue }];
}

export function noWayPast(sees: Rule, oneCanal: Rule): Technique {
  return defineTechnique({
    id: "no-way-past-number",
    name: "No way past a number",
    text:
      "If the next two cells in one direction would be too many for a number, the canal cannot flow from one to the " +
      "other. Treat the line between them as a barrier when you look for sealed pockets and only ways out.",
    cost: 3.8,
    needs: [sees, oneCanal],
    scopes: wholeGrid,
    find(position) {
      const { puzzle, grid } = position;
      const view = viewOf(position, shaded);
      const links = sees.scopes(puzzle).flatMap((scope) => barredLinks(new Sight(puzzle, view, scope as SightScope)));
      const states = grid.cells.map((cell) => view.state(cell));
      const root = states.indexOf(1);
      if (links.length === 0 || root < 0) return undefined;
      const graph = [...grid.neighbours];
      for (const { ends } of links)
        for (const end of ends) graph[end] = graph[end].filter((next) => !ends.includes(next));

      const { cuts, order, reached } = searchCuts(graph, states, root);
      const pockets = groupsOf(graph, (cell) => states[cell] >= 0 && order[cell] === 0);
      if (pockets.flat().some((cell) => states[cell] > 0)) return undefined;
      return [
        ...pockets.flatMap((pocket) => findingFor(position, view, links, new Set(pocket))),
        ...cuts.flatMap(({ node, beyond, size }) =>
          findingFor(position, view, links, areaFrom(graph, view, 2 * size < reached ? beyond : root, node), node),
        ),
      ];
    },
  });
}
