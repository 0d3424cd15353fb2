import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import type { Scope } from "../../../puzzle/rule.js";
import type { Position } from "../../../techniques/position.js";
import { added, subtracted, sumOf } from "../../../techniques/sums/arithmetic.js";
import { broken, defineTechnique, type Finding } from "../../../techniques/technique.js";
import type { Gap } from "./bridges.js";
import {
  atLeast,
  atMost,
  drawnOver,
  type Island,
  islandsOf,
  type Link,
  leastOver,
  limitsOf,
  mostOver,
  needOf,
} from "./island.js";

export const bridgeInTheWay = defineTechnique<Scope & { readonly gaps: readonly Gap[] }>({
  id: "bridge-in-the-way",
  name: "A bridge in the way",
  text: "A bridge closes every gap that it crosses.",
  cost: 1,
  silent: true,
  find: (position, { gaps }) =>
    gaps.flatMap((gap, at): Finding | [] => {
      if (leastOver(position, gap) === 0) return [];
      return {
        marks: atMost(gaps[1 - at], 0),
        argue: () => ({ because: "bridges would cross", premises: atLeast(gap, 1) }),
      };
    }),
});

const noSpareBridge = defineTechnique<Island>({
  id: "no-spare-bridge",
  name: "No bridge to spare",
  text: "An island takes no more bridges than its number.",
  cost: 1,
  silent: true,
  scopes: islandsOf,
  find(position, island) {
    const need = Math.max(0, needOf(position, island));
    return island.links.map((link) => {
      const others = island.links.filter((other) => other !== link);
      return {
        marks: atMost(link.gap, leastOver(position, link.gap) + need),
        argue: () => ({ because: `too many for ${island.name}`, premises: drawnOver(position, others) }),
      };
    });
  },
});

function roomOf(position: Position, links: readonly Link[]): number[] {
  return links.map(({ gap }) => mostOver(position, gap)).filter((most) => most > 0);
}

/** "2 to r1c3 and 1 to r3c5 (all that it can spare)", and why the other neighbours are left out. */
function roomInWords(position: Position, links: readonly Link[]): string {
  const phrases = links.map(({ gap, to }) => {
    const most = mostOver(position, gap);
    const isSpent = leastOver(position, gap) + needOf(position, to) <= most;
    const why =
      most === 0 ? (isSpent ? " (full)" : " (closed off)") : most === 1 && isSpent ? " (all it can take)" : "";
    return { most, words: `${most === 0 ? "none" : most} to ${position.grid.name(to.site)}${why}` };
  });
  return listed(phrases.sort((a, b) => b.most - a.most).map(({ words }) => words));
}

/** "it has two bridges to r1c3 and a bridge to r3c5", for the links that get more than is drawn. */
function bridgesTo(position: Position, links: readonly Link[], count: (gap: Gap) => number): string {
  const phrases = [2, 1].flatMap((bridges) => {
    const gaining = links.filter(({ gap }) => count(gap) === bridges && leastOver(position, gap) < bridges);
    if (gaining.length === 0) return [];
    const names = listed(gaining.map(({ to }) => position.grid.name(to.site)));
    return `${bridges === 2 ? "two bridges" : "a bridge"} to ${gaining.length > 1 ? "each of " : ""}${names}`;
  });
  return `it has ${phrases.join(", and ")}`;
}

const justEnoughRoom = defineTechnique<Island>({
  id: "every-bridge-needed",
  name: "Every bridge needed",
  text: "When an island's neighbours can take only as many bridges as its number asks for, all of them are drawn.",
  cost: 1,
  scopes: islandsOf,
  find(position, { name, wanted, links }) {
    const room = roomOf(position, links);
    if (wanted === Infinity) return undefined;
    const least = links.map(({ gap }) => leastOver(position, gap));
    if (sumOf(least) > wanted)
      return broken(() => ({
        because: `${name} would have ${sumOf(least)} bridges`,
        premises: drawnOver(position, links),
      }));
    if (sumOf(room) > wanted) return undefined;
    const premises = limitsOf(position, links);
    if (sumOf(room) < wanted)
      return broken(() => ({ because: `${name} could have only ${counted(sumOf(room), "bridge")}`, premises }));
    return {
      marks: links.flatMap(({ gap }) => atLeast(gap, mostOver(position, gap))),
      extraCost: links.some(({ gap }) => mostOver(position, gap) === 1) && room.length > 1 ? 0.5 : 0,
      argue: () => ({
        because:
          links.length === 1
            ? `${name} has only one neighbour`
            : `${name} has room for just ${counted(wanted, "bridge")}: ${roomInWords(position, links)}`,
        so: bridgesTo(position, links, (gap) => mostOver(position, gap)),
        premises,
      }),
    };
  },
});

const oneToSpare = defineTechnique<Island>({
  id: "one-bridge-to-spare",
  name: "One bridge to spare",
  text:
    "When an island has room for just one bridge more than its number, each neighbour that could take two gets " +
    "at least one. A 3 in a corner, a 5 on an edge and a 7 are the first places to look.",
  cost: 2,
  scopes: islandsOf,
  find(position, { name, wanted, links }) {
    const room = roomOf(position, links);
    if (sumOf(room) !== wanted + 1) return undefined;
    const wide = links.filter(({ gap }) => mostOver(position, gap) === 2);
    return {
      marks: wide.flatMap(({ gap }) => atLeast(gap, 1)),
      argue: () => ({
        because:
          links.length === 1
            ? `${name} has only one neighbour`
            : `${name} has room for ${added(room)} bridges: ${roomInWords(position, links)}. ` +
              `Leaving out a neighbour that takes 2 would leave only ${subtracted(wanted + 1, [2])}`,
        so: bridgesTo(position, wide, () => 1),
        premises: limitsOf(position, links),
      }),
    };
  },
});

export const countingTechniques = [noSpareBridge, justEnoughRoom, oneToSpare];
