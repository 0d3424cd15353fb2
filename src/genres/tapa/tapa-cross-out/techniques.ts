import type { Constraint } from "../../../puzzle/rule.js";
import type { RingClue } from "../../../rules/ring-clues.js";
import { arcsOf } from "../../../techniques/ring/bits.js";
import { type Meaning, readingsOf, total } from "../../../techniques/ring/meaning.js";
import type { Ring } from "../../../techniques/ring/ring.js";
import { fromWays, type RingReader, ringName, ringTechnique } from "../../../techniques/ring/ways.js";
import { inWays, runsNamed } from "../../../techniques/ring/words.js";
import { sizeOf } from "../../../techniques/sums/digits.js";
import type { Technique } from "../../../techniques/technique.js";

export function gloss(_: RingClue, { readings }: Meaning): string {
  return `really ${readings.map((runs) => runs.join() || "0").join(" or ") || "nothing that fits"}`;
}

export function numberToCrossOut(rings: RingReader<Ring>, rule: Constraint): Technique {
  const lesson = {
    id: "number-to-cross-out",
    name: "The number to cross out",
    text: "If a clue fits only without one of its numbers, cross that one out. The rest is an ordinary Tapa clue.",
    cost: 1.8,
    needs: [rule],
  };
  return ringTechnique(rings, lesson, (ring) => {
    if (!ring.isLive || ring.meaning.readings.length < 2) return undefined;
    const [runs, other] = readingsOf(ring.ways);
    if (other !== undefined) return undefined;
    const because = (): string => {
      const extra = total(ring.scope.clue.value.map(Number)) - total(runs);
      const name = ringName(ring.puzzle, ring.scope);
      const why = arcsOf(ring.room).every((arc) => sizeOf(arc) < extra)
        ? `${name} has no room for a run of ${extra}, so that number is crossed out`
        : `${name} fits the cells round it only if ${runs.includes(extra) ? "one" : "its"} ${extra} is crossed out`;
      return `${why}. Then ${runsNamed(runs)} ${runs.length > 1 ? "fit" : "fits"} ${inWays(ring)}`;
    };
    return fromWays(ring, because, 0.15 * ring.ways.length);
  });
}
