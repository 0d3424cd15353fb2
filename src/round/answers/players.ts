import { grouped } from "../../puzzle/grouped.js";
import { quoted } from "../../puzzle/puzzle-error.js";
import type { Columns } from "./columns.js";
import type { Heading } from "./headings.js";
import { wordsOf } from "./puzzle-names.js";
import type { Row } from "./rows.js";
import { columnName, type Table, UNUSED_COLUMNS } from "./table.js";

function joined({ cells }: Row, columns: readonly Heading[], between: string): string {
  const parts = columns.map(({ at }) => (cells[at] ?? "").replace(/\s+/g, " "));
  return parts.filter((part) => part !== "").join(between);
}

/** Text without its letter case, accents and punctuation. */
function folded(text: string): string {
  return wordsOf(text.toLowerCase()).trim() || text;
}

function differ(rows: readonly Row[], { at }: Heading): boolean {
  return new Set(rows.map(({ cells }) => cells[at] && folded(cells[at])).filter(Boolean)).size > 1;
}

function differingIn(heading: Heading): string {
  return `these count as one player, though their rows differ in ${columnName(heading)}`;
}

/** Unused columns such as "ID" whose numbers repeat, but never under two names, as numbers of players would. */
function personalNumbers(table: Table, { name, puzzle }: Columns): Heading[] {
  if (name.length === 0 || puzzle === undefined) return [];
  return table.withRole("number").filter((heading) => {
    const count = table.distinct(heading);
    return count < table.body.length && table.distinct(heading, ...name) === count && !table.agree(heading, puzzle);
  });
}

/** The details that show rows of one name to be several players'. Rows that share no puzzle show no such thing. */
function tellingDetails({ names, report }: Table, name: string, rows: readonly Row[], columns: Columns): Heading[] {
  const { details, puzzle } = columns;
  const differing = details.filter((detail) => differ(rows, detail));
  if (puzzle === undefined || differing.length === 0) return differing;
  const byPuzzle = [...grouped(rows, ({ cells }) => String(names.inCell(cells[puzzle.at] ?? ""))).values()];
  const telling = differing.filter((detail) => byPuzzle.some((same) => differ(same, detail)));
  for (const detail of telling.length === 0 ? differing : []) {
    report.warn(differingIn(detail), name === "" ? "all rows" : quoted(name), rows[0].line);
  }
  return telling;
}

/** The player of each row. Rows of one name whose details differ are different players, as in "Wei Wang (CN)". */
export function playersOf(table: Table, columns: Columns): Map<Row, string> {
  const { body: rows, report } = table;
  const players = new Map<Row, string>();
  const unused = new Set(columns.details);
  const byName = grouped(rows, (row) => joined(row, columns.name, " "));
  const numbers = personalNumbers(table, columns);
  for (const [name, own] of byName) {
    if (name === "" && columns.name.length > 0) throw report.error("the player's name is missing", own[0].line);
    const telling = tellingDetails(table, name, own, columns);
    for (const number of telling.length === 0 ? numbers : []) {
      if (differ(own, number)) report.warn(differingIn(number), quoted(name), own[0].line);
    }
    for (const detail of telling) {
      const blank = own.find(({ cells }) => !cells[detail.at]);
      const reason = `several players are called ${quoted(name)}, so this row needs its ${columnName(detail)}`;
      if (blank !== undefined) throw report.error(reason, blank.line);
      unused.delete(detail);
    }
    for (const same of grouped(own, (row) => telling.map(({ at }) => folded(row.cells[at])).join()).values()) {
      const details = joined(same[0], telling, ", ");
      const player = name === "" || details === "" ? name + details : `${name} (${details})`;
      if (details !== "")
        report.warn("these share a name, but count as different players", quoted(player), same[0].line);
      for (const row of same) players.set(row, player);
    }
  }
  for (const alike of grouped(byName.keys(), folded).values()) {
    if (alike.length > 1)
      report.warn("these names are alike, but count as different players", alike.slice(0, 4).map(quoted).join(" and "));
  }
  for (const detail of unused) report.warn(UNUSED_COLUMNS, columnName(detail));
  return players;
}
