import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { registerFonts } from "../render/pdf.node.js";
import type { ProvedRound } from "../round/entry.js";
import { type Phrase, phrasing } from "../round/words.js";
import { type Block, layered, MM, row, within } from "./blocks.js";
import { refuseUnsafePassword } from "./password.js";
import { decodePicture, type OpenedPicture, openPicture } from "./picture.js";
import { SMALL, Typesetter } from "./typesetter.js";

const PAPERS = { a4: [210 * MM, 297 * MM], letter: [612, 792] } as const;
const MARGIN = { side: 14 * MM, top: 13 * MM, bottom: 18 * MM, footer: 13 * MM };

export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Page extends Block {
  readonly landscape?: boolean;
}

function encryption(password: string): PDFKit.PDFDocumentOptions {
  refuseUnsafePassword(password);
  // Only this version has AES-256. Players print the booklet or write on it.
  const permissions = {
    printing: "highResolution",
    copying: true,
    annotating: true,
    contentAccessibility: true,
  } as const;
  return { pdfVersion: "1.7ext3", userPassword: password, permissions };
}

function newDocument(options: PDFKit.PDFDocumentOptions = {}): PDFKit.PDFDocument {
  // With no default font, none is loaded but ours.
  const doc = new PDFDocument({ autoFirstPage: false, font: "", ...options });
  registerFonts(doc);
  return doc;
}

/** One booklet in the making: its document, its wording and the room on its pages. */
export class Press {
  readonly set: Typesetter;
  readonly say: Phrase;
  /** Which booklet this is, in the round's wording. */
  readonly name: string;
  private readonly pictures = new Map<string, OpenedPicture>();

  constructor(
    readonly round: ProvedRound,
    kind: "instructions" | "puzzles" | "solutions",
    password?: string,
  ) {
    const { title, authors = [], words } = round.spec;
    this.say = phrasing(words);
    this.name = this.say(kind);
    // The date seeds the file's id. A fixed one, left out of the file, makes a round print to the same bytes each time.
    const info = {
      Title: `${title}: ${this.name}`,
      Author: authors.join(", "),
      Creator: "gridwright",
      CreationDate: new Date(0),
    };
    const secrecy = password === undefined ? {} : encryption(password);
    try {
      this.set = new Typesetter(newDocument({ info, displayTitle: true, ...secrecy }));
    } catch (error) {
      if (password === undefined) throw error;
      throw new PuzzleError("the password holds a character that PDF does not allow in one");
    }
    if (password === undefined) Object.defineProperty(this.set.doc.info, "CreationDate", { enumerable: false });
    else this.set.doc.info.CreationDate = new Date();
  }

  /** The room inside the margins. */
  area(landscape = false): Area {
    const [width, height] = this.paper(landscape);
    return { width: width - 2 * MARGIN.side, height: height - MARGIN.top - MARGIN.bottom };
  }

  picture(path: string): OpenedPicture {
    const bytes = this.round.files.get(path) ?? new Uint8Array();
    const picture =
      this.pictures.get(path) ?? openPicture(this.set.doc, decodePicture(bytes, path), `Png${this.pictures.size}`);
    this.pictures.set(path, picture);
    return picture;
  }

  print(pages: readonly Page[]): Promise<Uint8Array> {
    const { doc } = this.set;
    pages.forEach((page, index) => {
      const size = this.paper(page.landscape);
      doc.addPage({ size, margin: 0 });
      page.draw(MARGIN.side, MARGIN.top);
      this.footer(this.area(page.landscape).width, index + 1, pages.length).draw(MARGIN.side, size[1] - MARGIN.footer);
    });
    doc.end();
    return buffer(doc);
  }

  private paper(landscape = false): [number, number] {
    const [short, long] = PAPERS[this.round.spec.paper ?? "a4"];
    return landscape ? [long, short] : [short, long];
  }

  private footer(width: number, page: number, pages: number): Block {
    const { set, say, name } = this;
    const { title, version } = this.round.spec;
    const count = set.clipped(say("page", { page, pages }), width / 4, SMALL);
    const which = set.clipped(` · ${name}${version ? ` · ${say("version")} ${version}` : ""}`, width / 3, SMALL);
    const heading = set.clipped(title, width - count.width - which.width - 10 * MM, { ...SMALL, bold: true });
    return layered(row([heading, which]), within(width, count, 1));
  }
}
