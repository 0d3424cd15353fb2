// Two digits in quick succession are one number, or the second puts the first right. Play and the editor tell them apart alike.

/** Up to this they are one number. Above it, only if the puzzle has numbers so large. */
export const ALWAYS_JOINED = 19;
/** A Sudoku of 25x25 still has a key for each number. */
const MOST_KEYS = 25;
/** Between two digits, it joins them in any case. */
export const JOIN_KEY = "+";
export const JOIN_HELP = `For a large number, put ${JOIN_KEY} between its digits.`;

/** Whether a layer has too many numbers for a key each. Its pad has the ten digits, and they join in pencil notes too. */
export function hasManyNumbers(tokens: readonly string[]): boolean {
  return tokens.includes(String(MOST_KEYS + 1));
}
