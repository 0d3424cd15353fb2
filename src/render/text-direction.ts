import bidiFactory, { type Bidi } from "bidi-js";

export type TextDirection = "ltr" | "rtl";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\u200f\u202b\u202e\u2067]/u;
/** A word that the font's layout turns round by itself, or else one character with its accents. */
const RIGHT_TO_LEFT_PIECE = /[\p{sc=Hebrew}\p{sc=Arabic}][\p{sc=Hebrew}\p{sc=Arabic}\p{M}]*|.\p{M}*/gsu;

let algorithm: Bidi | undefined;

function bidi(): Bidi {
  // Its typings describe an ES module, but Node loads the CommonJS build, which is the function itself.
  algorithm ??= (bidiFactory as unknown as () => Bidi)();
  return algorithm;
}

/** That of a paragraph's first letter. */
export function directionOf(paragraph: string): TextDirection {
  return RIGHT_TO_LEFT.test(paragraph) && bidi().getEmbeddingLevels(paragraph).paragraphs[0].level === 1
    ? "rtl"
    : "ltr";
}

/** The pieces of a line from left to right, by Unicode's bidirectional algorithm. pdfkit sets each right, but only alone. */
export function piecesInOrder(line: string, direction = directionOf(line)): string[] {
  if (direction === "ltr" && !RIGHT_TO_LEFT.test(line)) return [line];
  const embedding = bidi().getEmbeddingLevels(line, direction);
  const { levels } = embedding;
  const pieces = new Map<number, string>();
  for (let start = 0, end = 1; start < line.length; end++) {
    if (levels[end] === levels[start]) continue;
    const run = line.slice(start, end);
    if (levels[start] % 2 === 0) pieces.set(start, run);
    else {
      for (const { 0: piece, index } of run.matchAll(RIGHT_TO_LEFT_PIECE)) {
        pieces.set(start + index, bidi().getMirroredCharacter(piece) ?? piece);
      }
    }
    start = end;
  }
  return bidi()
    .getReorderedIndices(line, embedding)
    .flatMap((index) => pieces.get(index)?.replace(/\p{Bidi_Control}/gu, "") || []);
}
