import { values } from "../assignment";
import { follow } from "../inference";
import { filled, Ints, uncleared } from "../lists";
import { NONE } from "./graph";
import { Listener } from "./listener";

/** The neighbours of spot `s` are `next[start[s]]` up to `next[start[s + 1]]`. */
export class Exclusion extends Listener {
  /** The claims on each spot, as linked lists. */
  private first: Ints;
  private following: Ints;

  constructor(
    private lits: Ints,
    private parties: Ints,
    private spots: Ints,
    private start: Ints,
    private next: Ints,
  ) {
    super(lits.length);
    this.first = filled(start.length, NONE);
    this.following = uncleared<i32>(lits.length);
    for (let claim = 0; claim < lits.length; claim++) {
      this.following[claim] = this.first[spots[claim]];
      this.first[spots[claim]] = claim;
      this.watch(lits[claim], claim);
    }
  }

  propagate(): bool {
    const lits = this.lits;
    while (this.news.length > 0) {
      const claim = this.takeNews();
      if (values[lits[claim]] <= 0) continue;
      const own = this.spots[claim];
      for (let at = this.start[own], end = this.start[own + 1]; at <= end; at++) {
        for (let rival = this.first[at < end ? this.next[at] : own]; rival !== NONE; rival = this.following[rival]) {
          if (this.parties[rival] !== this.parties[claim] && !follow(lits[rival] ^ 1, lits[claim])) return false;
        }
      }
    }
    return true;
  }
}
