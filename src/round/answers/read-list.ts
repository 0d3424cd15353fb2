import { quoted } from "../../puzzle/puzzle-error.js";
import { whyNoHeading } from "./find-heading.js";
import type { PuzzleNames } from "./puzzle-names.js";
import type { Report } from "./report.js";
import { plain } from "./rows.js";
import type { Written } from "./written.js";

const NUMBERED = /^(?:[-*•] )?(?:puzzle\s*|#)?(\d+)(?:\.0(?=[;\t])|\s*[:.)=,;|]|\s|$)(.*)$/is;
const COMMENT = /^(?:\/\/|#+(?:\s|$)|```|$)/;

/** A line without the quotation marks and empty cells that a spreadsheet saves with it. */
function unwrapped(line: string): string {
  const text = plain(line);
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text[end - 1])) end--;
  return text.slice(0, end).replace(/^"([^"]*)"/, "$1");
}

function unquoted(key: string): string {
  const [, inner] = /^"(.*)"$/s.exec(key) ?? [];
  return inner?.replaceAll('""', '"') ?? key;
}

/** The puzzle and key of a line such as "3: 121, 4" or "3. Tapa: 121, 4". */
function partsOf(text: string, names: PuzzleNames): [puzzle: number, key: string] | undefined {
  const colon = text.indexOf(":");
  const label = text.slice(0, Math.max(0, colon));
  const mention = names.find(label);
  if (/\p{L}/u.test(label) && mention.isBare) {
    return mention.puzzle === undefined || names.doubt(mention) ? undefined : [mention.puzzle, text.slice(colon + 1)];
  }
  const [, puzzle, key] = NUMBERED.exec(text) ?? [];
  return puzzle === undefined ? undefined : [Number(puzzle), key.replace(/^\s*[,;]/, "")];
}

/** One player's keys, each on a line after its puzzle's number. */
export function readList(text: string, names: PuzzleNames, report: Report): Written[] {
  const written: Written[] = [];
  for (const [index, raw] of text.split("\n").entries()) {
    const [content, line] = [unwrapped(raw), index + 1];
    if (COMMENT.test(content)) continue;
    const [puzzle, key = ""] = partsOf(content, names) ?? [];
    const isTitle = written.length === 0 && !/[:,;\t|]./.test(content);
    if (names.has(puzzle)) written.push({ line, player: "", puzzle, key: unquoted(key.trim()) });
    else if (puzzle !== undefined) {
      throw report.error(`the puzzle must be a number from 1 to ${names.count}, not "${puzzle}"`, line);
    } else if (isTitle || content.startsWith("#")) report.unusedLine(content, line);
    else {
      const forms = 'a line such as "3: 121, 4", or a table headed "puzzle" and "answer"';
      throw report.error(whyNoHeading(raw, names) ?? `expected ${forms}, but found ${quoted(content)}`, line);
    }
  }
  return written;
}
