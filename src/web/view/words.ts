import { capitalised } from "../../puzzle/listed.js";
import { reworded } from "./rewording.js";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A message of the library as the studio shows it. The name of a cell, a file or a site stays as it is. */
export function asSentence(message: string): string {
  const text = reworded(message);
  return (/^(r\d+c\d|\S+\.\w)/.test(text) ? text : capitalised(text)) + (/[.!?]$/.test(text) ? "" : ".");
}

/** Such as 4:07 or 1:30:00. */
export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export function sizeText({ width, height }: { width: number; height: number }): string {
  return `${width}×${height}`;
}

/** Such as "3 May, 14:05". */
export function dateText(time: number): string {
  return new Date(time).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
}
