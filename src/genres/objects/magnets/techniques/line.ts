import type { MarkLayer } from "../../../../puzzle/board.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../../../puzzle/rule.js";
import { lineBeside } from "../../../../rules/line-contents.js";
import { regionLabels } from "../../../../rules/outlined-regions.js";
import type { Fact } from "../../../../techniques/fact.js";
import { allHolding } from "../../../../techniques/latin/groups.js";
import { bare, some } from "../../../../techniques/latin/token-names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, defineTechnique, type Technique } from "../../../../techniques/technique.js";

/** A row or column with at least one total. */
export interface CountedLine extends Scope {
  readonly plus: number | undefined;
  readonly minus: number | undefined;
  /** Its second total, if it has both. */
  readonly clues: readonly Scope[];
}

/** What the techniques of a line rest on. */
export interface Magnetism {
  readonly pole: MarkLayer;
  readonly needs: readonly Constraint[];
  lines(puzzle: Puzzle): readonly CountedLine[];
}

/** How a counted line stands. */
export class LineState {
  readonly cells: readonly number[];
  readonly open: readonly number[];
  /** The open pairs that lie along the line. */
  readonly along: (readonly number[])[] = [];
  /** The other open cells. */
  readonly across: number[] = [];
  private readonly labels: readonly unknown[];
  private readonly marks: readonly string[];

  constructor(
    readonly position: Position,
    readonly pole: MarkLayer,
    readonly line: CountedLine,
  ) {
    const { cells } = line;
    this.cells = cells;
    this.labels = position.puzzle.values(regionLabels);
    this.marks = cells.map((cell) => position.token(pole, cell));
    this.open = cells.filter((_, at) => this.marks[at] === "");
    for (let at = 0; at < cells.length; at++) {
      if (this.marks[at] !== "") continue;
      if (at + 1 < cells.length && this.marks[at + 1] === "" && this.joinsPrevious(at + 1))
        this.along.push([cells[at], cells[++at]]);
      else this.across.push(cells[at]);
    }
  }

  get name(): string {
    return lineBeside(this.line);
  }

  /** Whether the cell at this place of the line is one pair with the cell before it. */
  joinsPrevious(at: number): boolean {
    const { labels, cells } = this;
    return at > 0 && labels[cells[at]] !== undefined && labels[cells[at]] === labels[cells[at - 1]];
  }

  isOpen(cell: number): boolean {
    return this.position.token(this.pole, cell) === "";
  }

  can(cell: number, token: string): boolean {
    return this.position.can(this.pole, cell, token);
  }

  total(token: string): number | undefined {
    const { plus, minus, cells } = this.line;
    if (token !== NOTHING) return token === "+" ? plus : minus;
    return plus === undefined || minus === undefined ? undefined : cells.length - plus - minus;
  }

  holders(token: string): number[] {
    return this.cells.filter((_, at) => this.marks[at] === token);
  }

  /** How many are still to be placed. Without a total it is NaN, which passes no comparison. */
  left(token: string): number {
    return (this.total(token) ?? Number.NaN) - this.holders(token).length;
  }

  /** The longest runs of open cells that pass a test. */
  runs(passes: (cell: number) => boolean): number[][] {
    const runs: number[][] = [[]];
    for (const cell of this.cells) {
      if (this.isOpen(cell) && passes(cell)) runs[runs.length - 1].push(cell);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 0);
  }

  /** "two more pluses". */
  wanting(sign: string): string {
    const left = this.left(sign);
    const more = this.holders(sign).length > 0 ? "more " : "";
    return left === 0 ? `no ${more}${bare(this.pole, sign)}` : some(left, more + bare(this.pole, sign));
  }

  /** "row 3 has 8 − 3 − 4 = 1 blank cell". */
  get blankSum(): string {
    const { plus, minus, cells } = this.line;
    const blanks = this.total(NOTHING);
    return `${this.name} has ${cells.length} − ${plus} − ${minus} = ${blanks} blank ${blanks === 1 ? "cell" : "cells"}`;
  }

  /** An argument from the line's totals, from its marks or those of one token, and from some notes. */
  argument(because: string, notes: readonly Fact[], token?: string): Argument {
    const filled = this.cells.filter((cell) => !this.isOpen(cell));
    const marks = token ? allHolding(this.pole, this.holders(token), token) : this.position.known(this.pole, filled);
    return { because, premises: [...marks, ...notes], clues: this.line.clues };
  }
}

type LineTechnique = Pick<Technique, "id" | "name" | "text" | "cost"> & {
  find(line: LineState): ReturnType<Technique["find"]>;
};

export function onLine({ pole, needs, lines }: Magnetism, technique: LineTechnique): Technique {
  return defineTechnique<CountedLine>({
    ...technique,
    needs,
    scopes: lines,
    find(position, line) {
      const state = new LineState(position, pole, line);
      return state.open.length === 0 ? undefined : technique.find(state);
    },
  });
}
