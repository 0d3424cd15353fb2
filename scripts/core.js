// Compiles src/core/ to WebAssembly, and writes it as a module that any bundler can take.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCE = "src/core";
export const RELEASE_CORE = "src/sat/core-code.js";
/** The same with every array access checked, for the tests. */
export const CHECKED_CORE = "src/sat/core-code.checked.js";

/** In pages of 64 kB. Growing detaches the old buffer, which slows every typed array of the process a little. */
const FIRST_MEMORY = 128;

function fingerprint(flags) {
  const hash = createHash("sha256").update(`${flags} ${readFileSync("node_modules/assemblyscript/package.json")}`);
  for (const file of readdirSync(SOURCE, { recursive: true }).sort()) {
    if (file.endsWith(".ts")) hash.update(readFileSync(join(SOURCE, file)));
  }
  return hash.digest("hex");
}

export async function buildCore(target = RELEASE_CORE) {
  const checks =
    target === CHECKED_CORE ? ["--uncheckedBehavior", "never"] : ["--uncheckedBehavior", "always", "--noAssert"];
  const flags = ["-O3", "--runtime", "stub", "--use", "abort=", "--initialMemory", `${FIRST_MEMORY}`, ...checks];
  // Profiles then name the core's functions.
  if (process.env.CORE_NAMES) flags.push("--debug");
  const heading = `// Built from ${SOURCE} ${fingerprint(flags)}\n`;
  if (existsSync(target) && readFileSync(target, "utf8").startsWith(heading)) return;
  const { default: asc } = await import("assemblyscript/asc");
  let binary;
  const { error, stderr } = await asc.main([`${SOURCE}/index.ts`, "--outFile", "core.wasm", ...flags], {
    writeFile: (_, contents) => {
      binary = contents;
    },
  });
  if (error || stderr.toString() !== "") throw new Error(`${SOURCE} does not compile cleanly.\n${stderr}`);
  writeFileSync(target, `${heading}export default "${Buffer.from(binary).toString("base64")}";\n`);
}
