import { cleanToken, likelyTokens } from "../looks/tokens.js";
import type { Board, Marks } from "../puzzle/board.js";
import { malformationOf } from "../puzzle/genre.js";
import { range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Random } from "../puzzle/random.js";
import { withMarks } from "../recipes/drawn-marks.js";
import { solve } from "../solve/solve.js";
import { Effort } from "./effort.js";
import { vocabularyOf } from "./search/vocabulary.js";
import { plainOrder } from "./theme.js";
import { SolvingWorkshop } from "./workshop.js";

/** What a clue would make of a draft. With `timeout` it was not settled whether there is a solution, or a second one. */
export interface PlaceOption {
  readonly token: string;
  readonly status: "unique" | "multiple" | "timeout";
}

const CONFLICTS_PER_CLUE = 5000;
/** Clues that cannot be listed, such as the runs of a line, are read off so many solutions. */
const SAMPLES = 40;

/** The clues that one place of a draft can hold with a solution left that has the drawn `marks`. */
export function placeOptions(draft: Puzzle, field: string, site: number, marks?: Marks): PlaceOption[] {
  const { genre, grid } = draft;
  const layers = genre.clues.filter((layer) => layer.field === field);
  const cleared = draft.withToken(layers[0], site, NOTHING);
  const workshop = new SolvingWorkshop(plainOrder({ genre, grid, settings: {} }), new Random(""), new Effort(Infinity));
  const samples: Board[] = [];
  for (const _ of range(malformationOf(cleared) === undefined ? SAMPLES : 0)) {
    const solved = workshop.complete(withMarks(cleared, marks));
    if (solved === undefined) break;
    samples.push(solved);
  }
  const tokens = layers.flatMap((layer) => [
    ...vocabularyOf(
      cleared,
      layer,
      cleared.clues(layer).map(({ token }) => token),
    ),
    ...samples.flatMap((solved) => likelyTokens(cleared, layer, site, solved)),
  ]);
  const sorted = [...new Set(tokens.flatMap((token) => cleanToken(draft, field, token) ?? []))].sort(
    (a, b) => a.split(",").length - b.split(",").length || a.localeCompare(b, "en", { numeric: true }),
  );
  return sorted.flatMap((token): PlaceOption | [] => {
    const puzzle = draft.withToken(layers[0], site, token);
    if (malformationOf(puzzle) !== undefined) return [];
    const drawn = solve(withMarks(puzzle, marks), { maxConflicts: CONFLICTS_PER_CLUE });
    // Players do not see the drawn marks, so the puzzle must be unique without them.
    const { status } = marks && drawn.status === "unique" ? solve(puzzle, { maxConflicts: CONFLICTS_PER_CLUE }) : drawn;
    return status === "none" ? [] : { token, status };
  });
}
