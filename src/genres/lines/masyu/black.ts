import { OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { earlyClosing } from "../../../techniques/loop/closing.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import {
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

const blacks = circlesOf("b");

type ObstacleTo = (view: LoopView, circle: Circle, side: number) => Obstacle | undefined;

const inTheWay: ObstacleTo = (view, { site, arms }, side) => {
  const { cells, links, turns } = arms[side];
  if (links[1] === OFF) return { words: "would leave the grid", premises: [] };
  const crossing = turns.filter((link) => view.state(link) > 0);
  if (crossing.length > 0)
    return { words: `would run into the line at ${view.nameOf(cells[0])}`, premises: view.drawn(crossing) };
  return barrier(view, site, links[0]) ?? barrier(view, cells[0], links[1]);
};

/** A technique that rules out one leg of a black circle, which leaves the opposite one. */
function oppositeLeg(
  teaching: Pick<Technique, "id" | "name" | "text" | "cost">,
  needs: readonly Constraint[],
  obstacleTo: ObstacleTo,
): Technique {
  return defineTechnique<Circle>({
    ...teaching,
    needs,
    scopes: blacks,
    find(position, circle) {
      const view = loopView(position, loop);
      return circle.arms.flatMap(({ heading, links }, side): Finding | [] => {
        const other = circle.arms[(side + 2) % 4];
        if (view.state(links[0]) > 0 || view.state(other.links[0]) !== 0 || other.links[1] === OFF) return [];
        const obstacle = obstacleTo(view, circle, side);
        if (obstacle === undefined) return [];
        return {
          marks: [...view.drawn(other.links), ...view.crossed(view.undecided([links[0]]))],
          argue: () => ({
            because: `${circle.name} needs a straight leg of two cells ${heading} or ${other.heading}. Going ${heading}, it ${obstacle.words}`,
            so: `it goes ${other.heading} to ${view.nameOf(other.cells[1])}`,
            premises: obstacle.premises,
            clues: obstacle.circles?.map((site) => ({ layer: circles, site })),
            picture: { supposed: view.drawn(obstacle.supposed ?? []) },
          }),
        };
      });
    },
  });
}

function faultAlong(view: LoopView, circle: Circle, side: number): Obstacle | undefined {
  const [arm, other] = [circle.arms[side], circle.arms[(side + 2) % 4]];
  const obstacle = inTheWay(view, circle, side);
  if (view.state(arm.links[0]) > 0) {
    const premises = view.known([arm.links[0], other.links[0]]);
    if (view.state(other.links[0]) > 0) return { words: `the loop would go straight through ${circle.name}`, premises };
    const words = `the leg ${arm.heading} from ${circle.name} could not go straight through ${view.nameOf(arm.cells[0])}`;
    return obstacle && { words, premises: [...premises, ...obstacle.premises] };
  }
  const second = obstacle && inTheWay(view, circle, (side + 2) % 4);
  if (obstacle === undefined || second === undefined) return undefined;
  const words = `${circle.name} would have room for a leg neither ${arm.heading} nor ${other.heading}`;
  return { words, premises: [...obstacle.premises, ...second.premises] };
}

const turnOnBlack = defineTechnique<Circle>({
  id: "turn-on-black",
  name: "Turn on black",
  text: "The loop turns on a black circle, so of two opposite sides it uses just one.",
  cost: 1,
  silent: true,
  scopes: blacks,
  find(position, { arms, name }) {
    const view = loopView(position, loop);
    return arms.flatMap(({ links: [link] }, side): Finding | [] => {
      if (view.state(link) <= 0) return [];
      return {
        marks: view.crossed(view.undecided([arms[(side + 2) % 4].links[0]])),
        argue: () => ({ because: `the loop turns on ${name}`, premises: view.drawn([link]) }),
      };
    });
  },
});

const longLegs = defineTechnique<Circle>({
  id: "black-legs",
  name: "The legs of black",
  text: "A line that leaves a black circle goes straight through the next cell, which makes a leg two cells long.",
  cost: 1,
  scopes: blacks,
  find(position, circle) {
    const view = loopView(position, loop);
    return circle.arms.flatMap(({ heading, cells, links }, side): Finding | [] => {
      const fault = faultAlong(view, circle, side);
      if (fault !== undefined)
        return broken(() => ({ because: fault.words, premises: fault.premises, picture: { breaks: circle.cells } }));
      if (view.state(links[0]) <= 0) return [];
      return {
        marks: view.drawn(view.undecided([links[1]])),
        argue: () => ({
          because: `a line goes ${heading} from ${circle.name}, and may not turn in the next cell`,
          so: `it runs on to ${view.nameOf(cells[1])}`,
          premises: view.drawn([links[0]]),
        }),
      };
    });
  },
});

const besideBlack: ObstacleTo = (view, { arms }, side) => {
  const [next] = arms[side].cells;
  if (colourAt(view, next) !== "b") return undefined;
  return {
    words: `would pass straight through the black circle at ${view.nameOf(next)}`,
    premises: [],
    circles: [next],
  };
};

const betweenWhites: ObstacleTo = (view, { arms }, side) => {
  const { cells, links } = arms[side];
  const flanks = [1, 3].map((turn) => view.graph.step(cells[0], ORTHOGONAL[(side + turn) % 4]));
  if (links[1] === OFF || flanks.some((cell) => colourAt(view, cell) !== "w")) return undefined;
  const alongside = flanks.map((cell) => view.graph.edgeTowards(cell, ORTHOGONAL[(side + 2) % 4]));
  return {
    words: `would pass between the white circles at ${flanks.map((cell) => view.nameOf(cell)).join(" and ")}. Their lines would run alongside it and block the circle's other leg on both sides`,
    premises: [],
    circles: flanks,
    supposed: [...links, ...alongside],
  };
};

const intoWhite: ObstacleTo = (view, { site, arms }, side) => {
  const { cells, links } = arms[side];
  const [third, fourth] = [3, 4].map((distance) => view.graph.step(site, ORTHOGONAL[side], distance));
  if (colourAt(view, cells[1]) !== "w") return undefined;
  const onward = view.graph.edgeBetween(third, fourth);
  const isWhite = colourAt(view, third) === "w";
  if (!isWhite && view.state(onward) <= 0) return undefined;
  return {
    words: `would come straight into the white circle at ${view.nameOf(cells[1])}, and could not turn after it in ${view.nameOf(third)} either`,
    premises: isWhite ? [] : view.drawn([onward]),
    circles: isWhite ? [cells[1], third] : [cells[1]],
    supposed: links,
  };
};

const legWouldClose: ObstacleTo = (view, { arms }, side) => {
  const { links } = arms[side];
  const closing = links.every((link) => view.state(link) >= 0) ? earlyClosing(view, links) : undefined;
  return closing && { ...closing, words: `would close the loop and leave out ${closing.leftOut}`, supposed: links };
};

export function blackTechniques(whiteCircles: Constraint): Technique[] {
  return [
    turnOnBlack,
    longLegs,
    oppositeLeg(
      {
        id: "black-at-wall",
        name: "Black at a wall",
        text: "A black circle has one leg up or down, and one left or right. Where the border or a line leaves no room for a leg of two cells, it goes the opposite way.",
        cost: 1.3,
      },
      [],
      inTheWay,
    ),
    oppositeLeg(
      {
        id: "blacks-side-by-side",
        name: "Blacks side by side",
        text: "Neighbouring black circles are never joined, so their legs point away from each other.",
        cost: 1.6,
      },
      [],
      besideBlack,
    ),
    oppositeLeg(
      {
        id: "black-facing-whites",
        name: "Black facing two whites",
        text: "A black circle's leg cannot end on a white circle if the loop must go straight on beyond that too, as through a second white.",
        cost: 3,
      },
      [whiteCircles],
      intoWhite,
    ),
    oppositeLeg(
      {
        id: "black-between-whites",
        name: "Black with two whites at its corners",
        text: "When white circles touch both corners on one side of a black circle, its leg points away from them.",
        cost: 3.2,
      },
      [whiteCircles],
      betweenWhites,
    ),
    oppositeLeg(
      {
        id: "black-would-close",
        name: "Closing with a leg",
        text: "If one leg of a black circle would join the two ends of one line too early, the opposite leg is the right one.",
        cost: 3,
      },
      [noEnds, singleLoop],
      legWouldClose,
    ),
  ];
}
