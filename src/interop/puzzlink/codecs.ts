import { SIDES } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { TOP_AND_LEFT } from "../codec.js";
import { BLOCKED } from "../regions.js";
import { dense, numbers, type Packing, renamed } from "./body.js";
import { smallNumbers, sums, tapaClues, trees } from "./packings.js";
import {
  arrowCells,
  cells,
  cornerDots,
  givenBorders,
  hasHoles,
  hiddenIsNone,
  highestDigit,
  holes,
  optional,
  poleCounts,
  regions,
  type Section,
  sides,
  stacks,
  uses,
  wordList,
} from "./sections.js";

/** How puzz.link writes one of our genres. */
export interface Codec {
  readonly genre: string;
  /** What puzz.link calls it; the first is the name that we write. */
  readonly names: readonly string[];
  readonly sections: readonly Section[];
  /** The flag that turns puzz.link's rules into ours, and what it is called there. */
  readonly option?: {
    readonly flag: string;
    readonly name: string;
    readonly matters?: (cells: readonly string[]) => boolean;
  };
  /** Flags that change only the look. */
  readonly lookFlags?: string;
  /** A `?` does all that a blocked cell does, and stands in for it. */
  readonly hiddenBlocks?: boolean;
  /** puzz.link shows a clue of 0, but its checker never counts one as met. */
  readonly refusesZero?: boolean;
}

function letters(alphabet: string, first: number): Packing {
  return renamed(numbers(), Object.fromEntries(Array.from(alphabet, (letter, index) => [first + index, letter])));
}

const numberCells = cells(numbers());
const givens = cells(hiddenIsNone(numbers()));
const counts = sides(TOP_AND_LEFT);
const hasGivens = uses("grid");

export const CODECS: readonly Codec[] = [
  { genre: "tapa", names: ["tapa"], sections: [cells(tapaClues)] },
  { genre: "nurikabe", names: ["nurikabe"], sections: [numberCells] },
  { genre: "cave", names: ["cave", "bag", "corral"], sections: [numberCells] },
  { genre: "yajilin", names: ["yajilin", "yajirin"], sections: [arrowCells], lookFlags: "b" },
  {
    genre: "yajilin-minesweeper",
    names: ["koburin"],
    sections: [cells(smallNumbers)],
    option: { flag: "m", name: "minesweeper" },
    lookFlags: "b",
    hiddenBlocks: true,
  },
  { genre: "fillomino", names: ["fillomino"], sections: [numberCells, ...givenBorders] },
  {
    genre: "pentominous",
    names: ["pentominous"],
    sections: [cells(hiddenIsNone(letters(`FILNPTUVWXYZ${BLOCKED}`, 0))), ...givenBorders],
  },
  { genre: "coral", names: ["coral"], sections: [stacks], refusesZero: true },
  { genre: "snake", names: ["snake"], sections: [cells(dense([NOTHING, "+", "o"], 3)), counts] },
  { genre: "tents", names: ["tents"], sections: [counts, cells(trees)] },
  {
    genre: "skyscrapers",
    names: ["skyscrapers", "skyscraper", "building"],
    sections: [sides(SIDES), ...optional(hasGivens, givens)],
  },
  {
    genre: "japanese-sums",
    names: ["japanesesums"],
    refusesZero: true,
    sections: [highestDigit, stacks, ...optional(hasGivens, numberCells)],
  },
  {
    genre: "magnets",
    names: ["magnets"],
    sections: [
      poleCounts,
      regions,
      ...optional((puzzle) => hasGivens(puzzle) || hasHoles(puzzle), cells(dense([NOTHING, "+", "-"], 3)), holes),
    ],
  },
  { genre: "minesweeper", names: ["mines"], sections: [numberCells], hiddenBlocks: true },
  { genre: "kakurasu", names: ["box"], sections: [sides(TOP_AND_LEFT, sums)] },
  { genre: "four-winds", names: ["walllogic"], refusesZero: true, sections: [cells(numbers(1, { "+": BLOCKED }))] },
  { genre: "goats-and-wolves", names: ["shwolf"], sections: [cornerDots, cells(dense([NOTHING, "G", "W"], 3))] },
  { genre: "suguru", names: ["suguru"], sections: [regions, givens, ...optional(hasHoles, holes)] },
  {
    genre: "scrabble-letters",
    names: ["scrabble"],
    sections: [cells(letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1)), wordList],
    option: { flag: "g", name: "given-letters", matters: (tokens) => tokens.some((token) => token !== NOTHING) },
  },
];
