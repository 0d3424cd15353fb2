import { type FallbackOption, isFallback, isSupposition, type Option, take } from "./by-technique/option.js";
import { chainFrom, retraced } from "./by-technique/suppose.js";
import { Chooser } from "./choice.js";
import { countingSteps } from "./counting.js";
import { ABOUT_AS_HARD } from "./fallback/cost.js";
import { type Narrated, Narrator } from "./narrator.js";
import type { Progress } from "./progress.js";
import type { Step } from "./types.js";

/** A mark is preferred to a pencil note that is easier by no more than this. */
const MARGIN = 1;
/** On a grid with more cells, the work of a step must not grow with the grid. */
const LARGE = 400;
const MOST_WHAT_IFS_COMPARED = 6;
/** What the fallback finds is dear. After a move that asked it more often than this, unused notes are kept. */
const MOST_FOUND_AGAIN = 6;

/** Walks a puzzle's path, a move at a time. A move is a mark and the pencil notes that it needs. */
export class Walk {
  private readonly narrator: Narrator;
  private readonly chooser: Chooser;
  private readonly isLarge: boolean;
  /** Options of the fallback that were left over. On a large grid they are used before it is asked again. */
  private spare: FallbackOption[] = [];
  private lastCost = 0;

  /** `last` holds the cells of the move before. Unless it is to `pare` them, the same steps may cite idle rules. */
  constructor(
    private readonly progress: Progress,
    last: readonly number[] = [0],
    pare = true,
  ) {
    this.isLarge = progress.knowledge.grid.size > LARGE;
    this.chooser = new Chooser(progress.knowledge, last);
    this.narrator = new Narrator(progress, pare && !this.isLarge);
  }

  *allSteps(): Generator<Step> {
    for (let isGoing = true; isGoing; ) {
      isGoing = false;
      for (const step of this.nextMove()) {
        isGoing = true;
        yield step;
      }
    }
  }

  /**
   * The steps of the next move, of which the last places a mark. There are none once the puzzle is solved. A move that
   * has asked the fallback `mostFallbacks` times ends there, though with a pencil note.
   */
  *nextMove(mostFallbacks = Infinity): Generator<Step> {
    const { knowledge, solved } = this.progress;
    knowledge.keepAll();
    const startedAt = knowledge.moment;
    let fallbacks = 0;
    let notesSince: number | undefined;
    for (let options = this.options(); options.length > 0; options = this.options()) {
      const easiest = options.filter(({ cost }) => cost <= options[0].cost + ABOUT_AS_HARD);
      const [first] = options;
      if (isSupposition(first)) options = [this.bestSupposition(options.filter(isFallback))];
      if (isFallback(first)) fallbacks++;
      const isLast = (option: Option): boolean => fallbacks >= mostFallbacks || this.endsMove(option);
      const marking = options.filter((option) => isLast(option) && option.cost <= options[0].cost + MARGIN);
      if (marking.length > 0) {
        const mayRetract = !this.isLarge && fallbacks <= MOST_FOUND_AGAIN;
        yield* this.make(this.chooser.mostNatural(marking, notesSince), startedAt, mayRetract);
        return;
      }
      notesSince ??= knowledge.moment;
      for (const option of options.length === 1 ? options : easiest) take(knowledge, option);
    }
    yield* countingSteps(knowledge, solved);
  }

  /** What one technique finds here, whether or not it is the easiest. */
  byTechnique(id: string): Step | undefined {
    const { knowledge, finder } = this.progress;
    const options = finder.byTechnique(id);
    if (options.length === 0) return undefined;
    const [step] = this.make(this.chooser.mostNatural(options), knowledge.moment, false);
    return step;
  }

  private endsMove(option: Option): boolean {
    const isSearch = isFallback(option) && option.find.method === "search";
    return isSearch || option.marks.some((mark) => this.progress.knowledge.isMajor(mark));
  }

  private options(): Option[] {
    const { progress } = this;
    if (!this.isLarge) return progress.options(MARGIN);
    const plain = progress.atAGlance(MARGIN, this.lastCost);
    if (plain.length > 0) return plain;
    for (let next = this.spare.pop(); next !== undefined; next = this.spare.pop()) {
      if (!next.marks.some((mark) => progress.knowledge.isKnown(mark))) return [next];
    }
    const options = progress.options(MARGIN);
    const isSpare = ({ find, cost }: FallbackOption): boolean =>
      find.method === "direct" && cost <= options[0].cost + MARGIN;
    this.spare = options.filter(isFallback).filter(isSpare).reverse();
    return options;
  }

  /** Notes that the move did not need are forgotten, so that each is found again from the board as it then stands. */
  private *make(option: Option, startedAt: number, mayRetract: boolean): Generator<Step> {
    const { knowledge } = this.progress;
    const narrated: Narrated[] = [];
    for (const each of this.narrator.narrate({ option, moment: option.moment }, startedAt)) {
      narrated.push(each);
      yield each.step;
    }
    if (mayRetract) knowledge.retractTo(startedAt);
    for (const mark of narrated.flatMap(({ marks }) => marks)) knowledge.add(mark);
    this.chooser.noteMove(option);
    this.lastCost = option.cost;
  }

  /** Of the easiest what-ifs, the one that techniques tell in the fewest and plainest steps. */
  private bestSupposition(options: readonly FallbackOption[]): FallbackOption {
    const { knowledge, finder } = this.progress;
    const { moment } = knowledge;
    const [best] = (this.isLarge ? [] : options.slice(0, MOST_WHAT_IFS_COMPARED))
      .flatMap((option) => retraced(finder, option) ?? [])
      .sort((a, b) => a.weight - b.weight);
    if (best === undefined)
      return this.chooser.mostNatural(options.filter(({ cost }) => cost <= options[0].cost + ABOUT_AS_HARD));
    const { option, dilemma } = best;
    const chain = chainFrom(finder, dilemma.supposed);
    if (chain === undefined) throw new Error("A what-if did not end as it had a moment before.");
    this.narrator.retold.set(option, this.narrator.teller.whatIf(dilemma, chain, moment));
    knowledge.retractTo(moment);
    return option;
  }
}
