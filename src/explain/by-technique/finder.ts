import type { Marks } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Fact } from "../../techniques/fact.js";
import { isStockTechnique, UnsoundTechnique } from "../../techniques/technique.js";
import { stated } from "../../techniques/wording.js";
import { taughtIn } from "./catalogue.js";
import type { Knowledge } from "./knowledge.js";
import { isContradiction, type TechniqueOption, take } from "./option.js";
import { Search } from "./search.js";

const MOST_AT_A_GLANCE = 32;

/** How far to look. At a `glance`, only a few findings of each technique are collected, and none is worked out anew for the whole grid. */
export interface Reach {
  /** Options may cost this much more than the cheapest. */
  readonly margin: number;
  readonly mostCost?: number;
  /** If the cheapest option costs more than this, none is wanted. */
  readonly affordable?: number;
  readonly glance?: boolean;
}

/** Asks a genre's techniques what follows from a position. */
export class Finder {
  readonly searches: readonly Search[];
  readonly silent: readonly Search[];

  /** The solution is only a safeguard: no finding may contradict it. */
  constructor(
    readonly knowledge: Knowledge,
    private readonly solution: Marks,
  ) {
    const all = taughtIn(knowledge.puzzle.genre).map((taught) => new Search(taught, knowledge));
    this.searches = all.filter(({ taught }) => !taught.technique.silent);
    this.silent = all.filter(({ taught }) => taught.technique.silent);
  }

  /** Adds all that goes without saying. In a what-if it stops at the first of it that cannot be, and returns that. */
  settle({ glance = false, supposing = false } = {}): TechniqueOption | undefined {
    const { knowledge } = this;
    for (let version = -1; version !== knowledge.version; ) {
      version = knowledge.version;
      for (const search of this.silent) {
        for (const option of glance ? search.some(MOST_AT_A_GLANCE) : search.all()) {
          if (supposing && isContradiction(option)) return option;
          if (supposing || this.isSound(option)) this.takeIfPossible(option);
        }
      }
    }
    return undefined;
  }

  /** Findings of one position may clash in a what-if. The later one is then left, to be found again as a contradiction. */
  takeIfPossible(option: TechniqueOption): void {
    const { knowledge } = this;
    for (const mark of option.marks) {
      if (knowledge.isRuledOut(mark)) return;
      const { layer, site, holds } = mark;
      if (holds || layer.open) continue;
      const left = knowledge.candidates(layer, site);
      if (left.length <= option.marks.length && left.every((token) => isRuledOutBy(option, site, token))) return;
    }
    take(knowledge, option);
  }

  /** Cheapest first. */
  easiest({ margin, mostCost = Infinity, affordable = Infinity, glance = false }: Reach): TechniqueOption[] {
    this.settle({ glance });
    const options: TechniqueOption[] = [];
    let most = mostCost;
    let least = Infinity;
    for (const search of this.searches) {
      if (search.taught.technique.cost > Math.min(most, least > affordable ? affordable : Infinity)) break;
      for (const option of glance ? search.some(MOST_AT_A_GLANCE) : search.all()) {
        if (option.cost > most || !this.isSound(option)) continue;
        options.push(option);
        least = Math.min(least, option.cost);
        most = Math.min(most, least + margin);
      }
    }
    if (least > affordable) return [];
    return options.filter(({ cost }) => cost <= most).sort((a, b) => a.cost - b.cost);
  }

  /** What one technique finds, whether or not it is the easiest. */
  byTechnique(id: string): TechniqueOption[] {
    this.settle();
    return this.searches
      .filter(({ taught }) => taught.technique.id === id)
      .flatMap((search) => search.all().filter((option) => this.isSound(option)));
  }

  private isFalse({ layer, site, token, holds }: Fact): boolean {
    const right = this.solution[layer.name][site];
    return holds && token === layer.provisional ? right === NOTHING : (right === token) !== holds;
  }

  private isSound(option: TechniqueOption): boolean {
    const isFalse = (mark: Fact): boolean => this.isFalse(mark);
    if (!isContradiction(option) && !option.marks.some(isFalse)) return true;
    const { technique } = option.taught;
    // A stock technique may have come with a rule that a plug-in uses in some new way.
    if (isStockTechnique(technique)) return false;
    const { puzzle } = this.knowledge;
    const wrong = [...option.refused, ...option.marks.filter(isFalse)];
    const claim = wrong.length > 0 ? stated(puzzle, wrong) : "a rule is broken";
    throw new UnsoundTechnique(
      `technique "${technique.id}" of ${puzzle.genre.id} finds that ${claim}, but a solution of this puzzle says otherwise.`,
    );
  }
}

function isRuledOutBy({ marks }: TechniqueOption, site: number, token: string): boolean {
  return marks.some((mark) => !mark.holds && mark.site === site && mark.token === token);
}
