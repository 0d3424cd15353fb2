import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import type { Board, MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Count, HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { postPattern } from "../../../rules/line-pattern.js";
import { groupSumTechniques } from "./techniques/index.js";
import { groupsListed } from "./techniques/line.js";

/** The sums of the groups of neighbouring numbers along some cells. */
export function groupSums(board: Board, layer: MarkLayer, cells: readonly number[]): number[] {
  const sums: number[] = [];
  cells.forEach((cell, index) => {
    if (!board.marked(layer)[cell]) return;
    if (index === 0 || !board.marked(layer)[cells[index - 1]]) sums.push(0);
    sums[sums.length - 1] += Number(board.tokens(layer)[cell]);
  });
  return sums;
}

/**
 * Symbol 0 is an empty cell. A state is the number of finished groups and the progress of the next:
 * 0 before it has begun, and then one more than its sum, which for a hidden sum stays 0.
 */
function summing(groups: readonly Count[], digits: readonly number[], length: number): Automaton {
  const sums = groups.map((sum) => (sum === HIDDEN ? -1 : sum));
  const span = sums.length + 1;
  const isComplete = (group: number, progress: number): boolean => progress === Math.max(0, sums[group]) + 1;
  return {
    length,
    symbols: digits.length + 1,
    step(state, symbol, position) {
      const group = state % span;
      const progress = (state - group) / span;
      if (symbol === 0) {
        if (progress > 0 && !isComplete(group, progress)) return DEAD;
        const finished = progress > 0 ? group + 1 : group;
        return 2 * (sums.length - finished) > length - position ? DEAD : finished;
      }
      if (group === sums.length || 2 * (sums.length - group - 1) >= length - position) return DEAD;
      if (sums[group] < 0) return span + group;
      const next = Math.max(1, progress) + digits[symbol - 1];
      return next > sums[group] + 1 ? DEAD : next * span + group;
    },
    accepts(state) {
      const group = state % span;
      return group === sums.length || (group === sums.length - 1 && isComplete(group, (state - group) / span));
    },
  };
}

/** Each clue lists the sums of its line's groups in order. The rule `noRepeats` must keep a number from coming twice in a line. */
export function listsGroupSums(
  layer: MarkLayer,
  clues: readonly ClueLayer<readonly Count[]>[],
  text: string,
  noRepeats: Rule,
): Rule {
  return defineRule({
    id: "group-sums",
    text,
    techniques: groupSumTechniques({ layer, needs: [noRepeats], scopes: (puzzle) => puzzle.clues(clues) }),
    scopes: (puzzle) => puzzle.clues(clues),
    says: (clue) =>
      groupsListed(clue.value).length === 0
        ? `${lineBeside(clue)} is empty`
        : `the digits of ${lineBeside(clue)} all differ and make ${clue.value.length === 1 ? "one group with the sum" : "groups with the sums"} ${clue.token}`,
    check(board, clue) {
      const found = groupSums(board, layer, clue.cells);
      const listed = groupsListed(clue.value);
      if (found.length === listed.length && listed.every((sum, i) => sum === HIDDEN || sum === found[i]))
        return undefined;
      return `${board.puzzle.nameOf(clue)} finds ${found.length === 0 ? "no digit" : `sums of ${found.join(",")}`}`;
    },
    encode(model, { cells, token, value }) {
      const digits = layer
        .tokens(model.puzzle)
        .filter((each) => each !== NOTHING)
        .map(Number);
      const automaton = summing(groupsListed(value), digits, cells.length);
      postPattern(model, layer, cells, { key: `sums ${token} ${digits} ${cells.length}`, automaton, firstSingle: 1 });
    },
  });
}
