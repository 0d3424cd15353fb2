import { randomInt } from "node:crypto";
import { characterName, PuzzleError } from "../puzzle/puzzle-error.js";

/** Small letters and digits, without those that are mistaken for each other: 0 o, 1 l i. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** A random password of 99 bits that is easy to read out and type, such as `k7mq-x2vd-9hts-4bwe-pn6c`. */
export function makePassword(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 5 }, group).join("-");
}

/** Poppler's tools ignore whatever follows, and so cannot open the file. */
const LONGEST_PASSWORD_BYTES = 32;
/** What the PDF standard leaves out of a password, or takes for a space. */
const HIDDEN = /[\p{C}\p{Default_Ignorable_Code_Point}\u1680\u1806\u2028\u2029]/u;

/**
 * Throws a `PuzzleError` unless every reader will take the password as it is typed. PDF wants it normalised first,
 * which some readers do and others do not.
 */
export function refuseUnsafePassword(password: string): void {
  if (password === "" || Buffer.byteLength(password) > LONGEST_PASSWORD_BYTES || HIDDEN.test(password)) {
    throw new PuzzleError(
      `a password must have from 1 to ${LONGEST_PASSWORD_BYTES} bytes and no hidden characters, or some PDF readers cannot open the booklet`,
    );
  }
  const normal = password.normalize("NFKC");
  if (normal === password) return;
  const sign = [...password].find((each) => each.normalize("NFKC") !== each);
  const culprit = sign === undefined ? "an accent that is typed apart from its letter" : characterName(sign);
  throw new PuzzleError(`some PDF readers cannot open a booklet whose password holds ${culprit}. Choose another`);
}
