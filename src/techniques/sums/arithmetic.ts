// Sums as a hint writes them out.

export function sumOf(terms: readonly number[]): number {
  return terms.reduce((sum, term) => sum + term, 0);
}

/** With a true minus sign. */
export function signed(number: number): string {
  return `${number}`.replace("-", "−");
}

/** "1+2−4 = −1", or just "7" for one term. */
export function added(terms: readonly number[]): string {
  const sum = signed(sumOf(terms));
  return terms.length < 2 ? sum : `${terms.map(signed).join("+").replaceAll("+−", "−")} = ${sum}`;
}

/** "23", "23 − 9 = 14" or "23 − (9+6) = 8". */
export function subtracted(total: number, terms: readonly number[]): string {
  if (terms.length === 0) return `${total}`;
  return `${total} − ${terms.length === 1 ? terms[0] : `(${terms.join("+")})`} = ${signed(total - sumOf(terms))}`;
}
