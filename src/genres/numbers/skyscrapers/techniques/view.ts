import type { MarkLayer } from "../../../../puzzle/board.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { gathered } from "../../../../puzzle/lists.js";
import type { Clue, Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint } from "../../../../puzzle/rule.js";
import { type Fact, lacking } from "../../../../techniques/fact.js";
import { neededAlong, type Options, optionsAlong } from "../../../../techniques/latin/ways.js";
import type { Position } from "../../../../techniques/position.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";

/** What the techniques of a view rest on. */
export interface City {
  readonly heights: MarkLayer;
  /** The rule that puts each height once in each line. */
  readonly lines: Constraint;
  /** The clue at the other end of a clue's line. */
  facing(puzzle: Puzzle, clue: Clue<number>): Clue<number> | undefined;
}

/** For each cell of a line, nearest first, the heights that it may have. A park has the height 0. */
export type Heights = readonly (readonly number[])[];

const ZERO = 48;

/** `Number` is slow enough to show in a path's time. */
export function heightOf(token: string): number {
  if (token === NOTHING) return 0;
  return token.length === 1 ? token.charCodeAt(0) - ZERO : Number(token);
}

function heightsOf(options: Options): Heights {
  return options.map((tokens) => tokens.map(heightOf));
}

/** A line as one clue sees it. */
export class View {
  readonly cells: readonly number[];
  readonly wanted: number;
  /** The height of the tallest building. */
  readonly top: number;
  readonly hasPark: boolean;
  private read: Heights | undefined = undefined;

  constructor(
    readonly position: Position,
    readonly layer: MarkLayer,
    readonly clue: Clue<number>,
  ) {
    this.cells = clue.cells;
    this.wanted = clue.value;
    this.hasPark = layer.tokens(position.puzzle)[0] === NOTHING;
    this.top = clue.cells.length - Number(this.hasPark);
  }

  /** It is read only when asked for, so that a technique which the clue's number rules out is never woken. */
  get options(): Heights {
    this.read ??= heightsOf(optionsAlong(this.position, this.layer, this.cells));
    return this.read;
  }

  /** Such as "the 3 left of row 2". */
  get name(): string {
    return this.position.puzzle.nameOf(this.clue);
  }

  cellName(at: number): string {
    return this.position.grid.name(this.cells[at]);
  }

  /** The height that is written in a cell. */
  placed(at: number): number | undefined {
    const mark = this.position.token(this.layer, this.cells[at]);
    return mark === "" ? undefined : heightOf(mark);
  }

  /** "the 5 at r2c3", or for an open cell its name. */
  building(at: number): string {
    const height = this.placed(at);
    return height === undefined ? this.cellName(at) : `the ${height || "park"} at ${this.cellName(at)}`;
  }

  /** As a conclusion: an open cell loses the heights that fail a test. */
  without(at: number, fails: (height: number) => boolean): Fact[] {
    if (this.placed(at) !== undefined) return [];
    const { position, layer } = this;
    const cell = this.cells[at];
    return gathered(position.candidates(layer, cell), (token) =>
      fails(heightOf(token)) ? lacking(layer, cell, token) : undefined,
    );
  }

  /** As premises: the marks of some cells. */
  marksAt(places: readonly number[]): Fact[] {
    const filled = places.filter((at) => this.placed(at) !== undefined);
    return this.position.known(
      this.layer,
      filled.map((at) => this.cells[at]),
    );
  }

  /** As premises: the line's marks, and the notes without which `holds` would fail. */
  needed(holds: (options: Heights) => boolean): Fact[] {
    return neededAlong(this.position, this.layer, this.cells, (options) => holds(heightsOf(options)));
  }
}

type ViewTechnique = Pick<Technique, "id" | "name" | "text" | "cost"> & {
  find(view: View): ReturnType<Technique["find"]>;
};

export function onView({ heights, lines }: City, technique: ViewTechnique): Technique {
  return defineTechnique<Clue<number>>({
    ...technique,
    needs: [lines],
    find: (position, clue) => technique.find(new View(position, heights, clue)),
  });
}
