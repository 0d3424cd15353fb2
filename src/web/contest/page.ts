// What JavaScript adds to the contest server's pages. All of them work without it.
import "./page.css";
import { element } from "../view/dom.js";
import { runClock } from "./clock.js";
import { guardKeys } from "./keys.js";

function showLocalTimes(): void {
  const format = new Intl.DateTimeFormat("en-GB", { weekday: "short", hour: "2-digit", minute: "2-digit" });
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-offset]")) {
    const date = new Date(time.dateTime);
    if (-date.getTimezoneOffset() === Number(time.dataset.offset)) continue;
    time.after(element("small", {}, `(${format.format(date)} for you)`));
  }
}

showLocalTimes();
document.querySelectorAll<HTMLFormElement>("form#keys").forEach(guardKeys);
document.querySelectorAll<HTMLElement>("[data-ms-left]").forEach(runClock);
