import { MARKED, type MarkLayer } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Workshop } from "../../../puzzle/recipe.js";

/** Columns that share the rows out among them, hidden among decoys of the same look. */
export function hiddenCover(workshop: Workshop, removed: MarkLayer, symbol: string): Draft | undefined {
  const { grid, random } = workshop;
  const keptCount = Math.max(2, Math.min(Math.round(grid.width * (0.25 + 0.1 * random.next())), grid.height >> 1));
  const kept = range(keptCount).map((): number[] => []);
  random.shuffled(range(grid.height)).forEach((row, index) => {
    (index < 2 * keptCount ? kept[index % keptCount] : random.pick(kept)).push(row);
  });
  // A row with few symbols gives the start away, so the decoys fill the emptiest rows.
  const load = range(grid.height).map(() => 0);
  const decoys = range(grid.width - keptCount).map(() => {
    const need = load.map((symbols) => symbols + 2 * random.next());
    const rows = range(grid.height)
      .sort((a, b) => need[a] - need[b])
      .slice(0, random.pick(kept).length + (random.chance(0.4) ? 1 : 0));
    for (const row of rows) load[row]++;
    return rows;
  });
  const columns = random.shuffled([...kept, ...decoys]);
  const patterns = new Set(columns.map((rows) => [...rows].sort().join()));
  if (load.includes(0) || patterns.size < columns.length) return undefined;
  return {
    puzzle: workshop.puzzle({
      grid: grid.cells.map((cell) => (columns[grid.x(cell)].includes(grid.y(cell)) ? symbol : NOTHING)),
    }),
    solution: { [removed.name]: columns.map((rows) => (kept.includes(rows) ? NOTHING : MARKED)) },
  };
}
