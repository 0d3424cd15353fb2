import { range } from "../../puzzle/grid.js";
import { grouped } from "../../puzzle/grouped.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { RingScope } from "../../rules/ring-clues.js";
import type { Fact } from "../fact.js";
import { cluesNear, Overlap } from "./pairs.js";
import type { RingReader, Ways } from "./ways.js";

/** Clues this far apart have rings that touch. */
const FURTHEST_PARTNER = 3;
/** A clue with more ways than this is too loose to be worked with another. */
const MOST_EACH = 16;

interface PairScope extends RingScope {
  readonly partner: RingScope;
}

function withoutRepeats(facts: readonly Fact[]): Fact[] {
  return [...new Map(facts.map((fact) => [`${fact.site} ${fact.token}`, fact])).values()];
}

/** The ways in which two clues fit together. The places of the second follow those of the first. */
class JointWays implements Ways {
  readonly puzzle: Puzzle;
  readonly partners: readonly RingScope[];
  readonly cells: readonly number[];
  readonly ways: readonly number[];
  readonly noun: string;
  /** For each joint way, the way of each clue. */
  private readonly parts: readonly (readonly number[])[];

  constructor(
    readonly scope: RingScope,
    private readonly rings: readonly [Ways, Ways],
  ) {
    const [first, second] = rings;
    const overlap = new Overlap(first, second);
    const matches = grouped(second.ways, (way) => overlap.theirMarks(way));
    this.parts = first.ways.flatMap((way) => (matches.get(overlap.myMarks(way)) ?? []).map((other) => [way, other]));
    this.puzzle = first.puzzle;
    this.partners = [second.scope];
    this.cells = [...first.cells, ...second.cells];
    this.ways = range(this.parts.length);
    this.noun = first.noun;
  }

  name(): string {
    return `both ${this.rings[0].name()} and ${this.rings[1].name()}`;
  }

  isInRun(way: number, place: number): boolean {
    return this.rings[place >> 3].isInRun(this.parts[way][place >> 3], place % 8);
  }

  tokenAt(way: number, place: number): string {
    return this.rings[place >> 3].tokenAt(this.parts[way][place >> 3], place % 8);
  }

  shared(ways: readonly number[]): Fact[] {
    return withoutRepeats(this.rings.flatMap((ring, at) => ring.shared(ways.map((way) => this.parts[way][at]))));
  }

  drawn(way: number): Fact[] {
    return withoutRepeats(this.rings.flatMap((ring, at) => ring.drawn(this.parts[way][at])));
  }

  known(): Fact[] {
    return withoutRepeats(this.rings.flatMap((ring) => ring.known()));
  }
}

/** Reads each two clues that stand close together as one. */
export function inPairs(reader: RingReader): RingReader {
  const isTight = (ring: Ways | undefined): ring is Ways =>
    ring !== undefined && ring.ways.length > 1 && ring.ways.length <= MOST_EACH;
  return {
    scopes: (puzzle) =>
      reader.scopes(puzzle).flatMap((scope) =>
        cluesNear(puzzle, reader, scope, FURTHEST_PARTNER)
          .filter(({ clue }) => clue.site > scope.clue.site)
          .map((partner) => ({ ...scope, cells: [...new Set([...scope.cells, ...partner.cells])], partner })),
      ),
    read(position, scope: PairScope) {
      const first = reader.read(position, scope);
      if (!isTight(first)) return undefined;
      const second = reader.read(position, scope.partner);
      return isTight(second) ? new JointWays(scope, [first, second]) : undefined;
    },
  };
}
