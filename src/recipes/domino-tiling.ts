import type { Workshop } from "../puzzle/recipe.js";

const TURNS_PER_CELL = 12;

/** For each cell, the other half of its domino; itself for the one that is left over in an odd grid. */
export function dominoTiling({ grid, random }: Workshop): number[] {
  const partner = [...grid.cells];
  const join = (a: number, b: number): void => {
    partner[a] = b;
    partner[b] = a;
  };
  for (const [a, b] of grid.edges) if (partner[a] === a && partner[b] === b) join(a, b);
  for (let turn = 0; turn < TURNS_PER_CELL * grid.size; turn++) {
    const [nw, ne, sw, se] = random.pick(grid.blocks);
    const liesFlat = partner[nw] === ne && partner[sw] === se;
    if (!liesFlat && !(partner[nw] === sw && partner[ne] === se)) continue;
    join(nw, liesFlat ? sw : ne);
    join(se, liesFlat ? ne : sw);
  }
  return partner;
}
