// What follows from the tetrominoes that still fit in one region.

import { shaded } from "../../../rules/shading.js";
import { inShort } from "../../../techniques/counts/one-count.js";
import { cellsNamed } from "../../../techniques/names.js";
import { spelt } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { broken, defineTechnique, type Finding, MOST_DRAWN, type Technique } from "../../../techniques/technique.js";
import { aShape, someOf } from "../ways/strikes.js";
import type { Tetromino, TetrominoRegion } from "./tetrominoes.js";

/** A region as it stands. */
interface Fit {
  readonly name: string;
  readonly taken: readonly number[];
  readonly open: readonly number[];
  /** Those that cover its shaded cells and avoid its unshaded ones. */
  readonly left: readonly Tetromino[];
}

export function fitOf(view: SetView, { name, cells, fitting }: TetrominoRegion): Fit {
  const taken = cells.filter((cell) => view.isIn(cell));
  const open = cells.filter((cell) => view.isOpen(cell));
  const left = fitting.filter(
    (each) => taken.every((cell) => each.cells.includes(cell)) && !each.cells.some((cell) => view.isOut(cell)),
  );
  return { name, taken, open, left };
}

/** `conclude` gives the cells to shade, those to leave unshaded, and why. */
function fromFit(
  teaching: Pick<Technique, "id" | "name" | "text" | "cost">,
  conclude: (fit: Fit, position: Position) => [number[], number[], () => string] | undefined,
): Technique {
  return defineTechnique<TetrominoRegion>({
    ...teaching,
    find(position, region): Finding | undefined {
      const view = viewOf(position, shaded);
      const fit = fitOf(view, region);
      const { cells } = region;
      const { left } = fit;
      if (left.length === 0) {
        const through = (): string =>
          fit.taken.length > 0 ? ` through ${cellsNamed(position.puzzle, fit.taken)}` : "";
        return broken(() => ({
          because: `no tetromino${through()} would fit in ${fit.name}`,
          premises: view.known(cells),
          picture: { breaks: cells },
        }));
      }
      const found = conclude(fit, position);
      if (found === undefined) return undefined;
      const [inside, outside, because] = found;
      const marks = [...view.areIn(inside), ...view.areOut(outside)];
      const isDrawn = left.length > 1 && left.length <= MOST_DRAWN;
      return {
        marks,
        extraCost: Math.min(1, (left.length - 1) / 16),
        argue: () => ({
          because: because(),
          so:
            inside.length === 0 ? inShort(position, marks, left.length === 1 ? "its other cells" : "those") : undefined,
          premises: view.known(cells),
          picture: { groups: [cells], fillings: isDrawn ? left.map((each) => view.areIn(each.cells)) : undefined },
        }),
      };
    },
  });
}

export const fittingTechniques: readonly Technique[] = [
  fromFit(
    {
      id: "only-tetromino",
      name: "The only tetromino",
      text: "When a region has just one tetromino left, shade that and leave the rest of the region unshaded. A region of four cells is shaded at once.",
      cost: 1,
    },
    ({ name, taken, open, left: [{ shape, cells }, other] }) =>
      other
        ? undefined
        : [
            open.filter((cell) => cells.includes(cell)),
            open.filter((cell) => !cells.includes(cell)),
            () =>
              taken.length === 4
                ? `${name} has its tetromino, ${aShape(shape)}`
                : `only one tetromino ${taken.length + open.length > 4 ? "still " : ""}fits in ${name}, ${aShape(shape)}`,
          ],
  ),
  fromFit(
    {
      id: "tetrominoes-overlap",
      name: "In every tetromino",
      text: "Slide a tetromino about in its region. A cell that it always covers is shaded, as the middle of a thin region of up to seven cells is.",
      cost: 1.5,
    },
    ({ name, open, left }) => {
      const shared = open.filter((cell) => left.every(({ cells }) => cells.includes(cell)));
      const overlap = (): string => (shared.length === 1 ? "one open cell" : `${spelt(shared.length)} open cells`);
      return left.length === 1
        ? undefined
        : [
            shared,
            [],
            () => `${someOf("tetromino", left.length)} fit in ${name}, and they have ${overlap()} in common`,
          ];
    },
  ),
  fromFit(
    {
      id: "in-no-tetromino",
      name: "In no tetromino",
      text: "A cell stays unshaded if it is too far from its region's shaded cells, or too hemmed in, for a tetromino to cover it.",
      cost: 1.5,
    },
    ({ name, taken, open, left }, { puzzle }) => {
      const missed = open.filter((cell) => !left.some(({ cells }) => cells.includes(cell)));
      const because = (): string =>
        taken.length === 0
          ? `a part of ${name} is too cramped for an L, I, T or S`
          : `the tetromino of ${name} covers ${cellsNamed(puzzle, taken)}, and no L, I, T or S there also reaches ${cellsNamed(puzzle, missed, "or")}`;
      return left.length === 1 ? undefined : [[], missed, because];
    },
  ),
];
