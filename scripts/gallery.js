// Writes docs/genres.md and its pictures from the genres' declarations. Build first.
// With --check it writes nothing, and fails if any of them is out of date. --docs names another folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sceneOf, toSvg } from "../dist/draw.js";
import { exampleOf, genres, rulesText, withSolution, writePuzzle } from "../dist/index.js";
import * as unstable from "../dist/unstable.js";

const PICTURES = "pictures/genres";
const CELL_PIXELS = 30;

const INTRODUCTION = `<!-- Made by scripts/gallery.js from src/genres/. Change the declarations, and run it again. -->

# Genres

Each of the ${genres.length} genres has its rules here, an example with its solution, the example's file, and its answer key.
\`gridwright genres ID\` prints the same without the pictures. Arrows and gray dots show where the key is read, and the
field \`key-style\` picks another style of key. _Readings_ say what we do where a genre's sources are silent or differ.`;

/** Keeps signs such as * and # from being read as Markdown. */
function prose(text) {
  return text.replace(/[\\`*_<[\]|]/g, "\\$&");
}

function code(text) {
  return `\`${text}\``;
}

function picturesOf(genre, puzzle) {
  const picture = (name, title, options) => ({
    path: `${PICTURES}/${name}.svg`,
    title,
    content: toSvg(sceneOf(puzzle, options), { cellSize: CELL_PIXELS, title }),
  });
  return [
    picture(genre.id, `${genre.name}: the example`, {}),
    picture(`${genre.id}-solution`, `${genre.name}: its solution`, { solution: puzzle.details.solution }),
  ];
}

/** Nothing, if the genre can be asked for every level at its contest size. */
function levelsNote(genre) {
  const order = { genre, grid: unstable.puzzle.Grid.of(...(genre.size ?? [10, 10])), symmetry: "none", settings: {} };
  const refusals = ["easy", "medium", "hard"].map((level) => [level, genre.recipe?.refuses?.({ ...order, level })]);
  const refused = refusals.filter(([, reason]) => reason !== undefined);
  const levels = new Intl.ListFormat("en", { type: "disjunction" }).format(refused.map(([level]) => level));
  return refused.length === 0 ? [] : [`**Levels.** It cannot be generated ${levels}: ${prose(refused[0][1])}.`];
}

function sectionOf(genre, puzzle, pictures) {
  const [key, ...otherKeys] = genre.keys;
  const others = otherKeys.length > 0 ? ` Other styles: ${otherKeys.map(({ id }) => code(id)).join(", ")}.` : "";
  const readings = (genre.readings ?? []).map((reading) => `- ${prose(reading)}`);
  return [
    `## ${genre.name}`,
    prose(rulesText(genre)),
    pictures.map(({ path, title }) => `<img src="${path}" alt="${title}" align="top">`).join(" "),
    `**Key** (${code(key.id)}). ${prose(key.instruction)} Here it is ${code(puzzle.details.answer)}.${others}`,
    ...levelsNote(genre),
    ...(readings.length > 0 ? ["**Readings**", readings.join("\n")] : []),
    `\`\`\`text\n${writePuzzle(puzzle).trimEnd()}\n\`\`\``,
  ].join("\n\n");
}

function indexRow({ id, name, clues }) {
  const anchor = name
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
  const fields = [...new Set(clues.map(({ field }) => code(field)))];
  return [`[${name}](#${anchor})`, code(id), fields.join(", ")];
}

/** Padded as the formatter would pad it. */
function table(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const lineOf = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(lineOf).join("\n");
}

function galleryFiles() {
  const sorted = [...genres].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const files = new Map();
  const sections = sorted.map((genre) => {
    const example = exampleOf(genre);
    const puzzle = withSolution(example, example.details.solution);
    const pictures = picturesOf(genre, puzzle);
    for (const { path, content } of pictures) files.set(path, content);
    return sectionOf(genre, puzzle, pictures);
  });
  const index = table(["Genre", "Id", "Fields with clues"], sorted.map(indexRow));
  return files.set("genres.md", `${[INTRODUCTION, index, ...sections].join("\n\n")}\n`);
}

const { check, docs } = parseArgs({
  options: { check: { type: "boolean" }, docs: { type: "string", default: "docs" } },
}).values;
const files = galleryFiles();
const stored = existsSync(join(docs, PICTURES)) ? readdirSync(join(docs, PICTURES)) : [];
const orphans = stored.map((name) => `${PICTURES}/${name}`).filter((path) => !files.has(path));
const isCurrent = (path) => existsSync(join(docs, path)) && readFileSync(join(docs, path), "utf8") === files.get(path);
const stale = [...files.keys()].filter((path) => !isCurrent(path));

if (check) {
  for (const path of [...stale, ...orphans]) {
    console.error(`${join(docs, path)} is out of date. Run node scripts/gallery.js.`);
    process.exitCode = 1;
  }
} else {
  mkdirSync(join(docs, PICTURES), { recursive: true });
  for (const path of stale) writeFileSync(join(docs, path), files.get(path));
  for (const path of orphans) rmSync(join(docs, path));
}
