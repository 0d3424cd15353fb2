import { boldEdges, type ClueLayer, missingEdges } from "../../../puzzle/clue-layer.js";
import { OFF } from "../../../puzzle/grid.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import type { Fact } from "../../../techniques/fact.js";
import { cellsNamed } from "../../../techniques/names.js";
import { type Objection, type Objector, struckOut } from "../../../techniques/ring/striking.js";
import type { Lesson } from "../../../techniques/ring/ways.js";
import { viewOf } from "../../../techniques/set-view.js";
import { type Argument, broken, defineTechnique, type Technique } from "../../../techniques/technique.js";
import { stated, WOULD } from "../../../techniques/wording.js";
import { tapaRings, tapaRule, wall } from "../tapa.js";
import { Trial, type TrialTest } from "../techniques/trial.js";
import { wallTechniques } from "../techniques/wall.js";
import { cutsOffAtBlocks, makesBlock } from "../techniques/wall-faults.js";
import { type Tie, tiesOf } from "./ties.js";

export function acrossEdge({ field }: ClueLayer, differ: boolean): Technique {
  return defineTechnique({
    id: `across-${field}-edge`,
    name: `Across a ${field} edge`,
    text: `Once one cell at a ${field} edge is settled, the cell across it takes the ${differ ? "other" : "same"} colour.`,
    cost: 1,
    find(position, { cells }) {
      const view = viewOf(position, shaded);
      const [from, to] = view.isOpen(cells[0]) ? [cells[1], cells[0]] : cells;
      if (view.isOpen(from)) return undefined;
      const isShaded = view.isIn(from) !== differ;
      if (view.state(to) === (isShaded ? -1 : 1)) {
        return broken(() => ({
          because: `${stated(position.puzzle, view.known(cells), WOULD)}, with a ${field} edge between them`,
          premises: view.known(cells),
          picture: { breaks: cells },
        }));
      }
      return {
        marks: isShaded ? view.areIn([to]) : view.areOut([to]),
        argue: () => ({
          because: `${stated(position.puzzle, view.known([from]))}, and the colour ${differ ? "changes" : "stays the same"} across its ${field} edge`,
          premises: view.known([from]),
        }),
      };
    },
  });
}

const againstEdges: Objector = ({ puzzle, grid }, ring) => {
  const pairs = ring.cells
    .flatMap((cell, place) =>
      (cell === OFF ? [] : tiesOf(puzzle, cell))
        .map((tie) => ({ tie, place, other: ring.cells.indexOf(tie.cell) }))
        .filter(({ other }) => other > place),
    )
    .sort((a, b) => a.tie.edges.length - b.tie.edges.length);
  const objection = ({ cell, differs, edges }: Tie, from: number): Objection => {
    const cells = [from, cell].sort((a, b) => a - b);
    const names = cells.map((each) => grid.name(each));
    const would: Objection["would"] =
      edges.length > 1
        ? ["go against the chain of marked edges", `from ${names.join(" to ")}`, ""]
        : [
            `${differs ? "keep the colour across the bold" : "change colour across the missing"} edge`,
            names.join("–"),
            "",
          ];
    return { would, premises: [], breaks: cells, clues: edges };
  };
  if (pairs.length === 0) return [];
  return [
    (way) => {
      const pair = pairs.find(
        ({ tie, place, other }) => (ring.isInRun(way, place) !== ring.isInRun(way, other)) !== tie.differs,
      );
      return pair && (() => objection(pair.tie, ring.cells[pair.place]));
    },
  ];
};

/** Tied cells can be coloured in only two ways, of which `test` may forbid one. */
function tiedCells(lesson: Lesson, test: TrialTest): Technique {
  return defineTechnique({
    ...lesson,
    scopes: (puzzle) => puzzle.clues([boldEdges, missingEdges]),
    find(position, { cells: [start] }) {
      const { puzzle, grid } = position;
      const view = viewOf(position, shaded);
      if (!view.isOpen(start)) return undefined;
      const ties = tiesOf(puzzle, start);
      if (ties.some(({ cell }) => !view.isOpen(cell))) return undefined;
      const facts = (isShaded: boolean): Fact[] =>
        ties.flatMap(({ cell, differs }) => (isShaded !== differs ? view.areIn([cell]) : view.areOut([cell])));
      return [true, false].flatMap((isShaded) => {
        const fault = test(
          ties.reduce(
            (trial, { cell, differs }) => trial.with(cell, isShaded !== differs),
            new Trial(position, shaded),
          ),
        );
        if (fault === undefined) return [];
        const argue = (): Argument => {
          const { would, premises, breaks } = fault();
          const edges = ties.length > 2 ? "marked edges tie" : `${ties[1].edges[0].layer.field} edge ties`;
          const cells = ties.map(({ cell }) => cell);
          return {
            because: `the ${edges} ${cellsNamed(puzzle, cells)} together. With ${grid.name(start)} ${isShaded ? "shaded" : "unshaded"}, they would ${would[0]} ${would[1]}${would[2]}`,
            premises,
            cells,
            clues: ties.flatMap((tie) => tie.edges.slice(-1)),
            picture: { supposed: facts(isShaded), breaks },
          };
        };
        return { marks: facts(!isShaded), extraCost: 0.2 * (ties.length - 2), argue };
      });
    },
  });
}

export function borderTechniques(edgeRules: readonly Constraint[]): Technique[] {
  const [, noBlock] = wall;
  return [
    struckOut(
      tapaRings,
      {
        id: "ring-marked-edges",
        name: "Marked edges round a clue",
        text: "A run round a clue must begin or end at each bold edge, and cannot at a missing one. Strike out the ways that do otherwise.",
        cost: 2,
        needs: [tapaRule, ...edgeRules],
      },
      againstEdges,
    ),
    tiedCells(
      {
        id: "tied-cells-2x2",
        name: "Tied cells and a 2x2",
        text: "Cells that are tied by bold and missing edges can be coloured in only two ways. If one completes a 2x2 block, take the other.",
        cost: 2.3,
        needs: [...edgeRules, noBlock],
      },
      makesBlock,
    ),
    tiedCells(
      {
        id: "tied-cells-cut-off",
        name: "Tied cells that cut off the wall",
        text: "Cells that are tied by bold and missing edges can be coloured in only two ways. If one shuts a piece of the wall in, take the other.",
        cost: 3.2,
        needs: [...edgeRules, ...wall],
      },
      cutsOffAtBlocks,
    ),
    ...wallTechniques(tapaRings, [tapaRule], wall, { own: { objector: againstEdges, needs: edgeRules } }),
  ];
}
