import { counted } from "../puzzle/counted.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Fact } from "../techniques/fact.js";
import { cellsNamed, clueName, lineName } from "../techniques/names.js";
import { MUST, sentence, stated } from "../techniques/wording.js";
import type { ChainLink } from "./types.js";

const MOST_CELLS_NAMED = 4;

/** "the 3 at r4c5 cannot be met", or "a rule breaks in row 2". */
function whatBreaks(puzzle: Puzzle, { reasons, picture }: ChainLink): string {
  const clues = reasons.flatMap(({ clue }) => clue ?? []);
  const layer = puzzle.genre.clues.find(({ field }) => field === clues[0]?.field);
  const clue = clues.length === 1 ? clueName(puzzle, { layer, site: clues[0].site }) : undefined;
  if (clue !== undefined) return `${clue} cannot be met`;
  const cells = picture?.breaks ?? [];
  if (cells.length === 0) return "a rule breaks";
  if (cells.length <= MOST_CELLS_NAMED) return `a rule breaks at ${cellsNamed(puzzle, cells)}`;
  const line = lineName(puzzle, cells);
  return `a rule breaks ${line === undefined ? `round ${cellsNamed(puzzle, cells.slice(0, 1))}` : `in ${line}`}`;
}

/** The heading of a what-if: its conclusion, and where the opposite fails. */
export function whatIfText(puzzle: Puzzle, conclusion: Fact, chain: readonly ChainLink[]): string {
  const after = chain.length > 1 ? `after ${counted(chain.length - 1, "step")} ` : "";
  return sentence(
    `${stated(puzzle, [conclusion], MUST)}, or else ${after}${whatBreaks(puzzle, chain[chain.length - 1])}`,
  );
}
