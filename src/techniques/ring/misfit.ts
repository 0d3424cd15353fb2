import { spelt } from "../numerals.js";
import { sizeOf } from "../sums/digits.js";
import type { Argument } from "../technique.js";
import { arcsOf, beside, runsIn, subsetsOf, WHOLE_RING } from "./bits.js";
import { distinct } from "./meaning.js";
import type { Ring } from "./ring.js";
import { runsNamed, soMany } from "./words.js";

/** Why a clue allows no run of some length. It follows the clue's name. */
export function barring(ring: Ring, length: number): string {
  return ring.style.bars?.(ring.scope.clue.value, length) ?? `allows no run of ${length}`;
}

/** The numbers of runs that a ring could have, whatever its clue says. */
export function runCounts(inside: number, open: number): number[] {
  return distinct(subsetsOf(open).map((added) => arcsOf(inside | added).length));
}

/** What is wrong, after "would have", and the places that show it. */
function fault(ring: Ring): [string, number] {
  const { inside, outside, open, room, meaning, noun } = ring;
  if (sizeOf(inside) > meaning.most)
    return [`${soMany(sizeOf(inside), noun)} round it, ${spelt(sizeOf(inside) - meaning.most)} too many`, inside];
  if (sizeOf(room) < meaning.least) {
    const left = room === 0 ? `no ${noun}` : `at most ${soMany(sizeOf(room), noun)}`;
    return [
      `${left} round it, though it needs ${meaning.least < meaning.most ? "at least " : ""}${meaning.least}`,
      outside,
    ];
  }
  const long = arcsOf(inside).find((run) => sizeOf(run) > Math.max(...meaning.lengths));
  if (long !== undefined) return [`a run of ${sizeOf(long)} ${ring.span(long)}, which is too long`, long];
  const wrong = ring.finishedRuns().find((run) => !meaning.lengths.includes(sizeOf(run)));
  if (wrong !== undefined) {
    const words = `a finished run of ${sizeOf(wrong)} ${ring.span(wrong)}, though it ${barring(ring, sizeOf(wrong))}`;
    return [words, wrong | beside(wrong)];
  }
  if (open === 0) return [`${runsNamed(runsIn(inside))} round it, which it does not allow`, WHOLE_RING];
  const counts = runCounts(inside, open);
  if (counts[0] > Math.max(...meaning.counts)) return [`${soMany(counts[0], "separate runs")}, too many`, WHOLE_RING];
  const most = Math.max(...counts);
  if (most < meaning.counts[0]) return [`room for only ${soMany(most, "runs")}`, WHOLE_RING];
  return ["no way left to fit its runs in", WHOLE_RING];
}

/** Why a clue has no way left. */
export function misfit(ring: Ring, subject = ring.name()): Argument {
  const [words, places] = fault(ring);
  return {
    because: `${subject} would have ${words}`,
    premises: ring.known(places),
    picture: { breaks: [ring.scope.clue.site + (ring.scope.offset ?? 0)] },
  };
}
