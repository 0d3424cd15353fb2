/** A variable or its negation: twice the variable's number, plus one if negated. */
export type Lit = number;

/** Variable 0 is always true, so constants pass wherever literals do and fold away. */
export const TRUE: Lit = 0;
export const FALSE: Lit = 1;

export function not(lit: Lit): Lit {
  return lit ^ 1;
}
