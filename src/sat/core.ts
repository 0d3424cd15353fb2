// The bridge to `src/core/`, which holds the solver and the stock propagators as WebAssembly.
import code from "./core-code.js";
import type { Lit } from "./literal.js";
import type { StockInput, StockKind } from "./propagator.js";

/** A place in the core's memory. */
export type Address = number;
/** WebAssembly answers 0 or 1 for a boolean. */
type Bit = number;

/** The functions of `src/core/index.ts`. Those named "staged" take the list that `Core.stage` wrote. */
interface Calls extends Record<StockKind, (...inputs: number[]) => Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  clear(): void;
  newInts(length: number): Address;
  stage(length: number): Address;
  pickStaged(lits: Address): void;
  stageTrue(first: Lit, end: Lit, stride: number): void;
  stagedList(): Address;

  newVariables(count: number): Lit;
  addShortClause(a: Lit, b: Lit, c: Lit, d: Lit, e: Lit): void;
  addStagedClause(extra: Lit): void;
  and(a: Lit, b: Lit): Lit;
  xor(a: Lit, b: Lit): Lit;
  someStaged(): Lit;
  countStaged(least: number, most: number, guard: Lit): void;
  addChoices(first: Lit, slots: number, size: number, mayLack: boolean): void;
  oneOfEachStaged(times: number, mayLack: boolean, guard: Lit): void;
  patternStaged(pattern: Address, width: number, guard: Lit): void;
  someOfEachList(lits: Address, start: Address, sites: Address): Address;
  prefer(lit: Lit, priority: number): void;
  preferStaged(flip: Bit, priority: number): void;
  addPropagator(propagator: Address, guard: Lit): void;

  limitTime(deadline: number, stepsBetweenReads: number): void;
  searchStaged(mostConflicts: number, decides: boolean): number;
  excludeStaged(): void;
  coreList(): Address;
  backtrack(depth: number): void;

  openSupposition(): void;
  supposeStaged(): Bit;
  retractTo(depth: number): void;
  clashList(): Address;
  causeList(lit: Lit): Address;

  hosted(index: number, cost: number, idempotent: boolean, listens: boolean): Address;
  watch(propagator: Address, lit: Lit, tag: number): void;
  hostImply(lit: Lit, note: number, isDeduced: boolean): Bit;
  hostHeld(lit: Lit): Bit;
  hostBecause(lit: Lit): void;

  value(lit: Lit): number;
  fixedValue(lit: Lit): number;
  depthOfLit(lit: Lit): number;
  isDecided(lit: Lit): Bit;
  valuesAddress(): Address;
  trailAddress(): Address;
  assignedCount(): number;
  variableCount(): number;
  currentDepth(): number;
  conflicts(): number;
  decisions(): number;
  propagations(): number;
  steps(): number;
  footprint(): number;
}

/** How the core calls the propagators that are written in JavaScript. */
export interface Host {
  notifyHosted(index: number, tag: number): void;
  propagateHosted(index: number): boolean;
  explainHosted(index: number, lit: Lit, note: number, isDeduced: Bit): void;
}

/** A list of this length is copied once for each problem, however many propagators share it. */
const LONG_LIST = 48;

type List = Exclude<StockInput, number | boolean>;

let compiled: WebAssembly.Module | undefined;

function compile(): WebAssembly.Module {
  if (typeof Buffer === "function") return new WebAssembly.Module(Buffer.from(code, "base64"));
  return new WebAssembly.Module(Uint8Array.from(atob(code), (character) => character.charCodeAt(0)));
}

function refuseLiteral(lit: number): never {
  throw new RangeError(`${lit} is not a literal of this model.`);
}

/** One instance of the core, with a memory of its own. A view of that memory goes empty when the memory grows. */
export class Core {
  readonly calls: Calls;
  private words = new Int32Array(0);
  private valuesView = new Int8Array(0);
  private readonly copies = new Map<object, Address>();

  constructor(host: Host) {
    compiled ??= compile();
    const imports = { host: { ...host, refuseLiteral, now: () => performance.now() } };
    this.calls = new WebAssembly.Instance(compiled, imports).exports as unknown as Calls;
    this.clear();
  }

  clear(): void {
    this.copies.clear();
    this.calls.clear();
  }

  /** By literal: 1 true, -1 false, 0 open. It is valid until the next call that adds to the problem or searches. */
  values(): Int8Array {
    const address = this.calls.valuesAddress() >>> 0;
    const length = 2 * this.calls.variableCount();
    if (this.valuesView.byteOffset !== address || this.valuesView.length !== length)
      this.valuesView = new Int8Array(this.calls.memory.buffer, address, length);
    return this.valuesView;
  }

  stage(lits: ArrayLike<Lit>): void {
    this.write(this.calls.stage(lits.length), lits);
  }

  /** A number as it is, and a list as the address of a copy. */
  pass(input: StockInput): number {
    if (typeof input !== "object") return Number(input);
    return input.length < LONG_LIST ? this.copy(input) : this.share(input);
  }

  /** The address of the problem's one copy of a list. */
  share(list: List): Address {
    let address = this.copies.get(list);
    if (address === undefined) {
      address = this.copy(list);
      this.copies.set(list, address);
    }
    return address;
  }

  /** The integers from `from` up to `to` of an array in the core. */
  read(address: Address, from: number, to: number): number[] {
    const words = this.freshWords();
    const numbers: number[] = [];
    for (let at = (address >>> 2) + from, end = (address >>> 2) + to; at < end; at++) numbers.push(words[at]);
    return numbers;
  }

  /** An `IntList` of the core, which is its length and then the address of its items. */
  readList(address: Address): number[] {
    const words = this.freshWords();
    return this.read(words[(address >>> 2) + 1], 0, words[address >>> 2]);
  }

  private copy(list: List): Address {
    const words = list instanceof Float64Array ? new Int32Array(list.buffer) : list;
    return this.write(this.calls.newInts(words.length), words);
  }

  private write(address: Address, list: ArrayLike<number>): Address {
    this.freshWords().set(list, address >>> 2);
    return address;
  }

  private freshWords(): Int32Array {
    if (this.words.length === 0) this.words = new Int32Array(this.calls.memory.buffer);
    return this.words;
  }
}
