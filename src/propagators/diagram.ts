/** What `step` answers when the line can no longer be completed. */
export const DEAD = -1;

/** Reads a line of symbols, which are numbered from 0. Its states are whole numbers, and it starts in state 0. */
export interface Automaton {
  readonly length: number;
  readonly symbols: number;
  step(state: number, symbol: number, position: number): number;
  accepts(state: number): boolean;
}

/** The same automaton, except that it reads no symbol from `firstSingle` on twice. */
export function withoutRepeats(base: Automaton, firstSingle: number): Automaton {
  const sets = 1 << (base.symbols - firstSingle);
  return {
    ...base,
    step(state, symbol, position) {
      const used = state % sets;
      const bit = symbol < firstSingle ? 0 : 1 << (symbol - firstSingle);
      if ((used & bit) !== 0) return DEAD;
      const next = base.step((state - used) / sets, symbol, position);
      return next === DEAD ? DEAD : next * sets + used + bit;
    },
    accepts: (state) => base.accepts(Math.floor(state / sets)),
  };
}

/** The node at which every path of a diagram ends. */
export const END = 0;

/** All the lines that an automaton accepts, as the paths from `root` to `END`. It holds nothing of any one puzzle. */
export interface Diagram {
  readonly symbols: number;
  /** `DEAD` if no line is accepted. */
  readonly root: number;
  /** For each node, the symbols that lead on from it, as bits. */
  readonly exits: Int32Array;
  /** Where a symbol leads, at `node * symbols + symbol`. */
  readonly targets: Int32Array;
}

const MOST_SYMBOLS = 30;
const MOST_NODES = 12_000;
const MOST_STEPS = 100_000;

/** Undefined if the diagram would be too large to be worth having. */
export function unroll(automaton: Automaton): Diagram | undefined {
  const { length, symbols } = automaton;
  if (symbols > MOST_SYMBOLS) return undefined;
  const nodes = new Map<number, number>();
  const exits = [0];
  const targets = new Array<number>(symbols).fill(DEAD);
  const pending = new Array<number>(length * symbols).fill(DEAD);
  let room = Math.min(MOST_NODES, Math.floor(MOST_STEPS / symbols));
  const visit = (state: number, position: number): number => {
    if (position === length) return automaton.accepts(state) ? END : DEAD;
    const key = state * length + position;
    const known = nodes.get(key);
    if (known !== undefined) return known;
    if (--room <= 0) return DEAD;
    let open = 0;
    for (let symbol = 0; symbol < symbols; symbol++) {
      const next = automaton.step(state, symbol, position);
      const target = next === DEAD ? DEAD : visit(next, position + 1);
      pending[position * symbols + symbol] = target;
      if (target !== DEAD) open |= 1 << symbol;
    }
    const node = open === 0 ? DEAD : exits.push(open) - 1;
    for (let symbol = 0; open !== 0 && symbol < symbols; symbol++) targets.push(pending[position * symbols + symbol]);
    nodes.set(key, node);
    return node;
  };
  const root = visit(0, 0);
  return room > 0 ? { symbols, root, exits: new Int32Array(exits), targets: new Int32Array(targets) } : undefined;
}
