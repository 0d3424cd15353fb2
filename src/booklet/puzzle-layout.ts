import type { Entry } from "../round/entry.js";
import { type Block, column, type Flow, layered, MM, padded, row, space, stack, within } from "./blocks.js";
import type { Figure } from "./figure.js";
import type { Press } from "./press.js";
import { creditOf, headingBar, pointsOf, rulesLines, titleOf } from "./sections.js";
import { BODY, SMALL, STRONG } from "./typesetter.js";

/** A contest puzzle with its drawing. */
export interface Item {
  readonly entry: Entry;
  readonly figure: Figure;
  /** Its rules are printed before it, being too long to share its page. */
  readonly bare?: boolean;
}

const GAP = 6 * MM;
const TEXT_WIDTH = { least: 52 * MM, most: 82 * MM };
const KEY_BOX = { height: 10 * MM, width: 110 * MM };

/** Every box is alike, so that none tells the length of its key. */
function keyBox({ set, say }: Press, width: number): Block {
  const label = set.clipped(say("key"), width / 2, { ...SMALL, size: 7 });
  return layered(set.outlined(width, KEY_BOX.height), padded(label, 1.2 * MM, 0.5 * MM));
}

function remarks({ set, say }: Press, entry: Entry, width: number): Block | undefined {
  const credit = creditOf(entry, say);
  if (credit === "" && entry.note === undefined) return undefined;
  return stack(
    [credit !== "" && set.paragraph(credit, width, SMALL), !!entry.note && set.paragraph(entry.note, width, STRONG)],
    MM,
  );
}

/** All that is printed with a puzzle but its grid and key box. */
export function wordsOf(press: Press, entry: Entry, width: number): Flow {
  const { note, title, author } = entry;
  const credit = (title ?? author) ? [...press.set.lines(creditOf(entry, press.say), width, SMALL), 1.5 * MM] : [];
  return [
    ...credit,
    ...rulesLines(press, entry, width),
    ...(note ? [2 * MM, ...press.set.lines(note, width, STRONG)] : []),
  ];
}

export function headingOf(press: Press, entries: readonly Entry[], width: number): Block {
  return headingBar(press, titleOf(entries), width, pointsOf(entries, press.say));
}

/** The rules in a column at the left, with the key box at its foot. */
function beside(press: Press, { entry, bare }: Item, grid: Block, width: number): Block | undefined {
  const textWidth = Math.min(TEXT_WIDTH.most, width - grid.width - GAP);
  if (bare || textWidth < TEXT_WIDTH.least) return undefined;
  const text = padded(column(wordsOf(press, entry, textWidth)), 0, MM);
  const filler = space(Math.max(3 * MM, grid.height - text.height - KEY_BOX.height - 3 * MM));
  return row([stack([text, filler, keyBox(press, textWidth)]), within(width - textWidth - GAP, grid)], GAP);
}

function below(press: Press, { entry, bare }: Item, grid: Block, width: number): Block {
  const box = keyBox(press, Math.max(KEY_BOX.width, grid.width));
  return stack([!bare && column(wordsOf(press, entry, width)), within(width, grid), within(width, box)], 2 * MM);
}

/** One puzzle with its heading, rules and key box, as low as it can be set. Undefined if it is too wide. */
export function single(press: Press, item: Item, cell: number, width: number): Block | undefined {
  const grid = item.figure.at(cell);
  if (grid.width > width + 0.01) return undefined;
  const body = beside(press, item, grid, width) ?? below(press, item, grid, width);
  return stack([headingOf(press, [item.entry], width), body], 2.5 * MM);
}

/** Puzzles of one genre side by side under their shared rules. Undefined if they are too wide. */
export function abreast(press: Press, items: readonly Item[], cell: number, width: number): Block | undefined {
  const { set, say } = press;
  const spare = width - GAP * (items.length - 1) - cell * items.reduce((sum, { figure }) => sum + figure.width, 0);
  if (spare < 0) return undefined;
  const entries = items.map((item) => item.entry);
  const top = Math.max(...items.map(({ figure }) => figure.gridTop));
  const columns = items.map(({ entry, figure }) => {
    const room = figure.width * cell + spare / items.length;
    const label = set.clipped(`${entry.number}. (${pointsOf([entry], say)})`, room, {
      ...BODY,
      size: 10.5,
      bold: true,
    });
    const grid = stack([space((top - figure.gridTop) * cell), figure.at(cell)]);
    return within(room, stack([label, remarks(press, entry, room), grid], MM, 0.5));
  });
  const boxes = row(
    columns.map((block) => keyBox(press, block.width)),
    GAP,
  );
  const rules = column(rulesLines(press, entries[0], width));
  return stack([headingOf(press, entries, width), rules, row(columns, GAP), boxes], 2.5 * MM);
}
