import { stopwatch } from "../../round/stopwatch.js";
import { element } from "../view/dom.js";
import { part } from "./parts.js";

const NEWS_EVERY_MS = 45_000;
const LATE_MS = 5 * 60_000;

/** Counts down, and asks now and then for announcements and for time that was given. */
export function runClock(bar: HTMLElement): void {
  const timer = part("[role=timer]");
  const caption = part("[data-caption]");
  let endsAt = 0;
  let locksAt = 0;
  // Only spans of time come from the server, so it does not matter if this device's clock is wrong.
  const set = (msLeft: number, msUntilLock: number, since: number): void => {
    [endsAt, locksAt] = [since + msLeft, since + msUntilLock];
  };
  const tick = (): void => {
    const now = Date.now();
    const left = Math.max(0, (now < endsAt ? endsAt : locksAt) - now);
    timer.textContent = stopwatch(left / 1000);
    caption.textContent = now < endsAt ? "left" : left > 0 ? "of extra time left" : "Time is up";
    bar.classList.toggle("late", endsAt - now < LATE_MS);
  };
  const askForNews = async (): Promise<void> => {
    const asked = Date.now();
    const response = await fetch(bar.dataset.news ?? "", { redirect: "error" });
    if (!response.ok) return;
    const news: { msLeft: number; msUntilLock: number; announcements: string[] } = await response.json();
    set(news.msLeft, news.msUntilLock, asked);
    const list = part("[data-announcements]");
    for (const text of news.announcements.slice(0, news.announcements.length - list.children.length).reverse()) {
      list.prepend(element("p", { class: "note warn lines" }, text));
      part("[data-new-announcement]").hidden = false;
    }
  };
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const sinceRequest = performance.now() - (load?.requestStart ?? 0);
  set(Number(bar.dataset.msLeft), Number(bar.dataset.msUntilLock), Date.now() - sinceRequest);
  tick();
  setInterval(tick, 250);
  // The clock runs on without the network, and the next poll will try again.
  setInterval(() => askForNews().catch(() => {}), NEWS_EVERY_MS * (1 + Math.random() / 3));
}
