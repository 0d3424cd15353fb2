export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export function repeated(times, work) {
  return Array.from({ length: Number(times) }, work);
}

/** The item with the median measure. */
export function middleBy(items, measureOf) {
  return items.toSorted((a, b) => measureOf(a) - measureOf(b))[items.length >> 1];
}

export function geometricMean(values) {
  return Math.exp(values.reduce((total, value) => total + Math.log(value), 0) / values.length);
}

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs `work` and gives its result and its milliseconds: on the clock, or with `busy` on the processor, which other load disturbs less. */
export function timed(work, busy = false) {
  const now = busy ? processorMs : () => performance.now();
  const start = now();
  const result = work();
  return [result, now() - start];
}

export function figure(value) {
  return typeof value !== "number"
    ? (value ?? "")
    : Number.isInteger(value) || value >= 100
      ? value.toFixed(0)
      : value.toPrecision(3);
}

/** Prints the head of a Markdown table, and gives the function that prints a row. */
export function table(...headings) {
  const row = (...cells) =>
    console.log(
      `| ${cells.map((cell, i) => (i === 0 ? cell.padEnd(22) : figure(cell).padStart(headings[i].length))).join(" | ")} |`,
    );
  row(...headings);
  console.log(`|---|${"---:|".repeat(headings.length - 1)}`);
  return row;
}

/** The puzzle with about `share` of the clues that `removable` picks taken out, by a fixed stream of numbers. */
export function withCluesRemoved(puzzle, share, seed, removable = () => true) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const clues = puzzle
    .clues(
      puzzle.genre.clues.filter(
        (layer) => !layer.required && layer.place !== "whole" && layer.kind.look.kind !== "region",
      ),
    )
    .filter(removable)
    .map((clue) => ({ clue, order: next() }))
    .sort((a, b) => a.order - b.order);
  return clues
    .slice(0, Math.round(clues.length * share))
    .reduce((rest, { clue }) => rest.withToken(clue.layer, clue.site, "."), puzzle);
}
