// A node has a stamp in `marks` if it was reached from the root, and one more if it also leads to the end.
import { FALSE, Lit } from "../assignment";
import { because, beginDeduction, deduce, held, imply } from "../inference";
import { Ints } from "../lists";
import { COSTLY, LOCAL, Propagator } from "../propagator";
import {
  near as allowed,
  freshStamps,
  cursor as layerStarts,
  seen as marks,
  stack as queue,
  reserveScratch,
  far as supported,
} from "../scratch";
import { blameStruck, openChoices, pastChoices } from "./choices";

/** As in `propagators/diagram.ts`. */
const DEAD = -1;
const END = 0;

const NO_PATH = -1;

export class DiagramPath extends Propagator {
  constructor(
    private symbols: i32,
    private root: i32,
    private exits: Ints,
    private targets: Ints,
    private positions: i32,
    private choices: Ints,
  ) {
    super();
    this.cost = exits.length > 1000 ? COSTLY : LOCAL;
    this.idempotent = true;
    reserveScratch(max(exits.length, positions) + 1);
    this.watchEach(choices, 1);
  }

  propagate(): bool {
    const symbols = this.symbols;
    if (this.root === DEAD) {
      beginDeduction();
      return deduce(FALSE);
    }
    for (let at = 0; at < this.positions; at++) allowed[at] = openChoices(this.choices, at * symbols, symbols);
    const leads = this.markPaths(false);
    if (marks[this.root] !== leads) return imply(FALSE, NO_PATH);
    for (let position = 0; position < this.positions; position++) {
      for (let rest = allowed[position] & ~supported[position]; rest !== 0; rest &= rest - 1) {
        const choice = position * symbols + ctz(rest);
        if (!imply(this.choices[choice] ^ 1, choice)) return false;
      }
    }
    return true;
  }

  /** Walks from the root, and blames a struck symbol only where it would open a way to the end. */
  explain(_lit: Lit, note: i32): void {
    const symbols = this.symbols;
    const exits = this.exits;
    const own = note === NO_PATH ? -1 : note / symbols;
    for (let at = 0; at < this.positions; at++) {
      allowed[at] = at === own ? 1 << (note % symbols) : pastChoices(this.choices, at * symbols, symbols);
    }
    const leads = this.markPaths(true);
    const walked = freshStamps(1);
    queue[0] = this.root;
    for (let position = 0, from = 0, to = 1; position < this.positions; position++) {
      let blamed = 0;
      for (let at = from; at < to && position !== own; at++) {
        for (let rest = exits[queue[at]] & ~allowed[position] & ~blamed; rest !== 0; rest &= rest - 1) {
          if (marks[this.targets[queue[at] * symbols + ctz(rest)]] === leads) blamed |= rest & -rest;
        }
      }
      const length = this.advance(from, to, position === own ? allowed[own] : this.blame(position, blamed), walked);
      from = to;
      to = length;
    }
  }

  /** Adds to the reason that these symbols are struck out, and gives the symbols that the reason leaves. */
  private blame(position: i32, blamed: i32): i32 {
    const first = position * this.symbols;
    const chosen = 31 - clz(allowed[position]);
    if (popcnt(blamed) > 1 && chosen >= 0 && held(this.choices[first + chosen])) {
      because(this.choices[first + chosen]);
      return 1 << chosen;
    }
    blameStruck(this.choices, first, blamed);
    return ~blamed;
  }

  /** Queues and stamps what the `open` symbols reach from one layer of the queue, and gives the queue's new length. */
  private advance(from: i32, to: i32, open: i32, reached: i32): i32 {
    const symbols = this.symbols;
    const targets = this.targets;
    let length = to;
    for (let at = from; at < to; at++) {
      const node = queue[at];
      for (let rest = this.exits[node] & open; rest !== 0; rest &= rest - 1) {
        const target = targets[node * symbols + ctz(rest)];
        if (marks[target] === reached) continue;
        marks[target] = reached;
        queue[length++] = target;
      }
    }
    return length;
  }

  /**
   * Of the nodes that the allowed symbols reach, or of `all`, it stamps those from which they lead to the end, and
   * gathers the symbols that do so. It gives that stamp.
   */
  private markPaths(all: bool): i32 {
    const symbols = this.symbols;
    const targets = this.targets;
    const reached = freshStamps(2);
    const leads = reached + 1;
    queue[0] = this.root;
    layerStarts[0] = 0;
    layerStarts[1] = 1;
    for (let at = 0; at < this.positions - 1; at++) {
      layerStarts[at + 2] = this.advance(layerStarts[at], layerStarts[at + 1], all ? -1 : allowed[at], reached);
    }
    marks[END] = leads;
    for (let position = this.positions - 1; position >= 0; position--) {
      const open = allowed[position];
      let used = 0;
      for (let at = layerStarts[position], to = layerStarts[position + 1]; at < to; at++) {
        const node = queue[at];
        for (let rest = this.exits[node] & open; rest !== 0; rest &= rest - 1) {
          if (marks[targets[node * symbols + ctz(rest)]] !== leads) continue;
          marks[node] = leads;
          used |= rest & -rest;
        }
      }
      supported[position] = used;
    }
    return leads;
  }
}
