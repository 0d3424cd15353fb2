// A form carries digests of what its page showed, so that it cannot overwrite what has changed since.
import type { FastifyRequest } from "fastify";
import { digest } from "../accounts/secrets.js";
import { Refusal } from "../errors.js";

export const SHOWN_FIELD = "shown";

/** What a form rests on. What one of its fields shows has that field's name, and a ticked box is "on". */
export type Shown = Readonly<Record<string, string | number | undefined>>;

export interface FormVisit {
  readonly request: FastifyRequest;
}

const STALE = "Nothing was saved, because this has changed since that page was shown. Look it over, and save again.";

export class StaleForm extends Refusal {
  constructor(
    message: string,
    /** The fields that somebody else has changed. */
    readonly changed: readonly string[],
    /** The fields that the user left as they were. They are to show what stands now. */
    readonly untouched: readonly string[],
  ) {
    super(409, message);
  }
}

function digestOf(value: unknown): string {
  return digest(String(value ?? "").replace(/\r\n/g, "\n")).slice(0, 8);
}

export function packShown(shown: Shown): string {
  return String(new URLSearchParams(Object.entries(shown).map(([name, value]) => [name, digestOf(value)])));
}

/** A program that posts the fields alone has seen no page, and is not refused. */
export function refuseStale({ request }: FormVisit, current: Shown, message = STALE): void {
  const sent = (request.body ?? {}) as Record<string, unknown>;
  if (typeof sent[SHOWN_FIELD] !== "string") return;
  const shown = new URLSearchParams(sent[SHOWN_FIELD]);
  const names = Object.keys(current);
  const changed = names.filter((name) => shown.get(name) !== digestOf(current[name]));
  const untouched = names.filter((name) => shown.get(name) === digestOf(sent[name]));
  if (changed.length > 0) throw new StaleForm(message, changed, untouched);
}
