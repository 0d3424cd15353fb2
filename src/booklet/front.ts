import { totalPoints } from "../round/entry.js";
import { innerPath } from "../round/paths.js";
import { describeScoring } from "../round/scoring-rules.js";
import { formatTime } from "../round/window.js";
import type { Word } from "../round/words.js";
import { type Block, type Flow, keptTogether, layered, MM, padded, row, space, stack, within } from "./blocks.js";
import { pictureFigure } from "./figure.js";
import type { Press } from "./press.js";
import { BODY, INK, STRONG, type TextStyle } from "./typesetter.js";

const LOGO = { width: 45 * MM, height: 26 * MM };
const PART_GAP = 7 * MM;
const COLUMN_GAP = 10 * MM;
/** A points table with more rows is set in two columns. */
const LONGEST_ONE_COLUMN = 6;
const TABLE: TextStyle = { size: 10, leading: 1.3 };

function logoOf(press: Press): Block | undefined {
  const path = innerPath(press.round.spec.logo ?? "");
  if (path === undefined) return undefined;
  const figure = pictureFigure(press, path);
  return figure.at(Math.min(LOGO.width / figure.width, LOGO.height / figure.height));
}

/** The series, the title and the booklet's name beside the logo, over a heavy line. */
export function masthead(press: Press): Block {
  const { set, round, name } = press;
  const { width } = press.area();
  const { series, title } = round.spec;
  const logo = logoOf(press);
  const room = width - (logo ? logo.width + 6 * MM : 0);
  const words = stack(
    [
      series !== undefined && set.paragraph(series, room, { size: 11, colour: INK.soft }),
      set.fitted(title, room, { bold: true, leading: 1.15 }, [28, 24, 20, 17, 15], 2),
      set.clipped(name, room, { size: 14 }),
    ],
    1.5 * MM,
  );
  const head = layered(words, within(width, logo ?? space(0), 1));
  return set.bookmarked(name, stack([head, set.filled(width, 1.6, INK.black)], 4 * MM));
}

/** Who made the round, and when and how long it is played. */
export function details({ set, say, round }: Press, width: number): Flow {
  const { host, authors, minutes, version } = round.spec;
  const { window } = round;
  const facts: [Word, string | undefined][] = [
    ["host", host],
    ["authors", authors?.join(", ")],
    ["opens", window && formatTime(window.opens, window.zone)],
    ["closes", window && formatTime(window.closes, window.zone)],
    ["time", say("minutes", { minutes })],
    ["version", version],
  ];
  const stated = facts.flatMap(([word, value]) =>
    value ? { label: set.clipped(say(word), width / 3, { ...TABLE, bold: true }), value } : [],
  );
  const indent = Math.max(...stated.map(({ label }) => label.width)) + 5 * MM;
  return stated.flatMap(({ label, value }) => [
    ...set
      .lines(value, width - indent, TABLE)
      .map((line, i) => row([within(indent, i === 0 ? label : space(0), 0), line])),
    0.8 * MM,
  ]);
}

/** A heading that stays with the first of its lines. */
function part({ set, say }: Press, word: Word, width: number, [first, ...rest]: Flow): Flow {
  if (typeof first !== "object") return [];
  const heading = set.paragraph(say(word), width, { size: 12, bold: true });
  return [PART_GAP, stack([heading, first], 1.5 * MM), ...rest];
}

function bullets({ set }: Press, items: readonly string[], width: number): Flow {
  const indent = 4 * MM;
  return items.flatMap((item) => [
    ...set.lines(item, width - indent).map((line, i) => row([within(indent, set.line(i === 0 ? "•" : ""), 0), line])),
    0.6 * MM,
  ]);
}

export function notes(press: Press, width: number): Flow {
  const { notes } = press.round.spec;
  return part(press, "notes", width, notes === undefined ? [] : press.set.lines(notes, width, BODY));
}

export function changes(press: Press, width: number): Flow {
  return part(press, "changes", width, bullets(press, press.round.spec.changes ?? [], width));
}

export function scoring(press: Press, width: number): Flow {
  return part(press, "scoring", width, bullets(press, describeScoring(press.round.scoring, press.say), width));
}

/** Every puzzle's number, genre and points, and their total. */
export function pointsTable(press: Press, width: number): Flow {
  const { set, say } = press;
  const { entries } = press.round;
  const column = (width - COLUMN_GAP) / 2;
  const line = (number: string, name: string, points: number, style: TextStyle): Block => {
    const worth = set.line(String(points), style);
    const label = row(
      [within(7 * MM, set.line(number, style), 1), set.paragraph(name, column - 13 * MM - worth.width, style)],
      2.5 * MM,
    );
    return padded(layered(label, within(column - 2 * MM, worth, 1)), MM, 0.9 * MM);
  };
  const lines = entries.map(({ number, name, points }) => line(`${number}.`, name, points, TABLE));
  const rule = set.filled(column, 0.4, INK.rule);
  const down = lines.length > LONGEST_ONE_COLUMN ? Math.ceil(lines.length / 2) : lines.length;
  const rows = lines.slice(0, down).map((left, i) => {
    const cells = [left, ...lines.slice(down + i, down + i + 1)];
    const height = Math.max(...cells.map((cell) => cell.height));
    return row(
      cells.map((cell) => stack([rule, layered(cell, space(height))])),
      COLUMN_GAP,
    );
  });
  const sum = line("", say("total"), totalPoints(entries), { ...STRONG, ...TABLE });
  const total = stack([set.filled(column, 0.9, INK.black), layered(set.filled(column, sum.height, INK.tint), sum)]);
  const last = down < lines.length ? row([rule, total], COLUMN_GAP) : total;
  return part(
    press,
    "points-table",
    width,
    keptTogether([...rows.slice(0, -1), stack([rows.at(-1), last])], press.area().height / 2),
  );
}
