import type { Deduction, Step } from "../explain/types.js";

function linesOf({ title, text, whatIf }: Deduction): string[] {
  const chain = whatIf === undefined ? [] : [whatIf.text, ...whatIf.chain.map((link) => link.text)];
  return [`${title}: ${text}`, ...chain.map((line) => `  ${line}`)];
}

function behind(sign: string, lines: readonly string[]): string[] {
  return lines.map((line, at) => (at === 0 ? sign : " ".repeat(sign.length)) + line);
}

/** The notes of a step come first, each behind a dash, and the step itself behind an arrow. */
export function stepLines({ groundwork, ...step }: Step, label: string): string[] {
  return behind(label, [
    ...groundwork.flatMap((note) => behind("- ", linesOf(note))),
    ...behind(groundwork.length > 0 ? "→ " : "", linesOf(step)),
  ]);
}
