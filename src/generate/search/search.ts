import type { Draft, SearchHints } from "../../puzzle/recipe.js";
import type { SolvingWorkshop } from "../workshop.js";
import { Annealer } from "./annealer.js";
import { Choice } from "./choice.js";
import { Drafter } from "./drafter.js";
import { Judge } from "./judge.js";
import { type Plan, plansFor } from "./plans.js";
import { profileOf, type Samples } from "./profile.js";

const PLAN_TRUST = 100_000;
/** Plans that depart from the example join in once this share of the allowance has passed with no draft. */
const LAST_RESORT_AFTER = 0.15;

/** Drafts for a genre from its declaration alone. It learns as it goes which plans and moves suit the genre. */
export class ClueSearch {
  private readonly usual: Choice<() => Annealer>;
  private readonly all: Choice<() => Annealer>;
  private drafts = 0;

  constructor(
    private readonly workshop: SolvingWorkshop,
    readonly hints: SearchHints,
    samples?: Samples,
  ) {
    const { random, effort } = workshop;
    const profile = profileOf(workshop, hints, samples);
    const judge = new Judge(workshop);
    const choiceOf = (plans: readonly Plan[]): Choice<() => Annealer> => {
      const options = plans.map((plan) => {
        let annealer: Annealer | undefined;
        const get = (): Annealer => {
          annealer ??= new Annealer(workshop, new Drafter(workshop, profile, hints, judge, plan));
          return annealer;
        };
        return [get, plan.weight] as const;
      });
      return new Choice(options, PLAN_TRUST, random, effort);
    };
    const { usual, others } = plansFor(workshop, profile, hints, judge);
    this.usual = choiceOf(usual);
    this.all = choiceOf([...usual, ...others]);
  }

  draft(): Draft | undefined {
    const { spent, allowance } = this.workshop.effort;
    const isStuck = spent > allowance * (this.drafts === 0 ? LAST_RESORT_AFTER : 0.5);
    const draft = (isStuck ? this.all : this.usual).attempt(
      (annealer) => annealer().draft(),
      (found) => (found ? 1 : 0),
    );
    if (draft && !isStuck) this.drafts++;
    return draft;
  }
}
