// npm run bench -- FOLDER [--peer PROGRAM] [--genre G]… [--remove SHARE]            solving
// npm run bench                                                                     generation, beside Simon Tatham's
import { parseArgs } from "node:util";
import { benchSolving } from "./solve.js";
import { benchGeneration } from "./tatham.js";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: text, genre: { ...text, multiple: true }, remove: text },
});

if (positionals.length > 0) benchSolving(positionals[0], values);
else benchGeneration();
