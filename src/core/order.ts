// Which variable to decide next: a heap by how often each took part in recent conflicts, then by age.
import { depth, trailLength, values, variables } from "./assignment";
import { Ints, resized, unset } from "./lists";

const DECAY = 0.9;
const RESCALE_ABOVE = 1e100;

let activity = unset<StaticArray<f64>>();
let ranked = unset<Ints>();
/** One more than each variable's index in the heap; 0 when it is not there. */
let place = unset<Ints>();
let size = 0;
let step: f64 = 1;
/** How many variables were settled when the heap was last rid of them. */
let swept = 0;

export function clearOrder(): void {
  size = swept = 0;
  step = 1;
}

export function reserveOrder(room: i32): void {
  activity = resized(activity, variables, room);
  ranked = resized(ranked, size, room);
  place = resized(place, variables, room);
}

/** A new variable ranks below all others, so it belongs at the end of the heap. */
export function rankLast(variable: i32): void {
  activity[variable] = f64(-variable) * 1e-12;
  ranked[size++] = variable;
  place[variable] = size;
}

export function restore(variable: i32): void {
  if (place[variable] === 0) rise(variable, size++);
}

export function bump(variable: i32, weight: f64): void {
  activity[variable] += step * weight;
  if (place[variable] !== 0) rise(variable, place[variable] - 1);
}

export function decay(): void {
  step /= DECAY;
  if (step < RESCALE_ABOVE) return;
  for (let variable = 0; variable < variables; variable++) activity[variable] /= RESCALE_ABOVE;
  step /= RESCALE_ABOVE;
}

/** Takes the most active open variable off the heap. There must be one. */
export function takeMostActive(): i32 {
  if (depth === 0 && 8 * (trailLength - swept) > size) sweep();
  let top: i32;
  do {
    top = ranked[0];
    place[top] = 0;
    if (--size > 0) sink(ranked[size]);
  } while (values[top << 1] !== 0);
  return top;
}

/** Drops all settled variables in one pass, which is far cheaper than taking each off the top. */
function sweep(): void {
  const before = size;
  size = 0;
  for (let at = 0; at < before; at++) {
    const variable = ranked[at];
    if (values[variable << 1] === 0) rise(variable, size++);
    else place[variable] = 0;
  }
  swept = trailLength;
}

function rise(variable: i32, from: i32): void {
  const own = activity[variable];
  let at = from;
  while (at > 0) {
    const above = (at - 1) >> 1;
    const parent = ranked[above];
    if (activity[parent] >= own) break;
    ranked[at] = parent;
    place[parent] = at + 1;
    at = above;
  }
  ranked[at] = variable;
  place[variable] = at + 1;
}

function sink(variable: i32): void {
  const own = activity[variable];
  let at = 0;
  for (let below = 1; below < size; below = 2 * at + 1) {
    if (below + 1 < size && activity[ranked[below + 1]] > activity[ranked[below]]) below++;
    const child = ranked[below];
    if (activity[child] <= own) break;
    ranked[at] = child;
    place[child] = at + 1;
    at = below;
  }
  ranked[at] = variable;
  place[variable] = at + 1;
}
