const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A count in words, so that it is not taken for a number in the grid. */
export function spelt(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

/** "2 + 1 = 3", or just "3" for one term. */
export function addition(terms: readonly number[]): string {
  const sum = terms.reduce((total, term) => total + term, 0);
  return terms.length < 2 ? String(sum) : `${terms.join(" + ")} = ${sum}`;
}
