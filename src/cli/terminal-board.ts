import { layerWithRole, markLookOf } from "../looks/look-of.js";
import type { MarkRole } from "../looks/mark-look.js";
import { pageOf } from "../looks/page.js";
import { type Board, inRows, MARKED, type MarkLayer, sheetCount, UNDECIDED } from "../puzzle/board.js";
import { type Direction, OFF, ORTHOGONAL, range, type Side } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { isLink } from "../puzzle/lattice.js";
import type { Puzzle } from "../puzzle/puzzle.js";

const OPEN = "░";
const SHADED = "█";
/** The token of a line of two strands, and the signs for one strand and for two. */
const DOUBLE = "2";
const LEVEL = "─═";
const UPRIGHT = "│║";
/** By the sides that a line leaves through, as bits: north 1, east 2, south 4, west 8. */
const JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

function glyph(board: Board, layer: MarkLayer, site: number, token = board.tokens(layer)[site]): string {
  if (token === UNDECIDED) return OPEN;
  if (token === NOTHING) return "·";
  return markLookOf(layer).sign?.(token, board, site) ?? (token === MARKED ? SHADED : token);
}

function printedAt(puzzle: Puzzle, cell: number): string | undefined {
  const page = pageOf(puzzle);
  const clue = page.clueAt("cell", cell);
  return (clue && page.figureOf(clue)?.sign) ?? puzzle.fields.grid?.[cell];
}

function centred(text: string, width: number, left = " ", right = " "): string {
  if (text === SHADED || text === OPEN) return text.repeat(width);
  return text.padStart(Math.floor((width + text.length) / 2), left).padEnd(width, right);
}

function framed(rows: readonly string[]): string[] {
  const rule = "─".repeat(rows[0].length);
  return [`┌${rule}┐`, ...rows.map((row) => `│${row}│`), `└${rule}┘`];
}

/** For each layer that has clues along a side, the numbers or letters at each line. */
function outsideClues(puzzle: Puzzle, side: Side): string[][][] {
  return puzzle.genre.clues
    .filter((layer) => layer.place === side && puzzle.clues(layer).length > 0)
    .map(({ field }) => puzzle.fields[field].map((token) => (token === NOTHING ? [] : token.split(","))));
}

/** One sheet of a board in box-drawing characters. */
class Sheet {
  private readonly layers: readonly MarkLayer[];
  private readonly texts: readonly string[];
  private readonly width: number;
  private readonly line: MarkLayer | undefined;
  /** 1 if there is room between the cells: for borders, a line along the grid lines, or lines of several strands. */
  private readonly gap: number;

  constructor(
    private readonly board: Board,
    private readonly offset: number,
  ) {
    this.layers = board.puzzle.genre.answer.layers;
    this.line = layerWithRole(board.puzzle.genre, "line");
    this.texts = board.grid.cells.map((cell) => this.textOf(cell));
    this.width = Math.max(3, ...this.texts.map((text) => text.length));
    const needsRoom = this.line?.place === "grid-line" || this.line?.tokens(board.puzzle).includes(DOUBLE);
    this.gap = Number(needsRoom || layerWithRole(board.puzzle.genre, "border") !== undefined);
  }

  lines(): string[] {
    const frame = this.line?.place === "grid-line" ? this.alongGridLines(this.line) : framed(this.rows());
    const [left, right] = [this.beside("left", frame.length), this.beside("right", frame.length)];
    const indent = " ".repeat(left[0].length + 1);
    return [
      ...this.stacked("top").map((line) => indent + line),
      ...frame.map((line, at) => left[at] + line + right[at]),
      ...this.stacked("bottom").map((line) => indent + line),
    ].map((line) => line.trimEnd());
  }

  /** The clues of the rows, as a text of one length for each line of the frame. */
  private beside(side: "left" | "right", lines: number): string[] {
    const layers = outsideClues(this.board.puzzle, side).map((clues) => {
      const texts = range(lines).map((at) => clues[(at - 1) / (1 + this.gap)]?.join(" ") ?? "");
      const width = Math.max(...texts.map((text) => text.length));
      return texts.map((text) => (side === "left" ? `${text.padStart(width)} ` : ` ${text.padEnd(width)}`));
    });
    return range(lines).map((at) => layers.map((texts) => texts[at]).join(""));
  }

  private stacked(side: "top" | "bottom"): string[] {
    return outsideClues(this.board.puzzle, side).flatMap((clues) => {
      const depth = Math.max(...clues.map((parts) => parts.length));
      return range(depth).map((at) =>
        clues
          .map((parts) => centred(parts.at(side === "top" ? at - depth : at) ?? "", this.width))
          .join(" ".repeat(this.gap)),
      );
    });
  }

  private rows(): string[] {
    const { grid } = this.board;
    if (this.gap === 0) {
      return grid.rows.map((row) => row.map((cell) => this.cell(cell)).join(""));
    }
    const before = (cell: number): string =>
      stroke(this.edge("border", cell, "w"), UPRIGHT) || stroke(this.edge("line", cell, "w"), LEVEL) || " ";
    const above = (cell: number): string =>
      stroke(this.edge("border", cell, "n"), LEVEL).repeat(this.width) ||
      centred(stroke(this.edge("line", cell, "n"), UPRIGHT), this.width);
    return grid.rows.flatMap((row, y) => {
      const cells = row.map((cell, x) => (x > 0 ? before(cell) : "") + this.cell(cell)).join("");
      if (y === 0) return [cells];
      return [row.map((cell, x) => (x > 0 ? this.borderJoint(cell) : "") + above(cell)).join(""), cells];
    });
  }

  /** The cells between dots, with no frame, as the line may run there. */
  private alongGridLines(layer: MarkLayer): string[] {
    const { grid } = this.board;
    const { corners } = grid;
    const arm = (corner: number, side: Direction): string =>
      this.board.tokens(layer)[corners.edgeTowards(corner, side)] ?? NOTHING;
    const dot = (corner: number): string => joint(ORTHOGONAL.map((side) => arm(corner, side))).replace(" ", "·");
    return corners.rows.flatMap((row, y) => {
      const level = row.map(
        (corner, x) =>
          dot(corner) + (x < grid.width ? (stroke(arm(corner, "e"), LEVEL) || " ").repeat(this.width) : ""),
      );
      if (y === grid.height) return level.join("");
      const cells = row.map(
        (corner, x) => (stroke(arm(corner, "s"), UPRIGHT) || " ") + (x < grid.width ? this.cell(grid.at(x, y)) : ""),
      );
      return [level.join(""), cells.join("")];
    });
  }

  private cell(cell: number): string {
    const fill = (side: Direction): string => stroke(this.edge("line", cell, side), LEVEL).replace(OPEN, "") || " ";
    return centred(this.texts[cell], this.width, fill("w"), fill("e"));
  }

  private edge(role: MarkRole, cell: number, side: Direction): string {
    const layer = layerWithRole(this.board.puzzle.genre, role);
    const edge = this.board.grid.edgeTowards(cell, side);
    return layer?.place !== "edge" || edge === OFF ? NOTHING : this.board.tokens(layer)[edge];
  }

  private borderJoint(cell: number): string {
    const diagonal = this.board.grid.step(cell, "nw");
    const arms = [
      [diagonal, "e"],
      [cell, "n"],
      [cell, "w"],
      [diagonal, "s"],
    ] as const;
    return joint(arms.map(([from, side]) => this.edge("border", from, side)));
  }

  private textOf(cell: number): string {
    const { board, offset } = this;
    const inCells = this.layers.filter(({ place }) => place === "cell");
    const extra = inCells.find((each) => markLookOf(each).entry === "extra" && board.marked(each)[offset + cell]);
    // Sheets start blank.
    const printed = board.puzzle.genre.answer.sheets ? undefined : printedAt(board.puzzle, cell);
    const clue = extra ? glyph(board, extra, offset + cell) : printed;
    const layer = inCells.find((each) => markLookOf(each).entry !== "extra");
    const blank = this.line?.place === "grid-line" ? " " : "·";
    const mark = layer === undefined ? blank : glyph(board, layer, offset + cell);
    if (clue !== undefined && clue !== NOTHING) return mark === SHADED ? `▐${clue}▌` : clue;
    const sides = ORTHOGONAL.map((side) => this.edge("line", cell, side));
    if (sides.includes(DOUBLE)) return stroke(DOUBLE, sides[0] === DOUBLE || sides[2] === DOUBLE ? UPRIGHT : LEVEL);
    if (sides.some(isDrawn)) return joint(sides);
    return sides.includes(UNDECIDED) && mark === "·" ? OPEN : mark;
  }
}

function isDrawn(token: string): boolean {
  return token !== NOTHING && token !== UNDECIDED;
}

/** The sign of a line or a border; empty where there is none. */
function stroke(token: string, [single, double]: string): string {
  if (!isDrawn(token)) return token === UNDECIDED ? OPEN : "";
  return token === DOUBLE ? double : single;
}

function joint(arms: readonly string[]): string {
  return JOINTS[arms.reduce((bits, token, arm) => bits + (isDrawn(token) ? 1 << arm : 0), 0)];
}

/** For marks that lie beside the grid, the solution's own tokens read best. */
function tokenRows(board: Board, layer: MarkLayer): string[] {
  const rows = board.solution().map((row) => row.map((token) => glyph(board, layer, OFF, token)));
  if (layer.place === "rim") {
    inRows(board.puzzle.fields.grid ?? [], board.grid.width).forEach((row, y) => {
      rows[y + 1].splice(1, row.length, ...row);
    });
  }
  return rows.map((row) => row.map((text) => centred(text, Math.max(3, text.length))).join(""));
}

/** A board, solved or partly so, as lines for a terminal. */
export function boardLines(board: Board): string[] {
  const beside = board.puzzle.genre.answer.layers.find(({ place }) => place !== "cell" && !isLink(place));
  if (beside !== undefined) return framed(tokenRows(board, beside));
  return range(sheetCount(board.puzzle)).flatMap((sheet) => new Sheet(board, sheet * board.grid.size).lines());
}
