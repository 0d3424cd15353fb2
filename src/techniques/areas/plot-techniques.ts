import { border } from "../../puzzle/answers.js";
import { MARKED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { listed } from "../../puzzle/listed.js";
import type { Constraint } from "../../puzzle/rule.js";
import { cellScopes } from "../../puzzle/rule.js";
import { type Fact, holding } from "../fact.js";
import type { Position } from "../position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { pairName } from "./edges.js";
import { marksBetween, type Plot, Plots } from "./plots.js";

export type PlotLesson = Pick<Technique, "id" | "name" | "text" | "cost" | "needs">;
type Found = Finding | readonly Finding[] | undefined;

/** A technique that looks at one plot after another. */
export function onPlots(lesson: PlotLesson, find: (plot: Plot, position: Position) => Found): Technique {
  return defineTechnique({
    ...lesson,
    scopes: cellScopes,
    find(position, { cells: [cell] }) {
      const plot = Plots.of(position).byCell[cell];
      return plot.cells[0] === cell ? find(plot, position) : undefined;
    },
  });
}

/** "r1c1–r1c2 and r1c2–r2c2 are borders", of those of the marks that are. */
export function bordersStated({ grid }: Position, marks: readonly Fact[]): string | undefined {
  const edges = [...new Set(marks.filter(({ token }) => token === MARKED).map(({ site }) => site))];
  if (edges.length === 0) return undefined;
  return `${listed(edges.map((edge) => pairName(grid, edge)))} ${edges.length === 1 ? "is a border" : "are borders"}`;
}

function withinPlot(plot: Plot, position: Position): Finding | undefined {
  const { grid } = position;
  const wall = plot.walls.get(plot);
  const edge = wall ?? plot.gates.get(plot)?.[0];
  if (edge === undefined) return undefined;
  const cells = grid.edges[edge];
  const names = (): string => listed(cells.map((cell) => grid.name(cell)));
  const link = (): Fact[] => Plots.of(position).link(...cells);
  if (wall !== undefined) {
    return broken(() => ({
      because: `${names()} would share a region, with a border between them`,
      premises: [holding(border, wall, MARKED), ...link()],
      cells,
      picture: { breaks: cells },
    }));
  }
  return {
    marks: [holding(border, edge, NOTHING)],
    argue: () => ({
      because: `${names()} are already joined by way of other cells`,
      so: "no border runs between them",
      premises: link(),
      cells,
    }),
  };
}

/** For a genre in which every border parts two regions. */
export function bordersPartRegions(needs: readonly Constraint[]): Technique {
  const text =
    "A border always parts two regions. So none runs between cells that are joined some other way, and two groups of cells that are parted in one place are parted wherever they meet.";
  const lesson = { id: "borders-part-regions", name: "Borders part regions", text, cost: 1, needs };
  return onPlots(lesson, (plot, position) => {
    const parted = [...plot.walls].filter(([other]) => other.index > plot.index && plot.gates.has(other));
    return (
      withinPlot(plot, position) ??
      parted.map(([other, wall]): Finding => {
        const marks = marksBetween(plot, other, MARKED);
        return {
          marks,
          argue: () => ({
            because: `the regions that the border ${pairName(position.grid, wall)} parts also meet elsewhere`,
            so: bordersStated(position, marks),
            premises: [holding(border, wall, MARKED), ...Plots.of(position).joints([plot, other])],
            cells: [...plot.cells, ...other.cells],
            picture: { groups: [plot.cells, other.cells] },
          }),
        };
      })
    );
  });
}

/** A plot that is not a whole region yet. */
export interface Want {
  /** Such as "the 3 at r2c2". */
  readonly name: string;
  /** Follows its name: "needs a second number". */
  readonly lack: string;
}

/** `wantOf` tells whether a plot must grow, and gives the words for that. */
export function onlyExit(
  needs: readonly Constraint[],
  wantOf: (plot: Plot, position: Position) => (() => Want) | undefined,
): Technique {
  const text = "When a region is not complete yet and only one cell beside it is free for it, it takes that cell.";
  return onPlots({ id: "one-way-to-grow", name: "One way to grow", text, cost: 1.3, needs }, (plot, position) => {
    const exits = [...plot.gates.keys()].filter((other) => other !== plot);
    const want = exits.length > 1 ? undefined : wantOf(plot, position);
    if (want === undefined) return undefined;
    const { cells } = plot;
    const plots = Plots.of(position);
    if (exits.length === 0) {
      return broken(() => ({
        because: `${want().name} would be shut in, though it ${want().lack}`,
        premises: plots.outlines([plot]),
        cells,
        picture: { breaks: cells },
      }));
    }
    const marks = marksBetween(plot, exits[0], NOTHING);
    const { grid } = position;
    const beyond = (): string[] =>
      marks.flatMap(({ site }) => grid.edges[site].filter((end) => !cells.includes(end)).map((end) => grid.name(end)));
    return {
      marks,
      argue: () => ({
        because: `${want().name} ${want().lack}, and its only way out is to ${listed([...new Set(beyond())])}`,
        so: "it goes on there",
        premises: [...plots.outlines([plot]), ...(marks.length > 1 ? plots.joints(exits) : [])],
        cells,
        picture: { groups: [cells] },
      }),
    };
  });
}
