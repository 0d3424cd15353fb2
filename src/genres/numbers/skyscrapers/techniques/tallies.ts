import { range } from "../../../../puzzle/grid.js";
import { listed } from "../../../../puzzle/listed.js";
import { DistinctList, gathered } from "../../../../puzzle/lists.js";
import type { Fact } from "../../../../techniques/fact.js";
import { some } from "../../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { spelt } from "../../../../techniques/numerals.js";
import { broken, type Finding, type Technique } from "../../../../techniques/technique.js";
import { type City, type Heights, heightOf, onView, type View } from "./view.js";

/** The first cell unless it may be a park, and each written building that is taller than all in front of it can be. */
function surelySeen(view: View, options: Heights): number[] {
  const written = view.cells.map((_, at) => view.placed(at));
  const first = written[0] === 0 ? 1 : 0;
  let tallest = 0;
  return range(options.length).filter((at) => {
    const isSeen = at === first ? !options[at].includes(0) : (written[at] ?? 0) > tallest;
    tallest = Math.max(tallest, written[at] ?? 0);
    for (const height of options[at]) if (!written.includes(height)) tallest = Math.max(tallest, height);
    return isSeen;
  });
}

/** The cells that are not known to be hidden or a park. */
function perhapsSeen(view: View, options: Heights): number[] {
  const last = options.findLastIndex((heights) => heights.includes(view.top));
  let tallest = 0;
  return range(last + 1).filter((at) => {
    const isOpenToView = Math.max(...options[at]) > tallest && tallest < view.top;
    tallest = Math.max(tallest, view.placed(at) ?? 0);
    return isOpenToView;
  });
}

/** As a conclusion: the building at `high` is taller than all those at `lows`. */
function overtopping(view: View, options: Heights, high: number, lows: readonly number[]): Fact[] {
  const tallest = Math.max(...options[high]);
  const canTop = (height: number): boolean => {
    const lower = lows.map((at) => options[at].filter((other) => other < height));
    return (
      lower.every((heights) => heights.length > 0) &&
      new DistinctList(gathered(lower, (heights) => heights)).items.length >= lows.length
    );
  };
  return [
    ...view.without(high, (height) => !canTop(height)),
    ...gathered(lows, (at) => view.without(at, (height) => height >= tallest)),
  ];
}

function covers(found: readonly Fact[], marks: readonly Fact[]): boolean {
  return marks.every((mark) => found.some(({ site, token }) => site === mark.site && token === mark.token));
}

/** "r2c1 is at least 3 and r2c2 is at most 4", for notes that strike only a cell's lowest and highest candidates. */
function boundsStated(view: View, marks: readonly Fact[]): string | undefined {
  const bounds: string[] = [];
  for (const [at, cell] of view.cells.entries()) {
    const lost = marks.filter(({ site }) => site === cell).map(({ token }) => heightOf(token));
    if (lost.length === 0) continue;
    const kept = view.options[at].filter((height) => !lost.includes(height));
    const low = lost.filter((height) => height < kept[0]);
    const high = lost.filter((height) => height > kept[kept.length - 1]);
    if (low.length + high.length < lost.length) return undefined;
    const [floor, ceiling] = [Math.max(...low) + 1, Math.min(...high) - 1];
    const above = floor === 1 ? "a building" : `at least ${floor}`;
    const below = ceiling === 0 ? "no building" : `at most ${ceiling}`;
    const between = floor === ceiling ? `just ${floor}` : `${floor} ${ceiling === floor + 1 ? "or" : "to"} ${ceiling}`;
    bounds.push(`${view.cellName(at)} is ${high.length === 0 ? above : low.length === 0 ? below : between}`);
  }
  return listed(bounds);
}

export function hideTheRest(city: City): Technique {
  return onView(city, {
    id: "hide-the-rest",
    name: "Hide the rest",
    text:
      "Count the buildings that a clue is sure to see, the nearest among them. If they are enough, " +
      "each must be taller than everything between it and the next.",
    cost: 2.5,
    find(view) {
      const { wanted, options, cells, position } = view;
      const seen = surelySeen(view, options);
      if (seen.length < wanted) return undefined;
      const stillSeen = (wider: Heights): boolean => surelySeen(view, wider).length === seen.length;
      const names = (): string => listed(seen.map((at) => view.building(at)));
      if (seen.length > wanted) {
        return broken(() => ({
          because: `${view.name} would see ${some(seen.length, "building")}: ${names()}`,
          premises: view.needed(stillSeen),
          picture: { breaks: seen.map((at) => cells[at]) },
        }));
      }
      return gathered(seen, (at, index): Finding | undefined => {
        const behind = range((seen[index + 1] ?? cells.length) - at - 1, at + 1);
        const marks = overtopping(view, options, at, behind);
        if (marks.length === 0) return undefined;
        const hidden = behind.map((each) => cells[each]);
        return {
          marks,
          argue: () => ({
            because:
              `${view.name} sees ${names()}, and may see no more. That leaves ` +
              `${cellsNamed(position.puzzle, hidden)} to be hidden by ${view.cellName(at)}`,
            so: boundsStated(view, marks),
            premises: view.needed((wider) => stillSeen(wider) && covers(overtopping(view, wider, at, behind), marks)),
            picture: { groups: [seen.map((each) => cells[each])] },
          }),
        };
      });
    },
  });
}

/** As a conclusion: the buildings at these places rise. */
function rising(view: View, options: Heights, places: readonly number[]): Fact[] {
  let [floor, ceiling] = [0, Infinity];
  const floors = places.map((at) => {
    floor = Math.min(...options[at].filter((height) => height > floor));
    return floor;
  });
  return gathered(range(places.length).reverse(), (index) => {
    ceiling = Math.max(...options[places[index]].filter((height) => height < ceiling));
    return view.without(places[index], (height) => height < floors[index] || height > ceiling);
  });
}

export function allMustShow(city: City): Technique {
  return onView(city, {
    id: "all-must-show",
    name: "All must show",
    text: "Nothing behind the tallest building is seen. If only just enough cells are left in view, their heights must rise.",
    cost: 3,
    find(view) {
      const { wanted, options, cells, position } = view;
      const places = perhapsSeen(view, options);
      if (places.length > wanted || places.length === 0) return undefined;
      const inView = places.map((at) => cells[at]);
      const noMore = (wider: Heights): boolean => perhapsSeen(view, wider).length === places.length;
      if (places.length < wanted) {
        return broken(() => ({
          because: `${view.name} could see only ${cellsNamed(position.puzzle, inView)}`,
          premises: view.needed(noMore),
          picture: { breaks: inView },
        }));
      }
      const marks = rising(view, options, places);
      const last = places[wanted - 1];
      const unseen = cells.slice(0, last).filter((cell) => !inView.includes(cell));
      return {
        marks,
        argue: () => ({
          because:
            `${view.name} can see no farther than ${view.placed(last) === undefined ? `${view.cellName(last)}, the last place for the ${view.top}` : view.building(last)}` +
            `${unseen.length > 0 ? `, and sees nothing at ${cellsNamed(position.puzzle, unseen, "or")}` : ""}. ` +
            `To make ${spelt(wanted)}, the heights at ${cellsNamed(position.puzzle, inView)} must rise`,
          so: boundsStated(view, marks),
          premises: view.needed((wider) => noMore(wider) && covers(rising(view, wider, places), marks)),
          picture: { groups: [inView] },
        }),
      };
    },
  });
}

export function oneLeftToSee(city: City): Technique {
  return onView(city, {
    id: "one-left-to-see",
    name: "One left to see",
    text: "When a clue has just one more building to see, that is the tallest. The next open cell is either the tallest, or hidden.",
    cost: 3,
    find(view) {
      const { wanted, top, cells } = view;
      const next = cells.findIndex((_, at) => view.placed(at) === undefined);
      const front = range(next);
      const tallest = Math.max(0, ...front.map((at) => view.placed(at) ?? 0));
      const seen = surelySeen(view, view.options).filter((at) => at < next);
      if (seen.length === 0 || seen.length !== wanted - 1 || tallest === top) return undefined;
      return {
        marks: view.without(next, (height) => height > tallest && height < top),
        argue: () => ({
          because:
            `${view.name} sees ${listed(seen.map((at) => view.building(at)))} and is sure to see the ${top}. ` +
            `Any other building taller than ${tallest} at ${view.cellName(next)} would be one too many`,
          premises: view.marksAt(front),
        }),
      };
    },
  });
}
