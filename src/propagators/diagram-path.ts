import { FALSE, type Lit } from "../sat/literal.js";
import type { Explanation, Inference, Propagator } from "../sat/propagator.js";
import { DEAD, type Diagram, END, MOST_NODES } from "./diagram.js";

/** For each position of a line, a literal for each symbol. Other constraints must make exactly one of them true. */
export type Choices = readonly (readonly Lit[])[];

const NO_PATH = -1;

// Working space that all instances share, as only one runs at a time.
const queue = new Int32Array(MOST_NODES + 1);
/** `stamp` on a node that was reached from the root, and one more if it also leads to the end. */
const marks = new Float64Array(MOST_NODES + 1);
const layerStarts: number[] = [];
const allowed: number[] = [];
const supported: number[] = [];
let stamp = 0;

/** The line spells a path of a diagram. It strikes out every symbol that lies on no such path. */
export class DiagramPath implements Propagator {
  readonly cost: 1 | 2;
  readonly idempotent = true;

  constructor(
    private readonly diagram: Diagram,
    private readonly choices: Choices,
  ) {
    this.cost = diagram.exits.length > 1000 ? 2 : 1;
  }

  attach(watch: (lit: Lit) => void): void {
    for (const lits of this.choices) for (let symbol = 0; symbol < lits.length; symbol++) watch(lits[symbol] ^ 1);
  }

  propagate(state: Inference): boolean {
    const { choices } = this;
    const { symbols, root } = this.diagram;
    const values = state.values;
    if (root === DEAD) return state.deduce(FALSE, []);
    for (let position = 0; position < choices.length; position++) {
      const lits = choices[position];
      let open = 0;
      for (let symbol = 0; symbol < symbols; symbol++) if (values[lits[symbol]] >= 0) open |= 1 << symbol;
      allowed[position] = open;
    }
    this.reach(false);
    this.leadBack();
    if (marks[root] === stamp) return state.imply(FALSE, NO_PATH);
    for (let position = 0; position < choices.length; position++) {
      for (let rest = allowed[position] & ~supported[position]; rest !== 0; rest &= rest - 1) {
        const symbol = 31 - Math.clz32(rest & -rest);
        if (!state.imply(choices[position][symbol] ^ 1, position * symbols + symbol)) return false;
      }
    }
    return true;
  }

  /** Walks from the root, and blames a struck symbol only where it would open a way to the end. */
  explain(past: Explanation, _lit: Lit, note: number): void {
    const { choices } = this;
    const { symbols, root, exits, targets } = this.diagram;
    const own = note === NO_PATH ? -1 : Math.floor(note / symbols);
    for (let position = 0; position < choices.length; position++) {
      let open = 0;
      for (let symbol = 0; symbol < symbols; symbol++)
        if (!past.held(choices[position][symbol] ^ 1)) open |= 1 << symbol;
      allowed[position] = position === own ? 1 << (note % symbols) : open;
    }
    this.reach(true);
    this.leadBack();
    const leads = stamp + 1;
    stamp += 2;
    queue[0] = root;
    for (let position = 0, from = 0, length = 1; position < choices.length; position++) {
      const to = length;
      let blamed = 0;
      for (let at = from; at < to && position !== own; at++) {
        for (let rest = exits[queue[at]] & ~allowed[position] & ~blamed; rest !== 0; rest &= rest - 1) {
          if (marks[targets[queue[at] * symbols + 31 - Math.clz32(rest & -rest)]] === leads) blamed |= rest & -rest;
        }
      }
      const passing = position === own ? allowed[own] : this.blame(past, position, blamed);
      for (; from < to; from++) {
        for (let rest = exits[queue[from]] & passing; rest !== 0; rest &= rest - 1) {
          const target = targets[queue[from] * symbols + 31 - Math.clz32(rest & -rest)];
          if (marks[target] === stamp) continue;
          marks[target] = stamp;
          queue[length++] = target;
        }
      }
    }
  }

  /** Adds to the reason that these symbols are struck out, and gives the symbols that the reason leaves. */
  private blame(past: Explanation, position: number, blamed: number): number {
    const lits = this.choices[position];
    const chosen = 31 - Math.clz32(allowed[position]);
    if ((blamed & (blamed - 1)) !== 0 && chosen >= 0 && past.held(lits[chosen])) {
      past.because(lits[chosen]);
      return 1 << chosen;
    }
    for (let rest = blamed; rest !== 0; rest &= rest - 1) past.because(lits[31 - Math.clz32(rest & -rest)] ^ 1);
    return ~blamed;
  }

  /** Queues, layer by layer, the nodes that the allowed symbols reach, or with `all` every node. */
  private reach(all: boolean): void {
    const { symbols, root, exits, targets } = this.diagram;
    const positions = this.choices.length;
    stamp += 2;
    const reached = stamp;
    marks[root] = reached;
    queue[0] = root;
    let from = 0;
    for (let position = 0, length = 1; position < positions; position++) {
      const open = all ? -1 : allowed[position];
      layerStarts[position] = from;
      for (const to = length; from < to; from++) {
        const node = queue[from];
        for (let rest = exits[node] & open; rest !== 0; rest &= rest - 1) {
          const target = targets[node * symbols + 31 - Math.clz32(rest & -rest)];
          if (marks[target] === reached) continue;
          marks[target] = reached;
          queue[length++] = target;
        }
      }
    }
    layerStarts[positions] = from;
  }

  /** Marks the queued nodes from which allowed symbols lead to the end, and gathers those symbols. */
  private leadBack(): void {
    const { symbols, exits, targets } = this.diagram;
    const leads = stamp + 1;
    marks[END] = leads;
    for (let position = this.choices.length - 1; position >= 0; position--) {
      const open = allowed[position];
      let used = 0;
      for (let at = layerStarts[position], to = layerStarts[position + 1]; at < to; at++) {
        const node = queue[at];
        for (let rest = exits[node] & open; rest !== 0; rest &= rest - 1) {
          if (marks[targets[node * symbols + 31 - Math.clz32(rest & -rest)]] !== leads) continue;
          marks[node] = leads;
          used |= rest & -rest;
        }
      }
      supported[position] = used;
    }
  }
}
