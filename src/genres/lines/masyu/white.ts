import type { Constraint } from "../../../puzzle/rule.js";
import { earlyClosing } from "../../../techniques/loop/closing.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import {
  type Arm,
  barrier,
  type Circle,
  circles,
  circlesOf,
  colourAt,
  loop,
  noEnds,
  type Obstacle,
  singleLoop,
} from "./circles.js";

const AXES = ["vertically", "horizontally"];
const whites = circlesOf("w");

const armsAlong = ({ arms }: Circle, axis: number): Arm[] => [arms[axis], arms[axis + 2]];
const linksAlong = (circle: Circle, axis: number): number[] => armsAlong(circle, axis).map(({ links }) => links[0]);

/** A technique that rules out one of the two ways through a white circle. */
function otherWay(
  teaching: Pick<Technique, "id" | "name" | "text" | "cost">,
  needs: readonly Constraint[],
  obstacleTo: (view: LoopView, circle: Circle, axis: number) => Obstacle | undefined,
): Technique {
  return defineTechnique<Circle>({
    ...teaching,
    needs,
    scopes: whites,
    find(position, circle) {
      const view = loopView(position, loop);
      if (view.linesAt(circle.site).length > 0) return undefined;
      return [0, 1].flatMap((axis): Finding | [] => {
        const obstacle = obstacleTo(view, circle, axis);
        if (obstacle === undefined) return [];
        const [ruledOut, taken] = [linksAlong(circle, axis), linksAlong(circle, 1 - axis)];
        if (taken.some((link) => view.state(link) < 0)) return [];
        return {
          marks: [...view.drawn(taken), ...view.crossed(view.undecided(ruledOut))],
          argue: () => ({
            because: `passing ${circle.name} ${AXES[axis]}, the loop ${obstacle.words}`,
            so: `it goes through ${AXES[1 - axis]}`,
            premises: obstacle.premises,
            clues: obstacle.circles?.map((site) => ({ layer: circles, site })),
            picture: { supposed: view.drawn(obstacle.supposed ?? []) },
          }),
        };
      });
    },
  });
}

const straightThrough = defineTechnique<Circle>({
  id: "straight-through-white",
  name: "Straight through white",
  text: "A line that reaches a white circle comes out on the opposite side.",
  cost: 1,
  scopes: whites,
  find(position, circle) {
    const view = loopView(position, loop);
    const { name, site, cells } = circle;
    const fits = (axis: number): boolean =>
      linksAlong(circle, axis).every((link) => view.state(link) >= 0) &&
      linksAlong(circle, 1 - axis).every((link) => view.state(link) <= 0);
    if (!fits(0) && !fits(1)) {
      return broken(() => ({
        because: `the loop could not go straight through ${name}`,
        premises: view.knownAt([site]),
        picture: { breaks: cells },
      }));
    }
    const lines = view.linesAt(site);
    if (lines.length === 0) return undefined;
    const ahead = view.undecided(linksAlong(circle, fits(0) ? 0 : 1));
    return {
      marks: view.drawn(ahead),
      argue: () => ({
        because: `a line enters ${name} from ${view.nameOf(view.beyond(site, lines[0]))}`,
        so: `it goes straight on to ${view.nameOf(view.beyond(site, ahead[0]))}`,
        premises: view.drawn(lines),
      }),
    };
  },
});

const turnNext = defineTechnique<Circle>({
  id: "turn-beside-white",
  name: "Turn beside white",
  text: "If the loop goes straight on in the cell on one side of a white circle, it turns in the cell on the other side.",
  cost: 1.4,
  scopes: whites,
  find(position, circle) {
    const view = loopView(position, loop);
    return circle.arms.flatMap(({ links, cells }, side): Finding | [] => {
      if (links.some((link) => view.state(link) <= 0)) return [];
      const other = circle.arms[(side + 2) % 4];
      if (view.state(other.links[1]) > 0) {
        return broken(() => ({
          because: `the loop would turn on neither side of ${circle.name}`,
          premises: view.drawn([...links, other.links[1]]),
          picture: { breaks: circle.cells },
        }));
      }
      return {
        marks: view.crossed(view.undecided([other.links[1]])),
        argue: () => ({
          because: `the loop must turn next to ${circle.name}, and it goes straight through ${view.nameOf(cells[0])}`,
          so: `it turns in ${view.nameOf(other.cells[0])} and does not go on to ${view.nameOf(other.cells[1])}`,
          premises: view.drawn(links),
        }),
      };
    });
  },
});

/** Why the loop, coming from the circle, could not turn in an arm's first cell. */
function straightOn(view: LoopView, { cells: [cell], links, turns }: Arm): Obstacle | undefined {
  if (colourAt(view, cell) === "w") return { words: "a white circle", premises: [], circles: [cell] };
  if (view.state(links[1]) > 0) return { words: "where a line leads straight on", premises: view.drawn([links[1]]) };
  if (view.state(links[0]) < 0 || turns.some((link) => view.state(link) >= 0)) return undefined;
  return { words: "which has no side exit", premises: view.crossed(turns) };
}

function noTurn(view: LoopView, circle: Circle, axis: number): Obstacle | undefined {
  const arms = armsAlong(circle, axis);
  const reasons = arms.flatMap((arm) => straightOn(view, arm) ?? []);
  if (reasons.length < 2) return undefined;
  const [first, second] = arms.map(({ cells }, at) => `${view.nameOf(cells[0])} (${reasons[at].words})`);
  return {
    words: `could turn neither in ${first} nor in ${second}`,
    premises: reasons.flatMap(({ premises }) => premises),
    circles: reasons.flatMap((reason) => reason.circles ?? []),
    supposed: linksAlong(circle, axis),
  };
}

export const whiteTechniques: readonly Technique[] = [
  straightThrough,
  otherWay(
    {
      id: "white-at-wall",
      name: "White at a wall",
      text: "A white circle with the border or another line on one side is passed parallel to it.",
      cost: 1.1,
    },
    [],
    (view, circle, axis) => linksAlong(circle, axis).flatMap((link) => barrier(view, circle.site, link) ?? [])[0],
  ),
  turnNext,
  otherWay(
    {
      id: "three-whites",
      name: "Three whites in a row",
      text: "One line cannot pass along three white circles in a row, for it would not turn next to the middle one. It crosses each of them.",
      cost: 1.8,
    },
    [],
    (view, circle, axis) => {
      const beside = armsAlong(circle, axis).map(({ cells }) => cells[0]);
      if (beside.some((cell) => colourAt(view, cell) !== "w")) return undefined;
      const words = "would go straight through the white circles on both sides, and turn next to it on neither";
      return { words, premises: [], circles: beside, supposed: linksAlong(circle, axis) };
    },
  ),
  otherWay(
    {
      id: "white-needs-turn",
      name: "No room to turn",
      text: "If the loop would have to go straight on at both sides of a white circle, it passes the circle the other way.",
      cost: 2.4,
    },
    [noEnds],
    noTurn,
  ),
  otherWay(
    {
      id: "white-would-close",
      name: "Closing through white",
      text: "If passing a white circle one way would join the two ends of one line too early, the loop passes it the other way.",
      cost: 3,
    },
    [noEnds, singleLoop],
    (view, circle, axis) => {
      const links = linksAlong(circle, axis);
      const closing = links.every((link) => view.state(link) === 0) ? earlyClosing(view, links) : undefined;
      return (
        closing && { ...closing, words: `would close too early and leave out ${closing.leftOut}`, supposed: links }
      );
    },
  ),
];
