// Turns with and without a circle alternate, so each straight stretch of the loop has a circle at just one end.

import { HEADINGS, OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../../puzzle/rule.js";
import type { Fact } from "../../../techniques/fact.js";
import { earlyClosing } from "../../../techniques/loop/closing.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { lineName } from "../../../techniques/names.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { isCircle, loop, passes, single } from "./circles.js";

/** A link, as it leaves one of its two cells. */
interface Start extends Scope {
  readonly from: number;
  readonly to: number;
  readonly link: number;
  readonly side: number;
}

function starts({ grid }: Puzzle): Start[] {
  return grid.cells.flatMap((from) =>
    ORTHOGONAL.flatMap((direction, side) => {
      const to = grid.step(from, direction);
      return to === OFF ? [] : { cells: [from, to], from, to, link: grid.edgeBetween(from, to), side };
    }),
  );
}

/** How far a line could go straight on from a cell: to the first circle, or until its way is shut. */
interface Run {
  readonly end: number;
  readonly links: readonly number[];
  readonly isCircled: boolean;
  /** The link that stops it, if it meets no circle. */
  readonly shut: number;
}

function runFrom(view: LoopView, cell: number, side: number, least = 0): Run {
  const links: number[] = [];
  for (let end = cell; ; end = view.beyond(end, links[links.length - 1])) {
    if (isCircle(view, end)) return { end, links, isCircled: true, shut: OFF };
    const link = view.graph.edgeTowards(end, ORTHOGONAL[side]);
    if (view.state(link) < least) return { end, links, isCircled: false, shut: link };
    links.push(link);
  }
}

const back = (side: number): number => (side + 2) % 4;

function noCircleInReach(view: LoopView, { from, to, link, side }: Start): Finding | undefined {
  const shut = view.graph.edgeTowards(from, ORTHOGONAL[back(side)]);
  if (from > to || view.state(link) < 0 || view.state(shut) >= 0 || isCircle(view, from)) return undefined;
  const run = runFrom(view, from, side);
  if (run.isCircled) return undefined;
  const premises = view.crossed([shut, run.shut]);
  const cells = view.cellsAt([from, ...run.links.map((each) => view.graph.edges[each][1])]);
  const span = (): string => `${view.nameOf(from)} and ${view.nameOf(run.end)}`;
  const drawn = run.links.find((each) => view.state(each) > 0);
  if (drawn !== undefined) {
    return broken(() => ({
      because: `the line between ${span()} would have a circle at neither end`,
      premises: [...premises, ...view.drawn([drawn])],
      picture: { breaks: cells },
    }));
  }
  return {
    marks: view.crossed(run.links),
    argue: () => ({
      because: `every straight stretch has a circle at one end, and a line between ${span()} could reach none in ${lineName(view.position.puzzle, cells)}`,
      so: "no line runs there",
      premises,
      cells,
    }),
  };
}

function onToCircle(view: LoopView, { from, to, link, side }: Start): Finding | undefined {
  if (view.state(link) <= 0 || view.state(view.graph.edgeTowards(to, ORTHOGONAL[side])) !== 0) return undefined;
  const [behind, ahead] = [runFrom(view, from, back(side)), runFrom(view, to, side)];
  if (behind.isCircled || !ahead.isCircled) return undefined;
  const hasTurned = behind.links.every((each) => view.state(each) > 0);
  return {
    marks: view.drawn(ahead.links),
    extraCost: hasTurned ? 0 : 0.5,
    argue: () => ({
      because: hasTurned
        ? `the loop turns at ${view.nameOf(behind.end)}, which has no circle. Its next turn must be on one`
        : `the line ${view.linkName(link)} needs a circle at one end, and can reach none by going ${HEADINGS[back(side)]}`,
      so: `it runs straight ${HEADINGS[side]} to the circle at ${view.nameOf(ahead.end)}`,
      premises: [...view.drawn([link]), ...view.crossed([behind.shut])],
    }),
  };
}

function circleToCircle(view: LoopView, { from, to, link, side }: Start): Finding | undefined {
  if (from > to || view.state(link) < 0) return undefined;
  const [behind, ahead] = [runFrom(view, from, back(side), 1), runFrom(view, to, side, 1)];
  if (!behind.isCircled || !ahead.isCircled) return undefined;
  const lines = [...behind.links, ...ahead.links];
  const both = (): string => `the circles at ${view.nameOf(behind.end)} and ${view.nameOf(ahead.end)}`;
  const cells = [behind.end, ahead.end];
  if (view.state(link) > 0) {
    return broken(() => ({
      because: `the loop would not turn between ${both()}`,
      premises: view.drawn([link, ...lines]),
      picture: { breaks: cells },
    }));
  }
  return {
    marks: view.crossed([link]),
    argue: () => ({
      because: `a straight line may not join ${both()}, for the loop must turn once between them`,
      premises: view.drawn(lines),
      cells,
      picture: { supposed: view.drawn([link]) },
    }),
  };
}

/** Why the loop cannot go straight through a cell with no circle: the stretch would have a circle at both ends. */
function betweenCircles(view: LoopView, cell: number, side: number): Run[] | undefined {
  const runs = [back(side), side].flatMap((way) => {
    const next = view.graph.step(cell, ORTHOGONAL[way]);
    return next === OFF ? [] : runFrom(view, next, way, 1);
  });
  return runs.length === 2 && runs.every(({ isCircled }) => isCircled) ? runs : undefined;
}

function notBoth(view: LoopView, { from, link, side }: Start): Finding | undefined {
  const shut = view.graph.edgeTowards(from, ORTHOGONAL[back(side)]);
  if (view.state(link) !== 0 || view.state(shut) >= 0 || isCircle(view, from)) return undefined;
  const runs = betweenCircles(view, from, (side + 1) % 4);
  return (
    runs && {
      marks: view.drawn([link]),
      argue: () => ({
        because: `going straight through ${view.nameOf(from)} would join the circles at ${runs
          .map(({ end }) => view.nameOf(end))
          .sort()
          .join(" and ")} with no turn between them`,
        so: `the loop takes its one other exit, ${HEADINGS[side]}`,
        premises: [...view.crossed([shut]), ...runs.flatMap(({ links }) => view.drawn(links))],
      }),
    }
  );
}

/** A way for the loop to go from a circle to the next: a straight leg, a turn, and a second leg. */
interface Route {
  readonly links: readonly number[];
  readonly turn: number;
  readonly end: number;
}

/** The routes that leave a circle by one side, and the facts that allow no others. */
function routesFrom(view: LoopView, { from, side }: Start): { routes: Route[]; premises: Fact[] } {
  const routes: Route[] = [];
  const premises: Fact[] = [];
  const leg: number[] = [];
  for (let cell = from; ; ) {
    const link = view.graph.edgeTowards(cell, ORTHOGONAL[side]);
    if (view.state(link) < 0) return { routes, premises: [...premises, ...view.crossed([link])] };
    cell = view.beyond(cell, link);
    leg.push(link);
    if (isCircle(view, cell)) return { routes, premises };
    const lines = view.linesAt(cell).filter((other) => other !== link);
    for (const way of [(side + 1) % 4, (side + 3) % 4]) {
      const first = view.graph.edgeTowards(cell, ORTHOGONAL[way]);
      const run = runFrom(view, cell, way);
      if (lines.some((other) => other !== first)) premises.push(...view.drawn(lines));
      else if (!run.isCircled) premises.push(...view.crossed([run.shut]));
      else routes.push({ links: [...leg, ...run.links], turn: cell, end: run.end });
    }
    if (lines.some((other) => other !== view.graph.edgeTowards(cell, ORTHOGONAL[side]))) return { routes, premises };
  }
}

function nowhereToTurn(view: LoopView, start: Start): Finding | undefined {
  const { from, link, side } = start;
  if (!isCircle(view, from) || view.state(link) !== 0) return undefined;
  const { routes, premises } = routesFrom(view, start);
  if (routes.length > 0) return undefined;
  return {
    marks: view.crossed([link]),
    argue: () => ({
      because: `a line going ${HEADINGS[side]} from the circle at ${view.nameOf(from)} would have to turn once and then reach another circle, and no turn on that way leads to one`,
      premises,
      picture: { supposed: view.drawn([link]) },
    }),
  };
}

function nextCircleTooEarly(view: LoopView, start: Start): Finding | undefined {
  const { from, link, side } = start;
  if (!isCircle(view, from) || view.state(link) !== 0) return undefined;
  const { routes, premises } = routesFrom(view, start);
  const closing = routes.length === 1 ? earlyClosing(view, routes[0].links) : undefined;
  return (
    closing && {
      marks: view.crossed([link]),
      argue: () => ({
        because: `going ${HEADINGS[side]} from the circle at ${view.nameOf(from)}, the loop could only turn at ${view.nameOf(routes[0].turn)} and run to the circle at ${view.nameOf(routes[0].end)}. That would close it too early`,
        premises: [...premises, ...closing.premises],
        picture: { supposed: view.drawn(view.undecided(routes[0].links)), breaks: closing.cells },
      }),
    }
  );
}

export function stretchTechniques(turnsOnCircles: Constraint): Technique[] {
  const alongLines = (
    teaching: Pick<Technique, "id" | "name" | "text" | "cost" | "needs">,
    find: (view: LoopView, start: Start) => Finding | undefined,
  ): Technique =>
    defineTechnique<Start>({
      ...teaching,
      scopes: starts,
      find: (position, start) => find(loopView(position, loop), start),
    });
  return [
    alongLines(
      {
        id: "on-to-a-circle",
        name: "On to a circle",
        text: "Every straight stretch has a circle at one end. A line that has none behind it runs straight on to the next circle ahead.",
        cost: 1.2,
      },
      onToCircle,
    ),
    alongLines(
      {
        id: "circle-to-circle",
        name: "Circle to circle",
        text: "The loop turns once between two circles, so no straight line joins them.",
        cost: 1.3,
      },
      circleToCircle,
    ),
    alongLines(
      {
        id: "no-circle-in-reach",
        name: "No circle in reach",
        text: "Every straight stretch has a circle at one end, so no line runs along a part of a row or column from which no circle can be reached.",
        cost: 2,
      },
      noCircleInReach,
    ),
    alongLines(
      {
        id: "between-two-circles",
        name: "Between two circles",
        text: "A cell between two circles cannot join them both. If it has only one other exit, it uses that.",
        cost: 2.6,
        needs: [passes],
      },
      notBoth,
    ),
    alongLines(
      {
        id: "nowhere-to-turn",
        name: "Nowhere to turn",
        text: "From a circle the loop reaches the next in an L. It cannot set off in a direction where no L ends on a circle.",
        cost: 3.5,
        needs: [passes, turnsOnCircles],
      },
      nowhereToTurn,
    ),
    alongLines(
      {
        id: "next-circle-too-early",
        name: "Back at its own line",
        text: "If the only L from one side of a circle leads to the other end of the same line, the loop does not leave by that side.",
        cost: 4,
        needs: [passes, turnsOnCircles, single],
      },
      nextCircleTooEarly,
    ),
  ];
}
