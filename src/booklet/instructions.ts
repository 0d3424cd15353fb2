import type { Content } from "../round/entry.js";
import { type Block, column, type Flow, keptTogether, MM, paginate, row, space, stack, within } from "./blocks.js";
import { puzzleFigure, solutionFigure } from "./figure.js";
import { changes, details, masthead, notes, pointsTable, scoring } from "./front.js";
import type { Page, Press } from "./press.js";
import { headingBar, keyLine, pointsOf, rulesLines, type Section, sectionsOf, titleOf } from "./sections.js";
import { INK, SMALL } from "./typesetter.js";

const TEXT_WIDTH = 76 * MM;
const GAP = 5 * MM;
const CELL = { best: 7 * MM, least: 5 * MM };

/** The example beside its solution, over its key, and the size of cell at which they fit the room. */
function worked(press: Press, example: Content, width: number, height: number): { block: Block; cell: number } {
  const { set, say } = press;
  const solution = solutionFigure(press, example);
  const figures = [puzzleFigure(press, example, {}), ...(solution ? [solution] : [])];
  const across = figures.reduce((sum, figure) => sum + figure.width, 0);
  const cell = Math.min(CELL.best, (width - GAP) / across, ...figures.map((figure) => height / figure.height));
  const captioned = figures.map((figure, i) => {
    const caption = set.clipped(say(i === 0 ? "example" : "solution"), width / 2 - GAP, SMALL);
    return stack([caption, figure.at(cell)], 0, 0.5);
  });
  const divider = solution && set.filled(0.4, Math.min(...captioned.map((block) => block.height)), INK.rule);
  const pair = row([captioned[0], divider, captioned[1]], GAP / 2);
  const key = keyLine(press, say("example-key"), example.answer, width);
  return { block: within(width, stack([pair, key], 1.5 * MM, 0.5)), cell };
}

function genrePart(press: Press, section: Section): Flow {
  const { width, height } = press.area();
  const [entry] = section;
  const heading = headingBar(press, `${titleOf(section)} (${pointsOf(section, press.say)})`, width);
  const beside = entry.example && worked(press, entry.example, width - TEXT_WIDTH - GAP, height / 2);
  if (beside && beside.cell >= CELL.least) {
    const text = within(TEXT_WIDTH, column(rulesLines(press, entry, TEXT_WIDTH)), 0);
    if (text.height < height / 2) return [stack([heading, row([text, beside.block], GAP)], 3 * MM)];
  }
  const below = entry.example ? [3 * MM, worked(press, entry.example, width, height * 0.6).block] : [];
  const parts = [heading, space(3 * MM), ...rulesLines(press, entry, width), ...below];
  return keptTogether(parts, height);
}

/** What players read before the contest. It draws examples only, never an entry itself. */
export function instructionPages(press: Press): Page[] {
  const { width, height } = press.area();
  const parts = [details, notes, changes, scoring, pointsTable].flatMap((part) => part(press, width));
  const genres = sectionsOf(press.round.entries).flatMap((section) => [7 * MM, ...genrePart(press, section)]);
  return paginate([masthead(press), 5 * MM, ...parts, 10 * MM, ...genres], height);
}
