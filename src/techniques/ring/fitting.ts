// Techniques that list the few ways in which one clue fits.
import { listed } from "../../puzzle/listed.js";
import { addition, spelt } from "../numerals.js";
import { sizeOf } from "../sums/digits.js";
import type { Technique } from "../technique.js";
import { arcsOf, WHOLE_RING } from "./bits.js";
import { readingsOf } from "./meaning.js";
import type { Ring } from "./ring.js";
import { fromWays, type RingReader, ringTechnique, type Ways } from "./ways.js";
import { inWays, runsNamed, soMany, theMiddle } from "./words.js";

const COST_PER_WAY = 0.15;

/** A plain clue's runs and the gaps between them, if they take up all of its one space. */
function tightFit(ring: Ring): (() => string) | undefined {
  const [runs, other] = ring.meaning.readings;
  if (other !== undefined || runs.length < 2 || arcsOf(ring.room).length > 1) return undefined;
  const gaps = ring.room === WHOLE_RING ? runs.length : runs.length - 1;
  if (ring.meaning.least + gaps !== sizeOf(ring.room)) return undefined;
  return () => `Its runs and ${soMany(gaps, "gaps")} need ${addition([...runs, gaps])} cells, and fit ${inWays(ring)}`;
}

export function opening(reader: RingReader<Ring>): Technique {
  const lesson = {
    id: "ring-opening",
    name: "Edge and corner openings",
    text: "A clue has only five cells round it on the edge, and three in a corner. Large clues fit there in very few ways, so start with them.",
    cost: 1.2,
  };
  return ringTechnique(reader, lesson, (ring) => {
    const size = ring.cellsAt(WHOLE_RING).length;
    if (!ring.isLive || (size !== 3 && size !== 5) || sizeOf(ring.open) < size) return undefined;
    const isPlain = ring.meaning.readings.length === 1;
    const because = (): string => {
      const start = `${size === 3 ? "in the corner" : "on the edge"}, ${ring.name()} has only ${spelt(size)} cells round it`;
      const { least, counts } = ring.meaning;
      if (isPlain && counts[0] === 1) return `${start}. A run of ${least} always covers ${theMiddle(2 * least - size)}`;
      return `${start}. ${tightFit(ring)?.() ?? `It fits them ${asReadings(ring)}${inWays(ring)}`}`;
    };
    return fromWays(ring, because, isPlain ? 0 : COST_PER_WAY * ring.ways.length);
  });
}

export function noRoomToSpare(reader: RingReader<Ring>): Technique {
  const lesson = {
    id: "ring-tight-fit",
    name: "No room to spare",
    text: "Add up a clue's runs and one cell for each gap. If that uses all its space, every gap is a single cell and only the order is left to choose.",
    cost: 1.6,
  };
  return ringTechnique(reader, lesson, (ring) => {
    const fit = ring.isLive ? tightFit(ring) : undefined;
    if (fit === undefined) return undefined;
    const space = (): string => `${spelt(sizeOf(ring.room))} cells ${ring.span(ring.room)}`;
    return fromWays(
      ring,
      () => `${ring.name()} has just the ${space()}. ${fit()}`,
      COST_PER_WAY * (ring.ways.length - 1),
    );
  });
}

/** "as 1,2 or 1,3, ", for a clue that can be read in several ways of which few are left. */
export function asReadings(ring: Ring): string {
  const readings = readingsOf(ring.ways);
  if (ring.meaning.readings.length === 1 || readings.length > 3) return "";
  if (readings.length === 1) return `with ${runsNamed(readings[0])}, `;
  return `as ${listed(
    readings.map((runs) => `“${runs.join() || 0}”`),
    "or",
  )}, `;
}

function fitsWords(ring: Ways, how: string): string {
  return `${ring.name()} ${ring.known().length > 0 ? "now " : ""}fits ${how}${inWays(ring)}`;
}

export function onlyWay<R extends Ways>(reader: RingReader<R>, how: (ring: R) => string = () => ""): Technique {
  const lesson = {
    id: "ring-one-way",
    name: "Only one way to fit",
    text: "Try a clue's runs against the cells that are known round it. If they fit in only one way, write it all in.",
    cost: 2,
  };
  return ringTechnique(reader, lesson, (ring) =>
    ring.ways.length === 1 ? fromWays(ring, () => fitsWords(ring, how(ring))) : undefined,
  );
}

export function whatWaysShare<R extends Ways>(reader: RingReader<R>, how: (ring: R) => string = () => ""): Technique {
  const lesson = {
    id: "ring-few-ways",
    name: "What the ways share",
    text: "When a clue fits in only a few ways, sketch them all. A cell that is the same in every one is settled.",
    cost: 2.2,
  };
  return ringTechnique(reader, lesson, (ring) =>
    ring.ways.length > 1
      ? fromWays(ring, () => fitsWords(ring, how(ring)), COST_PER_WAY * (ring.ways.length - 1))
      : undefined,
  );
}
