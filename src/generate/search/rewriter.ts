import type { Marks } from "../../puzzle/board.js";
import { grouped } from "../../puzzle/grouped.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { GRID } from "../theme.js";
import type { SolvingWorkshop } from "../workshop.js";
import type { Layout } from "./drafter.js";
import type { Judge } from "./judge.js";
import { opening, type StandIn, standInFor, withTokensAt } from "./open-clues.js";
import type { Plan } from "./plans.js";
import type { Profile } from "./profile.js";
import type { Relaxation } from "./relaxing.js";
import { hasNumber } from "./vocabulary.js";

/** The share of the clues that may be alike, and that may be 0, which gives everything away. */
const [MOST_ALIKE, MOST_ZEROS] = [0.3, 0.12];
/** Where there are few tokens, one may be this much commoner than the mean. */
const OVER_MEAN = 1.5;
const USUAL_TOKEN_CHANCE = 0.7;
const NEAR_TOKEN_CHANCE = 0.35;

/** How much a number counts as dull if it is more than so many times the example's largest. */
const OUTSIZE = { dullness: 0.5, times: 1.5 };

function numberIn(token: string): number {
  return Number(/\d+/.exec(token) ?? 0);
}

/** Chooses the tokens of clues in cells that stay where they are: those of a pattern, and those that shape a solution. */
export class Rewriter {
  /** Whether it also has the shaping clues in hand, which may come and go. */
  readonly shiftsClues: boolean;
  readonly isActive: boolean;
  private readonly isRestricted: boolean;
  /** Whether shaping clues are laid without their numbers. */
  readonly hasBlank: boolean;
  private readonly tokens: readonly string[];
  /** Each as often as the example shows it. */
  private readonly usual: readonly string[];
  /** What may stand in a cell where no token fits. It is a fault. */
  private readonly makeshifts: readonly string[];
  private readonly standIn: StandIn;
  /** The largest number that the example shows. */
  private readonly largest: number;

  constructor(
    private readonly workshop: SolvingWorkshop,
    { bare, samples }: Profile,
    private readonly judge: Judge,
    { pinned, shaping }: Plan,
  ) {
    const { theme } = workshop;
    this.isRestricted = theme.restricts(GRID);
    this.usual = pinned.flatMap(({ shown }) => shown).filter((token) => !token.includes(HIDDEN));
    const isPlain = (token: string): boolean => this.isRestricted || this.usual.includes(token) || !/[?#]/.test(token);
    // Only the signs that the example has tell a variant's clues from those of its base.
    const signs = this.usual.join("");
    const isFamiliar = (token: string): boolean => !/[A-Z]/.test(token) || /[A-Z]/.test(signs) || signs === "";
    const all = pinned.flatMap(({ tokens }) => tokens);
    const plain = all.filter((token) => isPlain(token) && (this.isRestricted || isFamiliar(token)));
    this.largest = Math.max(0, ...this.usual.map(numberIn)) || Infinity;
    const mayBeLarge = !(theme.parts.isOwn && samples);
    this.tokens = plain.length > 0 ? plain.filter((token) => mayBeLarge || numberIn(token) <= this.largest) : all;
    this.makeshifts = [...pinned.flatMap(({ blank }) => blank ?? []), NOTHING];
    this.hasBlank = pinned.some(({ blank }) => blank !== undefined);
    const isNumbered = shaping.some((sort) => pinned.includes(sort) && sort.tokens.some(hasNumber));
    this.shiftsClues = isNumbered && (!theme.isEmpty || samples !== undefined);
    this.isActive = pinned.length > 0 && (this.shiftsClues || theme.pinned.size > 0);
    this.standIn = this.isActive ? standInFor(bare, pinned) : { token: NOTHING, isMuted: false };
  }

  /** The cells whose tokens it chooses. */
  sites({ frame }: Pick<Layout, "frame">): number[] {
    const { theme, grid } = this.workshop;
    if (!this.shiftsClues) return this.isActive ? [...theme.pinned] : [];
    const isAdded = (cell: number): boolean => tokenAt(frame, GRID, cell) !== tokenAt(theme.draft, GRID, cell);
    return grid.cells.filter((cell) => theme.pinned.has(cell) || isAdded(cell));
  }

  /** Its sites, about in the order of their distance from a cell. A clue in line with it counts as nearer. */
  nearest(layout: Layout, cell: number): number[] {
    const { grid, random } = this.workshop;
    const far = (site: number): number => {
      const [across, down] = [Math.abs(grid.x(site) - grid.x(cell)), Math.abs(grid.y(site) - grid.y(cell))];
      return (across + down) * (across * down === 0 ? 0.7 : 1) * (0.6 + random.next());
    };
    return this.sites(layout)
      .map((site) => ({ site, far: far(site) }))
      .sort((a, b) => a.far - b.far)
      .map(({ site }) => site);
  }

  /** The cells that lack a fit clue. */
  faults(layout: Layout): number[] {
    const { theme } = this.workshop;
    if (theme.isEmpty && !this.isActive) return [];
    const makeshift = this.sites(layout).filter((cell) => {
      const token = tokenAt(layout.puzzle, GRID, cell);
      return this.makeshifts.includes(token) && !this.tokens.includes(token);
    });
    return [...new Set([...theme.unmetCells(layout.puzzle), ...makeshift])];
  }

  /** By how many clues some tokens are too common, or too large. */
  dullness(layout: Layout): number {
    const tokens = this.sites(layout).map((cell) => tokenAt(layout.puzzle, GRID, cell));
    const share = Math.max(MOST_ALIKE, OVER_MEAN / (new Set(this.usual).size || this.tokens.length));
    const most = (token: string): number =>
      this.isRestricted ? Math.max(share, OVER_MEAN / this.tokens.length) : token === "0" ? MOST_ZEROS : share;
    return [...grouped(tokens, (token) => token)].reduce(
      (sum, [token, { length }]) =>
        sum + (token === NOTHING ? 0 : Math.max(0, length - Math.max(1, most(token) * tokens.length))),
      this.isRestricted
        ? 0
        : OUTSIZE.dullness * tokens.filter((token) => numberIn(token) > OUTSIZE.times * this.largest).length,
    );
  }

  /** A layout's frame with the tokens that its puzzle has at the sites. */
  frameOf(layout: Layout): Puzzle {
    return withTokensAt(layout.frame, this.sites(layout), (cell) => tokenAt(layout.puzzle, GRID, cell));
  }

  /** Another token in a cell, which the solution is yet to keep. */
  retokened(frame: Puzzle, cell: number): Puzzle {
    const { random } = this.workshop;
    const held = tokenAt(frame, GRID, cell);
    const shifted = held.replace(/\d+/, (digits) => String(Number(digits) + random.pick([-2, -1, -1, 1, 1, 2])));
    const isNear = shifted !== held && this.tokens.includes(shifted) && random.chance(NEAR_TOKEN_CHANCE);
    const others = (random.chance(USUAL_TOKEN_CHANCE) ? this.usual : []).filter((token) => token !== held);
    const token = isNear ? shifted : random.pick(others.length > 0 ? others : this.tokens);
    return withTokensAt(frame, [cell], () => token);
  }

  /** The frame with open clues in some cells, and how to solve it. */
  opened(frame: Puzzle, cells: readonly number[], relaxation: Relaxation): [Puzzle, Relaxation] {
    const { standIn } = this;
    const standInAt = (cell: number): string => {
      const held = tokenAt(frame, GRID, cell);
      return !standIn.isMuted ? standIn.token : held === NOTHING ? this.workshop.random.pick(this.tokens) : held;
    };
    return [withTokensAt(frame, cells, standInAt), opening(standIn, cells, relaxation)];
  }

  /** Gives each open clue a token that the solution keeps: at best the one that it had `before`. */
  read(frame: Puzzle, cells: readonly number[], solution: Marks, before?: Puzzle): Puzzle {
    const { judge, standIn } = this;
    if (cells.length === 0) return frame;
    const quick = this.readWith(frame, cells, before, (puzzle, cell) => judge.keepsClue(puzzle, solution, GRID, cell));
    if (judge.passes(quick, solution)) return quick;
    // Some rule reads the clues together, or without naming them.
    const neutral = withTokensAt(frame, cells, () => (standIn.isMuted ? NOTHING : standIn.token));
    if (!judge.passes(neutral, solution)) return quick;
    return this.readWith(neutral, cells, before, (puzzle) => judge.passes(puzzle, solution));
  }

  otherReading({ puzzle, solution }: Layout, cell: number): string | undefined {
    const isOther = (token: string): boolean =>
      token !== tokenAt(puzzle, GRID, cell) &&
      this.judge.keepsClue(
        withTokensAt(puzzle, [cell], () => token),
        solution,
        GRID,
        cell,
      );
    return this.workshop.random.shuffled(this.tokens).find(isOther);
  }

  private readWith(
    start: Puzzle,
    cells: readonly number[],
    before: Puzzle | undefined,
    isKept: (puzzle: Puzzle, cell: number) => boolean,
  ): Puzzle {
    const { random } = this.workshop;
    return cells.reduce((puzzle, cell) => {
      const held = before && tokenAt(before, GRID, cell);
      const first = held !== undefined && this.tokens.includes(held) ? [held] : [];
      for (const token of new Set([...first, ...random.shuffled(this.usual), ...this.tokens, ...this.makeshifts])) {
        const changed = withTokensAt(puzzle, [cell], () => token);
        if (token === NOTHING || isKept(changed, cell)) return changed;
      }
      return puzzle;
    }, start);
  }
}
