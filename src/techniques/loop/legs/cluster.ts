// The legs of three clues that crowd each other, arranged together.

import { counted } from "../../../puzzle/counted.js";
import { range } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { type Finding, MOST_DRAWN } from "../../technique.js";
import type { LoopView } from "../loop-view.js";
import { sharedByTrials, type TrialView } from "../trial-view.js";
import { crampsClue, type Objection, trialOfWay, unsuitedClue } from "./objections.js";
import { type LegClues, type Reach, reachOf, type Way, waysWithin } from "./reach.js";

/** In steps from the middle clue. */
const FARTHEST = 3;
const MOST_PARTNERS = 4;
/** Nobody draws more arrangements than this, whole or begun. */
const MOST_TRIALS = 50;
const MOST_MARKS = 4;
const PER_DOUBLING_OF_TRIALS = 0.4;

/** Lists arrangements, and keeps what it reads on the way. */
class Arranger<T> {
  readonly whole: TrialView[] = [];
  readonly grounds: (Reach | TrialView)[] = [];
  readonly objections: Objection[] = [];
  trials = 0;

  constructor(private readonly clues: LegClues<T>) {}

  get isLost(): boolean {
    return this.trials > MOST_TRIALS || this.whole.length > MOST_DRAWN;
  }

  waysThrough(view: LoopView, { site, value }: Clue<T>): Way[] {
    const reaches = range(4).map((side) => reachOf(view, site, side));
    this.grounds.push(...reaches);
    return waysWithin(
      this.clues,
      value,
      reaches.map(({ lengths }) => lengths),
    );
  }

  arrange(view: LoopView, [clue, ...rest]: readonly Clue<T>[]): void {
    for (const way of this.waysThrough(view, clue)) {
      if (this.isLost) return;
      const clash = unsuitedClue(view, this.clues, clue.site, way);
      const trial = clash ? undefined : trialOfWay(view, clue.site, way);
      const objection =
        clash ?? trial?.blockage() ?? trial?.closing() ?? (trial && crampsClue(trial, this.clues, clue.site));
      if (objection !== undefined) this.objections.push(objection);
      if (trial !== undefined) this.trials++;
      if (trial === undefined || objection !== undefined) continue;
      this.grounds.push(trial);
      if (rest.length > 0) this.arrange(trial, rest);
      else this.whole.push(trial);
    }
  }
}

function byArranging<T>(view: LoopView, clues: LegClues<T>, cluster: readonly Clue<T>[]): Finding | [] {
  const arranger = new Arranger(clues);
  arranger.arrange(view, cluster);
  const { whole, grounds, objections, trials } = arranger;
  if (arranger.isLost || whole.length === 0) return [];
  const argue: Finding["argue"] = () => {
    const names = listed(cluster.map((clue) => view.position.puzzle.nameOf(clue)));
    const others = new Set([...cluster.map(({ site }) => site), ...objections.flatMap((each) => each.clues ?? [])]);
    return {
      because: `${names} crowd each other. Their legs can be arranged in just ${counted(whole.length, "way")} with no dead end, no early loop and room for the clues round them${whole.length > 1 ? ". These agree in part" : ""}`,
      premises: [...grounds, ...objections].flatMap((each) => each.premises()),
      clues: [...others].map((site) => ({ layer: clues.layer, site })),
      cells: cluster.map(({ site }) => site),
      picture: { fillings: whole.map(({ lines }) => view.drawn(lines)) },
    };
  };
  const marks = sharedByTrials(view, whole).slice(0, MOST_MARKS);
  return { marks, extraCost: PER_DOUBLING_OF_TRIALS * Math.log2(trials), argue };
}

/** Takes a clue with each two of the nearest that still have a choice. */
export function clustersRound<T>(view: LoopView, clues: LegClues<T>, clue: Clue<T>): Finding[] {
  const { graph } = view;
  const hasChoice = (each: Clue<T>): boolean => new Arranger(clues).waysThrough(view, each).length > 1;
  if (!hasChoice(clue)) return [];
  const distance = ({ site }: Clue<T>): number =>
    Math.abs(graph.x(site) - graph.x(clue.site)) + Math.abs(graph.y(site) - graph.y(clue.site));
  const partners = view.position.puzzle
    .clues(clues.layer)
    .filter((other) => other !== clue && distance(other) <= FARTHEST && hasChoice(other))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_PARTNERS);
  return partners.flatMap((second, at) =>
    partners.slice(at + 1).flatMap((third) => byArranging(view, clues, [clue, second, third])),
  );
}
