import { sampleOf } from "../../format/read.js";
import { Board, MARKED, type Marks } from "../../puzzle/board.js";
import { blockedCells, boldEdges, type ClueLayer, emptyCells, missingEdges } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Grid } from "../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import type { Fields, Puzzle } from "../../puzzle/puzzle.js";
import type { SearchHints, Workshop } from "../../puzzle/recipe.js";
import { regionsIn } from "../../puzzle/shapes.js";
import { cageLabels } from "../../puzzle/spans.js";
import { isRectangle, type PartitionStyle } from "../../recipes/partitions.js";
import { wholeLayers, wholeTokens } from "../../recipes/searched.js";
import { solve } from "../../solve/solve.js";
import type { Theme } from "../theme.js";
import type { SolvingWorkshop } from "../workshop.js";
import { hasNumber, holdsLabels, vocabularyOf } from "./vocabulary.js";

const USUAL_REGION_SIZE = 5;
const USUAL_CAGE_SIZE = 2.6;
const LARGEST_MEAN_SIZE = 8;
const EXAMPLE_CONFLICTS = 20_000;
/** A setter adds these to a genre's real clues only where nothing else will do. */
const MAKESHIFTS: readonly ClueLayer[] = [blockedCells, emptyCells, boldEdges, missingEdges];

/** A layer whose clues stand one by one. */
export interface ClueSort {
  readonly layer: ClueLayer;
  readonly tokens: readonly string[];
  /** The example's clues. */
  readonly shown: readonly string[];
  /** The share of the sites that hold a clue in the example. */
  readonly share: number;
  /** Whether puzzles usually have such clues. */
  readonly isUsual: boolean;
  /** The token of the same field, such as `?` or `#`, that is one of these clues without its number. */
  readonly blank?: string;
}

/** A layer of labels, and the styles of partition to try in it. */
export interface Outline {
  readonly layer: ClueLayer;
  readonly styles: readonly PartitionStyle[];
}

/** What a genre's own recipe makes at the size of an order. It stands in for the example. */
export interface Samples {
  readonly model: Board;
  /** Another solution each time, or none after bad luck. */
  solution(): Marks | undefined;
}

/** What the declaration and the example say about the puzzles of an order. */
export interface Profile {
  /** The puzzle with only the fields of the whole, and the setter's clues. */
  readonly bare: Puzzle;
  readonly example?: Board;
  readonly samples?: Samples;
  readonly sorts: readonly ClueSort[];
  readonly outlines: readonly Outline[];
}

const examples = new WeakMap<Genre, Board | undefined>();

function solvedExample(genre: Genre): Board | undefined {
  if (!examples.has(genre)) {
    const puzzle = genre.example?.trim() || genre.base?.example ? sampleOf(genre) : undefined;
    const solution = puzzle && (puzzle.details.solution ?? solve(puzzle, { maxConflicts: EXAMPLE_CONFLICTS }).solution);
    examples.set(genre, puzzle && solution && Board.fromSolution(puzzle, solution));
  }
  return examples.get(genre);
}

/** A model has had the settings and the hints applied to it. */
function wholeFields(workshop: SolvingWorkshop, hints: SearchHints, example?: Puzzle, isModel = false): Fields {
  const fields: Record<string, readonly string[]> = {};
  for (const layer of wholeLayers(workshop.genre)) {
    const { field, required } = layer;
    if (workshop.theme.draft.clues(layer).length > 0) {
      fields[field] = workshop.theme.draft.fields[field];
      continue;
    }
    const text = workshop.settings[field] ?? hints.fields?.[field]?.(workshop);
    // The search lays out no paths, so it keeps those of a model.
    const isCopied = text === undefined ? required || (isModel && layer.span !== undefined) : isModel;
    const tokens = isCopied ? example?.fields[field] : text !== undefined && wholeTokens(layer, String(text));
    if (tokens) fields[field] = tokens;
  }
  return fields;
}

/** The style of some regions of an example, carried over to a grid of another size. */
export function styleLike(regions: readonly (readonly number[])[], from: Grid, to: Grid): PartitionStyle {
  const areas = regions.map((cells) => cells.length);
  const areEqual = new Set(areas).size === 1;
  const areRectangles = regions.every((cells) => isRectangle(from, cells));
  // Rooms of several sizes are as many as the rows only by chance.
  if (from.width === from.height && regions.length === from.width && (areEqual || !areRectangles)) {
    return { shape: areEqual ? "equal" : "counted", size: Math.max(to.width, to.height) };
  }
  if (areEqual) return { shape: "equal", size: areas[0] };
  // The regions of a small example are smaller than those of a real puzzle.
  const size = Math.min(LARGEST_MEAN_SIZE, (from.size / regions.length) * Math.max(1, to.size / from.size) ** 0.15);
  return {
    shape: areRectangles ? "rectangles" : "free",
    size,
    least: Math.min(...areas, 4),
    most: from.size >= to.size ? Math.max(...areas) : undefined,
  };
}

function stylesOf(workshop: Workshop, hints: SearchHints, labels?: readonly string[], from?: Grid): PartitionStyle[] {
  const { grid } = workshop;
  const size = hints.regionSize?.(workshop);
  const side = Math.max(grid.width, grid.height);
  const guesses: PartitionStyle[] = [
    { shape: "free", size: USUAL_REGION_SIZE },
    { shape: "counted", size: side },
    { shape: "equal", size: side },
    { shape: "free", size: 1.5 * USUAL_REGION_SIZE, least: 4 },
  ];
  const styles = labels && from ? [styleLike(regionsIn(from, labels), from, grid), ...guesses] : guesses;
  return size === undefined ? styles : styles.map((style) => ({ ...style, size }));
}

function blankOf(tokens: readonly string[], field: readonly Omit<ClueSort, "blank">[]): string | undefined {
  if (!tokens.some(hasNumber)) return undefined;
  const shown = field.flatMap((sort) => sort.shown);
  const merit = (token: string): number =>
    (shown.includes(token) ? 4 : 0) + (token === HIDDEN ? 3 : token === "#" ? 2 : token === "o" ? 1 : 0);
  return field
    .flatMap((sort) => sort.tokens)
    .filter((token) => !hasNumber(token))
    .sort((a, b) => merit(b) - merit(a))[0];
}

function sortsOf(bare: Puzzle, layers: readonly ClueLayer[], example?: Puzzle): ClueSort[] {
  const hasOwnLayer = layers.some((layer) => !MAKESHIFTS.includes(layer));
  const sorts = layers.map((layer) => {
    const shown = example?.clues(layer).map(({ token }) => token) ?? [];
    const isKin = (other: ClueLayer): boolean =>
      other === layer || (other.kind === layer.kind && other.place !== layer.place);
    return {
      layer,
      shown,
      tokens: vocabularyOf(bare, layer, shown),
      share: example ? shown.length / siteCount(example.grid, layer) : 0,
      isUsual: example ? example.clues(layers.filter(isKin)).length > 0 : !hasOwnLayer || !MAKESHIFTS.includes(layer),
    };
  });
  const known = sorts.filter(({ layer, tokens }) => tokens.length > 0 || layer.place !== "cell");
  return known.map((sort) => ({
    ...sort,
    blank: blankOf(
      sort.tokens,
      sorts.filter(({ layer }) => layer.field === sort.layer.field),
    ),
  }));
}

/** A sort with only the tokens that the theme allows. The setter's choice, and the draft, make a sort usual. */
function themed(sort: ClueSort, theme: Theme): ClueSort[] {
  const { layer, tokens, shown, isUsual } = sort;
  const chosen = theme.parts.tokens?.[layer.field]?.filter((token) => layer.kind.read(token) !== undefined);
  if (chosen === undefined)
    return [{ ...sort, isUsual: isUsual || (theme.draft.clues(layer).length > 0 && !isBlank(tokens)) }];
  const isChosen = (token: string): boolean => chosen.includes(token);
  return chosen.length === 0 ? [] : [{ ...sort, tokens: chosen, shown: shown.filter(isChosen), isUsual: true }];
}

function isBlank(tokens: readonly string[]): boolean {
  return tokens.length === 1 && tokens[0] === MARKED;
}

export function profileOf(workshop: SolvingWorkshop, hints: SearchHints, samples?: Samples): Profile {
  const { theme } = workshop;
  const { clues } = workshop.genre;
  const example = samples?.model ?? solvedExample(workshop.genre);
  const bare = theme.draft.withFields(wholeFields(workshop, hints, example?.puzzle, samples !== undefined));
  const labelled = clues.filter(holdsLabels);
  const outlines = labelled.flatMap((layer): Outline | Outline[] => {
    const labels = example?.puzzle.fields[layer.field];
    if (layer === cageLabels && !example)
      return { layer, styles: [{ shape: "free", size: hints.regionSize?.(workshop) ?? USUAL_CAGE_SIZE }] };
    const isDrawn = labels?.some((label) => label !== NOTHING);
    const isBegun = theme.draft.clues(layer).length > 0;
    return isDrawn || isBegun || layer.required
      ? { layer, styles: stylesOf(workshop, hints, labels, example?.grid) }
      : [];
  });
  const single = clues.filter(
    ({ place, field }) => place !== "whole" && !labelled.some((each) => each.field === field),
  );
  return {
    bare,
    example,
    samples,
    outlines,
    sorts: sortsOf(
      bare,
      single.filter((layer) => siteCount(bare.grid, layer) > 0),
      example?.puzzle,
    ).flatMap((sort) => themed(sort, theme)),
  };
}
