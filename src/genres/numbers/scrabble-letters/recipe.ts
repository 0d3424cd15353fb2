import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle } from "../../../puzzle/puzzle.js";
import type { Draft, Level, Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { type Layout, layOut } from "./layout.js";
import { letters, wordList } from "./rules.js";
import { WORD_THEMES } from "./word-themes.js";
import { word } from "./words.js";

const WORDS_PER_CELL = 0.12;
/** A list with more letters than this for each cell is a pool to choose from. */
const LETTERS_PER_CELL = 0.7;
const POOL_PER_WORD = 5;
/** The share of the crossword's cells whose letters are given to begin with. */
const GIVEN_SHARE: Readonly<Record<Level, number>> = { easy: 0.5, medium: 0.25, hard: 0.12, expert: 0.05 };
const MOST_GIVEN_SHARE = 0.65;
/** With a smaller share, a puzzle is slow to prove, and hardly ever fair unless it is an expert one. */
const LEAST_GIVEN_SHARE = 0.11;
/** Of given letters, for one crossword. */
const MOST_CHOICES = 5;

function split(text: string): string[] {
  return text.split(/[\s,;]+/).filter((token) => token !== "");
}

function ownWords({ settings }: Order): string[] {
  return [...new Set(split(settings.words ?? "").map((token) => word.read(token) ?? token))];
}

function usesAll(words: readonly string[], { grid }: Order): boolean {
  return words.length > 0 && [...words.join("")].length <= grid.size * LETTERS_PER_CELL;
}

function fits(text: string, { grid }: Order): boolean {
  return [...text].length <= Math.max(grid.width, grid.height);
}

function badWords(order: Order): string | undefined {
  const { theme, words: typed } = order.settings;
  const themes = Object.keys(WORD_THEMES);
  if (theme !== undefined && typed !== undefined) return "it takes a theme or words, but not both";
  if (theme !== undefined && !themes.includes(theme)) return `the theme must be one of ${themes.join(", ")}`;
  if (typed === undefined) return undefined;
  const words = ownWords(order);
  const bad = words.find((text) => word.read(text) === undefined);
  if (bad !== undefined) return `"${bad.slice(0, 40)}" is not ${word.expects}`;
  const long = usesAll(words, order) ? words.find((text) => !fits(text, order)) : undefined;
  if (long !== undefined) return `${long} needs a grid with a side of ${[...long].length}`;
  const crosses = (text: string): boolean =>
    words.some((other) => other !== text && [...text].some((letter) => other.includes(letter)));
  const lonely = usesAll(words, order) && words.length > 1 ? words.find((text) => !crosses(text)) : undefined;
  if (lonely !== undefined) return `${lonely} shares no letter with the other words`;
  return words.filter((text) => fits(text, order)).length < 2
    ? "it needs at least two words that fit the grid"
    : undefined;
}

function crosswordFor(workshop: Workshop, own: readonly string[]): Layout | undefined {
  const { grid, random, settings } = workshop;
  if (usesAll(own, workshop)) {
    const layout = layOut(workshop, random.shuffled(own), own.length);
    return layout.words.length === own.length ? layout : undefined;
  }
  const wanted = Math.max(4, Math.round(grid.size * WORDS_PER_CELL));
  const pool = own.length > 0 ? own : split(WORD_THEMES[settings.theme ?? random.pick(Object.keys(WORD_THEMES))]);
  workshop.spend(pool.length);
  const choice = random.shuffled(pool.filter((text) => fits(text, workshop))).slice(0, POOL_PER_WORD * wanted);
  // Long words go in first, while there is room for them.
  const order = new Map(choice.map((text) => [text, text.length + 9 * random.next()]));
  choice.sort((a, b) => (order.get(b) ?? 0) - (order.get(a) ?? 0));
  const layout = layOut(workshop, choice, wanted);
  const rim = [grid.rows[0], grid.rows[grid.height - 1], grid.columns[0], grid.columns[grid.width - 1]];
  const spansGrid = rim.every((line) => line.some((cell) => layout.cells[cell] !== NOTHING));
  return spansGrid && layout.words.length >= Math.min(wanted, pool.length) * 0.9 ? layout : undefined;
}

/** A letter is given in all its cells or in none, so clues come and go by the letter and are no spares. */
function draftOf(
  workshop: Workshop,
  layout: Layout,
  given: readonly string[],
  start?: Puzzle,
  tried = new Set<string>(),
): Draft | undefined {
  const { random, level = "hard" } = workshop;
  const own = start?.fields.grid ?? [];
  const filled = layout.cells.filter((letter) => letter !== NOTHING);
  const added = filled.filter((letter) => given.includes(letter) && !own.includes(letter));
  if (added.length > filled.length * MOST_GIVEN_SHARE) return undefined;
  return {
    puzzle: workshop.puzzle({
      grid: layout.cells.map((letter, cell) =>
        given.includes(letter) || (own.includes(letter) && letter !== NOTHING) ? letter : (own[cell] ?? NOTHING),
      ),
      [wordList.field]: [...layout.words].sort(),
    }),
    solution: { [letters.name]: layout.cells },
    repair(cells, rival) {
      const candidates = rival === undefined ? filled : cells.map((cell) => layout.cells[cell]);
      const letter = random.shuffled(candidates).find((each) => each !== NOTHING && !given.includes(each));
      const kept = rival === undefined ? random.shuffled(given).slice(random.below(3)) : given;
      if (letter === undefined) return undefined;
      const next = [...kept, letter];
      const key = next.toSorted().join();
      // There are few choices of letters, so the same ones soon come again, and another crossword is more likely to do.
      const isStale = tried.has(key) || tried.size >= MOST_CHOICES;
      const isSparse =
        filled.filter((each) => next.includes(each) || own.includes(each)).length <
        Math.min(LEAST_GIVEN_SHARE, GIVEN_SHARE[level]) * filled.length;
      if (rival === undefined && (isStale || isSparse)) return undefined;
      return draftOf(workshop, layout, next, start, tried.add(key));
    },
  };
}

export function crosswordRecipe(allCopiesGiven: Rule): Recipe {
  return {
    settings: {
      words: "your own words: all are used, or a choice of them if they are too many for the grid",
      theme: `one of the lists ${Object.keys(WORD_THEMES).join(", ")} (default: any)`,
    },
    takesNoTheme: "a letter is given wherever the crossword has it",
    refuses: (order) => sidesFrom(5, 16)(order) ?? badWords(order),
    draft(workshop) {
      const layout = crosswordFor(workshop, ownWords(workshop));
      if (layout === undefined) return undefined;
      const filled = workshop.random.shuffled(layout.cells.filter((letter) => letter !== NOTHING));
      const wanted = filled.length * GIVEN_SHARE[workshop.level ?? "hard"];
      const given: string[] = [];
      for (const letter of new Set(filled)) {
        if (filled.filter((each) => given.includes(each)).length < wanted) given.push(letter);
      }
      return draftOf(workshop, layout, given);
    },
    finish(workshop, { puzzle, marks }) {
      const listed = puzzle.fields[wordList.field] ?? [];
      const words = listed.length > 0 ? listed : crosswordFor(workshop, ownWords(workshop))?.words;
      if (words === undefined) return undefined;
      const { genre, grid, fields } = puzzle.withFields({ [wordList.field]: words });
      // The other copies of the setter's letters are given once it is known where they lie.
      const rules = genre.rules.filter(({ id }) => id !== allCopiesGiven.id);
      const solved = workshop.complete(withMarks(new Puzzle({ ...genre, rules, lemmas: [] }, grid, fields), marks));
      return solved && draftOf(workshop, { words: [...words], cells: [...solved.tokens(letters)] }, [], puzzle);
    },
  };
}
