import type { Scope } from "../../puzzle/rule.js";
import type { Finding } from "../../techniques/technique.js";
import type { Taught } from "./catalogue.js";
import type { Knowledge } from "./knowledge.js";
import { type Outcome, outcomeOf, type TechniqueOption } from "./option.js";

const BREAKS: Outcome = { marks: [], narrowed: [], refused: [] };
const NONE: TechniqueOption[] = [];

/** One technique in one scope, with what it last found there. */
interface Place {
  readonly search: Search;
  readonly scope: Scope;
  readonly index: number;
  options: TechniqueOption[];
  isDue: boolean;
}

/** Which places have read which sites, so that a change wakes only those. */
export class Readings {
  private readonly readers: (Place[] | undefined)[];
  private readonly stamps: Int32Array;
  private readonly mostSites: number;
  private stamp = 0;

  constructor(private readonly knowledge: Knowledge) {
    this.readers = new Array(knowledge.siteCount).fill(undefined);
    this.stamps = new Int32Array(knowledge.siteCount);
    this.mostSites = Math.max(64, 4 * (knowledge.grid.width + knowledge.grid.height));
    knowledge.onChange = (site) => {
      for (const place of this.readers[site] ?? []) place.search.wake(place);
      this.readers[site] = undefined;
    };
  }

  /** How many looks have been recorded. */
  get count(): number {
    return this.stamp;
  }

  /** False if it read so much that any change must wake it. */
  record(place: Place, look: () => void): boolean {
    const { knowledge, stamps, readers } = this;
    const stamp = ++this.stamp;
    const sites: number[] = [];
    let isLocal = true;
    knowledge.reader = (site) => {
      if (site >= 0 && stamps[site] === stamp) return;
      if (site < 0 || sites.push(site) > this.mostSites) {
        isLocal = false;
        knowledge.reader = undefined;
      } else stamps[site] = stamp;
    };
    look();
    knowledge.reader = undefined;
    if (isLocal) for (const site of sites) if (!readers[site]?.push(place)) readers[site] = [place];
    return isLocal;
  }
}

/** What one technique finds, kept up to date as the position changes. */
export class Search {
  private due: Place[] | undefined;
  /** The places that read the whole position, and its version when they did. */
  private readonly wide = new Set<Place>();
  private wideAt = -1;
  private readonly fruitful = new Set<Place>();

  constructor(
    readonly taught: Taught,
    private readonly knowledge: Knowledge,
    private readonly readings: Readings,
  ) {}

  wake(place: Place): void {
    if (!place.isDue) this.due?.push(place);
    place.isDue = true;
  }

  /** All that it finds in the present position. */
  all(): TechniqueOption[] {
    const { version, moment } = this.knowledge;
    if (this.wideAt !== version) for (const place of this.wide) this.wake(place);
    this.refresh();
    this.wideAt = version;
    const options: TechniqueOption[] = [];
    for (const place of this.fruitful) for (const option of place.options) options.push(option);
    for (const option of options) option.moment = moment;
    return options.sort((a, b) => a.index - b.index);
  }

  /**
   * A few findings, the newest first, in time that does not grow with the grid. Places that read the whole position are
   * not asked again, so nothing may have been retracted since they were.
   */
  some(most: number): TechniqueOption[] {
    const { knowledge } = this;
    const options: TechniqueOption[] = [];
    const collect = (place: Place): void => {
      const isWide = this.wide.has(place);
      const isSpent = (option: TechniqueOption): boolean =>
        isWide && option.marks.some((mark) => knowledge.isKnown(mark));
      for (let at = place.options.length - 1; at >= 0 && options.length < most; at--) {
        const option = place.options[at];
        if (!isWide) option.moment = knowledge.moment;
        if (isSpent(option)) place.options.splice(at, 1);
        else if (!options.includes(option)) options.push(option);
      }
      if (place.options.length === 0) this.fruitful.delete(place);
    };
    for (const places of [this.refresh(), this.fruitful]) {
      for (const place of places) {
        if (options.length >= most) break;
        collect(place);
      }
    }
    return options;
  }

  private refresh(): readonly Place[] {
    const { technique, rules } = this.taught;
    const { puzzle } = this.knowledge;
    const places =
      this.due ??
      (technique.scopes?.(puzzle) ?? rules[0]?.scopes(puzzle) ?? [{ cells: [] }]).map(
        (scope, index): Place => ({ search: this, scope, index, options: NONE, isDue: true }),
      );
    this.due = [];
    for (const place of places) {
      const isLocal = this.readings.record(place, () => this.lookAt(place));
      place.isDue = false;
      if (isLocal) this.wide.delete(place);
      else this.wide.add(place);
      if (place.options.length > 0) this.fruitful.add(place);
      else this.fruitful.delete(place);
    }
    return places;
  }

  private lookAt(place: Place): void {
    const { knowledge, taught } = this;
    const { scope, index } = place;
    const found = taught.technique.find(knowledge, scope);
    place.options = NONE;
    if (found === undefined) return;
    const findings: readonly Finding[] = "marks" in found ? [found] : found;
    place.options = [];
    for (const finding of findings) {
      const outcome = finding.breaks ? BREAKS : outcomeOf(knowledge, finding.marks, taught.technique.silent === true);
      if (outcome === undefined) continue;
      const cost = taught.technique.cost + (finding.extraCost ?? 0);
      const { marks, narrowed, refused } = outcome;
      place.options.push({ marks, narrowed, refused, cost, moment: knowledge.moment, taught, scope, index, finding });
    }
  }
}
