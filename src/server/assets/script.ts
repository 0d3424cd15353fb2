/** What JavaScript adds to the pages. Its source text is what is served, so it may use nothing from outside itself. */
function enhancePage(): void {
  const NEWS_EVERY_MS = 45_000;
  const LATE_MS = 5 * 60_000;
  const all = <T extends HTMLElement>(selector: string): T[] => [...document.querySelectorAll<T>(selector)];

  function showLocalTimes(): void {
    const format = new Intl.DateTimeFormat("en-GB", { weekday: "short", hour: "2-digit", minute: "2-digit" });
    for (const time of all<HTMLTimeElement>("time[data-offset]")) {
      const date = new Date(time.dateTime);
      if (-date.getTimezoneOffset() === Number(time.dataset.offset)) continue;
      const local = Object.assign(document.createElement("small"), {
        textContent: `(${format.format(date)} for you)`,
      });
      time.after(local);
    }
  }

  function warnOfUnsentKeys(form: HTMLFormElement): void {
    const inputs = all<HTMLInputElement>("input[data-key]");
    const [status] = all("[data-unsent]");
    let unsent = 0;
    let sending = false;
    const count = (): void => {
      unsent = inputs.filter((input) =>
        input.classList.toggle("unsent", input.value.trim() !== input.defaultValue),
      ).length;
      status.textContent = unsent === 0 ? "" : `${unsent} ${unsent === 1 ? "change" : "changes"} not submitted`;
      sending = false;
    };
    for (const input of inputs) input.addEventListener("input", count);
    form.addEventListener("submit", () => {
      sending = true;
    });
    addEventListener("pageshow", count);
    addEventListener("beforeunload", (event) => unsent > 0 && !sending && event.preventDefault());
  }

  function runClock(bar: HTMLElement): void {
    const [timer] = all("[role=timer]");
    const [caption] = all("[data-caption]");
    let endsAt = 0;
    let locksAt = 0;
    // Only spans of time come from the server, so it does not matter if this device's clock is wrong.
    const set = (msLeft: number, msUntilLock: number, since: number): void => {
      [endsAt, locksAt] = [since + msLeft, since + msUntilLock];
    };
    const tick = (): void => {
      const now = Date.now();
      const left = Math.max(0, (now < endsAt ? endsAt : locksAt) - now);
      const seconds = Math.floor(left / 1000);
      timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      caption.textContent = now < endsAt ? "left" : left > 0 ? "of extra time left" : "Time is up";
      bar.classList.toggle("late", endsAt - now < LATE_MS);
    };
    const askForNews = async (): Promise<void> => {
      const asked = Date.now();
      const response = await fetch(bar.dataset.news ?? "", { redirect: "error" });
      if (!response.ok) return;
      const news: { msLeft: number; msUntilLock: number; announcements: string[] } = await response.json();
      set(news.msLeft, news.msUntilLock, asked);
      const [list] = all("[data-announcements]");
      for (const text of news.announcements.slice(0, news.announcements.length - list.children.length).reverse()) {
        list.prepend(Object.assign(document.createElement("p"), { className: "note warn lines", textContent: text }));
        all("[data-new-announcement]")[0].hidden = false;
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

  showLocalTimes();
  for (const form of all<HTMLFormElement>("form#keys")) warnOfUnsentKeys(form);
  for (const bar of all("[data-ms-left]")) runClock(bar);
}

export const SCRIPT = `(${enhancePage})();\n`;
