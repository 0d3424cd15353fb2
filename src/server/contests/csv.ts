import Papa from "papaparse";
import type { Paper } from "../rounds/paper.js";
import type { filtered } from "./standings.js";

/** Excel needs the byte order mark to read UTF-8. A name that looks like a formula is made plain text. */
export function resultsCsv(results: ReturnType<typeof filtered>, paper: Paper, final: boolean): string {
  const puzzles = paper.puzzles.map(({ number, name }) => `${number}. ${name}`);
  const rows = results.map(({ place, rank, name, country, score }) => [
    ...[place, rank, name, country, score.total, score.bonus, score.lateCost, score.lastRightSeconds],
    ...score.puzzles.map(
      ({ status, points }) => ({ right: points, wrong: points, void: "void", blank: undefined })[status],
    ),
    final ? "final" : "preliminary",
  ]);
  const own = [
    "Place",
    "Overall rank",
    "Name",
    "Country",
    "Total",
    "Bonus",
    "Cost of extra time",
    "Last right key (s)",
  ];
  return `\uFEFF${Papa.unparse([[...own, ...puzzles, "Status"], ...rows], { escapeFormulae: true })}\r\n`;
}
