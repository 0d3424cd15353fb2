import type { Entry } from "../round/entry.js";
import { type Block, column, type Flow, layered, MM, padded, row, space, stack, within } from "./blocks.js";
import type { Figure } from "./figure.js";
import type { Press } from "./press.js";
import { headingBar, pointsOf, rulesLines, titleOf } from "./sections.js";
import { SMALL, STRONG } from "./typesetter.js";

/** A contest puzzle with its drawing. */
export interface Item {
  readonly entry: Entry;
  readonly figure: Figure;
  /** Its rules are printed before it, being too long to share its page. */
  readonly bare?: boolean;
}

const GAP = 6 * MM;
const TEXT_WIDTH = { least: 58 * MM, most: 82 * MM };
const KEY_BOX = { height: 10 * MM, width: 110 * MM };

/** Every box is alike, so that none tells the length of its key. */
function keyBox({ set, say }: Press, width: number): Block {
  const label = set.clipped(say("key"), width / 2, { ...SMALL, size: 7 });
  return layered(set.outlined(width, KEY_BOX.height), padded(label, 1.2 * MM, 0.5 * MM));
}

function creditLines({ set, say }: Press, { title, author }: Entry, width: number): Flow {
  const credit = [title && `“${title}”`, author && say("by", { author })].filter(Boolean).join(" ");
  return credit === "" ? [] : [...set.lines(credit, width, SMALL), 1.5 * MM];
}

function noteLines({ set }: Press, { note }: Entry, width: number): Flow {
  return note === undefined ? [] : [2 * MM, ...set.lines(note, width, STRONG)];
}

/** All that is printed with a puzzle but its grid and key box. */
export function wordsOf(press: Press, entry: Entry, width: number): Flow {
  return [creditLines, rulesLines, noteLines].flatMap((part) => part(press, entry, width));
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
  const across = (part: (item: Item, room: number) => Block): Block => {
    const rooms = items.map(({ figure }) => figure.width * cell + spare / items.length);
    return row(
      items.map((item, i) => within(rooms[i], part(item, rooms[i]))),
      GAP,
    );
  };
  const labels = across(({ entry }, room) => {
    const label = set.clipped(`${entry.number}. (${pointsOf([entry], say)})`, room, { ...STRONG, size: 10.5 });
    return stack([label, column([...creditLines(press, entry, room), ...noteLines(press, entry, room)])], 0, 0.5);
  });
  const grids = across(({ figure }) => stack([space((top - figure.gridTop) * cell), figure.at(cell)]));
  const boxes = across((_, room) => keyBox(press, room));
  const rules = column(rulesLines(press, entries[0], width));
  return stack([headingOf(press, entries, width), rules, stack([labels, grids], MM), boxes], 2.5 * MM);
}
