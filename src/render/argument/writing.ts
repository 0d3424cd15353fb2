// Which marks and pencil notes a diagram writes where. A cell has room for only one thing.
import { grouped } from "../../puzzle/grouped.js";
import { isLink } from "../../puzzle/lattice.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Diagram } from "./diagram.js";
import { alongStretches, layerNamed, placed, type SpotMark, type SpotNote, spotKey } from "./standing.js";

/** Of its tokens, those in `struck` are crossed out. */
export interface StruckNote extends SpotNote {
  readonly struck?: readonly string[];
}

export interface Writing {
  readonly supposed: readonly SpotMark[];
  readonly settled: readonly SpotMark[];
  readonly supposedNotes: readonly StruckNote[];
  readonly settledNotes: readonly StruckNote[];
  readonly candidates: readonly SpotNote[];
  /** The keys of all the spots that are written on. */
  readonly covered: ReadonlySet<string>;
}

/** More notes than this in a cell cannot be read, so then only what is left is written. */
const MOST_NOTES = 9;

function tokensOf(marks: readonly SpotMark[] = []): string[] {
  return [...new Set(marks.map(({ token }) => token))];
}

/** What is left, and among it what is gone. */
function withStruck(puzzle: Puzzle, left: SpotNote, gone: readonly string[]): StruckNote {
  const struck = [...new Set(gone)].filter((token) => !left.tokens.includes(token));
  if (left.tokens.length > 0 && left.tokens.length + struck.length > MOST_NOTES) return left;
  const order = layerNamed(puzzle, left.layer).tokens(puzzle);
  return { ...left, tokens: [...left.tokens, ...struck].sort((a, b) => order.indexOf(a) - order.indexOf(b)), struck };
}

/** `notes` are those that stand on the grid. */
export function writingOf(puzzle: Puzzle, notes: readonly SpotNote[], diagram: Diagram): Writing {
  const { marks = [], candidates = [], supposed: imagined = [] } = diagram;
  const covered = new Set<string>();
  const taken = <S extends SpotMark | SpotNote>(spots: readonly S[], sharesLinks = false): S[] => {
    const isFree = (spot: S): boolean =>
      !covered.has(spotKey(spot)) || (sharesLinks && isLink(layerNamed(puzzle, spot.layer).place));
    const free = alongStretches(puzzle, spots).filter(isFree);
    for (const spot of free) covered.add(spotKey(spot));
    return free;
  };
  const before = new Map([...notes, ...candidates].map((note) => [spotKey(note), note.tokens]));
  const struckOut = (gone: readonly SpotMark[]): StruckNote => {
    const tokens = (before.get(spotKey(gone[0])) ?? []).filter((token) => !tokensOf(gone).includes(token));
    return withStruck(puzzle, { layer: gone[0].layer, site: gone[0].site, tokens }, tokensOf(gone));
  };
  const ruledOutOf = (some: readonly SpotMark[]): Map<string, SpotMark[]> =>
    grouped(
      some.filter(({ ruledOut }) => ruledOut),
      spotKey,
    );

  // Several marks that are tried in one place give way to the conclusion. A single one hides it, but for its frame.
  const tries = [...grouped(placed(imagined), spotKey).values()];
  const concluded = new Set(marks.map(spotKey));
  const isShown = (group: readonly SpotMark[]): boolean =>
    tokensOf(group).length === 1 || !concluded.has(spotKey(group[0]));
  const supposed = taken(tries.filter(isShown).flat());
  const settled = taken(placed(marks), true);
  const gone = ruledOutOf(marks);
  const left = (diagram.notes ?? []).map((note) =>
    withStruck(puzzle, note, [...(before.get(spotKey(note)) ?? []), ...tokensOf(gone.get(spotKey(note)))]),
  );
  const settledNotes = [...taken(left), ...taken([...gone.values()].map(struckOut))];
  const supposedNotes = taken([...ruledOutOf(imagined).values()].map(struckOut));
  return { supposed, settled, supposedNotes, settledNotes, candidates: taken(candidates), covered };
}
