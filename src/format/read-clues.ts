import { MARKED } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import { Grid, MAX_SIDE, OFF } from "../puzzle/grid.js";
import { readCellName } from "../puzzle/key.js";
import { NOTHING } from "../puzzle/kinds.js";
import { siteCount } from "../puzzle/place.js";
import type { Fields } from "../puzzle/puzzle.js";
import { quoted } from "./puzzle-error.js";
import { type RawFields, type RawRow, tokensOf } from "./raw-fields.js";

const LOOK_ALIKES: Readonly<Record<string, string>> = { o: "0", O: "0", l: "1", I: "1", "0": "o" };

function statedSize(raw: RawFields, genre: Genre): [number, number, number] {
  const size = raw.value("size");
  if (size !== undefined) {
    const match = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(size.text);
    if (match === null) throw raw.error(`the size ${quoted(size.text)} is not COLUMNSxROWS, such as 10x8`, size.line);
    return [Number(match[1]), Number(match[2]), size.line];
  }
  for (const [place, extra] of [
    ["cell", 0],
    ["corner", 1],
  ] as const) {
    for (const layer of genre.clues) {
      const field = layer.place === place ? raw.byName.get(layer.field) : undefined;
      if (field?.rows.length) return [tokensOf(field.rows[0]).length - extra, field.rows.length - extra, field.line];
    }
  }
  throw raw.error('nothing shows the size. Add a field such as "size: 10x10".', raw.source.line);
}

export function readGrid(raw: RawFields, genre: Genre): Grid {
  const [width, height, line] = statedSize(raw, genre);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw raw.error(`the size is ${width}x${height}, but each side must be from 1 to ${MAX_SIDE}`, line);
  }
  return Grid.of(width, height);
}

/** Reads one field, which one layer or several share. */
class FieldReader {
  private readonly layer: ClueLayer;
  private readonly name: string;

  constructor(
    private readonly raw: RawFields,
    private readonly grid: Grid,
    private readonly genre: Genre,
    private readonly layers: readonly ClueLayer[],
  ) {
    this.layer = layers[0];
    this.name = this.layer.field;
  }

  read(): string[] {
    const { width, height } = this.grid;
    switch (this.layer.place) {
      case "cell":
        return this.block(width, height);
      case "corner":
        return this.block(width + 1, height + 1);
      case "edge":
        return this.edges();
      case "whole":
        return this.list(this.layer.many ? undefined : 1).filter((token) => token !== NOTHING);
      default:
        return this.list(siteCount(this.grid, this.layer));
    }
  }

  private block(width: number, height: number): string[] {
    const { raw, name } = this;
    const rows = raw.byName.get(name)?.rows ?? [];
    const tokens: string[] = [];
    for (const row of rows) {
      const typed = tokensOf(row);
      if (typed.length !== width) {
        throw raw.error(`this row of "${name}" has ${typed.length} tokens, but it should have ${width}`, row.line);
      }
      for (const text of typed) tokens.push(text === NOTHING ? NOTHING : this.clean({ text, line: row.line }));
    }
    if (rows.length === height) return tokens;
    throw raw.error(`"${name}" has ${rows.length} rows, but it should have ${height}`, raw.lineOf(name));
  }

  private list(length: number | undefined): string[] {
    const { raw, name } = this;
    const tokens = raw.tokens(name);
    if (length === undefined || tokens.length === length) return tokens.map((token) => this.clean(token));
    const advice = this.layer.place === "whole" ? "" : ". Write . where there is no clue.";
    throw raw.error(`"${name}" has ${tokens.length} tokens, but it should have ${length}${advice}`, raw.lineOf(name));
  }

  private edges(): string[] {
    const { grid, raw } = this;
    const tokens = grid.edges.map(() => NOTHING);
    for (const { text, line } of raw.tokens(this.name)) {
      const cells = text.split("-").map((name) => grid.at(...(readCellName(name) ?? [OFF, OFF])));
      const edge = cells.length === 2 ? grid.edgeBetween(cells[0], cells[1]) : OFF;
      if (edge === OFF) {
        throw raw.error(`${quoted(text)} is not two cells of the grid that share an edge, such as r1c1-r1c2`, line);
      }
      tokens[edge] = MARKED;
    }
    return tokens;
  }

  private recognised(text: string): string | undefined {
    for (const { kind } of this.layers) {
      const value = kind.read(text);
      if (value !== undefined) return kind.write(value);
    }
    return undefined;
  }

  private clean({ text, line }: RawRow): string {
    const token = text === NOTHING ? NOTHING : this.recognised(text);
    if (token !== undefined) return token;
    const expected = this.layers.map((layer) => layer.kind.expects).join("; or ");
    const meant = this.recognised(text.replace(/[oOlI0]/g, (symbol) => LOOK_ALIKES[symbol]));
    const advice = meant === undefined ? "" : ` Did you mean "${meant}"?`;
    throw this.raw.error(
      `${quoted(text)} is no token of "${this.name}" in ${this.genre.name}, which takes ${expected}.${advice}`,
      line,
    );
  }
}

export function readClues(raw: RawFields, genre: Genre, grid: Grid): Fields {
  const fields: Record<string, readonly string[]> = {};
  for (const { field, required } of genre.clues) {
    if (!raw.byName.get(field)?.rows.length) {
      if (required) throw raw.error(`${genre.name} needs the field "${field}"`, raw.lineOf(field));
      continue;
    }
    fields[field] ??= new FieldReader(
      raw,
      grid,
      genre,
      genre.clues.filter((layer) => layer.field === field),
    ).read();
  }
  return fields;
}
