import { join } from "node:path";
import { ROUND_FILE } from "../../round/round.js";
import { ROUND_FORMAT, roundJsonSchema } from "../../round/schema.js";
import { print, printable } from "../output.js";
import { save } from "./save.js";

const SCHEMA_FILE = "round.schema.json";

const ROUND = `# yaml-language-server: $schema=${SCHEMA_FILE}
format: ${ROUND_FORMAT}
title: My Round
# series: Club Championship 2027
# host: The Puzzle Club
# authors: [First Author, Second Author]
# logo: logo.png
# notes: Anything that the players should know.
# window: { opens: 2027-05-14 12:00, closes: 2027-05-17 23:59, zone: Europe/Zurich }
minutes: 30
scoring: swiss # or grand-prix
paper: a4 # or letter

puzzles:
  # From a file.
  - file: puzzles/opener.txt
    points: 10
    key-rows: [1, 3, 5]

  # Made on the first build, and read from its file in puzzles/ ever after.
  - generate: { genre: yajilin, size: 8x8 }
    points: 25

  # From a link.
  # - link: https://puzz.link/p?nurikabe/...
  #   points: 30

  # A guest puzzle, of a genre that gridwright lacks.
  # - picture: pictures/guest.png
  #   name: The genre's name
  #   rules: Its rules.
  #   key-text: How its key is read.
  #   answer: "0312"
  #   points: 40
`;

const OPENER = `genre: tapa
grid:
. 5 . . .   .
. . . . .   .
5 . 7 . 2,3 .
. . . . .   .
3 . . . .   1,3
. . . . .   .
`;

export async function runInit(folder: string, { force }: { force?: boolean }): Promise<void> {
  const schema = `${JSON.stringify(roundJsonSchema(), undefined, 2)}\n`;
  const texts = { [ROUND_FILE]: ROUND, [SCHEMA_FILE]: schema, "puzzles/opener.txt": OPENER };
  const files = Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text)] as const);
  await save(folder, new Map(files), new Map(), force);
  const file = join(folder, ROUND_FILE);
  await print(
    printable(`Wrote ${file}. Edit it, then run:\n  gridwright booklet ${file} --out ${join(folder, "booklets")}\n`),
  );
}
