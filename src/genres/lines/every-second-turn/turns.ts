// A circle has one line up or down, and one left or right.

import { HEADINGS, OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { loop } from "./circles.js";

function linksOf({ graph }: LoopView, cell: number): number[] {
  return ORTHOGONAL.map((side) => graph.edgeTowards(cell, side));
}

const turnOnCircle = defineTechnique<Clue<string>>({
  id: "turn-on-circle",
  name: "Turn on a circle",
  text: "The loop turns on a circle, so of two opposite sides it uses just one.",
  cost: 1,
  silent: true,
  find(position, { site, cells }) {
    const view = loopView(position, loop);
    const links = linksOf(view, site);
    return links.flatMap((link, side): Finding | [] => {
      const opposite = links[(side + 2) % 4];
      if (view.state(link) <= 0) return [];
      if (view.state(opposite) > 0) {
        return broken(() => ({
          because: `the loop would go straight through the circle at ${view.nameOf(site)}`,
          premises: view.drawn([link, opposite]),
          picture: { breaks: cells },
        }));
      }
      return {
        marks: view.crossed([opposite]),
        argue: () => ({
          because: `the loop turns on the circle at ${view.nameOf(site)}`,
          premises: view.drawn([link]),
        }),
      };
    });
  },
});

const circleAtWall = defineTechnique<Clue<string>>({
  id: "circle-at-wall",
  name: "A circle at a wall",
  text: "The loop turns on a circle, so one of its lines goes up or down and the other left or right. Where one way is shut, it takes the opposite one.",
  cost: 1.1,
  find(position, { site, cells }) {
    const view = loopView(position, loop);
    const links = linksOf(view, site);
    return links.flatMap((link, side): Finding | [] => {
      const other = (side + 2) % 4;
      if (view.state(link) >= 0) return [];
      if (view.state(links[other]) < 0) {
        return broken(() => ({
          because: `the loop could not turn on the circle at ${view.nameOf(site)}`,
          premises: view.crossed([link, links[other]]),
          picture: { breaks: cells },
        }));
      }
      return {
        marks: view.drawn([links[other]]),
        argue: () => ({
          because: `to turn on the circle at ${view.nameOf(site)}, the loop needs a line ${HEADINGS[side]} or ${HEADINGS[other]}. ${link === OFF ? "The border is in the way" : `The way ${HEADINGS[side]} is shut`}`,
          so: `it goes ${HEADINGS[other]}`,
          premises: view.crossed([link]),
        }),
      };
    });
  },
});

export const turnTechniques: readonly Technique[] = [turnOnCircle, circleAtWall];
