import { Board, MARKED, type MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { dominoTiling } from "../../../recipes/domino-tiling.js";
import { keptShare, lineClues, showsEveryTotal, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { regionLabels } from "../../../rules/outlined-regions.js";

const MAGNET_SHARE = 0.7;
const TRIES_FOR_EASY = 8;

/** Turns blank plates into magnets at random until there are enough or there is no room. */
function magnetised({ grid, random }: Workshop, partner: readonly number[], start: readonly string[]): string[] {
  const signs = [...start];
  const allows = (cell: number, sign: string): boolean => grid.neighbours[cell].every((next) => signs[next] !== sign);
  let missing = grid.size * MAGNET_SHARE - signs.filter((sign) => sign !== NOTHING).length;
  for (const cell of random.shuffled(grid.cells)) {
    const other = partner[cell];
    if (missing <= 0 || other === cell || signs[cell] !== NOTHING || !allows(cell, "+") || !allows(other, "-"))
      continue;
    signs[cell] = "+";
    signs[other] = "-";
    missing -= 2;
  }
  return signs;
}

/** How many totals are 0 or as high as they can be. Those are where a solver begins. */
function openingsOf({ rows, columns }: Grid, signs: readonly string[]): number {
  let openings = 0;
  for (const line of [...rows, ...columns]) {
    for (const sign of ["+", "-"]) {
      const total = line.reduce((sum, cell) => sum + Number(signs[cell] === sign), 0);
      if (total === 0 || 2 * total >= line.length) openings++;
    }
  }
  return openings;
}

function labelsOf(partner: readonly number[]): string[] {
  const labels: string[] = [];
  let plates = 0;
  for (const [cell, other] of partner.entries()) {
    labels.push(other === cell ? MARKED : other < cell ? labels[other] : String(++plates));
  }
  return labels;
}

export function magnetBoard(pole: MarkLayer, totals: Readonly<Record<"+" | "-", readonly ClueLayer[]>>): Recipe {
  const draftOf = (workshop: Workshop, partner: readonly number[], start: readonly string[]): Draft => {
    const { grid, random } = workshop;
    const tries = range(workshop.level === "easy" ? TRIES_FOR_EASY : 1).map(() => magnetised(workshop, partner, start));
    const openings = tries.map((signs) => openingsOf(grid, signs));
    const signs = tries[openings.indexOf(Math.max(...openings))];
    const solved = new Board(workshop.puzzle({ [regionLabels.field]: labelsOf(partner) }), { [pole.name]: signs });
    const clues = Object.entries(totals).flatMap(([sign, layers]) =>
      lineClues(layers, (_, cells) => cells.filter((cell) => signs[cell] === sign).length, showsEveryTotal(workshop)),
    );
    return {
      ...reveal(solved, clues, [keptShare(workshop, 0.9) * 2 * (grid.width + grid.height), Infinity]),
      repair(cells) {
        const centre = random.pick(cells);
        const cleared = [centre, ...grid.around(centre)].flatMap((cell) => [cell, partner[cell]]);
        return draftOf(
          workshop,
          partner,
          signs.map((sign, cell) => (cleared.includes(cell) ? NOTHING : sign)),
        );
      },
    };
  };
  return {
    refuses: sidesFrom(3, 16),
    draft: (workshop) =>
      draftOf(
        workshop,
        dominoTiling(workshop),
        workshop.grid.cells.map(() => NOTHING),
      ),
  };
}
