// Makes each stock propagator for the class of the same name in `src/propagators/`, which says what it enforces.
import { Lit } from "../assignment";
import { Ints } from "../lists";
import { Propagator } from "../propagator";
import { AdjacentArea } from "./adjacent-area";
import { Connectivity } from "./connectivity";
import { DiagramPath } from "./diagram-path";
import { Distance } from "./distance";
import { DistinctLines } from "./distinct-lines";
import { DistinctSum } from "./distinct-sum";
import { Exclusion } from "./exclusion";
import { EdgeGraph, Graph } from "./graph";
import { GroupSizes } from "./group-sizes";
import { Hosted } from "./hosted";
import { SingleLoop } from "./single-loop";
import { SizedRegion } from "./sized-region";
import { SpacedObjects } from "./spaced-objects";
import { SubsetSum } from "./subset-sum";
import { Table } from "./table";
import { UnarySum } from "./unary-sum";
import { UnlistedAreas } from "./unlisted-areas";
import { WeightedSum } from "./weighted-sum";

export function adjacentArea(lits: Ints, start: Ints, next: Ints, root: i32, area: i32, near: Ints): Propagator {
  return new AdjacentArea(new Graph(lits, start, next), root, area, near);
}

export function connectivity(lits: Ints, start: Ints, next: Ints, least: i32): Propagator {
  return new Connectivity(new Graph(lits, start, next), least);
}

export function diagramPath(
  symbols: i32,
  root: i32,
  exits: Ints,
  targets: Ints,
  length: i32,
  choices: Ints,
): Propagator {
  return new DiagramPath(symbols, root, exits, targets, length, choices);
}

export function distance(
  lits: Ints,
  start: Ints,
  next: Ints,
  from: i32,
  to: i32,
  barred: i32,
  least: i32,
  most: i32,
): Propagator {
  return new Distance(new Graph(lits, start, next), from, to, barred, least, most);
}

export function distinctLines(count: i32, lits: Ints): Propagator {
  return new DistinctLines(count, lits);
}

export function distinctSum(length: i32, choices: Ints, sets: Ints, joiners: Ints, weighsWays: bool): Propagator {
  return new DistinctSum(length, choices, sets, joiners, weighsWays);
}

export function exclusion(lits: Ints, parties: Ints, spots: Ints, start: Ints, next: Ints): Propagator {
  return new Exclusion(lits, parties, spots, start, next);
}

export function groupSizes(lits: Ints, start: Ints, next: Ints, size: i32, orMore: bool): Propagator {
  return new GroupSizes(new Graph(lits, start, next), size, orMore);
}

export function hosted(index: i32, cost: i32, idempotent: bool, listens: bool): Propagator {
  return new Hosted(index, cost, idempotent, listens);
}

export function singleLoop(ends: Ints, start: Ints, edges: Ints, edgeLits: Ints, nodeLits: Ints): Propagator {
  return new SingleLoop(new EdgeGraph(ends, start, edges), edgeLits, nodeLits);
}

export function sizedRegion(lits: Ints, start: Ints, next: Ints, size: i32): Propagator {
  return new SizedRegion(new Graph(lits, start, next), size);
}

export function spacedObjects(lits: Ints, size: i32, touched: Ints, amount: i32): Propagator {
  return new SpacedObjects(lits, size, touched, amount);
}

export function subsetSum(lits: Ints, weights: Ints, total: i32): Propagator {
  return new SubsetSum(lits, weights, total);
}

export function table(words: i32, sets: Ints, lits: Ints, unless: Lit): Propagator {
  return new Table(words, sets, lits, unless);
}

export function unarySum(start: Ints, lits: Ints, total: i32): Propagator {
  return new UnarySum(start, lits, total);
}

export function unlistedAreas(
  ends: Ints,
  start: Ints,
  edges: Ints,
  borders: Ints,
  unlisted: Ints,
  listed: Ints,
): Propagator {
  return new UnlistedAreas(new EdgeGraph(ends, start, edges), borders, unlisted, listed);
}

export function weightedSum(lits: Ints, weights: StaticArray<f64>, least: f64, most: f64): Propagator {
  return new WeightedSum(lits, weights, least, most);
}
