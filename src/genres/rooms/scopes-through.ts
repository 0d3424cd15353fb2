import { oncePer } from "../../puzzle/memo.js";
import type { Scope } from "../../puzzle/rule.js";
import { byCell } from "../../techniques/counts/tally.js";

const indexOf = oncePer(byCell<Scope>);

/** Those of the scopes that hold one of the cells. The list of scopes must be the same object each time. */
export function scopesThrough<S extends Scope>(scopes: readonly S[], cells: readonly number[]): S[] {
  const index = indexOf(scopes) as readonly (readonly S[] | undefined)[];
  const found = new Set<S>();
  for (const cell of cells) for (const scope of index[cell] ?? []) found.add(scope);
  return [...found];
}

/** The first of `scopesThrough` that passes a test. */
export function firstThrough<S extends Scope>(
  scopes: readonly S[],
  cells: readonly number[],
  passes: (scope: S) => boolean,
): S | undefined {
  const index = indexOf(scopes) as readonly (readonly S[] | undefined)[];
  for (const cell of cells) for (const scope of index[cell] ?? []) if (passes(scope)) return scope;
  return undefined;
}
