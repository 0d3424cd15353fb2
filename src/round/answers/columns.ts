import { hasRowForEachKey } from "./find-heading.js";
import { Fit, type Heading, type Role } from "./headings.js";
import { keyColumn, keyColumnOfEachPuzzle, puzzleColumn, rightKeysIn } from "./key-columns.js";
import { isCounter, type PlayerColumns, partsKeysOfOnePuzzle, playerColumns } from "./player-columns.js";
import { columnName, type Table, UNUSED_COLUMNS } from "./table.js";
import { claimColumn, type KeyColumn, withTimes } from "./time-columns.js";
import { looksLikeDate, looksLikeTime } from "./times.js";

/** The columns of a table that scoring reads. */
export interface Columns extends PlayerColumns {
  /** Only in a table with a row for each key. */
  readonly puzzle?: Heading;
  readonly keys: readonly KeyColumn[];
  readonly claim?: Heading;
}

const OF_TIME: readonly Role[] = ["time", "duration", "end", "other-time", "claim", "start", "date"];
const UNUSED_TIMES = `${UNUSED_COLUMNS}, since only a time from the player's start, headed "time", can earn a bonus or be late`;
const ONE_PLAYER = `all rows count as one player's, since no column is headed "player", and ${UNUSED_COLUMNS}`;

/** Refuses where the column of keys seems to be the round's own, with the players' keys beside it. */
function checkOtherKeys(table: Table, { name, puzzle, keys: [{ key }] }: Columns): void {
  if (puzzle === undefined) return;
  const others = table.withRole("unknown").filter((other) => rightKeysIn(table, other, puzzle) !== "none");
  const isInDoubt = key.fit > Fit.exact ? others.length > 0 : others.length > 1 && name.length === 0;
  if (!isInDoubt || rightKeysIn(table, key, puzzle) !== "all") return;
  const advice = 'Give each key a row, under "player", "puzzle" and "answer"';
  throw table.error(`both ${columnName(key)} and ${columnName(others[0])} hold keys. ${advice}`);
}

/** Says why a column is not used, and refuses if it may hold the players. */
function leaveOut(table: Table, heading: Heading, { name, puzzle, keys }: Columns): void {
  const { role } = heading;
  const values = table.values(heading);
  const holdsTimes = role === "unknown" && (values.some(looksLikeTime) || values.every(looksLikeDate));
  const mayHoldPlayers = name.length === 0 && !holdsTimes && ["unknown", "name", "number"].includes(role);
  if (mayHoldPlayers && role === "unknown" && !isCounter(table, heading)) {
    if (puzzle === undefined || (partsKeysOfOnePuzzle(table, heading, puzzle) && !isCounter(table, heading, puzzle))) {
      throw table.error(`${columnName(heading)} may hold the players. Head it "player", or remove it`);
    }
  }
  const isUntimed = keys.every(({ time }) => time === undefined);
  if (isUntimed && (holdsTimes || OF_TIME.includes(role))) table.report.warn(UNUSED_TIMES, columnName(heading));
  else table.report.warn(mayHoldPlayers && new Set(values).size > 1 ? ONE_PLAYER : UNUSED_COLUMNS, columnName(heading));
}

/** Gives each column its job, and names those that have none. */
export function chooseColumns(table: Table, minutes: number): Columns {
  const puzzle = hasRowForEachKey(table.top.headings) ? puzzleColumn(table) : undefined;
  const keys = withTimes(table, puzzle ? [keyColumn(table, puzzle)] : keyColumnOfEachPuzzle(table), minutes);
  const claim = keys.some(({ time }) => time !== undefined) ? claimColumn(table) : undefined;
  const columns = { ...playerColumns(table, puzzle), puzzle, keys, claim };
  checkOtherKeys(table, columns);
  for (const heading of table.free) leaveOut(table, heading, columns);
  if (columns.name.length === 0 && puzzle === undefined && table.body.length > 1) {
    throw table.error('no column names the players. Head one "player"');
  }
  return columns;
}
