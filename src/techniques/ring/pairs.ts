import { OFF } from "../../puzzle/grid.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { RingScope } from "../../rules/ring-clues.js";
import { spelt } from "../numerals.js";
import type { Technique } from "../technique.js";
import { PLACES } from "./bits.js";
import { type Objection, type Objector, struckOut, type WayTest } from "./striking.js";
import type { RingReader, Ways } from "./ways.js";

/** The other clues within `reach` rows and columns of a clue. By default those whose rings share cells with its own. */
export function cluesNear(puzzle: Puzzle, reader: RingReader, { clue, offset = 0 }: RingScope, reach = 2): RingScope[] {
  const { grid } = puzzle;
  const bySite = puzzle.once(
    reader,
    () => new Map(reader.scopes(puzzle).map((scope) => [scope.clue.site + (scope.offset ?? 0), scope])),
  );
  const near: RingScope[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const cell = grid.at(grid.x(clue.site) + dx, grid.y(clue.site) + dy);
      const scope = cell === OFF || cell === clue.site ? undefined : bySite.get(cell + offset);
      if (scope !== undefined) near.push(scope);
    }
  }
  return near;
}

/** How the ways that clash do so: by their number of shared cells if that tells it all. */
function clashWords(
  ring: Ways,
  mine: readonly number[],
  other: Ways,
  theirs: readonly number[],
  clashing: readonly number[],
): Objection["would"] {
  const counts = (of: Ways, places: readonly number[], ways: readonly number[]): number[] =>
    ways.map((way) => places.filter((place) => of.isInRun(way, place)).length);
  const allowed = counts(other, theirs, other.ways);
  const [least, most] = [Math.min(...allowed), Math.max(...allowed)];
  const given = counts(ring, mine, clashing);
  const among = `of the ${spelt(mine.length)} that they share`;
  if (mine.length > 1 && given.every((count) => count > most))
    return [
      "give",
      other.name(),
      ` too many ${ring.noun} (it can take ${most === 0 ? "none" : `only ${spelt(most)}`} ${among})`,
    ];
  if (mine.length > 1 && given.every((count) => count < least))
    return ["leave", other.name(), ` too few ${ring.noun} (it needs ${spelt(least)} ${among})`];
  return ["leave", other.name(), " no way to fit"];
}

/** The places of two clues that are the same cells, and the marks that a way of each puts there. */
export class Overlap {
  readonly mine: readonly number[];
  readonly theirs: readonly number[];

  constructor(
    private readonly ring: Ways,
    private readonly other: Ways,
  ) {
    this.mine = PLACES.filter((place) => ring.cells[place] !== OFF && other.cells.includes(ring.cells[place]));
    this.theirs = this.mine.map((place) => other.cells.indexOf(ring.cells[place]));
  }

  myMarks(way: number): string {
    return this.mine.reduce((text, place) => text + this.ring.tokenAt(way, place), "");
  }

  theirMarks(way: number): string {
    return this.theirs.reduce((text, place) => text + this.other.tokenAt(way, place), "");
  }
}

function clashWith(ring: Ways, other: Ways): WayTest[] {
  const overlap = new Overlap(ring, other);
  const { mine, theirs } = overlap;
  const allowed = new Set(other.ways.map((way) => overlap.theirMarks(way)));
  const clashing = ring.ways.filter((way) => !allowed.has(overlap.myMarks(way)));
  if (clashing.length === 0) return [];
  const objection = (): Objection => ({
    would: clashWords(ring, mine, other, theirs, clashing),
    premises: other.known(),
    breaks: [other.scope.clue.site + (other.scope.offset ?? 0)],
    clues: [other.scope],
  });
  return [(way) => (clashing.includes(way) ? objection : undefined)];
}

/** Objects to a way that no way of a neighbouring clue matches. */
export function neighbouringClues(reader: RingReader): Objector {
  return (position, ring) =>
    cluesNear(position.puzzle, reader, ring.scope).flatMap((scope) => {
      const other = reader.read(position, scope);
      return other === undefined || other.ways.length === 0 ? [] : clashWith(ring, other);
    });
}

export function twoClues(reader: RingReader): Technique {
  const lesson = {
    id: "ring-pair",
    name: "Two clues share cells",
    text: "Clues that stand close together must agree on the cells between them. Strike out the ways of one that the other cannot match, and see what the rest share.",
    cost: 3.4,
  };
  return struckOut(reader, lesson, neighbouringClues(reader));
}
