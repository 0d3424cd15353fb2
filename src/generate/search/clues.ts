import { likelyTokens } from "../../looks/tokens.js";
import { Board, type Marks } from "../../puzzle/board.js";

import { range } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { cellsOfSite, siteCount } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { orbit } from "../../puzzle/symmetry.js";
import type { SolvingWorkshop } from "../workshop.js";
import type { Breach, Judge } from "./judge.js";
import type { ClueSort } from "./profile.js";
import { hasNumber } from "./vocabulary.js";

const FITTING_STEPS_PER_BREACH = 3;
const CELLS_TRIED = 12;

export interface Spot {
  readonly sort: ClueSort;
  readonly site: number;
}

interface Placement extends Spot {
  readonly token: string;
}

/** The clues of the last reading, and the cells round which they may be out of date. */
export interface Earlier {
  readonly puzzle: Puzzle;
  isStale(cell: number): boolean;
}

function withAll(puzzle: Puzzle, placements: readonly Placement[]): Puzzle {
  const fields: Record<string, string[]> = {};
  for (const { sort, site, token } of placements) {
    const { layer } = sort;
    fields[layer.field] ??=
      puzzle.fields[layer.field]?.slice() ?? range(siteCount(puzzle.grid, layer)).map(() => NOTHING);
    fields[layer.field][site] = token;
  }
  return puzzle.withFields(fields);
}

/** Finds clues that a solution keeps, by asking the checker. */
export class ClueReader {
  /** For each sort, the tokens that some solution has kept. They are tried first. */
  private readonly proven = new Map<ClueSort, Set<string>>();
  /** Set once clues that were each kept alone have clashed. */
  private interact = false;

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly judge: Judge,
    /** The sorts whose clues the solution cannot do without. */
    private readonly shaping: readonly ClueSort[],
    /** The sorts whose clues only narrow the solutions down. */
    private readonly telling: readonly ClueSort[],
  ) {}

  /** Adds, changes and takes out shaping clues, one breach at a time, until the marks pass. */
  fitted(start: Puzzle, marks: Marks): Puzzle | undefined {
    let puzzle = start;
    let breaches = this.judge.breaches(puzzle, marks);
    const mostSteps = FITTING_STEPS_PER_BREACH * breaches.length + start.grid.size / 4;
    for (let steps = 0; breaches.length > 0; steps++) {
      const next = steps < mostSteps ? this.withoutBreach(puzzle, marks, breaches) : undefined;
      if (next === undefined) return undefined;
      [puzzle, breaches] = next;
    }
    return puzzle;
  }

  /** The frame with a number on each blank clue, and every other clue that the solution keeps. */
  revealed(frame: Puzzle, marks: Marks, earlier?: Earlier): Puzzle {
    const board = new Board(frame, marks);
    const found: Placement[] = [];
    const taken = new Set<string>();
    let grown = frame;
    for (const spot of this.spots(frame)) {
      const { layer } = spot.sort;
      if (taken.has(layer.field + spot.site)) continue;
      const token = this.tokensFor(spot, board, earlier).find((each) =>
        this.judge.admits(grown, marks, layer, spot.site, each),
      );
      if (token === undefined) continue;
      found.push({ ...spot, token });
      taken.add(layer.field + spot.site);
      this.provenOf(spot.sort).add(token);
      if (this.interact) grown = grown.withToken(layer, spot.site, token);
    }
    const full = withAll(frame, this.inSymmetry(frame, found));
    if (this.judge.passes(full, marks)) return full;
    if (this.interact) return frame;
    this.interact = true;
    return this.revealed(frame, marks, earlier);
  }

  /** The sites that may show more than the frame does, in random order. */
  spots(frame: Puzzle): Spot[] {
    const numbered = this.shaping.filter(({ blank }) => blank !== undefined);
    const spots = [...numbered, ...this.telling].flatMap((sort) => {
      const { layer, blank, tokens } = sort;
      const held = numbered.includes(sort) ? blank : NOTHING;
      const isPrintedAt = (site: number): boolean => (layer.span?.cells(frame, site, tokens[0])[0] ?? site) === site;
      return range(siteCount(frame.grid, layer))
        .filter((site) => tokenAt(frame, layer.field, site) === held && isPrintedAt(site))
        .filter((site) => this.workshop.theme.isFree(layer, site))
        .map((site) => ({ sort, site }));
    });
    return this.workshop.random.shuffled(spots);
  }

  /** The tokens to try at a site, the likeliest first. */
  tokensFor({ sort, site }: Spot, board: Board, earlier?: Earlier): string[] {
    const { random, grid, theme } = this.workshop;
    const { layer, tokens, shown } = sort;
    const last = earlier ? tokenAt(earlier.puzzle, layer.field, site) : NOTHING;
    const first =
      last !== tokenAt(board.puzzle, layer.field, site) && layer.kind.read(last) !== undefined ? [last] : [];
    if (earlier && last === NOTHING && !cellsOfSite(grid, layer, site).some(earlier.isStale)) return [];
    const suggested = layer.place === "cell" ? [] : likelyTokens(board.puzzle, layer, site, board);
    const all = [...new Set([...random.shuffled([...this.provenOf(sort)]), ...suggested, ...tokens])].filter((token) =>
      theme.allows(layer.field, token),
    );
    if (!all.some(hasNumber)) return [...first, ...all];
    // A clue with no number says less, so it is shown only as often as the example does, or where no number fits.
    const plain = this.shaping.includes(sort)
      ? []
      : all.filter((token) => !hasNumber(token) && this.isPrintable(sort, token));
    const numbered = all.filter(hasNumber);
    const leadsPlain = shown.length > 0 && !hasNumber(random.pick(shown));
    return [...first, ...(leadsPlain ? [...plain, ...numbered] : [...numbered, ...plain])];
  }

  private isPrintable({ layer, shown }: ClueSort, token: string): boolean {
    return !token.includes("?") || shown.includes(token) || this.workshop.theme.restricts(layer.field);
  }

  private provenOf(sort: ClueSort): Set<string> {
    const tokens = this.proven.get(sort) ?? new Set();
    this.proven.set(sort, tokens);
    return tokens;
  }

  private inSymmetry(frame: Puzzle, found: readonly Placement[]): readonly Placement[] {
    const { grid, symmetry } = this.workshop;
    if (symmetry === "none") return found;
    const shown = withAll(frame, found).fields.grid;
    return found.filter(
      ({ sort, site }) =>
        sort.layer.field !== "grid" || orbit(grid, symmetry, site).every((cell) => shown[cell] !== NOTHING),
    );
  }

  /** One change that ends one of the breaches: at best with none in its place, and never with more. */
  private withoutBreach(puzzle: Puzzle, marks: Marks, breaches: readonly Breach[]): [Puzzle, Breach[]] | undefined {
    const target = this.workshop.random.pick(breaches);
    const isTarget = ({ rule, message, cells }: Breach): boolean =>
      rule === target.rule && message === target.message && String(cells) === String(target.cells);
    let sideways: [Puzzle, Breach[]] | undefined;
    for (const { sort, site, token } of this.changesAt(puzzle, target)) {
      const changed = puzzle.withToken(sort.layer, site, token);
      if (this.judge.objects(changed, marks, sort.layer, site)) continue;
      const left = this.judge.breaches(changed, marks, breaches.length);
      if (left.length < breaches.length) return [changed, left];
      if (left.length === breaches.length && !left.some(isTarget)) sideways ??= [changed, left];
    }
    return sideways;
  }

  private *changesAt(puzzle: Puzzle, { cells }: Breach): Generator<Placement> {
    const { grid, random } = this.workshop;
    const own = random.shuffled(cells.length > 0 ? cells.map((cell) => cell % grid.size) : grid.cells);
    const isClue = (cell: number): number => Number(tokenAt(puzzle, "grid", cell) !== NOTHING);
    own.sort((a, b) => isClue(b) - isClue(a));
    const near = [...new Set([...own, ...random.shuffled(own.flatMap((cell) => grid.neighbours[cell]))])];
    for (const cell of near.slice(0, CELLS_TRIED)) {
      for (const sort of this.shaping) {
        const { layer, blank, tokens } = sort;
        const sites = layer.place === "cell" ? [cell] : sitesAt(puzzle, sort, cell);
        const area = String(cells.length);
        const options = blank ? [blank] : tokens.includes(area) ? [area, ...tokens] : random.shuffled(tokens);
        for (const site of sites.filter((each) => this.workshop.theme.isFree(layer, each))) {
          const held = tokenAt(puzzle, layer.field, site);
          for (const token of [...options, NOTHING]) if (token !== held) yield { sort, site, token };
        }
      }
    }
  }
}

/** The sites of a sort that are about a cell. */
export function sitesAt({ grid }: Puzzle, { layer }: ClueSort, cell: number): number[] {
  return range(siteCount(grid, layer)).filter((site) => cellsOfSite(grid, layer, site).includes(cell));
}
