import { border } from "../../../../puzzle/answers.js";
import { MARKED } from "../../../../puzzle/board.js";
import { edgesOf } from "../../../../techniques/areas/flood.js";
import { onPlots } from "../../../../techniques/areas/plot-techniques.js";
import type { Plot } from "../../../../techniques/areas/plots.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, MOST_DRAWN } from "../../../../techniques/technique.js";
import { needs } from "./neighbours.js";
import { MOST_SHAPES, Pairing, type Way } from "./pairing.js";
import { agreementOf, agreementStated, cellsIn, marksOf, plotName } from "./words.js";

/** Every shape of a plot's region, if they are few. */
export function shapesAt(pairing: Pairing, plot: Plot): Way[] | undefined {
  if (plot.gates.size === 0) return undefined;
  const all: Way[] = [];
  for (const { shapes } of pairing.pairsAt(plot)) {
    if (shapes === undefined || all.push(...shapes.filter(({ must }) => must.has(plot))) > MOST_SHAPES)
      return undefined;
  }
  return all;
}

export function figureOf({ grid }: Position, { must }: Way): Fact[] {
  return edgesOf(grid, cellsIn(must)).outer.map((edge) => holding(border, edge, MARKED));
}

export function regionName(position: Position, plot: Plot): string {
  const opening = ["the region at ", "the region of "][Pairing.of(position).numbersIn(plot).length] ?? "";
  return opening + plotName(position, plot);
}

export const everyShape = onPlots(
  {
    id: "every-shape",
    name: "What every shape shares",
    text: "When a region can be drawn in only a few ways, with whichever partner, sketch them. It takes the cells that they all cover, and none that they all leave.",
    cost: 4,
    needs,
  },
  (plot, position) => {
    const pairing = Pairing.of(position);
    const ways = shapesAt(pairing, plot);
    if (ways === undefined || ways.length > MOST_DRAWN) return undefined;
    const premises = (): Fact[] => pairing.groundsAt([plot]);
    if (ways.length === 0) {
      return broken(() => ({
        because: `there would be no way left to draw ${regionName(position, plot)}`,
        premises: premises(),
        picture: { breaks: plot.cells },
      }));
    }
    const agreement = agreementOf(plot, ways);
    return (
      agreement && {
        marks: marksOf(agreement),
        extraCost: 0.2 * ways.length,
        argue() {
          const { claim, so } = agreementStated(position, plot, agreement);
          const count = ways.length === 1 ? "only one way, in which" : `${ways.length} ways, and in each`;
          return {
            because: `${regionName(position, plot)} can be drawn in ${count} it ${claim}`,
            so,
            premises: premises(),
            clues: [...new Set(ways.flatMap(({ pair }) => pair.numbers))],
            picture: { groups: [plot.cells], fillings: ways.map((way) => figureOf(position, way)) },
          };
        },
      }
    );
  },
);
