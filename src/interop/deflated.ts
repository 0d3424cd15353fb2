// Text as links carry it: deflated, then in base64.
import { type DeflateOptions, deflateSync, Inflate, strFromU8, strToU8 } from "fflate";

/** Deflated data grows at most about a thousandfold, so steps this small cannot overshoot the limit by much. */
const STEP_BYTES = 1024;

export function pack(text: string, options?: DeflateOptions): string {
  return btoa(strFromU8(deflateSync(strToU8(text), options), true));
}

/** It stops as soon as there are more than `mostBytes`. */
export function unpackUpTo(base64: string, mostBytes: number): { text: string } | "damaged" | "too large" {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflate = new Inflate((bytes) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: true });
  });
  try {
    const packed = atob(base64);
    for (let at = 0; at < packed.length && size <= mostBytes; at += STEP_BYTES) {
      inflate.push(strToU8(packed.slice(at, at + STEP_BYTES), true), at + STEP_BYTES >= packed.length);
    }
  } catch {
    return "damaged";
  }
  return size <= mostBytes ? { text } : "too large";
}
