import { inRows, MARKED } from "../puzzle/board.js";
import { range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { Body, dense } from "./body.js";
import type { Section } from "./sections.js";

const LONGEST_SIDE = 35;

const bits = dense([NOTHING, MARKED], 5);

/** A piece is its width, its height and its cells as bits, without the last zeros. */
function readPiece(text: string): string {
  if (!/^[1-9a-z]{2}[\da-v]+$/.test(text)) {
    throw new PuzzleError(`the link lists ${quoted(text)} where a piece should be. Was it cut short?`);
  }
  const body = new Body(text);
  const [width, height] = [body.number(1, 36), body.number(1, 36)];
  const rows = inRows(bits.read(body, width * height), width);
  return rows.map((row) => row.join("")).join("/");
}

function writePiece(picture: string): string {
  const rows = picture.split("/");
  const sides = [rows[0].length, rows.length];
  if (Math.max(...sides) > LONGEST_SIDE) {
    throw new PuzzleError(`puzz.link cannot hold a piece that is more than ${LONGEST_SIDE} cells long`);
  }
  return sides.map((side) => side.toString(36)).join("") + bits.write([...rows.join("")]).replace(/0+$/, "");
}

interface Bank {
  read(body: Body): readonly string[];
  write(pictures: readonly string[]): string;
}

/** The pieces at the end of a link, as pictures. `presets` are the banks that the genre's links name by a letter. */
export function bankOfPieces(presets: Readonly<Record<string, readonly string[]>>): Bank {
  const named = new Map(Object.entries({ ...presets, z: [] }));
  return {
    read(body) {
      const [before, count] = [body.part(), body.part()];
      // The link may end a sentence.
      const nextPart = (): string => body.part().replace(/(?<!\.)\.+$/, "");
      if (before === "" && /^\d{1,4}$/.test(count)) return range(Number(count)).map(() => readPiece(nextPart()));
      const name = before === "" && count === "" ? nextPart() : "";
      if (name === "") throw new PuzzleError("the link has no list of pieces. Was it cut short?");
      const preset = named.get(name);
      if (preset === undefined)
        throw new PuzzleError(`the link's set of pieces, ${quoted(name)}, is not for this genre`);
      return preset;
    },
    write(pictures) {
      const [name] = [...named].find(([, preset]) => preset.join() === pictures.join()) ?? [];
      return name === undefined ? ["", pictures.length, ...pictures.map(writePiece)].join("/") : `//${name}`;
    },
  };
}

/** A link with no clues may go straight to its bank. */
export function unlessLeftOut({ read, write }: Section): Section {
  return { read: (body, grid, earlier) => (body.rest.startsWith("/") ? {} : read(body, grid, earlier)), write };
}
