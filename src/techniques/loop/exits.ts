// What follows from a node's having two lines or none.

import { listed } from "../../puzzle/listed.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { hasKnownVisits, type Loop, type LoopView, loopView, type NodeScope } from "./loop-view.js";

/** A line that goes on is followed this far in one step. */
const MOST_LEGS = 3;

/** The straight parts of a walk, such as "right to r2c6". */
function legsOf(view: LoopView, nodes: readonly number[]): string[] {
  return nodes.flatMap((node, at) =>
    at === 0 || nodes[at + 1] - node === node - nodes[at - 1]
      ? []
      : `${view.heading(nodes[at - 1], node)} to ${view.nameOf(node)}`,
  );
}

function breakAt(view: LoopView, node: number, words: (place: string) => string): Finding {
  return broken(() => ({
    because: words(view.nameOf(node)),
    premises: [...view.knownAt([node]), ...(view.visit(node) === 0 ? [] : view.visited(node, view.visit(node) > 0))],
    picture: { breaks: view.cellsAt([node]) },
  }));
}

function noBranch(loop: Loop): Technique {
  return defineTechnique<NodeScope>({
    id: "no-branch",
    name: "No branching",
    text: "Where the loop has come in and gone out again, no third line can join it.",
    cost: 1,
    silent: true,
    find(position, { node }) {
      const view = loopView(position, loop);
      if (view.countAt(node, 1) < 2) return undefined;
      const lines = view.linesAt(node);
      if (lines.length === 2 && view.countAt(node, 0) === 0) return undefined;
      if (lines.length > 2) {
        return broken(() => ({
          because: `the loop would branch at ${view.nameOf(node)}`,
          premises: view.drawn(lines),
          picture: { breaks: view.cellsAt([node]) },
        }));
      }
      return {
        marks: view.crossed(view.openAt(node)),
        argue: () => ({ because: `the loop already passes ${view.nameOf(node)}`, premises: view.drawn(lines) }),
      };
    },
  });
}

function onOrOff(loop: Loop): Technique {
  return defineTechnique<NodeScope>({
    id: "on-or-off-the-loop",
    name: "On or off the loop",
    text: "A cell that a line enters is on the loop, and no line enters a cell that is off it.",
    cost: 1,
    silent: true,
    find(position, { node }) {
      const view = loopView(position, loop);
      const visit = view.visit(node);
      if (visit > 0) return undefined;
      const lines = view.linesAt(node).slice(0, 1);
      if (visit < 0) {
        if (lines.length > 0)
          return breakAt(view, node, (place) => `a line would enter ${place}, which is off the loop`);
        return {
          marks: view.crossed(view.openAt(node)),
          argue: () => ({ because: `${view.nameOf(node)} is off the loop`, premises: view.visited(node, false) }),
        };
      }
      if (lines.length === 0) return undefined;
      return {
        marks: view.visited(node),
        argue: () => ({ because: `a line enters ${view.nameOf(node)}`, premises: view.drawn(lines) }),
      };
    },
  });
}

function goingOn(loop: Loop): Technique {
  return defineTechnique<NodeScope>({
    id: "going-on",
    name: "Only way on",
    text: "A line never just stops. When its end has only one way left, follow it for as long as there is no choice.",
    cost: 1,
    find(position, { node }) {
      const view = loopView(position, loop);
      if (view.countAt(node, 1) !== 1) return undefined;
      let ways = view.openAt(node);
      if (ways.length === 0) return breakAt(view, node, (place) => `the line would come to a dead end at ${place}`);
      if (ways.length > 1) return undefined;
      const [nodes, links]: number[][] = [[node], []];
      while (ways.length === 1) {
        const [link] = ways;
        const next = view.beyond(nodes[links.length], link);
        if (nodes.includes(next) || legsOf(view, [...nodes, next]).length > MOST_LEGS) break;
        nodes.push(next);
        links.push(link);
        ways = view.countAt(next, 1) > 0 ? [] : view.openAt(next).filter((other) => other !== link);
      }
      return {
        marks: view.drawn(links),
        argue: () => ({
          because: `the line that ends at ${view.nameOf(node)} has only one way to go on`,
          so: view.lattice.nodes === "cell" ? `it runs ${legsOf(view, nodes).join(", then ")}` : undefined,
          premises: view.knownAt(nodes.slice(0, -1)),
        }),
      };
    },
  });
}

export function twoExits(loop: Loop): Technique {
  return defineTechnique<NodeScope>({
    id: "two-exits",
    name: "Two exits",
    text: "The loop needs one way into a cell and another way out. A cell on the loop with only two exits, as in a corner, uses both.",
    cost: 1.2,
    find(position, { node }) {
      const view = loopView(position, loop);
      if (view.visit(node) <= 0 || view.countAt(node, 1) > 0) return undefined;
      const exits = view.openAt(node);
      if (exits.length > 2) return undefined;
      if (exits.length < 2) {
        const trouble = exits.length === 0 ? "no way in" : "a way in and no way out";
        return breakAt(view, node, () => `the loop must pass ${view.neededName(node)}, but would have ${trouble}`);
      }
      return {
        marks: view.drawn(exits),
        argue() {
          const headings = exits.map((link) => view.heading(node, view.beyond(node, link)));
          return {
            because: `the loop must pass ${view.neededName(node)}, whose only exits are ${listed(headings)}`,
            so: "it uses both",
            premises: [...view.visited(node), ...view.knownAt([node])],
          };
        },
      };
    },
  });
}

function deadEnd(loop: Loop): Technique {
  return defineTechnique<NodeScope>({
    id: "dead-end",
    name: "Dead end",
    text: "The loop stays out of any place that has a way in but no other way out.",
    cost: 1.2,
    find(position, { node }) {
      const view = loopView(position, loop);
      const exits = view.exitsAt(node);
      if (exits.length > 1 || view.visit(node) !== 0 || view.countAt(node, 1) > 0) return undefined;
      const off = view.visited(node, false);
      if (off.length > 0) {
        const trouble = exits.length === 0 ? "no way into it" : "a way in but no other way out";
        return {
          marks: off,
          argue: () => ({ because: `at ${view.nameOf(node)} the loop has ${trouble}`, premises: view.knownAt([node]) }),
        };
      }
      if (exits.length === 0) return undefined;
      const { links, nodes } = view.passageFrom(node, exits[0]);
      return {
        marks: view.crossed(links),
        argue: () => ({
          because: `a line that went to ${view.nameOf(node)} would have no way on`,
          so:
            links.length > 1
              ? `the whole passage to it from ${view.nameOf(nodes[nodes.length - 1])} stays empty`
              : undefined,
          premises: view.crossesAt([node, ...nodes.slice(0, -1)]),
        }),
      };
    },
  });
}

export function exitTechniques(loop: Loop): Technique[] {
  return [noBranch, onOrOff, goingOn, ...(hasKnownVisits(loop) ? [twoExits] : []), deadEnd].map((make) => make(loop));
}
