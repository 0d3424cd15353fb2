// Finds at once what no added clue can mend in a theme.
import { clashingClues } from "../../explain/clashing-clues.js";
import type { Board } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { malformationOf } from "../../puzzle/genre.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { firstFew } from "../../puzzle/listed.js";
import { Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { Random } from "../../puzzle/random.js";
import type { Rule, Scope } from "../../puzzle/rule.js";
import { withMarks } from "../../recipes/drawn-marks.js";
import { ModelTooLarge } from "../../solve/limits.js";
import { solve } from "../../solve/solve.js";
import { Effort, Exhausted } from "../effort.js";
import type { FullOrder } from "../order.js";
import { GRID, Theme } from "../theme.js";
import { SolvingWorkshop } from "../workshop.js";
import { Judge } from "./judge.js";
import { standInFor, withTokensAt } from "./open-clues.js";
import { type Profile, profileOf } from "./profile.js";
import { relaxed } from "./relaxing.js";
import { holdsLabels } from "./vocabulary.js";

const CONFLICTS = 500;
const DRAFTING_MICROSECONDS = 400_000;
/** On a larger grid the question is left to the search, which reports its progress. */
const MOST_CELLS = 2500;

/** Which of the example's clues go, by their index, in each test of the loosening. */
const THINNINGS: readonly ((index: number) => boolean)[] = [
  () => true,
  () => false,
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
  const inGrid = sorts.filter(({ layer }) => layer.field === GRID);
  // Only a ? is sure to stand for any clue. Without one, the cells that are to get a clue count as any others.
  const isOpenable = inGrid.length > 0 && standInFor(bare, inGrid).token === HIDDEN && theme.pinned.size > 0;
  const layers = sorts
    .map(({ layer }) => layer)
    .filter((layer) => !layer.required && !(isOpenable && theme.isClosed(layer)));
  // A rule may miss a clue in a way that the checker does not show. It would then refute a part of the example.
  const parts = [
    ...THINNINGS.map((goes) => withoutClues(example.puzzle, layers, goes)),
    ...layers.map((layer) => withoutClues(example.puzzle, [layer], () => true)),
  ];
  const isSound = (dropped: readonly Rule[]): boolean =>
    parts
      .flatMap((part) => [example.marks, undefined].map((marks) => withMarks(relaxed(part, { dropped }), marks)))
      .every(
        (loose) => malformationOf(loose) === undefined && solve(loose, { maxConflicts: CONFLICTS }).status !== "none",
      );
  const mendable = mendableRules(example, layers, judge);
  const dropped = [mendable, ...example.puzzle.genre.rules.map((rule) => [...mendable, rule])].find(isSound);
  const halfDrawn = outlines.filter(({ layer }) =>
    bare.grid.cells.some((cell) => tokenAt(bare, layer.field, cell) === NOTHING),
  );
  // Where the number of regions is fixed, those that are drawn may yet grow.
  if (dropped === undefined || halfDrawn.some(({ styles }) => styles[0].shape === "counted")) return undefined;
  const loose = relaxed(
    withTokensAt(bare, isOpenable ? [...theme.pinned] : [], () => HIDDEN),
    { dropped },
  );
  const sure = halfDrawn.reduce((puzzle, { layer }) => withSureScopes(puzzle, layer), loose);
  // Where clues shape the solution, a drawn mark may be owed to one that is yet to come.
  return dropped.length === 0 && malformationOf(sure) === undefined ? withMarks(sure, theme.parts.marks) : sure;
}

/** A second opinion, since one rule's encoding may count on another that was dropped. */
function isDraftedSoon(order: FullOrder): boolean {
  const workshop = new SolvingWorkshop(order, new Random(""), new Effort(DRAFTING_MICROSECONDS));
  try {
    while (!workshop.hasDrafted) {
      workshop.spend(order.grid.size);
      workshop.search();
    }
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
  }
  return workshop.hasDrafted;
}

/** Why no clues can be added so that the theme has a solution, if that is proved soon. */
export function clashOf(order: FullOrder): string | undefined {
  const { theme, genre, grid } = order;
  const { draft, marks, pattern } = theme.parts;
  const isLacking = genre.clues.some(
    (layer) => layer.required && !holdsLabels(layer) && draft.clues(layer).length === 0,
  );
  // A recipe may lay more paths in the cells that the draft's leave free.
  const mayGetPaths = genre.clues.some(
    (layer) =>
      layer.place === "whole" &&
      layer.span &&
      new Set(draft.clues(layer).flatMap(({ cells }) => cells)).size < grid.size,
  );
  if (mayGetPaths && genre.recipe?.finish) return undefined;
  if (!(theme.hasClues || marks || pattern) || isLacking || grid.size > MOST_CELLS) return undefined;
  const anyTokens = new Theme({ ...theme.parts, tokens: undefined }, order.symmetry);
  const workshop = new SolvingWorkshop({ ...order, theme: anyTokens }, new Random(""), new Effort(Infinity));
  try {
    const loose = loosened(order, profileOf(workshop, {}), new Judge(workshop));
    if (loose === undefined || malformationOf(loose) !== undefined) return undefined;
    const clash = clashingClues(loose, { maxConflicts: CONFLICTS });
    if (clash === undefined) return undefined;
    const isRelaxed = genre.rules.some(({ id }) => !loose.genre.rules.some((rule) => rule.id === id));
    if (isRelaxed && isDraftedSoon({ ...order, theme: anyTokens })) return undefined;
    const isAboutOpenClue = clash.clues.some(({ field, site }) => field === GRID && theme.pinned.has(site));
    const cells = [...new Set(clash.reasons.flatMap((reason) => reason.cells))].map((cell) =>
      grid.name(cell % grid.size),
    );
    return isAboutOpenClue || !theme.hasClues
      ? `whatever clues it gets, there is no solution${cells.length > 0 ? `. Look at ${firstFew(cells)}` : `. ${clash.text}`}`
      : `its clues clash. ${clash.text}`;
  } catch (error) {
    if (error instanceof ModelTooLarge) return undefined;
    throw error;
  }
}
