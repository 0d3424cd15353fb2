import type { Entry } from "../round/entry.js";
import { type Block, MM, paginate, row, stack, within } from "./blocks.js";
import { type Figure, solutionFigure } from "./figure.js";
import { masthead } from "./front.js";
import type { Area, Page, Press } from "./press.js";
import { headingBar, keyLine, pointsOf, titleOf } from "./sections.js";

const GAP = 8 * MM;
const ROW_GAP = 5 * MM;
/** A page holds three rows of drawings this high. */
const USUAL_HEIGHT = 68 * MM;
const CELL = { best: 6 * MM, least: 4 * MM };

function card(press: Press, entry: Entry, figure: Figure | undefined, { width, height }: Area): Block {
  const heading = headingBar(press, titleOf([entry]), width, pointsOf([entry], press.say), { size: 10, bold: true });
  const key = keyLine(press, press.say("key"), [entry.answer, ...entry.alsoAccept].join("  /  "), width - 2.5 * MM);
  const head = stack([heading, within(width, within(width - 2.5 * MM, key, 0), 1)], 1.5 * MM);
  const room = Math.max(20 * MM, height - head.height - 2 * MM);
  if (figure === undefined) return head;
  const tidy = Math.max(CELL.least, Math.min(CELL.best, USUAL_HEIGHT / figure.height));
  return stack([head, within(width, figure.at(Math.min(tidy, width / figure.width, room / figure.height)))], 1.5 * MM);
}

/** Solved grids with their keys, two abreast but for those that need the whole width. */
export function solutionPages(press: Press): Page[] {
  const { width, height } = press.area();
  const half = (width - GAP) / 2;
  const head = masthead(press);
  const rows: Block[][] = [];
  for (const entry of press.round.entries) {
    const figure = solutionFigure(press, entry);
    const wide = figure !== undefined && figure.width * CELL.least > half;
    const last = rows.at(-1);
    const room = { width: wide ? width : half, height: entry.number <= 2 ? height - head.height - ROW_GAP : height };
    const block = card(press, entry, figure, room);
    if (!wide && last?.length === 1 && last[0].width < width) last.push(block);
    else rows.push([block]);
  }
  return paginate([head, ...rows.flatMap((cards) => [ROW_GAP, row(cards, GAP)])], height);
}
