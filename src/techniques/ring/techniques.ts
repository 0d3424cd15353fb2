import type { Technique } from "../technique.js";
import { allThatIsLeft, countTheRuns, finishedClue } from "./counting.js";
import { asReadings, noRoomToSpare, onlyWay, opening, whatWaysShare } from "./fitting.js";
import { twoClues } from "./pairs.js";
import type { Ring } from "./ring.js";
import { capRun, growRun, tooNarrow, wrongLength } from "./runs.js";
import { joinUp, middleOfRun, outOfReach } from "./single-run.js";
import type { RingReader } from "./ways.js";

/** What ring clues teach on their own. Those for exact numbers are left out unless some clues are `plain`. */
export function ringTechniques(reader: RingReader<Ring>, noun: string, plain = true): Technique[] {
  return [
    finishedClue(reader, noun),
    allThatIsLeft(reader, noun),
    opening(reader),
    capRun(reader),
    growRun(reader),
    tooNarrow(reader),
    ...(plain ? [middleOfRun(reader), noRoomToSpare(reader)] : []),
    joinUp(reader),
    outOfReach(reader),
    wrongLength(reader),
    onlyWay(reader, asReadings),
    whatWaysShare(reader, asReadings),
    countTheRuns(reader),
    twoClues(reader),
  ];
}
