import { border } from "../../../puzzle/answers.js";
import { counted } from "../../../puzzle/counted.js";
import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { totalsAgree } from "../../../rules/miscounts.js";
import { cluesInRegion, everyRegionOwned, type Members } from "../../../rules/owned-regions.js";
import { drawnRegions } from "../../../rules/regions.js";
import { ClausePattern } from "../../../sat/clause-pattern.js";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.js";
import { cellsBeside } from "../../../techniques/areas/flood.js";
import { areas, type Box, boxesOf, cellsInView, cellsOfBox, covers } from "./boxes.js";

/** Past so many boxes times cells, a cell is not tied to the boxes that cover it. That only speeds the search. */
const MOST_SUPPORTS = 50_000;

/** A box is chosen only if the rectangle reaches each of its four sides, and no further. */
const ENDS_AT_SIDES = new ClausePattern(9, ([box, ...reaches]) =>
  reaches.map((reach, at) => [not(box), at < 4 ? reach : not(reach)]),
);

/** That no border lies between a clue and a place in its row, or in its column. */
type Reach = (place: number) => Lit;

/** A clue's rectangle. As all regions are rectangles, it is told by how far it reaches across and down. */
interface Extent {
  readonly across: Reach;
  readonly down: Reach;
  /** Those of a `?` are not listed. */
  readonly boxes?: readonly Box[];
  readonly members: Members;
}

function reachAlong(model: Model, line: readonly number[], from: number): Reach {
  const lits = new Map<number, Lit>().set(from, TRUE);
  const reach: Reach = (place) => {
    if (place < 0 || place >= line.length) return FALSE;
    let lit = lits.get(place);
    if (lit === undefined) {
      const nearer = place + Math.sign(from - place);
      lit = model.and(reach(nearer), not(model.marked(border)[model.grid.edgeBetween(line[place], line[nearer])]));
      lits.set(place, lit);
    }
    return lit;
  };
  return reach;
}

function extentOf(model: Model, clue: Clue<Count>): Extent {
  return model.once(clue, ({ grid, puzzle }) => {
    const [x, y] = [grid.x(clue.site), grid.y(clue.site)];
    const [across, down] = [reachAlong(model, grid.rows[y], x), reachAlong(model, grid.columns[x], y)];
    const boxes = clue.value === HIDDEN ? undefined : boxesOf(puzzle, clue);
    const isCovered = (cell: number): boolean => boxes?.some((box) => covers(box, grid.x(cell), grid.y(cell))) ?? true;
    const members = new Map<number, Lit>();
    const admit = (cell: number): void => {
      if (!members.has(cell)) members.set(cell, model.and(across(grid.x(cell)), down(grid.y(cell))));
    };
    if (boxes !== undefined && boxes.length * Number(clue.value) <= MOST_SUPPORTS)
      for (const box of boxes) cellsOfBox(grid, box).forEach(admit);
    else cellsInView(puzzle, clue.site).filter(isCovered).forEach(admit);
    return { across, down, boxes, members };
  });
}

function postOneOfBoxes(model: Model, { across, down, members }: Extent, boxes: readonly Box[]): void {
  const { grid } = model;
  const lits = boxes.map(({ left, top, right, bottom }) => {
    const lit = boxes.length === 1 ? TRUE : model.fresh();
    model.fit(ENDS_AT_SIDES, [
      lit,
      across(left),
      across(right),
      down(top),
      down(bottom),
      across(left - 1),
      across(right + 1),
      down(top - 1),
      down(bottom + 1),
    ]);
    return lit;
  });
  model.atLeastOne(lits);
  if (boxes.length * members.size > MOST_SUPPORTS) return;
  members.forEach((member, cell) => {
    const x = grid.x(cell);
    const y = grid.y(cell);
    const over = [not(member)];
    const clear = [member];
    for (let at = 0; at < boxes.length; at++) (covers(boxes[at], x, y) ? over : clear).push(lits[at]);
    model.atLeastOne(over);
    model.atLeastOne(clear);
  });
}

export const numberIsArea = defineRule<Clue<Count>>({
  id: "rectangle-area",
  text: "A number counts the cells of its rectangle. A ? stands for any number.",
  scopes: (puzzle) => puzzle.clues(areas),
  says: (clue, puzzle) =>
    `${puzzle.nameOf(clue)} is alone in a rectangle${clue.value === HIDDEN ? "" : ` of ${counted(clue.value, "cell")}`}`,
  check(board, clue) {
    const { puzzle } = board;
    const cells = drawnRegions(board).byCell[clue.site];
    const other = cluesInRegion(board, areas, clue.site).find((each) => each !== clue);
    if (other !== undefined)
      return { message: `${puzzle.nameOf(clue)} shares a region with ${puzzle.nameOf(other)}`, cells };
    if (clue.value === HIDDEN || clue.value === cells.length) return undefined;
    return { message: `${puzzle.nameOf(clue)} lies in a region of ${counted(cells.length, "cell")}`, cells };
  },
  encode(model, clue) {
    const { grid } = model;
    const extent = extentOf(model, clue);
    const { across, down, boxes, members } = extent;
    if (boxes !== undefined) postOneOfBoxes(model, extent, boxes);
    else {
      for (const cell of cellsBeside(grid, [...members.keys()]))
        model.clause(not(across(grid.x(cell))), not(down(grid.y(cell))));
    }
  },
});

export const everyRectangleNumbered = everyRegionOwned("number", {
  id: "one-number",
  text: "Each rectangle holds exactly one number.",
  layer: areas,
  home: "the rectangle of one number",
  regions: (model) => model.puzzle.clues(areas).map((clue) => extentOf(model, clue).members),
});

export const areasFillGrid = totalsAgree((puzzle) => [
  { name: "the cells", parts: [puzzle.grid.size] },
  { name: "the numbers", parts: puzzle.clues(areas).map(({ value }) => value) },
]);
