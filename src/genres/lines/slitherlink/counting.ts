import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import { loopView } from "../../../techniques/loop/loop-view.js";
import { broken, defineTechnique } from "../../../techniques/technique.js";
import { everyNumber, loop, type Numbered, SIDE_NAMES } from "./numbers.js";

/** "its top and left sides". */
function itsSides({ sides }: Numbered, some: readonly number[]): string {
  if (some.length === sides.length) return "all its sides";
  return `its ${listed(some.map((side) => SIDE_NAMES[sides.indexOf(side)]))} ${some.length === 1 ? "side" : "sides"}`;
}

export const numberComplete = defineTechnique<Numbered>({
  id: "number-complete",
  name: "Number complete",
  text: "Once a number has all its lines, cross out its other sides. Start with the 0s.",
  cost: 1,
  scopes: everyNumber,
  find(position, clue) {
    const view = loopView(position, loop);
    const { name, value, sides, cells } = clue;
    const lines = sides.filter((side) => view.state(side) > 0);
    if (lines.length < value) return undefined;
    if (lines.length > value) {
      return broken(() => ({
        because: `${name} would have ${counted(lines.length, "line")} round it`,
        premises: view.drawn(lines),
        picture: { breaks: cells },
      }));
    }
    const open = view.undecided(sides);
    return {
      marks: view.crossed(open),
      argue: () => ({
        because: value === 0 ? `${name} allows no line` : `${name} already has ${counted(value, "line")}`,
        so: `cross out ${itsSides(clue, open)}`,
        premises: view.drawn(lines),
      }),
    };
  },
});

export const allSidesLeft = defineTechnique<Numbered>({
  id: "all-sides-left",
  name: "All the sides left",
  text: "When a number has only as many sides left as it needs, all of them are lines. A 3 beside a 0 is the classic case.",
  cost: 1.1,
  scopes: everyNumber,
  find(position, clue) {
    const view = loopView(position, loop);
    const { name, value, sides, cells } = clue;
    const crosses = sides.filter((side) => view.state(side) < 0);
    const room = sides.length - crosses.length;
    if (room > value) return undefined;
    if (room < value) {
      return broken(() => ({
        because: `${name} would have ${room === 0 ? "no side" : `only ${counted(room, "side")}`} left`,
        premises: view.crossed(crosses),
        picture: { breaks: cells },
      }));
    }
    const open = view.undecided(sides);
    return {
      marks: view.drawn(open),
      argue: () => ({
        because: `${name} needs ${counted(value, "line")} and has just ${counted(room, "side")} not crossed out`,
        so: `draw ${itsSides(clue, open)}`,
        premises: view.crossed(crosses),
      }),
    };
  },
});
