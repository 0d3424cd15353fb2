import { describeWith, findProgram } from "./programs.js";

const CHROMIUM = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

/** Like `describe`, for tests that call `launchBrowser`. */
export function describeInBrowser(title, body) {
  return describeWith("Chromium (on PATH, or named by $CHROMIUM)", CHROMIUM !== undefined, title, body);
}

/** The system's Chromium, headless, as a Playwright `Browser`. The caller closes it. */
export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** Collects a page's uncaught errors and breaches of its content policy, for a test to expect none. */
export function watchForErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return errors;
}
