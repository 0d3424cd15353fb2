// Solving:     npm run bench -- FOLDER [--peer PROGRAM] [--genre G]… [--remove SHARE [--any-clues]] [--runs N]
// Generating:  npm run bench -- [--runs N]
import { parseArgs } from "node:util";
import { benchSolving } from "./solve.js";
import { benchGeneration } from "./tatham.js";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: text,
    genre: { ...text, multiple: true },
    remove: text,
    "any-clues": { type: "boolean" },
    runs: text,
  },
});

if (positionals.length > 0) benchSolving(positionals[0], values);
else benchGeneration(values);
