// A cluster is a few cells that a clue ties together, such as a cage or a chain of dots. Its techniques list the ways
// to fill it. Listing them again with fewer pencil notes shows which notes an argument needs.
import { listed } from "../../puzzle/listed.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Scope } from "../../puzzle/rule.js";
import { type Fact, holding } from "../fact.js";
import type { Position } from "../position.js";
import { type Argument, broken, type Finding, MOST_DRAWN } from "../technique.js";
import { sentence } from "../wording.js";
import { type DistinctGroups, peersOf } from "./groups.js";
import { neededAlong, type Options, optionsAlong, waysToFill } from "./ways.js";

const MOST_WAYS = 150;
export const MOST_WAYS_NAMED = 4;
const MOST_SETS_NAMED = 4;
const MOST_KEPT = 8;

/** A number for each cell of a cluster. */
export type Way = readonly number[];

export interface Cluster extends Scope, Pick<Argument, "clues"> {
  /** Such as "the 12× cage at r1c1". */
  readonly name: string;
  /** Judges the last number of its first cells, given that those before it passed. Repeats are ruled out already. */
  fits(opening: Way): boolean;
  /** What an argument must say first, and what that rests on. */
  lead?(): Argument;
}

export interface WayClaim {
  /** With none, it says that the cluster cannot be filled. */
  readonly marks?: readonly Fact[];
  readonly extraCost?: number;
  /** `given` is "with the pencil notes, " if it needs any, and is otherwise empty. */
  because(given: string): string;
  premises?(): readonly Fact[];
}

/** A cluster in one position. */
export class ClusterView {
  readonly cells: readonly number[];
  /** The places of the cells that are still open. */
  readonly open: readonly number[];
  readonly options: Options;

  /** Unless it `readsNotes`, an open cell may hold any number. */
  constructor(
    readonly position: Position,
    readonly rule: DistinctGroups,
    readonly cluster: Cluster,
    private readonly readsNotes = true,
  ) {
    const { layer } = rule;
    this.cells = cluster.cells;
    this.open = [...this.cells.keys()].filter((at) => position.token(layer, this.cells[at]) === "");
    this.options = optionsAlong(position, layer, this.cells).map((own, at) =>
      readsNotes || !this.open.includes(at) ? own : layer.tokens(position.puzzle),
    );
  }

  /** The numbers that the cell at a place may still hold. */
  notesAt(at: number): number[] {
    return this.position.candidates(this.rule.layer, this.cells[at]).map(Number);
  }

  /** Its name, and the numbers that are written in it. */
  get subject(): string {
    const written = this.options.filter((_, at) => !this.open.includes(at)).flat();
    return written.length === 0 ? this.cluster.name : `${this.cluster.name}, with its ${listed(written)},`;
  }

  namesOf(places: readonly number[]): string {
    return listed(places.map((at) => this.position.grid.name(this.cells[at])));
  }

  /** What the open cells hold in each way, from the lowest up and with no set twice. */
  private setsOf(ways: readonly Way[]): number[][] {
    const sets = ways.map((way) => this.open.map((at) => way[at]).sort((a, b) => a - b));
    return [...new Map(sets.map((set) => [set.join(), set])).values()];
  }

  /** How many items `shown` lists; Infinity if there are too many to list. */
  lengthShown(ways: readonly Way[]): number {
    const length = ways.length <= MOST_WAYS_NAMED ? ways.length : this.setsOf(ways).length;
    return length <= MOST_SETS_NAMED ? length : Infinity;
  }

  /** "2-6 or 6-2 for r1c1 and r1c2". Of many ways it names only the sets. */
  shown(ways: readonly Way[]): string {
    const bySets = ways.length > MOST_WAYS_NAMED;
    const items = bySets ? this.setsOf(ways).sort() : ways.map((way) => this.open.map((at) => way[at]));
    const each = listed(
      items.map((numbers) => (bySets && numbers.length > 1 ? `{${numbers}}` : numbers.join("-"))),
      "or",
    );
    return `${each} for ${this.namesOf(this.open)}`;
  }

  /** The claims about its ways as findings. There are none while the ways are too many to go through. */
  findings(claimsOf: (ways: readonly Way[]) => readonly WayClaim[]): Finding[] {
    const ways = this.waysWithin(this.options);
    return (ways ? claimsOf(ways) : []).map((claim) => {
      const argue = (): Argument => this.argued(claim, claimsOf, ways ?? []);
      return claim.marks ? { marks: claim.marks, extraCost: claim.extraCost, argue } : broken(argue);
    });
  }

  private waysWithin(options: Options): Way[] | undefined {
    const { position, rule, cluster, cells } = this;
    const known = waysKnown(cluster);
    const key = options.join(" ");
    if (known.has(key)) return known.get(key);
    const rivals = cells.map((cell, at) =>
      [...cells.keys()].filter((other) => other < at && peersOf(position.puzzle, rule, cell).has(cells[other])),
    );
    const fits = (opening: Way): boolean => {
      const at = opening.length - 1;
      for (const other of rivals[at]) if (opening[other] === opening[at]) return false;
      return cluster.fits(opening);
    };
    const numbers = options.map((tokens) => tokens.map(Number).sort((a, b) => a - b));
    if (known.size >= MOST_KEPT) known.clear();
    return known.set(key, waysToFill(numbers, fits, MOST_WAYS)).get(key);
  }

  private argued(
    claim: WayClaim,
    claimsOf: (ways: readonly Way[]) => readonly WayClaim[],
    ways: readonly Way[],
  ): Argument {
    const { position, cluster, cells, open } = this;
    const { layer } = this.rule;
    const gist = ({ because, marks = [] }: WayClaim): string =>
      `${because("")} ${marks.map(({ site, token }) => [site, token])}`;
    const holds = (options: Options): boolean => {
      const wider = this.waysWithin(options);
      return wider !== undefined && claimsOf(wider).map(gist).includes(gist(claim));
    };
    const facts = this.readsNotes
      ? neededAlong(position, layer, cells, holds)
      : position.known(layer, cells).filter((fact) => fact.holds);
    const because = claim.because(facts.some((fact) => !fact.holds) ? "with the pencil notes, " : "");
    const lead = cluster.lead?.();
    const fillings = ways.map((way) => open.map((at) => holding(layer, cells[at], String(way[at]))));
    return {
      clues: cluster.clues,
      ...lead,
      because: lead ? `${lead.because}. ${sentence(because).slice(0, -1)}` : because,
      premises: [...facts, ...(lead?.premises ?? []), ...(claim.premises?.() ?? [])],
      picture: { ...lead?.picture, ...(claim.marks ? ways.length <= MOST_DRAWN && { fillings } : { breaks: cells }) },
    };
  }
}

/** Several techniques ask for the same ways in turn. */
const waysKnown = oncePer((_: Cluster) => new Map<string, Way[] | undefined>());
