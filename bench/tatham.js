import { spawnSync } from "node:child_process";
import { CLI } from "./solve-file.js";
import { geometricMean, middleBy, repeated, table, timed } from "./support.js";

const COUNT = "500";

/** Our genre and size, then his program and its parameters for an easy puzzle. His Fillomino has no levels. */
const RACES = [
  ["tents", "10x10", "sgt-tents", "10x10de"],
  ["magnets", "8x8", "sgt-magnets", "8x8de"],
  ["skyscrapers", "6x6", "sgt-towers", "6de"],
  ["domino-search", "8x7", "sgt-dominosa", "6db"],
  ["fillomino", "10x10", "sgt-filling", "10x10"],
  ["tic-tac-logic", "10x10", "sgt-unruly", "10x10ude"],
];
/** His puzzles have no symmetry either. */
const FLAGS = ["--level", "easy", "--symmetry", "none", "--count", COUNT, "--seed", "1", "--jobs", "1"];

function msEach(program, args) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const [{ status }, ms] = timed(() => spawnSync(program, args, { env, stdio: "ignore" }));
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed. Is Debian's sgt-puzzles installed?`);
  return ms / COUNT;
}

export function benchGeneration({ runs = "1" }) {
  console.log(`Easy puzzles on one thread: ${COUNT} from each command, start-up included.\n`);
  const row = table("Genre", "Size", "Our ms each", "Tatham's ms each", "Ours over his");
  const times = RACES.map(([genre, size, program, parameters]) => {
    const pairs = repeated(runs, () => [
      msEach(process.execPath, [CLI, "generate", genre, "--size", size, ...FLAGS]),
      msEach(program, ["--generate", COUNT, `${parameters}#1`]),
    ]);
    const [ours, his] = [0, 1].map((side) => middleBy(pairs, (pair) => pair[side])[side]);
    row(genre, size, ours, his, ours / his);
    return [ours, his];
  });
  const [ours, his] = [0, 1].map((side) => geometricMean(times.map((pair) => pair[side])));
  row("geometric mean", "", ours, his, ours / his);
}
