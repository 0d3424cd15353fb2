// Floods of a group that must reach a size. The group's nodes lie at the start of `stack`.
import { values } from "../assignment";
import { because, held, imply } from "../inference";
import { cursor, freshStamps, near, seen, stack, stamp, low as suspects } from "../scratch";
import { Graph, NONE } from "./graph";

/** How many open nodes `gather` found beside the group. They are in `cursor`. */
export let exitCount = 0;

/** Stamps and counts `from` with the nodes that are in and hang on it. It stops soon after there are more than `size`. */
export function gather(graph: Graph, from: i32, size: i32, own: i32): i32 {
  const lits = graph.lits;
  const next = graph.next;
  let count = 1;
  let exits = 0;
  stack[0] = from;
  seen[from] = own;
  for (let head = 0; head < count && count <= size; head++) {
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end; at++) {
      const other = next[at];
      const value = values[lits[other]];
      if (value < 0 || seen[other] === own) continue;
      seen[other] = own;
      if (value > 0) stack[count++] = other;
      else cursor[exits++] = other;
    }
  }
  exitCount = exits;
  return count;
}

/** Whether `exit` and the groups beside it, other than the one stamped `own`, are more than `spare` nodes. */
export function exitOverflows(graph: Graph, exit: i32, own: i32, spare: i32): bool {
  const counted = freshStamps(1);
  let count = 1;
  near[0] = exit;
  for (let head = 0; head < count && count <= spare; head++) {
    for (let at = graph.start[near[head]], end = graph.start[near[head] + 1]; at < end; at++) {
      const other = graph.next[at];
      if (values[graph.lits[other]] <= 0 || seen[other] === own || seen[other] === counted) continue;
      seen[other] = counted;
      near[count++] = other;
    }
  }
  return count > spare;
}

/** Floods on from the group's `count` nodes to `size`, without `barred` and shunning the suspects while it can. */
export function findRoom(graph: Graph, count: i32, size: i32, barred: i32 = NONE, suspectCount: i32 = 0): bool {
  const lits = graph.lits;
  const next = graph.next;
  const shunned = cursor;
  const suspect = freshStamps(3);
  const met = suspect + 1;
  const own = suspect + 2;
  for (let i = 0; i < suspectCount; i++) seen[suspects[i]] = suspect;
  for (let i = 0; i < count; i++) seen[stack[i]] = own;
  if (barred !== NONE) seen[barred] = met;
  for (let head = 0, length = count, waiting = 0; length < size; head++) {
    if (head === length) {
      if (waiting === 0) return false;
      stack[length++] = shunned[--waiting];
      seen[stack[head]] = own;
    }
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end && length < size; at++) {
      const other = next[at];
      if (values[lits[other]] < 0 || seen[other] >= met) continue;
      if (seen[other] === suspect) {
        seen[other] = met;
        shunned[waiting++] = other;
      } else {
        seen[other] = own;
        stack[length++] = other;
      }
    }
  }
  return true;
}

/**
 * After `findRoom`, takes in each of the room's first `tried` nodes without which the group has too little room.
 * Such a node lies in every room that is large enough, so each room that is found strikes off suspects.
 */
export function takeNarrows(graph: Graph, count: i32, size: i32, tried: i32, note: i32): void {
  let left = 0;
  for (let i = count; i < tried; i++) if (values[graph.lits[stack[i]]] === 0) suspects[left++] = stack[i];
  while (left > 0) {
    const suspect = suspects[--left];
    if (!findRoom(graph, count, size, suspect, left)) {
      imply(graph.lits[suspect], note);
      continue;
    }
    let kept = 0;
    for (let i = 0; i < left; i++) if (seen[suspects[i]] === stamp) suspects[kept++] = suspects[i];
    left = kept;
  }
}

/** The reason is just enough nodes that were in to hang more than `size` on `from`, once `added` is in too. */
export function explainExcess(graph: Graph, from: i32, added: i32, size: i32): void {
  const own = freshStamps(1);
  stack[0] = from;
  seen[from] = own;
  for (let head = 0, count = 1; count <= size; head++) {
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end && count <= size; at++) {
      const other = graph.next[at];
      if (seen[other] === own || (other !== added && !held(graph.lits[other]))) continue;
      seen[other] = own;
      stack[count++] = other;
      if (other !== added) because(graph.lits[other]);
    }
  }
}

/** The reason is the rim of the pocket round `from`, but for the node of the literal `wayOut`. Gives the pocket's size. */
export function explainRim(graph: Graph, from: i32, wayOut: i32): i32 {
  const own = freshStamps(1);
  let count = 1;
  stack[0] = from;
  seen[from] = own;
  for (let head = 0; head < count; head++) {
    for (let at = graph.start[stack[head]], end = graph.start[stack[head] + 1]; at < end; at++) {
      const other = graph.next[at];
      const lit = graph.lits[other];
      if (seen[other] === own || lit === wayOut) continue;
      seen[other] = own;
      if (held(lit ^ 1)) because(lit ^ 1);
      else stack[count++] = other;
    }
  }
  return count;
}
