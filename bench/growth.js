// node bench/growth.js FOLDER GENRE…
// How time and memory grow with the area: each genre's puzzles in bands of area, a process for each band.
import { join } from "node:path";
import { measureFile } from "./solve.js";
import { geometricMean, table } from "./support.js";

const BANDS = [
  [1, 120],
  [121, 300],
  [301, 700],
  [701, 10_000],
];

const [folder, ...genres] = process.argv.slice(2);
const row = table("Genre", "Mean cells", "Puzzles", "Mean ms", "µs a cell", "Peak MB");
for (const genre of genres) {
  for (const cells of BANDS) {
    const { results, megabytes } = measureFile(join(folder, `${genre}.txt`), { timeoutMs: 10_000, cells, passes: 3 });
    if (results.length === 0) continue;
    const [area, ms] = ["cells", "ms"].map((name) => geometricMean(results.map((result) => result[name])));
    row(genre, Math.round(area), results.length, ms, (1000 * ms) / area, Math.round(megabytes));
  }
}
