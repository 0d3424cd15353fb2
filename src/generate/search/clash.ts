// Finds at once what no added clue can mend in a theme.
import { clashingClues } from "../../explain/clashing-clues.js";
import type { Board } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { malformationOf } from "../../puzzle/genre.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { firstFew } from "../../puzzle/listed.js";
import { Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { Random } from "../../puzzle/random.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
import { withMarks } from "../../recipes/drawn-marks.js";
import { wholeLayers } from "../../recipes/searched.js";
import { ModelTooLarge } from "../../solve/limits.js";
import { solve } from "../../solve/solve.js";
import { Effort } from "../effort.js";
import type { FullOrder } from "../order.js";
import { GRID, Theme } from "../theme.js";
import { SolvingWorkshop } from "../workshop.js";
import { Judge } from "./judge.js";
import { opening, standInFor, withTokensAt } from "./open-clues.js";
import { type Profile, profileOf } from "./profile.js";
import { relaxed } from "./relaxing.js";

const CONFLICTS = 2000;
/** On a larger grid the question is left to the search, which reports its progress. */
const MOST_CELLS = 2500;

/** Which of the example's clues go, by their index, in each test of the loosening. */
const THINNINGS: readonly ((index: number) => boolean)[] = [
  () => true,
  (index) => index % 3 !== 0,
  (index) => index % 3 !== 1,
  (index) => index % 2 === 0,
];

function withoutClues(puzzle: Puzzle, layers: readonly ClueLayer[], goes: (index: number) => boolean): Puzzle {
  const clues = puzzle.clues(layers).filter((_, index) => goes(index));
  return clues.reduce((less, { layer, site }) => less.withToken(layer, site, NOTHING), puzzle);
}

function scopeKey(rule: Rule, { cells }: Scope): string {
  return `${rule.id} ${cells}`;
}

/** The draft with its free cells as one region, and only the scopes that are the same however these are divided. */
function withSureScopes(draft: Puzzle, layer: ClueLayer): Puzzle {
  const { grid, genre } = draft;
  const [whole, apart] = [() => "free", (cell: number) => `free${cell}`].map((label) => {
    const labelOf = (cell: number): string => tokenAt(draft, layer.field, cell).replace(/^\.$/, label(cell));
    return draft.withFields({ [layer.field]: grid.cells.map(labelOf) });
  });
  const sure = new Set(genre.rules.flatMap((rule) => rule.scopes(apart).map((scope) => scopeKey(rule, scope))));
  const rules = genre.rules.map((rule) => ({
    ...rule,
    scopes: (each: Puzzle) =>
      rule.scopes(each).filter((scope) => scope.cells.length > 0 && sure.has(scopeKey(rule, scope))),
  }));
  return new Puzzle({ ...genre, rules, lemmas: [] }, grid, whole.fields);
}

/** The rules that a solution may break for want of a clue. */
function mendableRules({ puzzle, marks }: Board, layers: readonly ClueLayer[], judge: Judge): Rule[] {
  const fewer = [-1, ...puzzle.clues(layers).keys()].map((gone) =>
    withoutClues(puzzle, layers, (index) => gone < 0 || index === gone),
  );
  return [...new Set(fewer.flatMap((less) => judge.breaches(less, marks).flatMap(({ rule }) => rule ?? [])))];
}

/** What holds of every way to finish the draft, as a puzzle; undefined if nothing is sure to. */
function loosened({ theme }: FullOrder, profile: Profile, judge: Judge): Puzzle | undefined {
  const { example, sorts, outlines, bare } = profile;
  if (example === undefined) return undefined;
  const layers = sorts.map(({ layer }) => layer).filter((layer) => !theme.isClosed(layer) && !layer.required);
  const dropped = mendableRules(example, layers, judge);
  const inGrid = sorts.filter(({ layer, isUsual }) => layer.field === GRID && isUsual);
  const loosen = (puzzle: Puzzle, cells: readonly number[]): Puzzle => {
    if (inGrid.length === 0 || cells.length === 0) return relaxed(puzzle, { dropped });
    const standIn = standInFor(bare, inGrid);
    return relaxed(
      withTokensAt(puzzle, cells, () => standIn.token),
      opening(standIn, cells, { dropped }),
    );
  };
  // A rule may read clues in a way that this loosening does not allow for. It would then refute the example too.
  const trusted = THINNINGS.every((goes) => {
    const less = withoutClues(example.puzzle, layers, goes);
    const cells = less.grid.cells.filter((cell) => theme.pinned.size > 0 && tokenAt(less, GRID, cell) !== NOTHING);
    const loose = loosen(less, cells);
    return malformationOf(loose) === undefined && solve(loose, { maxConflicts: CONFLICTS }).status !== "none";
  });
  if (!trusted) return undefined;
  const halfDrawn = outlines.filter(({ layer }) =>
    bare.grid.cells.some((cell) => tokenAt(bare, layer.field, cell) === NOTHING),
  );
  // Where the number of regions is fixed, those that are drawn may yet grow.
  if (halfDrawn.some(({ styles }) => styles[0].shape === "counted")) return undefined;
  return halfDrawn.reduce((puzzle, { layer }) => withSureScopes(puzzle, layer), loosen(bare, [...theme.pinned]));
}

/** Why no clues can be added so that the theme has a solution, if that is proved soon. */
export function clashOf(order: FullOrder): string | undefined {
  const { theme, genre, grid } = order;
  const { draft, marks, pattern } = theme.parts;
  const lacksWhole = wholeLayers(genre).some((layer) => layer.required && draft.clues(layer).length === 0);
  if (!(theme.hasClues || marks || pattern) || lacksWhole || grid.size > MOST_CELLS) return undefined;
  const anyTokens = new Theme({ ...theme.parts, tokens: undefined }, order.symmetry);
  const workshop = new SolvingWorkshop({ ...order, theme: anyTokens }, new Random(""), new Effort(Infinity));
  try {
    const loose = loosened(order, profileOf(workshop, {}), new Judge(workshop));
    if (loose === undefined || malformationOf(loose) !== undefined) return undefined;
    const clash = clashingClues(withMarks(loose, marks), { maxConflicts: CONFLICTS });
    if (clash === undefined) return undefined;
    const lead = theme.pinned.size > 0 ? "whatever clues its cells get, there is no solution" : "its clues clash";
    const isAboutOpenClue = clash.clues.some(({ field, site }) => field === GRID && theme.pinned.has(site));
    const cells = [...new Set(clash.reasons.flatMap((reason) => reason.cells))].map((cell) =>
      grid.name(cell % grid.size),
    );
    return isAboutOpenClue && cells.length > 0 ? `${lead}. Look at ${firstFew(cells)}` : `${lead}. ${clash.text}`;
  } catch (error) {
    if (error instanceof ModelTooLarge) return undefined;
    throw error;
  }
}
