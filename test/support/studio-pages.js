// What the browser tests of the studio share.

import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { writePuzzle } from "../../src/format/write.js";
import { withSolution } from "../../src/puzzle/key.js";
import { sceneOf } from "../../src/render/scene.js";
import { packBundle } from "../../src/round/bundle.js";
import { makeRound } from "../../src/round/round.js";
import { solve } from "../../src/solve/solve.js";
import { launchBrowser, watchForErrors } from "./browser.js";
import { movesOf } from "./moves.js";
import { turned } from "./reshape.js";
import { at, perform, startStudio } from "./studio.js";

/** For `expect.poll` on a loaded machine. */
export const PATIENT = { timeout: 30_000 };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const tapa = exampleOf(genreNamed("tapa"));
export const cave = readPuzzle("genre: cave\ngrid:\n. . . .\n. . 2 .\n. . . .\n. . . .");

/** A round may not hold a genre's very example. */
export function mirroredExample(id) {
  const puzzle = turned(exampleOf(genreNamed(id)), "mirror");
  return withSolution(puzzle, solve(puzzle).solution);
}

export const bundle = (spec = {}) => {
  const files = new Map(["tapa", "cave"].map((id) => [id, Buffer.from(writePuzzle(mirroredExample(id)))]));
  const puzzles = [...files.keys()].map((file, index) => ({ file, points: 10 + index }));
  const buffer = Buffer.from(
    packBundle(makeRound({ title: "Club <b>Night</b>", minutes: 5, puzzles, ...spec }, files)),
  );
  return { name: "round.zip", mimeType: "application/zip", buffer };
};

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const verdictIs = (page, text) => page.locator('.verdict[aria-busy="false"]', { hasText: text }).waitFor();
export const solutionMoves = (puzzle) =>
  movesOf(puzzle, sceneOf(puzzle, { keyMarks: {} }).layout, puzzle.details.solution);

/** The cells that are drawn shaded, each as its column and row, and the trial colour that it is in. */
export function shaded(page) {
  return page.$$eval(".gw-surface .gw-fill path", (paths) =>
    paths
      .flatMap((path) => {
        const trial = path.closest('[fill*="trial"]') ? ` in ${path.closest("[class]").classList[0].slice(3)}` : "";
        return [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `${x / 100},${y / 100}${trial}`);
      })
      .sort(),
  );
}

export const click = (page, ...cells) =>
  perform(
    page,
    cells.map((cell) => ({ path: [at(...cell)] })),
  );
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const showsShaded = (page, cells) => expect.poll(() => shaded(page), PATIENT).toEqual(cells);
export const hasValue = (page, label, value) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).inputValue(), PATIENT).toBe(value);
export const storeOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** Pastes a text into the first page, or into that of Set, and opens it. */
export async function paste(page, text) {
  await page.getByLabel("A link or a grid").fill(text);
  await press(page, "Open");
}

export async function startRound(page, spec) {
  await page.locator("input[type=file]").setInputFiles(bundle(spec));
  await press(page, "Start the clock");
  await page.getByLabel("Answer key").waitFor();
}

export async function submitKey(page, key) {
  await page.getByLabel("Answer key").fill(key);
  await press(page, "Submit");
}

/** Starts Chromium and the studio for the suite that calls it. */
export function studioInBrowser() {
  let browser;
  const studio = {};
  beforeAll(async () => {
    const [launched, started] = await Promise.all([launchBrowser(), startStudio()]);
    browser = launched;
    Object.assign(studio, started);
  });
  afterAll(() => Promise.all([browser?.close(), studio.stop?.()]));

  async function newPage(options = DESKTOP) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENT.timeout);
    context.on("dialog", (dialog) => dialog.page().listenerCount("dialog") === 0 && dialog.accept());
    return context.newPage();
  }

  /** The page must meet no uncaught error. */
  async function visit(page, url) {
    const errors = watchForErrors(page);
    onTestFinished(async () => {
      await page.context().close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    await page.locator("h1").waitFor();
    return page;
  }

  /** A page with an empty store. */
  async function open(fragment = "", options = DESKTOP, url = studio.url) {
    return visit(await newPage(options), url + fragment);
  }

  /** A second tab of the same browser. One that `isFrozen` hears nothing of what other tabs store. */
  async function openTab(page, { url = page.url(), isFrozen = false } = {}) {
    const tab = await page.context().newPage();
    const freeze = () => {
      for (const type of ["storage", "focus"])
        addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation());
    };
    if (isFrozen) await tab.addInitScript(freeze);
    return visit(tab, url);
  }

  async function openDraft(text, options) {
    const page = await open("#/set", options);
    await paste(page, text);
    await page.locator(".gw-surface").waitFor();
    return page;
  }

  return { studio, newPage, open, openTab, openDraft };
}
