import type { Command } from "commander";
import { type TechniqueInfo, techniquesOf } from "../../explain/by-technique/catalogue.js";
import { genreNamed } from "../../format/read.js";
import { loadGenres } from "../../genres/load.js";
import { withExample } from "../options.js";
import { print, printable } from "../output.js";
import { jsonLine } from "../report.js";

function inWords({ id, name, text, cost }: TechniqueInfo): string {
  return printable(`${name} (${id}, cost ${cost})\n  ${text}\n\n`);
}

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = program
    .command("techniques")
    .description("list the solving techniques that a genre's hints teach, easiest first")
    .argument("<genre>", "such as tapa")
    .option("--json", "print one JSON object a line")
    .action(async (name: string, { json }: { json?: boolean }) => {
      await loadGenres([name]);
      const genre = genreNamed(name);
      const techniques = techniquesOf(genre);
      if (techniques.length === 0)
        process.stderr.write(printable(`${genre.name} has no techniques, so its hints quote its rules.\n`));
      return print(techniques.map((technique) => (json ? jsonLine(technique) : inWords(technique))).join(""));
    });
  withExample(command, "techniques tapa");
}
