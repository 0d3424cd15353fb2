import { counted } from "../../../puzzle/counted.js";
import { grouped } from "../../../puzzle/grouped.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { countingOf, type Need, needOf, stillNeeded, type Tally } from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { filled, tubesByCell } from "./clues.js";
import { filledCount, risesFromBulb } from "./rules.js";

const counting = countingOf(filledCount);

const downToBulb = defineTechnique<Clue<string>>({
  id: "filled-from-bulb",
  name: "Back to the bulb",
  text: "Mercury comes from the bulb, so all the cells between a filled one and the bulb are filled.",
  cost: 1,
  needs: [risesFromBulb],
  find(position, clue) {
    const view = viewOf(position, filled);
    const top = clue.cells.findLastIndex((cell) => view.isIn(cell));
    if (top < 1) return undefined;
    return {
      marks: view.areIn(clue.cells.slice(0, top)),
      argue: () => ({
        because: `the mercury at ${position.grid.name(clue.cells[top])} comes from the bulb at ${position.grid.name(clue.cells[0])}`,
        premises: view.areIn([clue.cells[top]]),
      }),
    };
  },
});

const upToTip = defineTechnique<Clue<string>>({
  id: "empty-to-tip",
  name: "On to the tip",
  text: "Mercury leaves no gap, so all the cells between an empty one and the tip are empty.",
  cost: 1,
  needs: [risesFromBulb],
  find(position, clue) {
    const view = viewOf(position, filled);
    const stop = clue.cells.findIndex((cell) => view.isOut(cell));
    if (stop < 0) return undefined;
    return {
      marks: view.areOut(clue.cells.slice(stop + 1)),
      argue: () => ({
        because: `no mercury gets past the empty ${stop === 0 ? "bulb" : "cell"} at ${position.grid.name(clue.cells[stop])}`,
        premises: view.areOut([clue.cells[stop]]),
      }),
    };
  },
});

/** `find` gets one thermometer's open cells in a line that is not yet settled, from the bulb on, and its name. */
function alongLine(
  lesson: Pick<Technique, "id" | "name" | "text" | "cost">,
  find: (position: Position, line: Need, cells: readonly number[], name: () => string) => Finding | [],
): Technique {
  return defineTechnique<Tally>({
    ...lesson,
    needs: [filledCount, risesFromBulb],
    scopes: counting.tallies,
    find(position, tally) {
      const line = needOf(viewOf(position, filled), tally);
      if (line.need <= 0 || line.need >= line.open.length) return undefined;
      return [...grouped(line.open, (cell) => tubesByCell(position.puzzle)[cell])].flatMap(([tube = [], open]) => {
        const cells = tube.filter((cell) => open.includes(cell));
        return find(position, line, cells, () => `the thermometer from ${position.grid.name(tube[0])}`);
      });
    },
  });
}

const tooHigh = alongLine(
  {
    id: "mercury-too-high",
    name: "Too far up",
    text: "A thermometer that runs along a line cannot be filled further than the line's number allows.",
    cost: 1.8,
  },
  (position, line, cells, name) => {
    const view = viewOf(position, filled);
    const { tally, need } = line;
    if (cells.length <= need) return [];
    return {
      marks: view.areOut(cells.slice(need)),
      argue: () => ({
        because: `${tally.name} needs only ${stillNeeded(counting, line)}, and filling ${name()} as far as ${position.grid.name(cells[need])} would give it ${need + 1}`,
        premises: view.areIn(tally.cells.filter((cell) => view.isIn(cell))),
        picture: { groups: [cells], supposed: view.areIn(cells.slice(0, need + 1)) },
      }),
    };
  },
);

const mustRise = alongLine(
  {
    id: "mercury-must-rise",
    name: "Must rise",
    text: "If the other cells of a line cannot make up its number, a thermometer that runs along it supplies the rest, from its bulb end.",
    cost: 2.1,
  },
  (position, line, cells, name) => {
    const view = viewOf(position, filled);
    const others = line.open.filter((cell) => !cells.includes(cell));
    const least = line.need - others.length;
    if (least <= 0) return [];
    return {
      marks: view.areIn(cells.slice(0, least)),
      argue() {
        const rest =
          others.length === 0
            ? `all its open cells are in ${name()}`
            : `has only ${counted(others.length, "open cell")} outside ${name()}`;
        const share = others.length === 0 ? "" : ` at least ${line.need} − ${others.length} = ${least} of`;
        return {
          because: `${line.tally.name} needs ${stillNeeded(counting, line)}, and ${rest}. That fills${share} ${cellsNamed(position.puzzle, cells)} from the bulb end`,
          premises: view.known(line.tally.cells),
          picture: { groups: [cells] },
        };
      },
    };
  },
);

export const tubeTechniques = [downToBulb, upToTip, tooHigh, mustRise];
