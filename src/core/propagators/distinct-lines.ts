import { FALSE, values } from "../assignment";
import { because, beginDeduction, deduce } from "../inference";
import { Ints } from "../lists";
import { LOCAL, Propagator } from "../propagator";
import { near as complete, far as nearlyComplete, reserveScratch } from "../scratch";

/** The lines lie one after the other in `lits`, and each is named by where it begins. */
export class DistinctLines extends Propagator {
  constructor(
    private count: i32,
    private lits: Ints,
  ) {
    super();
    this.cost = LOCAL;
    reserveScratch(count);
    this.watchBothWays(lits);
  }

  propagate(): bool {
    const lits = this.lits;
    const length = lits.length / max(1, this.count);
    let completeCount = 0;
    let nearlyCount = 0;
    for (let index = 0; index < this.count; index++) {
      const line = index * length;
      let open = 0;
      for (let at = 0; at < length && open < 2; at++) if (values[lits[line + at]] === 0) open++;
      if (open === 0) complete[completeCount++] = line;
      else if (open === 1) nearlyComplete[nearlyCount++] = line;
    }
    for (let i = 0; i < completeCount; i++) {
      for (let j = 0; j < i; j++) if (!keepApart(lits, length, complete[i], complete[j])) return false;
      for (let j = 0; j < nearlyCount; j++) if (!keepApart(lits, length, complete[i], nearlyComplete[j])) return false;
    }
    return true;
  }
}

/** `model` is complete, and `line` has at most one open literal. */
function keepApart(lits: Ints, length: i32, model: i32, line: i32): bool {
  for (let at = 0; at < length; at++) if (values[lits[line + at]] + values[lits[model + at]] === 0) return true;
  let differing = FALSE;
  beginDeduction();
  for (let at = 0; at < length; at++) {
    const flip = values[lits[model + at]] > 0 ? 0 : 1;
    because(lits[model + at] ^ flip);
    if (values[lits[line + at]] === 0) differing = lits[line + at] ^ flip ^ 1;
    else because(lits[line + at] ^ flip);
  }
  return deduce(differing);
}
