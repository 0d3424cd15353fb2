import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Scope, wholeGrid } from "../../puzzle/rule.js";
import type { Finding } from "../../techniques/technique.js";
import type { Taught } from "./catalogue.js";
import type { Knowledge } from "./knowledge.js";
import type { TechniqueOption } from "./option.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import type { Reader } from "./readings.js";

const BREAKS: Outcome = { marks: [], narrowed: [], refused: [] };
const NO_OPTIONS: readonly TechniqueOption[] = [];

/** One technique in one scope, with what it last found there. */
class Place implements Reader {
  options: TechniqueOption[] | undefined = undefined;
  isDue = true;
  /** It read the whole position. */
  isWide = false;
  isListedAsFruitful = false;

  constructor(
    private readonly search: { readonly due: Place[] },
    readonly scope: Scope,
    readonly index: number,
  ) {}

  wake(): void {
    if (!this.isDue) this.search.due.push(this);
    this.isDue = true;
  }
}

/** Many techniques share their scopes. */
function scopesOf({ technique, rules }: Taught, puzzle: Puzzle): readonly Scope[] {
  const owner = technique.scopes === undefined ? rules[0] : technique;
  if (owner?.scopes === undefined) return wholeGrid();
  const known = puzzle.once(scopesOf, () => new Map<unknown, readonly Scope[]>());
  const scopes = known.get(owner.scopes) ?? owner.scopes(puzzle);
  known.set(owner.scopes, scopes);
  return scopes;
}

/** What one technique finds, kept up to date as the position changes. */
export class Search {
  /** The places that must be looked at again. */
  due: Place[] = [];
  private isStarted = false;
  /** The places that have read the whole position, and its version when they did. */
  private readonly wide = new Set<Place>();
  private wideAt = -1;
  /** The places that have options, and some that no longer do. */
  private readonly fruitful: Place[] = [];

  constructor(
    readonly taught: Taught,
    private readonly knowledge: Knowledge,
  ) {}

  /** All that it finds in the present position, in the order of its scopes. */
  all(): readonly TechniqueOption[] {
    if (this.isStarted && this.due.length + this.fruitful.length + this.wide.size === 0) return NO_OPTIONS;
    const { version, moment } = this.knowledge;
    if (this.wideAt !== version && this.wide.size > 0) for (const place of this.wide) place.wake();
    this.refresh();
    this.wideAt = version;
    const options: TechniqueOption[] = [];
    this.dropFruitless();
    if (this.fruitful.length > 1) this.fruitful.sort((a, b) => a.index - b.index);
    for (const place of this.fruitful) {
      for (const option of place.options ?? NO_OPTIONS) {
        option.moment = moment;
        options.push(option);
      }
    }
    return options;
  }

  /**
   * A few findings, the newest first, in time that does not grow with the grid. Places that read the whole position are
   * not asked again, so nothing may have been retracted since they were.
   */
  some(most: number): TechniqueOption[] {
    const { knowledge, fruitful } = this;
    const options: TechniqueOption[] = [];
    const collect = ({ isWide, options: found = [] }: Place): void => {
      for (let at = found.length - 1; at >= 0 && options.length < most; at--) {
        const option = found[at];
        if (!isWide) option.moment = knowledge.moment;
        if (isWide && option.marks.some((mark) => knowledge.isKnown(mark))) found.splice(at, 1);
        else if (!options.includes(option)) options.push(option);
      }
    };
    this.refresh().forEach(collect);
    for (let at = fruitful.length - 1; at >= 0 && options.length < most; at--) {
      collect(fruitful[at]);
      if (!fruitful[at].options?.length) fruitful.splice(at, 1)[0].isListedAsFruitful = false;
    }
    return options;
  }

  private dropFruitless(): void {
    const { fruitful } = this;
    let kept = 0;
    for (let at = 0; at < fruitful.length; at++) {
      fruitful[at].isListedAsFruitful = fruitful[at].options !== undefined;
      if (fruitful[at].isListedAsFruitful) fruitful[kept++] = fruitful[at];
    }
    while (fruitful.length > kept) fruitful.pop();
  }

  /** Gives the places that it looked at. */
  private refresh(): readonly Place[] {
    const { readings, puzzle } = this.knowledge;
    const places = this.due;
    if (!this.isStarted) {
      const scopes = scopesOf(this.taught, puzzle);
      for (let index = 0; index < scopes.length; index++) places.push(new Place(this, scopes[index], index));
      this.isStarted = true;
    }
    if (places.length > 0) this.due = [];
    for (const place of places) {
      readings.begin();
      place.options = this.optionsAt(place);
      const isWide = !readings.end(place);
      place.isDue = false;
      if (isWide && !place.isWide) this.wide.add(place);
      else if (!isWide && place.isWide) this.wide.delete(place);
      place.isWide = isWide;
      if (place.options === undefined || place.isListedAsFruitful) continue;
      place.isListedAsFruitful = true;
      this.fruitful.push(place);
    }
    return places;
  }

  private optionsAt({ scope, index }: Place): TechniqueOption[] | undefined {
    const { knowledge, taught } = this;
    const { technique } = taught;
    const found = technique.find(knowledge, scope);
    if (found === undefined) return undefined;
    const findings: readonly Finding[] = Array.isArray(found) ? found : [found];
    let options: TechniqueOption[] | undefined;
    for (let at = 0; at < findings.length; at++) {
      const finding = findings[at];
      const outcome = finding.breaks ? BREAKS : outcomeOf(knowledge, finding.marks, technique.silent === true);
      if (outcome === undefined) continue;
      const cost = technique.cost + (finding.extraCost ?? 0);
      const { marks, narrowed, refused } = outcome;
      options ??= [];
      options.push({ marks, narrowed, refused, cost, moment: knowledge.moment, taught, scope, index, finding });
    }
    return options;
  }
}
