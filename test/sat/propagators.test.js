import { test } from "vitest";
import { Connectivity } from "../../src/propagators/connectivity.js";
import { Exclusion } from "../../src/propagators/exclusion.js";
import { litGraph } from "../../src/propagators/graph.js";
import { SingleLoop } from "../../src/propagators/single-loop.js";
import { SizedRegion } from "../../src/propagators/sized-region.js";
import { SpacedObjects } from "../../src/propagators/spaced-objects.js";
import { Supports, Table } from "../../src/propagators/table.js";
import { UnarySum } from "../../src/propagators/unary-sum.js";
import { WeightedSum } from "../../src/propagators/weighted-sum.js";
import { Grid, range } from "../../src/puzzle/grid.js";
import { groupsOf } from "../../src/puzzle/shapes.js";
import { postTwoOrNone } from "../../src/rules/loop.js";
import { FALSE, TRUE } from "../../src/sat/literal.js";
import { expectSound, litsOf } from "../support/propagators.js";

const smallGrid = (random) =>
  Grid.of(
    ...random.pick([
      [3, 3],
      [5, 2],
      [4, 3],
      [7, 1],
    ]),
  );

test("Connectivity", () => {
  expectSound("connectivity", (random) => {
    const { neighbours, size } = smallGrid(random);
    const lits = litsOf(size).map((lit) => lit ^ random.below(2));
    const holds = (isTrue) => groupsOf(neighbours, (cell) => isTrue(lits[cell])).length <= 1;
    return { variables: size, propagator: new Connectivity(litGraph(neighbours, lits)), holds };
  });
});

test("SizedRegion", () => {
  expectSound(
    "region",
    (random) => {
      const { neighbours, size } = smallGrid(random);
      const lits = [TRUE, ...litsOf(size - 1)];
      const area = random.between(0, size);
      const holds = (isTrue) => {
        const groups = groupsOf(neighbours, (cell) => isTrue(lits[cell]));
        return groups.length === 1 && groups[0].length === area;
      };
      return { variables: size - 1, propagator: new SizedRegion(litGraph(neighbours, lits), area), holds };
    },
    400,
  );
});

test("SingleLoop", () => {
  const edges = [
    [0, 1],
    [1, 2],
    [2, 0],
    [3, 4],
    [4, 5],
    [5, 3],
    [0, 3],
    [1, 4],
    [2, 5],
  ];
  const nodes = litsOf(6, edges.length);
  const drawn = litsOf(edges.length);
  const edgesAt = nodes.map((_, node) => edges.flatMap((ends, edge) => (ends.includes(node) ? edge : [])));
  const clauses = [];
  const recorder = {
    fit({ terms }, inputs) {
      for (let at = 0; at < terms.length; at += terms[at] + 1)
        clauses.push(terms.slice(at + 1, at + 1 + terms[at]).map((term) => inputs[term >> 1] ^ (term & 1)));
    },
  };
  for (const [node, on] of nodes.entries())
    postTwoOrNone(
      recorder,
      on,
      edgesAt[node].map((edge) => drawn[edge]),
    );
  const holds = (isTrue) => {
    const next = edgesAt.map((list) => list.filter((edge) => isTrue(drawn[edge])).flatMap((edge) => edges[edge]));
    return groupsOf(next, (node) => isTrue(nodes[node])).length <= 1;
  };
  const build = () => ({ variables: 15, propagator: new SingleLoop({ edges, edgesAt }, drawn, nodes), clauses, holds });
  expectSound("loop", build, 60);
});

test("WeightedSum, with repeated and opposite literals", () => {
  expectSound("sum", (random) => {
    const lits = Array.from({ length: 8 }, () => random.between(2, 15));
    const weights = lits.map(() => random.between(1, 5));
    const least = random.below(18);
    const most = least + random.below(4);
    const holds = (isTrue) => {
      const total = lits.reduce((sum, lit, i) => sum + (isTrue(lit) ? weights[i] : 0), 0);
      return total >= least && total <= most;
    };
    return { variables: 7, propagator: new WeightedSum(lits, weights, least, most), holds };
  });
});

test("UnarySum", () => {
  expectSound("unary", (random) => {
    const terms = [litsOf(3), litsOf(2, 3), [], litsOf(4, 5)];
    const clauses = terms.flatMap((term) => term.slice(1).map((lit, i) => [lit ^ 1, term[i]]));
    const total = random.between(-1, 10);
    const holds = (isTrue) => litsOf(9).filter(isTrue).length === total;
    return { variables: 9, propagator: new UnarySum(terms, total), clauses, holds };
  });
});

test("Exclusion", () => {
  expectSound("exclusion", (random) => {
    const { neighbours } = Grid.of(3, 2);
    const lits = litsOf(8);
    const [parties, spots] = [3, 6].map((count) => lits.map(() => random.below(count)));
    const clash = (a, b) => parties[a] !== parties[b] && [spots[a], ...neighbours[spots[a]]].includes(spots[b]);
    const holds = (isTrue) => !lits.some((a, i) => lits.some((b, j) => isTrue(a) && isTrue(b) && clash(i, j)));
    return { variables: 8, propagator: new Exclusion({ lits, parties, spots }, neighbours), holds };
  });
});

test("Table", () => {
  expectSound("table", (random) => {
    const lits = Array.from({ length: 7 }, () => random.between(0, 17));
    const unless = random.pick([FALSE, FALSE, 18]);
    const share = random.next() ** 2;
    const rows = Array.from({ length: 128 }, (_, bits) => bits).filter(() => random.chance(share));
    const holds = (isTrue) =>
      isTrue(unless) || rows.includes(lits.reduce((bits, lit, i) => bits + (isTrue(lit) << i), 0));
    return { variables: 9, propagator: new Table(new Supports(7, rows), lits, unless), holds };
  });
});

test("SpacedObjects", () => {
  const grid = Grid.of(4, 3);
  expectSound("spaced", (random) => {
    const cells = random.shuffled(grid.cells).slice(0, 10);
    const [size, amount] = [random.between(2, 4), random.between(1, 2)];
    const lits = litsOf(cells.length);
    const pairs = lits.flatMap((lit, at) =>
      range(size).flatMap((other) => (grid.around(cells[at]).includes(cells[other]) ? { lit, at, other } : [])),
    );
    const touched = lits.map((_, at) => pairs.reduce((set, pair) => set | (pair.at === at ? 1 << pair.other : 0), 0));
    return {
      variables: lits.length,
      clauses: pairs.map(({ lit, other }) => [lit ^ 1, lits[other] ^ 1]),
      holds: (isTrue) => lits.slice(0, size).filter(isTrue).length === amount,
      propagator: new SpacedObjects(lits, size, touched, amount),
    };
  });
});
