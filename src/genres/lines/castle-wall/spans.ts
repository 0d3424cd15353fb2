import { counted } from "../../../puzzle/counted.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { LoopView } from "../../../techniques/loop/loop-view.js";
import type { Argument } from "../../../techniques/technique.js";
import { type Arrow, arrowsOf } from "./clues.js";

/** Some edges of a line, of which the loop takes a known number. */
export interface Span extends Arrow {
  /** The next arrow that points the same way, if the span ends there. */
  readonly until?: Arrow;
}

/** For each arrow that has another in front of it, the span between the two. */
export const spansBetween = oncePer((puzzle: Puzzle): Span[] => {
  const arrows = new Map(arrowsOf(puzzle).map((arrow) => [arrow.site, arrow]));
  return [...arrows.values()].flatMap((arrow) => {
    const isAlike = (cell: number): boolean =>
      arrows.get(cell)?.value.arrow?.direction === arrow.value.arrow?.direction;
    const distance = arrow.cells.findIndex((cell, at) => at > 0 && isAlike(cell));
    const until = arrows.get(arrow.cells[distance]);
    if (until === undefined) return [];
    const [cells, links] = [arrow.cells.slice(0, distance + 1), arrow.links.slice(0, distance)];
    return { ...arrow, cells, links, wanted: arrow.wanted - until.wanted, until };
  });
});

export function allSpans(puzzle: Puzzle): Span[] {
  return [...arrowsOf(puzzle), ...spansBetween(puzzle)];
}

export function drawnIn(view: LoopView, { links }: Span): number {
  return links.filter((link) => view.state(link) > 0).length;
}

/** What a span asks for and what it has, and then `rest`. */
export function tally(view: LoopView, span: Span, rest: string, so?: string): Argument {
  const { puzzle } = view.position;
  const { until, wanted, links } = span;
  const drawn = drawnIn(view, span);
  const asked = until
    ? `${puzzle.nameOf(span)} counts all that ${puzzle.nameOf(until)} does, which leaves ${wanted + until.wanted} − ${until.wanted} = ${counted(wanted, "step")} between them`
    : `${puzzle.nameOf(span)} counts ${wanted === 0 ? "no step" : counted(wanted, "step")} of the loop`;
  const had = drawn === 0 ? "" : `, and ${drawn} ${drawn === 1 ? "is" : "are"} drawn`;
  return { because: asked + had + rest, so, premises: view.known(links), clues: until && [until] };
}
