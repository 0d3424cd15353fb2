import { drawLine, FONTS } from "../render/pdf.node.js";
import { directionOf, type TextDirection } from "../render/text-direction.js";
import { type Block, stack, within } from "./blocks.js";

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  /** The height of a line, as a multiple of the size. */
  readonly leading?: number;
}

/** Opaque grays only, so that any printer and copier keeps them. */
export const INK = { black: "#000000", soft: "#4d4d4d", rule: "#b3b3b3", tint: "#ededed", white: "#ffffff" } as const;

export const BODY: TextStyle = { size: 9.5, leading: 1.32 };
export const STRONG: TextStyle = { ...BODY, bold: true };
export const SMALL: TextStyle = { size: 8.5, colour: INK.soft, leading: 1.32 };

const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;

/** Half the height of a capital, as a share of the font size. */
const HALF_CAPITAL = 0.35;

/** Makes blocks of text and plain shapes. It breaks lines itself, so a paragraph can be measured and parted over pages. */
export class Typesetter {
  private readonly widths = new Map<string, number>();

  constructor(readonly doc: PDFKit.PDFDocument) {}

  /** One line, however long. */
  line(content: string, style: TextStyle = BODY, direction?: TextDirection): Block {
    const text = content.normalize("NFC").replace(/[\t\r\n\u2028\u2029]+/g, " ");
    const height = style.size * (style.leading ?? 1.2);
    return {
      width: this.widthOf(text, style),
      height,
      draw: (x, y) => {
        const baseline = y + height / 2 + HALF_CAPITAL * style.size;
        this.use(style).fillColor(style.colour ?? INK.black);
        drawLine(this.doc, text, x, baseline, direction);
      },
    };
  }

  /** One line, cut short with an ellipsis where it would be wider. */
  clipped(text: string, width: number, style: TextStyle = BODY): Block {
    if (this.widthOf(text, style) <= width) return this.line(text, style);
    return this.line(`${this.wrap(text, width - style.size, style)[0]}…`, style);
  }

  /** Unless they are to be aligned later, the lines of a right-to-left paragraph are flush right. */
  lines(text: string, width: number, style: TextStyle = BODY, isFlush = true): Block[] {
    return text.split(LINE_BREAK).flatMap((paragraph) => {
      const direction = directionOf(paragraph);
      const lines = this.wrap(paragraph, width, style).map((line) => this.line(line, style, direction));
      if (direction === "ltr" || !isFlush) return lines;
      const widest = stack(lines).width;
      return lines.map((line) => within(widest, line, 1));
    });
  }

  paragraph(text: string, width: number, style: TextStyle = BODY, align = 0): Block {
    return stack(this.lines(text, width, style, align === 0), 0, align);
  }

  /** In the largest of the sizes at which it takes at most `most` lines, or else in the last. */
  fitted(text: string, width: number, style: Omit<TextStyle, "size">, sizes: readonly number[], most: number): Block {
    const size = sizes.find((each) => this.wrap(text, width, { ...style, size: each }).length <= most);
    return this.paragraph(text, width, { ...style, size: size ?? sizes[sizes.length - 1] });
  }

  filled(width: number, height: number, colour: string): Block {
    return { width, height, draw: (x, y) => this.doc.rect(x, y, width, height).fill(colour) };
  }

  outlined(width: number, height: number): Block {
    return {
      width,
      height,
      draw: (x, y) => this.doc.roundedRect(x, y, width, height, 2).lineWidth(0.7).stroke(INK.soft),
    };
  }

  /** The block, with a bookmark to wherever it comes to be drawn. */
  bookmarked(title: string, block: Block): Block {
    const draw = (x: number, y: number): void => {
      this.doc.outline.addItem(title);
      block.draw(x, y);
    };
    return { ...block, draw };
  }

  private use({ bold, size }: TextStyle): PDFKit.PDFDocument {
    return this.doc.font(bold ? FONTS.bold : FONTS.regular).fontSize(size);
  }

  private widthOf(text: string, style: TextStyle): number {
    const key = `${style.bold ? "b" : "r"}${text}`;
    const width = this.widths.get(key) ?? this.use({ ...style, size: 1 }).widthOfString(text);
    this.widths.set(key, width);
    return width * style.size;
  }

  /** A word that is wider than the line, such as a link, is cut where it must be. */
  private pieces(word: string, width: number, style: TextStyle): string[] {
    if (this.widthOf(word, style) <= width) return [word];
    const pieces = [""];
    let used = 0;
    for (const letter of word) {
      const advance = this.widthOf(letter, style);
      if (used > 0 && used + advance > width) {
        pieces.push("");
        used = 0;
      }
      pieces[pieces.length - 1] += letter;
      used += advance;
    }
    return pieces;
  }

  private wrap(text: string, width: number, style: TextStyle): string[] {
    const gap = this.widthOf(" ", style);
    return text.split(LINE_BREAK).flatMap((paragraph) => {
      const lines: string[][] = [[]];
      let used = 0;
      // A lone sign, as in "a ? stands for", stays with the word before it.
      for (const word of paragraph
        .replaceAll("\t", " ")
        .split(/ +(?![?!*:;](?: |$))/)
        .flatMap((whole) => this.pieces(whole, width, style))) {
        const advance = this.widthOf(word, style);
        if (used > 0 && used + advance > width) {
          lines.push([]);
          used = 0;
        }
        lines[lines.length - 1].push(word);
        used += advance + gap;
      }
      return lines.map((words) => words.join(" "));
    });
  }
}
