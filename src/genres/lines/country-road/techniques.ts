import { line } from "../../../puzzle/answers.js";
import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { ruledLoopOn } from "../../../rules/loop.js";
import { regionNumbers } from "../../../rules/outlined-regions.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { routeTechniques } from "../../../techniques/loop/regions/few-routes.js";
import { visitTechniques } from "../../../techniques/loop/visits.js";
import { cellsNamed } from "../../../techniques/names.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { isShut, numbersByCell, road } from "./visits.js";

function passedIn(view: LoopView, { cells }: Clue<number>): number[] {
  return cells.filter((cell) => view.whyNeeded(cell) !== undefined);
}

/** That the loop passes some cells of a numbered region, and then `rest`. */
function passing(view: LoopView, clue: Clue<number>, passed: readonly number[], rest: string, so?: string): Argument {
  const { puzzle } = view.position;
  const [needed, drawn] = [true, false].map((kind) => passed.filter((cell) => view.visit(cell) > 0 === kind));
  const clauses = [
    ...(drawn.length > 0 ? [`passes ${cellsNamed(puzzle, drawn)}`] : []),
    ...(needed.length > 0 ? [`must pass ${listed(needed.map((cell) => view.neededName(cell)))}`] : []),
  ];
  const known = clauses.length > 0 ? `. The loop ${clauses.join(", and ")}` : "";
  return {
    because: `the region at ${view.nameOf(clue.cells[0])} has just ${counted(clue.value, "cell")} on the loop${known}${rest}`,
    so,
    premises: passed.flatMap((cell) => view.whyNeeded(cell) ?? []),
  };
}

function numberReached(view: LoopView, clue: Clue<number>): Finding | undefined {
  const passed = passedIn(view, clue);
  const shut = clue.cells.filter((cell) => isShut(view, cell));
  if (passed.length > clue.value) return broken(() => passing(view, clue, passed, ", which would be too many"));
  if (clue.cells.length - shut.length < clue.value) {
    return broken(() => ({
      because: `the loop could pass only ${counted(clue.cells.length - shut.length, "cell")} for ${view.position.puzzle.nameOf(clue)}`,
      premises: view.knownAt(shut),
    }));
  }
  if (passed.length < clue.value) return undefined;
  const others = clue.cells.filter((cell) => !passed.includes(cell) && !shut.includes(cell));
  return {
    marks: view.crossed(others.flatMap((cell) => view.openAt(cell))),
    argue: () => passing(view, clue, passed, "", `it stays out of ${cellsNamed(view.position.puzzle, others)}`),
  };
}

function oneCellToGo(view: LoopView, clue: Clue<number>): Finding | undefined {
  const passed = passedIn(view, clue);
  if (passed.length !== clue.value - 1) return undefined;
  const others = new Set(clue.cells.filter((cell) => !passed.includes(cell)));
  const links = [...others].flatMap((cell) => view.openAt(cell).filter((link) => others.has(view.beyond(cell, link))));
  const [rest, so] =
    passed.length === 0
      ? ["", "no line joins two of its cells"]
      : [". That leaves room for only one more", "no line joins two of the region's other cells"];
  return { marks: view.crossed(links), argue: () => passing(view, clue, passed, rest, so) };
}

/** The rules are those of one visit to each region, of the numbers, and of the cells beside a border. */
export function roadTechniques(once: Constraint, lengths: Constraint, noGap: Constraint): Technique[] {
  const ruled = { ...ruledLoopOn(line), loop: road };
  const atNumbers = (
    teaching: Pick<Technique, "id" | "name" | "text" | "cost">,
    find: (view: LoopView, clue: Clue<number>) => Finding | undefined,
  ): Technique =>
    defineTechnique<Clue<number>>({
      ...teaching,
      needs: [lengths, noGap, ruled.passes],
      scopes: (puzzle) => puzzle.clues(regionNumbers),
      find: (position, clue) => find(loopView(position, road), clue),
    });
  return [
    ...visitTechniques(ruled, [lengths, noGap]),
    atNumbers(
      {
        id: "road-long-enough",
        name: "Enough cells",
        text: "Once the loop has as many cells of a region as its number says, it stays out of the others. Count a cell too if the loop misses its neighbour across a border.",
        cost: 1.4,
      },
      numberReached,
    ),
    atNumbers(
      {
        id: "one-cell-to-go",
        name: "One cell to go",
        text: "If a region's number allows just one more cell, no line joins two new ones. So no line at all lies inside a region with a 1.",
        cost: 1.7,
      },
      oneCellToGo,
    ),
    ...routeTechniques(ruled, [once, lengths, noGap], ({ cells }, puzzle) => ({
      times: 1,
      length: numbersByCell(puzzle).get(cells[0])?.value,
    })),
  ];
}
