import { strFromU8 } from "fflate";
import { MAX_BUNDLE_BYTES, openBundle } from "../../round/bundle.js";
import { RoundError } from "../../round/fault.js";
import { generateMissing } from "../../round/generated.js";
import { pictureType } from "../../round/pictures.js";
import { assemblePractice, pointsWarnings } from "../../round/practice.js";
import { preflight } from "../../round/preflight.js";
import { type Round, withFiles } from "../../round/round.js";
import { describeScoring } from "../../round/scoring-rules.js";
import type { RoundShape } from "../../round/shape.js";
import { phrasing } from "../../round/words.js";
import type { Paper } from "../practise/sitting.js";

export { practiceJobs, runPracticeJob } from "../../round/practice.js";
export { PRESETS } from "../../round/presets.js";

function paperOf(round: Round): Paper {
  const { proved, faults, warnings } = preflight(round);
  if (proved === undefined) throw new RoundError(faults);
  const { spec, scoring, entries, files } = proved;
  const pictures = [...files].flatMap(([path, bytes]) => {
    const type = pictureType(bytes);
    return type === undefined ? [] : [[path, `data:${type};base64,${btoa(strFromU8(bytes, true))}`]];
  });
  return {
    title: spec.title,
    notes: [...(spec.notes ? [spec.notes] : []), describeScoring(scoring, phrasing(spec.words)).join(" ")],
    minutes: spec.minutes,
    scoring,
    entries,
    pictures: Object.fromEntries(pictures),
    warnings: warnings.map(({ message }) => message),
  };
}

export function practicePaper(shape: RoundShape, texts: readonly string[]): Paper {
  const paper = paperOf(assemblePractice(shape, texts));
  // Of preflight's warnings the user could mend none.
  return { ...paper, warnings: pointsWarnings(paper.entries) };
}

export async function bundlePaper(file: File): Promise<Paper> {
  // One byte past the limit is enough to have it refused.
  const round = openBundle(new Uint8Array(await file.slice(0, MAX_BUNDLE_BYTES + 1).arrayBuffer()), file.name);
  return paperOf(withFiles(round, generateMissing(round).files));
}
