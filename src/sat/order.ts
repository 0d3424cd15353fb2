import { grown } from "./arrays.js";

const DECAY = 0.9;
const RESCALE_ABOVE = 1e100;

/** Which variable to decide next: a heap by how often each took part in recent conflicts, then by age. */
export class VariableOrder {
  private activity = new Float64Array(0);
  private heap = new Int32Array(0);
  /** One more than each variable's index in the heap; 0 when it is not there. */
  private place = new Int32Array(0);
  private size = 0;
  private step = 1;

  reserve(variables: number): void {
    this.activity = grown(this.activity, variables);
    this.heap = grown(this.heap, variables);
    this.place = grown(this.place, variables);
  }

  clear(): void {
    this.size = 0;
    this.step = 1;
  }

  /** A new variable ranks below all others, so it belongs at the end of the heap. */
  add(variable: number): void {
    this.activity[variable] = -variable * 1e-12;
    this.heap[this.size++] = variable;
    this.place[variable] = this.size;
  }

  restore(variable: number): void {
    if (this.place[variable] === 0) this.rise(variable, this.size++);
  }

  bump(variable: number, weight: number): void {
    this.activity[variable] += this.step * weight;
    if (this.place[variable] !== 0) this.rise(variable, this.place[variable] - 1);
  }

  decay(variables: number): void {
    this.step /= DECAY;
    if (this.step < RESCALE_ABOVE) return;
    for (let variable = 0; variable < variables; variable++) this.activity[variable] /= RESCALE_ABOVE;
    this.step /= RESCALE_ABOVE;
  }

  /** Takes the most active open variable off the heap; -1 when none is left. */
  take(values: Int8Array): number {
    while (this.size > 0) {
      const top = this.heap[0];
      this.place[top] = 0;
      if (--this.size > 0) this.sink(this.heap[this.size]);
      if (values[top << 1] === 0) return top;
    }
    return -1;
  }

  private rise(variable: number, from: number): void {
    const { activity, heap, place } = this;
    const own = activity[variable];
    let at = from;
    while (at > 0) {
      const above = (at - 1) >> 1;
      const parent = heap[above];
      if (activity[parent] >= own) break;
      heap[at] = parent;
      place[parent] = at + 1;
      at = above;
    }
    heap[at] = variable;
    place[variable] = at + 1;
  }

  private sink(variable: number): void {
    const { activity, heap, place, size } = this;
    const own = activity[variable];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      if (below + 1 < size && activity[heap[below + 1]] > activity[heap[below]]) below++;
      const child = heap[below];
      if (activity[child] <= own) break;
      heap[at] = child;
      place[child] = at + 1;
      at = below;
    }
    heap[at] = variable;
    place[variable] = at + 1;
  }
}
