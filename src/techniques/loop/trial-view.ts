import type { Fact } from "../fact.js";
import { Pencil } from "../pencil.js";
import { earlyClosing } from "./closing.js";
import { LoopView } from "./loop-view.js";

/** So many forced steps are seen at a glance. To follow more is a what-if. */
const MOST_FORCED = 4;

/** Why a trial fails. */
export interface Flaw {
  /** Follows "would". */
  words(): string;
  /** The same in a few words, to put in brackets. */
  snag(): string;
  premises(): readonly Fact[];
}

/** A position with one choice in mind: its lines and crosses, and the few steps that these force right beside them. */
export class TrialView extends LoopView {
  /** The supposed and the forced lines, with those of a trial that it builds on. */
  readonly lines: number[] = [];
  /** The ends of its own lines and crosses. */
  readonly touched = new Set<number>();
  /** All the links that are supposed or forced. */
  readonly supposed: Pencil;
  /** The nodes at which something was forced. */
  private readonly cited = new Set<number>();

  private constructor(private readonly base: LoopView) {
    super(base.position, base.loop);
    this.supposed = new Pencil(base.position, base instanceof TrialView ? base.supposed : undefined);
  }

  /** Undefined if the position already says otherwise. */
  static of(base: LoopView, lines: readonly number[], crosses: readonly number[]): TrialView | undefined {
    if (lines.some((link) => base.state(link) < 0) || crosses.some((link) => base.state(link) > 0)) return undefined;
    const trial = new TrialView(base);
    if (base instanceof TrialView) trial.lines.push(...base.lines);
    for (const link of lines) trial.suppose(link, 1);
    for (const link of base.undecided(crosses)) trial.suppose(link, -1);
    trial.settle(trial.lines.length + MOST_FORCED);
    return trial;
  }

  override state(link: number): number {
    return this.supposed.at(link) || super.state(link);
  }

  /** The real marks that it rests on, and those at some more nodes. */
  premises(nodes: readonly number[] = []): Fact[] {
    return this.knownAt([...this.cited, ...nodes]);
  }

  /** A branch, or a node that the loop must pass and could not. */
  blockage(): Flaw | undefined {
    for (const node of this.touched) {
      const lines = this.countAt(node, 1);
      if (lines > 2 || (lines + this.countAt(node, 0) < 2 && (lines > 0 || this.visit(node) > 0))) {
        const words = (): string =>
          `${lines > 2 ? "make the loop branch" : "leave a dead end"} at ${this.nameOf(node)}`;
        const snag = (): string => `${lines > 2 ? "branch" : "dead end"} at ${this.nameOf(node)}`;
        return { words, snag, premises: () => [...this.premises([node]), ...this.visited(node)] };
      }
    }
    return undefined;
  }

  closing(): Flaw | undefined {
    for (const link of this.base.undecided(this.lines)) {
      const closing = earlyClosing(this, [link]);
      if (closing === undefined) continue;
      // The line that is left out may be a supposed one.
      const premises = (): Fact[] => this.known([...closing.premises, ...this.premises()].map(({ site }) => site));
      return { words: () => "close the loop too early", snag: () => "closes early", premises };
    }
    return undefined;
  }

  private suppose(link: number, state: number): void {
    this.supposed.write(link, state);
    if (state > 0) this.lines.push(link);
    for (const node of this.graph.edges[link]) this.touched.add(node);
  }

  private settle(mostLines: number): void {
    for (let before = -1; before < this.supposed.sites.length; ) {
      before = this.supposed.sites.length;
      // Crosses come first, so that no forced line runs into a node that is full.
      for (const state of [-1, 1]) {
        for (const node of [...this.touched]) {
          const open = this.countAt(node, 0);
          if (open === 0) continue;
          const lines = this.countAt(node, 1);
          const isPassed = lines > 0 || this.visit(node) > 0;
          const isForced =
            state < 0
              ? lines === 2 || (!isPassed && open === 1)
              : isPassed && lines + open === 2 && this.lines.length < mostLines;
          if (!isForced) continue;
          this.cited.add(node);
          for (const link of this.openAt(node)) this.suppose(link, state);
        }
      }
    }
  }
}

/** The marks that some trials all add to a position, lines first. */
export function sharedByTrials(view: LoopView, [first, ...others]: readonly TrialView[]): Fact[] {
  const links = view.undecided(first.supposed.sites);
  const shared = links.filter((link) => others.every((other) => other.state(link) === first.state(link)));
  return [
    ...view.drawn(shared.filter((link) => first.state(link) > 0)),
    ...view.crossed(shared.filter((link) => first.state(link) < 0)),
  ];
}
