import { type Block, column, MM, paginate, row, stack } from "./blocks.js";
import { puzzleFigure } from "./figure.js";
import { details, masthead, notes, pointsTable, scoring } from "./front.js";
import type { Area, Page, Press } from "./press.js";
import { abreast, headingOf, type Item, single, wordsOf } from "./puzzle-layout.js";
import { sectionKey } from "./sections.js";
import { INK } from "./typesetter.js";

/** In millimetres, the most comfortable first. A page's puzzles share the largest size that fits. */
const PENCIL_CELLS = [12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8];
const ROOMY_CELL = 10;
/** What a puzzle's cells cost at 8 mm, where a page costs 1. */
const CRAMPED_COST = 0.16;
/** The cost of a page break between two puzzles of one genre. */
const PARTING_COST = 0.3;
const MOST_ON_A_PAGE = 6;
const GAP = { least: 6 * MM, most: 16 * MM };
/** A page is turned only if that makes the cells this much larger. */
const WORTH_TURNING = 1.15;

interface Plan {
  readonly pages: readonly Page[];
  readonly cost: number;
}

/** The puzzles as blocks from top to bottom, with those of one genre abreast where they fit. */
function rowsOf(press: Press, items: readonly Item[], cell: number, width: number): Block[] | undefined {
  if (items.length === 0) return [];
  const others = items.findIndex(({ entry }) => sectionKey(entry) !== sectionKey(items[0].entry));
  for (let count = Math.min(3, others < 0 ? items.length : others); count > 0; count--) {
    const block = count > 1 ? abreast(press, items.slice(0, count), cell, width) : single(press, items[0], cell, width);
    const rest = block && rowsOf(press, items.slice(count), cell, width);
    if (block && rest) return [block, ...rest];
  }
  return undefined;
}

/** One page of these puzzles with cells fit for a pencil, if there is such a page. */
function sharedPage(press: Press, items: readonly Item[]): Plan | undefined {
  const { width, height } = press.area();
  for (const cell of PENCIL_CELLS) {
    const rows = rowsOf(press, items, cell * MM, width);
    if (rows === undefined || stack(rows, GAP.least).height > height) continue;
    const gap = Math.min(GAP.most, GAP.least + (height - stack(rows, GAP.least).height) / rows.length);
    const cramped = (Math.max(0, ROOMY_CELL - cell) / 2) ** 2;
    return { pages: [stack(rows, gap)], cost: 1 + items.length * (CRAMPED_COST * cramped - cell / 1000) };
  }
  return undefined;
}

function largestFit(press: Press, item: Item, { width, height }: Area): { cell: number; block: Block } {
  for (let cell = Math.min(ROOMY_CELL * MM, width / item.figure.width); ; cell *= 0.99) {
    const block = single(press, item, cell, width);
    if (block && (block.height <= height || cell < 0.1 * MM)) return { cell, block };
  }
}

/** A puzzle too large for pencil cells gets a page to itself, turned if that helps. */
function ownPages(press: Press, whole: Item): Plan {
  const { width, height } = press.area();
  const words = [headingOf(press, [whole.entry], width), 2.5 * MM, ...wordsOf(press, whole.entry, width)];
  const item = { ...whole, bare: column(words).height > height / 3 };
  const [upright, turned] = [false, true].map((landscape) => largestFit(press, item, press.area(landscape)));
  const page = turned.cell > upright.cell * WORTH_TURNING ? { ...turned.block, landscape: true } : upright.block;
  const pages = [...(item.bare ? paginate(words, height) : []), page];
  return { pages, cost: pages.length };
}

/** Breaks the puzzles into pages in their order, with the best balance of few pages and large cells. */
function pack(press: Press, items: readonly Item[]): readonly Page[] {
  const best: Plan[] = [{ pages: [], cost: 0 }];
  items.forEach((item, start) => {
    for (let end = start + 1; end <= Math.min(items.length, start + MOST_ON_A_PAGE); end++) {
      const plan = sharedPage(press, items.slice(start, end)) ?? (end === start + 1 && ownPages(press, item));
      if (!plan) break;
      const parts = end < items.length && sectionKey(items[end].entry) === sectionKey(items[end - 1].entry);
      const cost = best[start].cost + plan.cost + (parts ? PARTING_COST : 0);
      if (cost <= (best[end]?.cost ?? Infinity)) best[end] = { pages: [...best[start].pages, ...plan.pages], cost };
    }
  });
  return best[items.length].pages;
}

/** The cover shows no puzzle, so a printed booklet can lie face up before the start. */
function cover(press: Press): Page[] {
  const { set, say } = press;
  const { width, height } = press.area();
  const label = set.clipped(say("name"), width / 3, { size: 12, bold: true });
  const name = row([label, set.filled(width - label.width - 3 * MM, 0.6, INK.soft)], 3 * MM, 1);
  const parts = [details, notes, scoring, pointsTable].flatMap((part) => part(press, width));
  return paginate([masthead(press), 14 * MM, name, 10 * MM, ...parts], height);
}

export function puzzlePages(press: Press): Page[] {
  const items = press.round.entries.map((entry) => ({ entry, figure: puzzleFigure(press, entry) }));
  return [...cover(press), ...pack(press, items)];
}
