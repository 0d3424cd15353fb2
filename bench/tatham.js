import { spawnSync } from "node:child_process";
import { CLI } from "./solve-file.js";
import { geometricMean, table, timed } from "./support.js";

const COUNT = "200";

/** Our genre and size, then his program and its parameters, which leave the level at his default. */
const RACES = [
  ["tents", "10x10", "sgt-tents", "10x10"],
  ["magnets", "8x8", "sgt-magnets", "8x8"],
  ["skyscrapers", "6x6", "sgt-towers", "6"],
  ["domino-search", "8x7", "sgt-dominosa", "6"],
  ["fillomino", "10x10", "sgt-filling", "10x10"],
  ["tic-tac-logic", "10x10", "sgt-unruly", "10x10u"],
];

function msEach(program, args) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const [{ status }, ms] = timed(() => spawnSync(program, args, { env, stdio: "ignore" }));
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed. Is Debian's sgt-puzzles installed?`);
  return ms / COUNT;
}

export function benchGeneration() {
  console.log(`Generation on one thread: ${COUNT} puzzles from each command, start-up included.\n`);
  const row = table("Genre", "Size", "Our ms each", "Tatham's ms each", "Ours over his");
  const times = RACES.map(([genre, size, program, parameters]) => {
    const ours = msEach(process.execPath, [
      CLI,
      "generate",
      // His puzzles have no symmetry either.
      "--symmetry=none",
      genre,
      "--size",
      size,
      "--count",
      COUNT,
      "--seed",
      "1",
      "--jobs",
      "1",
    ]);
    const his = msEach(program, ["--generate", COUNT, `${parameters}#1`]);
    row(genre, size, ours, his, ours / his);
    return [ours, his];
  });
  const [ours, his] = [0, 1].map((side) => times.map((pair) => pair[side]));
  const total = (values) => values.reduce((sum, value) => sum + value);
  row("total", "", total(ours), total(his), total(ours) / total(his));
  row("geometric mean", "", geometricMean(ours), geometricMean(his), geometricMean(ours) / geometricMean(his));
}
