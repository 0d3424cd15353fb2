import type { RoundShape, Slot } from "./shape.js";

export type { RoundShape };

export function practiceNotes(original: string): string {
  return (
    `This is a practice round with the genres and points of ${original}. Its puzzles are not that round's: ` +
    "gridwright made them, and that round's authors and organisers had no part in them."
  );
}

function slots(pointsByGenre: Readonly<Record<string, readonly number[]>>): Slot[] {
  return Object.entries(pointsByGenre).flatMap(([genre, all]) => all.map((points) => ({ genre, points })));
}

/** Left to itself, the search for a size would also try sides such as 7, which have irregular regions. */
function withUsualBoxes(slot: Slot): Slot {
  return slot.genre.endsWith("sudoku") ? { ...slot, theme: { settings: { regions: "boxes" } } } : slot;
}

export const PRESETS: Readonly<Record<string, RoundShape>> = {
  "gp-2019-bulgaria": {
    title: "Grand Prix Practice",
    series: "After the WPF Puzzle Grand Prix 2019, Bulgarian round",
    notes: practiceNotes("the Bulgarian round of the WPF Puzzle Grand Prix 2019"),
    minutes: 90,
    scoring: { preset: "grand-prix" },
    puzzles: slots({
      tapa: [16],
      "four-winds": [11, 10],
      cave: [35, 46],
      snake: [28, 23],
      "skyscrapers-park": [7, 29],
      "yajilin-minesweeper": [16, 24],
      "nurikabe-snake": [29, 46],
      arrows: [62, 82],
      coral: [40, 74],
      magnets: [47],
      "japanese-sums-hitori": [58],
    }),
  },
  "swiss-2021": {
    title: "Swiss Qualifier Practice",
    series: "After the Swiss WPC qualifier of 2021",
    notes: practiceNotes("the Swiss qualifier for the World Puzzle Championship of 2021"),
    minutes: 120,
    scoring: { preset: "swiss" },
    puzzles: slots({
      "column-dance": [20],
      "count-shapes": [25],
      "domino-search": [15],
      "every-second-turn": [25],
      "fillomino-checkerboard": [190],
      "goats-and-wolves": [60],
      hydra: [85],
      kakurasu: [90],
      laser: [90],
      minesweeper: [30],
      neighbors: [75],
      nurikabe: [20],
      pentominous: [40],
      "scrabble-letters": [110],
      suguru: [95],
      tapa: [15],
      tents: [35],
      "tic-tac-logic": [110],
      "tower-defense": [45],
      yajilin: [25],
    }),
  },
  "tapa-variants": {
    title: "Tapa Variants",
    series: "Practice round",
    notes: "This is a practice round of Tapa and ten of its variants. gridwright made its puzzles.",
    minutes: 60,
    scoring: { preset: "grand-prix" },
    puzzles: slots({
      tapa: [15],
      pata: [25],
      "tapa-odd-even": [40],
      "tapa-cross-out": [40],
      "tapa-borders": [30],
      "tapa-distiller": [70],
      "tapa-compass": [40],
      "tapa-filler": [45],
      "tapa-loop": [25],
      "tapa-unique-clues": [50],
      "tapa-total-false": [70],
    }),
  },
  classics: {
    title: "Classics",
    series: "Practice round",
    notes: "This is a practice round of staple genres, some of each sort. gridwright made its puzzles.",
    minutes: 75,
    scoring: { preset: "grand-prix" },
    puzzles: slots({
      masyu: [25],
      slitherlink: [45],
      "country-road": [50],
      "castle-wall": [45],
      hashi: [20],
      heyawake: [45],
      lits: [45],
      "yin-yang": [20],
      kurodoko: [40],
      akari: [20],
      "star-battle": [60],
      battleships: [45],
      "killer-sudoku": [110],
      tomtom: [35],
      kakuro: [60],
      "easy-as-abc": [35],
      shikaku: [20],
      "spiral-galaxies": [30],
    }).map(withUsualBoxes),
  },
  beginners: {
    title: "First Round",
    series: "Practice round for beginners",
    notes:
      "This is a first round, for people who are new to these puzzles. Each genre comes twice, the easier puzzle first, " +
      "and the instruction booklet has an example of each. gridwright made the puzzles.",
    minutes: 45,
    puzzles: slots({
      sudoku: [6, 14],
      futoshiki: [6, 11],
      shikaku: [7, 12],
      akari: [5, 9],
      hashi: [5, 9],
      "simple-loop": [5, 9],
      masyu: [7, 13],
      nonogram: [9, 18],
    }).map(withUsualBoxes),
  },
};
