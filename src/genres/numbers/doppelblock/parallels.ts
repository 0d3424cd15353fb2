// Compares the layouts of two parallel lines by what the lines that cross them can take.
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { capitalised } from "../../../puzzle/listed.js";
import type { Scope } from "../../../puzzle/rule.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { isBetween, isShaded, type Layout } from "./layouts.js";
import { type Line, linesBy, linesNamed } from "./lines.js";
import { casesNamed, layoutMarks, pairsIn, placesNamed, shadingMarks } from "./sifting.js";

const COST_PER_CASE = 0.25;
const MOST_CASES_WITH_NUMBERS = 12;
const SHADED = 1;

/** How closely lines are looked at. */
interface Lens {
  /** What a layout lets a cell hold, as bits: `SHADED`, and above it one for each number. */
  contents(line: Line, layout: Layout, at: number): number;
  /** Whether a line can be one of the two. */
  suits(line: Line): boolean;
  /** How many different cases some layouts are. */
  cases(layouts: readonly Layout[]): number;
  readonly mostCases: number;
  /** Follows the words "row 3 has". */
  named(side: ClueLayer, layouts: readonly Layout[]): string;
  marks(position: Position, cells: readonly number[], layouts: readonly Layout[]): Fact[];
}

const byShadedCells: Lens = {
  contents: (_, layout, at) => (isShaded(layout, at) ? SHADED : ~SHADED),
  suits: () => true,
  cases: (layouts) => pairsIn(layouts).length,
  mostCases: Infinity,
  named: (side, layouts) => `its shaded cells in ${placesNamed(side, layouts)}`,
  marks: shadingMarks,
};

const byNumbers: Lens = {
  contents(line, layout, at) {
    if (isShaded(layout, at) || !line.hasSum) return byShadedCells.contents(line, layout, at);
    return (isBetween(layout, at) ? layout.set : ~layout.set & ((1 << (line.cells.length - 2)) - 1)) << 1;
  },
  suits: ({ hasSum }) => hasSum,
  cases: ({ length }) => length,
  mostCases: MOST_CASES_WITH_NUMBERS,
  named: (side, layouts) =>
    layouts[0].set === 0 ? byShadedCells.named(side, layouts) : `its sum ${casesNamed(side, layouts)}`,
  marks: layoutMarks,
};

/** Whether two cells of one line can each hold something of their own bits. Only shading may come twice. */
function canDiffer(first: number, second: number): boolean {
  return first !== 0 && second !== 0 && (first !== second || first === SHADED || (first & (first - 1)) !== 0);
}

interface Lines {
  readonly side: ClueLayer;
  readonly lines: readonly Line[];
  readonly crossing: readonly Line[];
}

/** What the line `other` leaves of the layouts of the line `own`. */
function compared(
  position: Position,
  lens: Lens,
  { side, lines, crossing }: Lines,
  own: number,
  other: number,
): Finding | [] {
  const [first, second] = [lines[own], lines[other]];
  const otherCases = lens.cases(second.layouts);
  if (otherCases >= lens.mostCases) return [];
  const objector = (mine: Layout, theirs: Layout): number =>
    crossing.findIndex((line, at) => {
      const [a, b] = [lens.contents(first, mine, at), lens.contents(second, theirs, at)];
      return !line.layouts.some((layout) =>
        canDiffer(a & lens.contents(line, layout, own), b & lens.contents(line, layout, other)),
      );
    });
  const dropped = first.layouts.filter((mine) => second.layouts.every((theirs) => objector(mine, theirs) >= 0));
  const left = first.layouts.filter((layout) => !dropped.includes(layout));
  const cases = otherCases + lens.cases(dropped);
  if (dropped.length === 0 || left.length === 0 || cases > lens.mostCases) return [];
  return {
    marks: lens.marks(position, first.cells, left),
    extraCost: COST_PER_CASE * cases,
    argue() {
      const found = new Set(dropped.flatMap((mine) => second.layouts.map((theirs) => objector(mine, theirs))));
      const objectors = range(crossing.length).filter((at) => found.has(at));
      return {
        because:
          `${linesNamed(side, [other])} has ${lens.named(side, second.layouts)}. ${capitalised(linesNamed(side, objectors, true))} ` +
          `can take none of that if ${linesNamed(side, [own])} has ${lens.named(side, dropped)}`,
        premises: [first, second, ...objectors.map((at) => crossing[at])].flatMap((line) => line.premises()),
        cells: objectors.flatMap((at) => crossing[at].cells),
        picture: { groups: [first.cells, second.cells] },
      };
    },
  };
}

function comparing(
  sides: readonly ClueLayer<number>[],
  lens: Lens,
  about: Pick<Technique, "id" | "name" | "text" | "cost">,
): Technique {
  return defineTechnique<Scope & { readonly side: ClueLayer<number>; readonly across: ClueLayer<number> }>({
    ...about,
    scopes: () => sides.map((side, at) => ({ cells: [], side, across: sides[1 - at] })),
    find(position, { side, across }) {
      const [lines, crossing] = [linesBy(position, side), linesBy(position, across)];
      if (lines === undefined || crossing === undefined) return undefined;
      const undecided = range(lines.length).filter(
        (index) => lens.suits(lines[index]) && lens.cases(lines[index].layouts) > 1,
      );
      return undecided.flatMap((own) =>
        undecided.flatMap((other) =>
          other === own ? [] : compared(position, lens, { side, lines, crossing }, own, other),
        ),
      );
    },
  });
}

export function parallelTechniques(sides: readonly ClueLayer<number>[]): Technique[] {
  return [
    comparing(sides, byShadedCells, {
      id: "parallel-sandwiches",
      name: "Parallel lines",
      text:
        "Take two rows together. A column's sum may forbid it to be shaded in both, or in neither, or in just one. Drop " +
        "the places for one row's shaded cells that go with none of the other's. The same goes for two columns.",
      cost: 5.5,
    }),
    comparing(sides, byNumbers, {
      id: "parallel-sums",
      name: "Parallel sums",
      text:
        "List the few ways in which two rows can make their sums. Drop a way of one row if, with each way of the other, " +
        "some column cannot take the two cells that they give it. The same goes for two columns.",
      cost: 7.5,
    }),
  ];
}
