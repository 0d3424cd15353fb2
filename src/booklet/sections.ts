import type { Entry } from "../round/entry.js";
import type { Phrase } from "../round/words.js";
import { type Block, type Flow, layered, MM, padded, row, stack, within } from "./blocks.js";
import type { Press } from "./press.js";
import { BODY, INK, SMALL, type TextStyle } from "./typesetter.js";

/** Puzzles that share their rules, key instruction and example. */
export type Section = readonly Entry[];

const HEADING: TextStyle = { size: 12, bold: true };

export function sectionKey({ name, rules, keyText, example }: Entry): string {
  return JSON.stringify([name, rules, keyText, example]);
}

/** In the order of their first puzzles. */
export function sectionsOf(entries: readonly Entry[]): Section[] {
  const sections = new Map<string, Entry[]>();
  for (const entry of entries) sections.set(sectionKey(entry), [...(sections.get(sectionKey(entry)) ?? []), entry]);
  return [...sections.values()];
}

/** Such as "2-3, 7". */
export function numbersOf(section: Section): string {
  const numbers = section.map((entry) => entry.number);
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`)).join(", ");
}

/** Such as "11, 10 points". */
export function pointsOf(section: Section, say: Phrase): string {
  const points = section.map((entry) => entry.points).join(", ");
  return points === "1" ? say("point") : say("points", { points });
}

/** Such as "2-3. Four Winds". */
export function titleOf(section: Section): string {
  return `${numbersOf(section)}. ${section[0].name}`;
}

/** A tinted bar with a bookmark. `aside` stands at its right end. */
export function headingBar({ set }: Press, title: string, width: number, aside = "", style = HEADING): Block {
  const inner = width - 5 * MM;
  const right = set.paragraph(aside, inner / 3, style, 1);
  const left = set.paragraph(title, inner - right.width - (aside === "" ? 0 : 3 * MM), style);
  const text = padded(layered(left, within(inner, right, 1)), 2.5 * MM, 1.2 * MM);
  const bar = layered(set.filled(width, text.height, INK.tint), set.filled(0.9 * MM, text.height, INK.black), text);
  return set.bookmarked(title, bar);
}

/** A section's rules and key instruction as lines, with numbers for the gaps between them. */
export function rulesLines({ set, say }: Press, { rules, keyText }: Entry, width: number): Flow {
  return [
    ...set.lines(rules, width),
    2 * MM,
    set.clipped(say("key-text"), width, { ...SMALL, bold: true }),
    ...set.lines(keyText, width, SMALL),
  ];
}

/** A label and a key, on one line where they fit. */
export function keyLine({ set }: Press, label: string, key: string, width: number): Block {
  const parts = [set.paragraph(`${label}:`, width, BODY), set.paragraph(key, width, { ...BODY, bold: true })];
  const line = row(parts, 1.5 * MM);
  return line.width <= width ? line : stack(parts);
}
