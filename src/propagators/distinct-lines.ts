import { FALSE, type Lit } from "../sat/literal.js";
import type { Inference, Propagator } from "../sat/propagator.js";

const complete: number[] = [];
/** Lines with one open literal. */
const nearlyComplete: number[] = [];

/** No two lines of literals have the same values. It stands in for a helper variable for each pair of lines and place. */
export class DistinctLines implements Propagator {
  readonly cost = 1;

  constructor(private readonly lines: readonly (readonly Lit[])[]) {}

  attach(watch: (lit: Lit) => void): void {
    for (const line of this.lines) {
      for (const lit of line) {
        watch(lit);
        watch(lit ^ 1);
      }
    }
  }

  propagate(state: Inference): boolean {
    const { lines } = this;
    const values = state.values;
    let completeCount = 0;
    let nearlyCount = 0;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      let open = 0;
      for (let at = 0; at < line.length && open < 2; at++) if (values[line[at]] === 0) open++;
      if (open === 0) complete[completeCount++] = index;
      else if (open === 1) nearlyComplete[nearlyCount++] = index;
    }
    for (let i = 0; i < completeCount; i++) {
      const model = lines[complete[i]];
      for (let j = 0; j < i; j++) if (!keepApart(state, model, lines[complete[j]])) return false;
      for (let j = 0; j < nearlyCount; j++) if (!keepApart(state, model, lines[nearlyComplete[j]])) return false;
    }
    return true;
  }
}

/** `model` is complete, and `line` has at most one open literal. */
function keepApart(state: Inference, model: readonly Lit[], line: readonly Lit[]): boolean {
  const values = state.values;
  for (let at = 0; at < line.length; at++) if (values[line[at]] === -values[model[at]]) return true;
  const causes: Lit[] = [];
  let differing = FALSE;
  for (let at = 0; at < line.length; at++) {
    const flip = values[model[at]] > 0 ? 0 : 1;
    causes.push(model[at] ^ flip);
    if (values[line[at]] === 0) differing = line[at] ^ flip ^ 1;
    else causes.push(line[at] ^ flip);
  }
  return state.deduce(differing, causes);
}
