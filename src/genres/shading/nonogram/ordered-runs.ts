import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Count, HIDDEN, type Kind, listOf, numberOrHidden } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { runLengths } from "../../../puzzle/shapes.js";
import { type CellSet, pick } from "../../../rules/cell-set.js";
import { postPatternOn } from "../../../rules/line-pattern.js";
import { FALSE, type Lit, not } from "../../../sat/literal.js";
import { leastLength, packedLength } from "./layouts.js";
import { lineTechniques } from "./techniques.js";

const lengths = listOf(numberOrHidden(), { kind: "line-list" }, "lengths such as 1,3,2 or ?,2, or 0 alone");

/** The lengths of a line's runs, in order. `0` stands alone, for an empty line. */
export const orderedList: Kind<readonly Count[]> = {
  ...lengths,
  read(token) {
    const runs = lengths.read(token);
    return runs?.includes(0) && runs.length > 1 ? undefined : runs;
  },
};

/**
 * Its state is how much it has read of the tightest line that fits, which is taken to open with an unshaded cell. It may
 * stay at an unshaded cell, and in a run of hidden length.
 */
function automatonOf(runs: readonly Count[], length: number): Automaton {
  const tightest = [0];
  const repeats = [true];
  for (const run of runs) {
    for (let left = leastLength(run); left >= 0; left--) {
      tightest.push(left > 0 ? 1 : 0);
      repeats.push(left === 0 || run === HIDDEN);
    }
  }
  const last = tightest.length - 2;
  // No symbol follows the line's end.
  tightest.push(DEAD);
  return {
    length,
    symbols: 2,
    step(state, symbol, position) {
      const next =
        symbol === tightest[state] && repeats[state] ? state : symbol === tightest[state + 1] ? state + 1 : DEAD;
      return last - next < length - position ? next : DEAD;
    },
    accepts: (state) => state >= last,
  };
}

function postLine(model: Model, line: readonly Lit[], runs: readonly Count[]): void {
  if (runs[0] === 0) model.count(line, 0);
  else if (packedLength(runs) > line.length) model.clause(FALSE);
  else {
    const choices = line.map((lit) => [not(lit), lit]);
    postPatternOn(model, choices, { key: `runs ${line.length} ${runs}`, automaton: automatonOf(runs, line.length) });
  }
}

/** Each outside clue lists all the runs of a set in its line, from the clue onwards. */
export function orderedRuns(set: CellSet, layers: readonly ClueLayer<readonly Count[]>[], text: string): Rule {
  return defineRule({
    id: "ordered-runs",
    text,
    techniques: lineTechniques(set, layers),
    scopes: (puzzle) => puzzle.clues(layers),
    says: (clue, puzzle) => `${puzzle.nameOf(clue)} lists the runs of ${set.noun} in its line, in order`,
    check(board, clue) {
      const found = runLengths(pick(set.on(board), clue.cells));
      const runs = clue.value.filter((run) => run !== 0);
      const fits = found.length === runs.length && runs.every((run, at) => run === HIDDEN || run === found[at]);
      return fits ? undefined : `${board.puzzle.nameOf(clue)} does not fit the line's ${found.join() || 0}`;
    },
    encode: (model, { cells, value }) => postLine(model, pick(set.lits(model), cells), value),
  });
}
