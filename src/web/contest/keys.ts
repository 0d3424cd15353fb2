import { counted } from "../../puzzle/counted.js";
import { KeyField } from "./key-field.js";
import { part } from "./parts.js";

const PATIENCE_MS = 30_000;
const NOT_CONFIRMED =
  "Not confirmed: the server could not be reached, or could not store your keys. They are still here, so try again.";
const TOO_MANY =
  "Not stored: that was too many submits in a minute. Your keys are still here, so wait a little and try again.";

/** Warns of keys that are not submitted, and leaves the page only once the server has answered. */
export function guardKeys(form: HTMLFormElement): void {
  const fields = [...form.querySelectorAll<HTMLInputElement>("input[data-key]")].map(
    (input) => new KeyField(input, form),
  );
  const status = part("[data-unsent]");
  const failure = part("[data-not-confirmed]");
  let isLeaving = false;

  const count = (): number => {
    const unsent = fields.filter(({ input, isUnsent }) => input.classList.toggle("unsent", isUnsent)).length;
    status.textContent = unsent === 0 ? "" : `${counted(unsent, "change")} not submitted`;
    return unsent;
  };
  const fail = (message: string): void => {
    if (isLeaving) return;
    count();
    Object.assign(failure, { textContent: message, hidden: false });
  };
  const send = async (action: string): Promise<void> => {
    failure.hidden = true;
    status.textContent = "Sending…";
    const body = new URLSearchParams([...new FormData(form)] as string[][]);
    const confirmations = fields.map((field) => field.sending(body));
    const response = await fetch(action, {
      method: "POST",
      body,
      headers: { "x-redirect": "json" },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status >= 500 || response.status === 429)
      return fail(response.status === 429 ? TOO_MANY : NOT_CONFIRMED);
    const next: { location: string } | undefined = response.ok ? await response.json() : undefined;
    isLeaving = true;
    if (next === undefined) {
      // The server's own page says why. Sending the same keys twice does no harm.
      form.action = action;
      return form.submit();
    }
    for (const confirm of confirmations) confirm();
    location.replace(next.location);
  };

  const plainAction = form.action;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter?.getAttribute("formaction") ?? plainAction).catch(() => fail(NOT_CONFIRMED));
  });
  form.addEventListener("input", count);
  addEventListener("pageshow", () => {
    isLeaving = false;
    count();
  });
  addEventListener("beforeunload", (event) => !isLeaving && count() > 0 && event.preventDefault());
  count();
}
