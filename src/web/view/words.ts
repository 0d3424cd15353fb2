export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A cell's name, such as r2c3, stays as it is. */
export function asSentence(text: string): string {
  return (/^r\d+c\d/.test(text) ? text : capitalised(text)) + (/[.!?]$/.test(text) ? "" : ".");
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
