/** Every fixed phrase of the booklets. A round replaces any of them under `words`. */
export const WORDS = {
  instructions: "Instruction booklet",
  puzzles: "Puzzle booklet",
  solutions: "Solutions",
  host: "Host",
  authors: "Puzzles by",
  by: "by {author}",
  opens: "Opens",
  closes: "Closes",
  time: "Time",
  minutes: "{minutes} minutes",
  version: "Version",
  changes: "Changes since the last version",
  notes: "Notes",
  scoring: "Scoring",
  "points-table": "Points",
  points: "{points} points",
  point: "1 point",
  total: "Total",
  example: "Example",
  solution: "Solution",
  "key-text": "Answer key",
  "example-key": "Key of the example",
  key: "Key",
  name: "Name",
  page: "page {page} of {pages}",
  "scoring-keys": "A right key earns the puzzle's points. Letter case, spaces, commas and semicolons do not matter.",
  "scoring-last": "The last key that you submit for a puzzle counts.",
  "scoring-no-penalty": "A wrong key costs nothing.",
  "scoring-penalty": "A wrong key costs {points} points.",
  "scoring-instant": "Each key is graded at once. Wrong tries cut a puzzle's points to {shares}, and then to 0.",
  "scoring-bonus":
    "With every key right, you gain {points} points for each minute left, counted from when you claim the bonus or " +
    "from {minutes} minutes after your last submission, whichever is earlier.",
  "scoring-extra-time":
    "You may go on for up to {minutes} more minutes, at a cost of {points} points for each minute started. " +
    "The submission that is best for you counts.",
  "scoring-ties": "Of players with equal scores, the one whose last right key came earlier ranks higher.",
} as const;

export type Word = keyof typeof WORDS;

/** Gives a phrase in the round's wording, with its `{blanks}` filled in. */
export type Phrase = (word: Word, blanks?: Readonly<Record<string, string | number>>) => string;

export function phrasing(own: Partial<Record<Word, string>> = {}): Phrase {
  return (word, blanks = {}) =>
    (own[word] ?? WORDS[word]).replace(/\{(\w+)\}/g, (blank, name: string) =>
      Object.hasOwn(blanks, name) ? String(blanks[name]) : blank,
    );
}
