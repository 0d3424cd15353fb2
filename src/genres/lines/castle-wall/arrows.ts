// Counting the loop's steps along an arrow.

import type { LoopView } from "../../../techniques/loop/loop-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { viewOfLoop } from "./sides.js";
import { drawnIn, type Span, spansBetween, tally } from "./spans.js";

function full(view: LoopView, span: Span): Finding | undefined {
  const drawn = drawnIn(view, span);
  if (drawn > span.wanted) return broken(() => tally(view, span, ", which cannot be"));
  if (drawn < span.wanted) return undefined;
  const so = `no ${drawn > 0 ? "other " : ""}line runs along ${span.until ? "that part of " : ""}the arrow`;
  return { marks: view.crossed(view.undecided(span.links)), argue: () => tally(view, span, "", so) };
}

function allNeeded(view: LoopView, span: Span): Finding | undefined {
  const open = view.undecided(span.links);
  const spare = drawnIn(view, span) + open.length - span.wanted;
  if (spare > 0) return undefined;
  const places = `${open.length === 0 ? "no" : `just ${open.length}`} open place${open.length === 1 ? "" : "s"}`;
  if (spare < 0) return broken(() => tally(view, span, `. It would have ${places} for a step`));
  return { marks: view.drawn(open), argue: () => tally(view, span, `. It has ${places} for a step`) };
}

export const arrowTechniques: readonly Technique[] = [
  defineTechnique<Span>({
    id: "steps-complete",
    name: "All steps drawn",
    text: "Once the loop makes as many steps along an arrow as its number says, no other line runs along that arrow.",
    cost: 1.1,
    find: (position, arrow) => full(viewOfLoop(position), arrow),
  }),
  defineTechnique<Span>({
    id: "steps-all-needed",
    name: "Every step is needed",
    text: "If an arrow has room for just as many steps as its number, the loop makes them all.",
    cost: 1.3,
    find: (position, arrow) => allNeeded(viewOfLoop(position), arrow),
  }),
  defineTechnique<Span>({
    id: "steps-between-arrows",
    name: "Between two arrows",
    text: "If two arrows in a line point the same way, the difference of their numbers is the number of steps between them.",
    cost: 2.2,
    scopes: spansBetween,
    find: (position, span) => full(viewOfLoop(position), span) ?? allNeeded(viewOfLoop(position), span),
  }),
];
