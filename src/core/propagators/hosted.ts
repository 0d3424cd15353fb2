import { Lit } from "../assignment";
import { explainHosted, notifyHosted, propagateHosted } from "../host";
import { isDeduced } from "../inference";
import { Propagator } from "../propagator";

/** Stands in for a propagator that is written in JavaScript. */
export class Hosted extends Propagator {
  constructor(
    private index: i32,
    cost: i32,
    idempotent: bool,
    listens: bool,
  ) {
    super();
    this.cost = cost;
    this.idempotent = idempotent;
    this.listens = listens;
  }

  notify(tag: i32): void {
    notifyHosted(this.index, tag);
  }

  propagate(): bool {
    return propagateHosted(this.index);
  }

  explain(lit: Lit, note: i32): void {
    explainHosted(this.index, lit, note, isDeduced);
  }
}
