import { randomInt } from "node:crypto";

/** Small letters and digits, without those that are mistaken for each other: 0 o, 1 l i. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** A random password of 99 bits that is easy to read out and type, such as `k7mq-x2vd-9hts-4bwe-pn6c`. */
export function makePassword(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 5 }, group).join("-");
}
