import { oncePer } from "../puzzle/memo.js";
import type { Scope } from "../puzzle/rule.js";

const MOST_STATES = 64;

/**
 * For what several techniques work out from the marks of one scope, and work out again after each what-if. The `state`
 * must spell out all that `compute` reads of the position, so that whoever recalls a value has read the same.
 */
export function recalling<Value>(): (scope: Scope, state: string, compute: () => Value) => Value {
  const valuesOf = oncePer((_: Scope) => new Map<string, Value>());
  return (scope, state, compute) => {
    const values = valuesOf(scope);
    if (!values.has(state)) {
      if (values.size >= MOST_STATES) values.clear();
      values.set(state, compute());
    }
    return values.get(state) as Value;
  };
}
