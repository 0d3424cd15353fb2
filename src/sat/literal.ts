/** A variable or its negation: twice the variable's number, plus one if negated. */
export type Lit = number;

/** Variable 0 is always true, so constants pass wherever literals do and fold away. */
export const TRUE: Lit = 0;
export const FALSE: Lit = 1;

export function not(lit: Lit): Lit {
  return lit ^ 1;
}

/** Not `map(not)`: once optimised that gives arrays of another hidden class, and all that reads them is compiled anew. */
export function negated(lits: readonly Lit[]): Lit[] {
  const opposites: Lit[] = [];
  for (let i = 0; i < lits.length; i++) opposites.push(lits[i] ^ 1);
  return opposites;
}
