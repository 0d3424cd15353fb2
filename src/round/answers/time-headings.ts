import { anyOf, type Mention, onlyOf, withoutPuzzle } from "./puzzle-names.js";

export type TimeRole =
  /** The time since the player's start. */
  | "time"
  /** How long something took: the whole round, or only one puzzle. */
  | "duration"
  /** Either the time since the start, or the time of day. */
  | "end"
  /** Any other amount of time, such as "Minutes saved". */
  | "other-time"
  | "claim";

const UNIT = "ms|millisecond|s|sec|second|sek|sekunden|m|min|minute|minuten|h|hr|hour|std|stunden|hh|mm|ss";
const TIME = "time|elapsed|zeit|temps|tiempo";
const DURATION = "duration|dauer|duree";
const END = "end|finish|finished|completion|completed|submission|submit|submitted|sent|answer|at|on";
const FILLER = `${TIME}|${UNIT}|the|of|for|your|player|total`;
/** On their own these words mean something else, as in "Time in" and "Minutes from the end". */
const FILLER_PHRASE = new RegExp(` (?:in(?= (?:${UNIT})s? )|(?:since|from|after) (?:the )?start(?= ))`, "g");

const MENTIONS_TIME = anyOf(`${TIME}|${DURATION}|minute|min|second|sec|minuten|sekunden|mm ss|hh? mm|restzeit`);
const MENTIONS_END =
  /^ (?:end|finish|finished|submitted|completed) $| (?:submitted|finished|completed|sent) (?:at|on) /;
const MENTIONS_CLAIM = anyOf("claim|claimed");
const IS_TIME = onlyOf(FILLER);
const IS_DURATION = onlyOf(`${FILLER}|${DURATION}|spent|taken|used|needed|solving|solve`);
const IS_END = onlyOf(`${FILLER}|${END}`);
const IS_CLAIM = onlyOf(`${FILLER}|claim|claimed|bonus|at`);
const IS_PLAIN = onlyOf(`time|elapsed|claim|${UNIT}`);

function timeWords({ words }: Mention, isOfOnePuzzle: boolean): string {
  const own = isOfOnePuzzle ? withoutPuzzle(words).replace(/ second (?=row|column|line)/, " ") : words;
  return own.replace(FILLER_PHRASE, "");
}

/** The role of a heading that speaks of time. One unknown word is enough to turn its meaning round. */
export function timeRoleOf(mention: Mention, isOfOnePuzzle: boolean): TimeRole | undefined {
  const words = timeWords(mention, isOfOnePuzzle);
  if (MENTIONS_CLAIM.test(words)) {
    const isAmount = / minutes claimed | claimed minutes /.test(words);
    return IS_CLAIM.test(words) && !isAmount && !isOfOnePuzzle ? "claim" : "other-time";
  }
  if (!MENTIONS_TIME.test(words) && !MENTIONS_END.test(words)) return undefined;
  if (IS_TIME.test(words)) return "time";
  if (IS_END.test(words)) return / (?:elapsed|(?<!h )mm ss) /.test(words) ? "time" : "end";
  return IS_DURATION.test(words) ? "duration" : "other-time";
}

/** Whether a heading is "time", "elapsed" or "claim" with at most a unit, so that its use needs no word. */
export function isPlainTime(mention: Mention, isOfOnePuzzle: boolean): boolean {
  const words = timeWords(mention, isOfOnePuzzle);
  return /^ (?:time|elapsed|claim) /.test(words) && IS_PLAIN.test(words);
}
