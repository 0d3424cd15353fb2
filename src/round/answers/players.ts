import { quoted } from "../../format/puzzle-error.js";
import { type Columns, columnName, UNUSED_COLUMNS } from "./columns.js";
import type { Heading } from "./headings.js";
import { wordsOf } from "./puzzle-names.js";
import type { Report } from "./report.js";
import type { Row } from "./rows.js";

function joined({ cells }: Row, columns: readonly Heading[], between: string): string {
  const parts = columns.map(({ at }) => (cells[at] ?? "").replace(/\s+/g, " "));
  return parts.filter((part) => part !== "").join(between);
}

/** The items by their key, in the order in which the keys first come. */
function grouped<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Text without its letter case, accents and punctuation. */
function folded(text: string): string {
  return wordsOf(text.toLowerCase()).trim() || text;
}

function differ(rows: readonly Row[], { at }: Heading): boolean {
  return new Set(rows.map(({ cells }) => cells[at] && folded(cells[at])).filter(Boolean)).size > 1;
}

/** The player of each row. Rows of one name whose details differ are different players, as in "Wei Wang (CN)". */
export function playersOf(rows: readonly Row[], columns: Columns, report: Report): Map<Row, string> {
  const players = new Map<Row, string>();
  const unused = new Set(columns.details);
  const byName = grouped(rows, (row) => joined(row, columns.name, " "));
  for (const [name, own] of byName) {
    if (name === "" && columns.name.length > 0) throw report.error("the player's name is missing", own[0].line);
    const telling = columns.details.filter((detail) => differ(own, detail));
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
