import type { MarkLayer } from "../puzzle/board.js";
import { gathered } from "../puzzle/lists.js";
import { oncePer } from "../puzzle/memo.js";
import type { CellSet } from "../rules/cell-set.js";
import { type Fact, holding, lacking } from "./fact.js";
import type { Position } from "./position.js";
import type { Technique } from "./technique.js";

/** The marks that put a site in a set. */
export interface SetMarks {
  readonly layer: MarkLayer;
  has(token: string): boolean;
}

// By `lits`, so that a set that is spread and given another meaning does not pass for its base.
const marksByLits = new WeakMap<object, SetMarks>();

/** Says that a set is just the sites with certain marks, which lets techniques read it. */
export function withMarks(set: CellSet, marks: SetMarks | undefined): CellSet {
  if (marks !== undefined) marksByLits.set(set.lits, marks);
  return set;
}

export function marksOfSet(set: CellSet): SetMarks | undefined {
  return marksByLits.get(set.lits);
}

/** A rule's techniques over a set, or none if no marks show the set. */
export function overSet(set: CellSet, makers: readonly ((set: CellSet) => Technique)[]): Technique[] {
  return marksOfSet(set) === undefined ? [] : makers.map((make) => make(set));
}

/** What a position knows of a set. */
export class SetView {
  readonly layer: MarkLayer;
  private readonly inside: readonly string[];
  private readonly outside: readonly string[];
  private readonly isBinary: boolean;

  constructor(
    private readonly position: Position,
    private readonly marks: SetMarks,
  ) {
    this.layer = marks.layer;
    const tokens = marks.layer.tokens(position.puzzle);
    this.inside = tokens.filter((token) => marks.has(token));
    this.outside = tokens.filter((token) => !marks.has(token));
    this.isBinary = this.inside.length === 1 && this.outside.length === 1 && !this.layer.open;
  }

  /** 1 if the site is known to be in the set, -1 if it is known not to be, and otherwise 0. */
  state(site: number): number {
    const mark = this.position.token(this.layer, site);
    if (this.isBinary) return mark === "" ? 0 : mark === this.inside[0] ? 1 : -1;
    if (mark !== "") return this.marks.has(mark) ? 1 : -1;
    if (this.inside.length === 1 && this.outside.length === 1) return 0;
    const left = this.position.candidates(this.layer, site);
    let insiders = 0;
    for (let at = 0; at < left.length; at++) if (this.marks.has(left[at])) insiders++;
    if (insiders === left.length) return 1;
    return insiders > 0 || this.layer.open ? 0 : -1;
  }

  isIn(site: number): boolean {
    return this.state(site) > 0;
  }

  isOut(site: number): boolean {
    return this.state(site) < 0;
  }

  isOpen(site: number): boolean {
    return this.state(site) === 0;
  }

  /** The facts that the sites are in the set, as a conclusion or as premises. */
  areIn(sites: readonly number[]): Fact[] {
    return this.facts(sites, this.inside, this.outside);
  }

  areOut(sites: readonly number[]): Fact[] {
    return this.facts(sites, this.outside, this.inside);
  }

  /** As premises: that each of the sites is in the set or is not, as far as that is known. */
  known(sites: readonly number[]): Fact[] {
    return [
      ...this.areIn(sites.filter((site) => this.isIn(site))),
      ...this.areOut(sites.filter((site) => this.isOut(site))),
    ];
  }

  private facts(sites: readonly number[], wanted: readonly string[], others: readonly string[]): Fact[] {
    const { layer } = this;
    if (wanted.length === 1 && others.length === 1) return sites.map((site) => holding(layer, site, wanted[0]));
    return gathered(sites, (site) => others.map((token) => lacking(layer, site, token)));
  }
}

const viewsOf = oncePer((_: Position) => new Map<CellSet["lits"], SetView>());

/** Only a set with `marksOfSet` has a view, so a rule over any other set must offer no techniques. */
export function viewOf(position: Position, set: CellSet): SetView {
  const views = viewsOf(position);
  const known = views.get(set.lits);
  if (known !== undefined) return known;
  const marks = marksOfSet(set);
  if (marks === undefined) throw new Error(`No marks show the ${set.noun}, so no technique can read them.`);
  const view = new SetView(position, marks);
  views.set(set.lits, view);
  return view;
}
