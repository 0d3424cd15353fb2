// Where each word can still go.
import { OFF } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { givens, letters, listed } from "../rules.js";

const MOST_PLACES = 50_000;

/** A word in some cells. */
export interface Place {
  /** Its number among all the places. */
  readonly index: number;
  readonly word: string;
  readonly way: "across" | "down";
  readonly cells: readonly number[];
  /** Its letters, in the order of its cells, and then the empty cells at its ends. */
  readonly marks: readonly Fact[];
}

/** The places that agree with the given letters: a letter that is given lies only on those. */
export interface Places {
  readonly byWord: ReadonlyMap<string, readonly Place[]>;
  readonly byCell: readonly (readonly Place[])[];
  readonly count: number;
}

function listPlaces(puzzle: Puzzle): Places | undefined {
  const { grid } = puzzle;
  const given = puzzle.values(givens);
  const givenLetters = new Set(given);
  const byWord = new Map<string, Place[]>();
  const byCell = grid.cells.map((): Place[] => []);
  let count = 0;
  for (const word of listed(puzzle).keys()) {
    const spelling = [...word];
    const wanted = spelling.map((letter) => (givenLetters.has(letter) ? letter : undefined));
    const own: Place[] = [];
    for (const way of ["across", "down"] as const) {
      for (const line of way === "across" ? grid.rows : grid.columns) {
        for (let start = 0, end = spelling.length; end <= line.length; start++, end++) {
          if (wanted.some((letter, at) => given[line[start + at]] !== letter)) continue;
          const ends = [line[start - 1], line[end]].filter((cell) => cell !== undefined);
          if (ends.some((cell) => given[cell] !== undefined)) continue;
          const cells = line.slice(start, end);
          const marks = [
            ...cells.map((cell, at) => holding(letters, cell, spelling[at])),
            ...ends.map((cell) => holding(letters, cell, NOTHING)),
          ];
          own.push({ index: count + own.length, word, way, cells, marks });
        }
      }
    }
    count += own.length;
    if (count > MOST_PLACES) return undefined;
    byWord.set(word, own);
    for (const place of own) for (const cell of place.cells) byCell[cell].push(place);
  }
  return { byWord, byCell, count };
}

/** Undefined if there are too many to look through. */
export function placesOf(puzzle: Puzzle): Places | undefined {
  return puzzle.once(listPlaces, () => [listPlaces(puzzle)])[0];
}

/** Why a word cannot go in a place. */
export interface Obstacle {
  /** A cell that cannot take its mark, the word's being written elsewhere, or a letter beside it that it makes no word with. */
  readonly kind: "mark" | "used" | "beside";
  readonly cell: number;
  premises(): Fact[];
}

/** What stands in the way of each place, in one position. */
export class Survey {
  /** By place: its obstacle, null for none, or undefined until it is asked for. */
  private readonly direct: (Obstacle | null | undefined)[];
  private readonly sideways: (Obstacle | null | undefined)[];
  private readonly marks: readonly string[];
  readonly isFilled: readonly boolean[];
  /** For each word that is written as often as it is listed, its places. */
  readonly written = new Map<string, readonly Place[]>();

  static of(position: Position): Survey | undefined {
    const places = placesOf(position.puzzle);
    return places && position.once(Survey, () => new Survey(position, places));
  }

  private constructor(
    readonly position: Position,
    readonly places: Places,
  ) {
    const { grid, puzzle } = position;
    this.direct = new Array(places.count).fill(undefined);
    this.sideways = new Array(places.count).fill(undefined);
    this.marks = grid.cells.map((cell) => position.token(letters, cell));
    this.isFilled = grid.cells.map((cell) => !position.can(letters, cell, NOTHING));
    for (const [word, times] of listed(puzzle)) {
      const done = places.byWord.get(word)?.filter(({ marks }) => marks.every((mark) => this.shows(mark))) ?? [];
      if (done.length >= times) this.written.set(word, done.slice(0, times));
    }
  }

  shows({ site, token }: Fact): boolean {
    return this.marks[site] === token;
  }

  /** As a premise: the cell's mark, or else that it lacks the token. */
  without(cell: number, token: string): Fact {
    return this.marks[cell] === "" ? lacking(letters, cell, token) : holding(letters, cell, this.marks[cell]);
  }

  /** With `looksBeside`, also the letters that would stand next to the word. */
  obstacle(place: Place, looksBeside: boolean): Obstacle | undefined {
    const { direct, sideways } = this;
    const { index } = place;
    if (direct[index] === undefined) direct[index] = this.directObstacle(place) ?? null;
    if (direct[index] !== null || !looksBeside) return direct[index] ?? undefined;
    if (sideways[index] === undefined) sideways[index] = this.obstacleBeside(place) ?? null;
    return sideways[index] ?? undefined;
  }

  open(places: readonly Place[], looksBeside: boolean): Place[] {
    return places.filter((place) => this.obstacle(place, looksBeside) === undefined);
  }

  /** As premises: why those of the places that are shut are so. */
  whyShut(places: readonly Place[], looksBeside: boolean): Fact[] {
    const facts = places.flatMap((place) => this.obstacle(place, looksBeside)?.premises() ?? []);
    return [...new Map(facts.map((fact) => [`${fact.site} ${fact.token} ${fact.holds}`, fact])).values()];
  }

  /** The places that cover both of two neighbouring cells. */
  through(cell: number, other: number): Place[] {
    return this.places.byCell[cell].filter(({ cells }) => cells.includes(other));
  }

  private directObstacle(place: Place): Obstacle | undefined {
    const elsewhere = this.written.get(place.word);
    if (elsewhere !== undefined && !elsewhere.includes(place))
      return { kind: "used", cell: place.cells[0], premises: () => elsewhere.flatMap(({ marks }) => marks) };
    const clashes = ({ site, token }: Fact): boolean => !this.position.can(letters, site, token);
    const clash =
      place.marks.find((mark) => this.marks[mark.site] !== "" && clashes(mark)) ?? place.marks.find(clashes);
    return clash && { kind: "mark", cell: clash.site, premises: () => [this.without(clash.site, clash.token)] };
  }

  private obstacleBeside({ way, cells, marks }: Place): Obstacle | undefined {
    const { grid } = this.position;
    for (const [at, cell] of cells.entries()) {
      for (const side of way === "across" ? (["n", "s"] as const) : (["w", "e"] as const)) {
        const other = grid.step(cell, side);
        if (other === OFF || !this.isFilled[other]) continue;
        const crossing = this.through(cell, other).filter(
          (each) => each.marks[each.cells.indexOf(cell)].token === marks[at].token,
        );
        if (crossing.some((each) => this.obstacle(each, false) === undefined)) continue;
        return {
          kind: "beside",
          cell: other,
          premises: () => [this.without(other, NOTHING), ...this.whyShut(crossing, false)],
        };
      }
    }
    return undefined;
  }
}
