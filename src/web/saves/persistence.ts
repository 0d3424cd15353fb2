// A browser may clear a site's storage unasked, unless it has agreed to keep it. Without HTTPS it cannot be asked.
import { loadStored, store } from "../view/storage.js";

const ASKED_KEY = "gridwright asked to keep";

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** For when there is first work to lose. Firefox puts the question to the user, so it is not repeated. */
export function askToPersistOnce(): void {
  if (loadStored(ASKED_KEY) !== true && store(ASKED_KEY, true)) void askToPersist();
}
