// node bench/growth.js FOLDER GENRE…
// How time and memory grow with the grid's area, and with the length of a batch.
import { join } from "node:path";
import { measure, puzzlesIn } from "./solve-file.js";
import { geometricMean, table } from "./support.js";

const BANDS = [
  [1, 120],
  [121, 300],
  [301, 700],
  [701, 10_000],
];
const PASSES = 4;

const [folder, ...genres] = process.argv.slice(2);
const files = genres.map((genre) => puzzlesIn(join(folder, `${genre}.txt`)));

const row = table("Genre", "Mean cells", "Puzzles", "Mean ms", "µs a cell", "Peak MB");
for (const puzzles of files) {
  for (const [least, most] of BANDS) {
    const band = puzzles.filter(({ grid }) => grid.size >= least && grid.size <= most);
    if (band.length === 0) continue;
    // Only the last pass counts, when the code has been compiled.
    const { results, megabytes } = measure(Array(PASSES).fill(band).flat());
    const ms = geometricMean(results.slice(-band.length).map((result) => result.ms));
    const area = geometricMean(band.map(({ grid }) => grid.size));
    row(band[0].genre.id, Math.round(area), band.length, ms, (1000 * ms) / area, Math.round(megabytes));
  }
}

console.log();
const batchRow = table("Batch", "Puzzles", "Jobs", "Seconds", "Peak MB");
for (const [count, jobs] of [
  [10_000, 1],
  [50_000, 1],
  [50_000, 2],
]) {
  const { seconds, megabytes } = measure(
    Array.from({ length: count }, (_, i) => files[0][i % files[0].length]),
    jobs,
  );
  batchRow(genres[0], count, jobs, seconds, Math.round(megabytes));
}
