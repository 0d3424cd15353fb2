import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { gathered } from "../../../puzzle/lists.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { type Constraint, defineLemma } from "../../../puzzle/rule.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { postDiagram } from "../../../rules/line-pattern.js";
import { regionLabels } from "../../../rules/outlined-regions.js";
import type { CountedLine } from "./techniques/line.js";

const BLANK = 0;
const PLUS = 1;
const MINUS = 2;
const OPPOSITE = [BLANK, MINUS, PLUS];
/** Longer lines have too many states to be worth a diagram. */
const LONGEST_LINE = 30;

/** A state is the last symbol and the counts so far. `joined` marks the cells that share a plate with the one before. */
function poleLine(joined: readonly boolean[], plus: number | undefined, minus: number | undefined): Automaton {
  const { length } = joined;
  const span = length + 1;
  const misses = (wanted: number | undefined, count: number, position: number): boolean =>
    wanted !== undefined && (count > wanted || 2 * (wanted - count) > length - position);
  return {
    length,
    symbols: 3,
    step(state, symbol, position) {
      const last = state % 3;
      if (joined[position] ? symbol !== OPPOSITE[last] : symbol !== BLANK && symbol === last) return DEAD;
      const counts = (state - last) / 3;
      const pluses = (counts % span) + (symbol === PLUS && plus !== undefined ? 1 : 0);
      const minuses = Math.floor(counts / span) + (symbol === MINUS && minus !== undefined ? 1 : 0);
      if (misses(plus, pluses, position) || misses(minus, minuses, position)) return DEAD;
      return (minuses * span + pluses) * 3 + symbol;
    },
    accepts: () => true,
  };
}

export function countedLines(
  puzzle: Puzzle,
  plusTotals: readonly ClueLayer<number>[],
  minusTotals: readonly ClueLayer<number>[],
): CountedLine[] {
  return gathered(plusTotals, (plusLayer, side) => {
    const [pluses, minuses] = [puzzle.values(plusLayer), puzzle.values(minusTotals[side])];
    const minusClues = puzzle.clues(minusTotals[side]);
    return [...puzzle.clues(plusLayer), ...minusClues.filter(({ site }) => pluses[site] === undefined)].map(
      ({ cells, layer, site }) => ({
        cells,
        layer,
        site,
        plus: pluses[site],
        minus: minuses[site],
        clues: minusClues.filter((clue) => clue.site === site && clue.layer !== layer),
      }),
    );
  });
}

/** Weighs a line's totals together with its plates and the ban on equal neighbours. The tokens are blank, + and -. */
export function signsFitLine(
  pole: MarkLayer,
  plusTotals: readonly ClueLayer<number>[],
  minusTotals: readonly ClueLayer<number>[],
): Constraint {
  return defineLemma({
    id: "signs-fit-line",
    forHardPuzzles: true,
    scopes: (puzzle) =>
      countedLines(puzzle, plusTotals, minusTotals).filter(({ cells }) => cells.length <= LONGEST_LINE),
    says(line) {
      const totals = [
        line.plus !== undefined && `${line.plus} plus`,
        line.minus !== undefined && `${line.minus} minus`,
      ];
      return `the pairs of ${lineBeside(line)} must hold ${totals.filter(Boolean).join(" and ")}, with no equal signs side by side`;
    },
    encode(model, { cells, plus, minus }) {
      const labels = model.puzzle.values(regionLabels);
      const joined = cells.map(
        (cell, at) => at > 0 && labels[cell] !== undefined && labels[cell] === labels[cells[at - 1]],
      );
      const key = `poles ${plus} ${minus} ${joined.map(Number).join("")}`;
      postDiagram(model, pole, cells, { key, automaton: poleLine(joined, plus, minus) });
    },
  });
}
