import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { playLink } from "../../src/web/studio/links.js";
import { describeInFirefox, launchFirefox, watchForErrors } from "../support/browser.js";
import { at, gridToWindow, startStudio } from "../support/studio.js";
import { cave, PATIENT, showsShaded, solutionMoves, tapa } from "../support/studio-pages.js";

const textOf = (page, selector) => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector);
const reads = (page, selector, text) => expect.poll(() => textOf(page, selector), PATIENT).toMatch(text);
const press = (page, name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
const field = (page, label) => page.waitForSelector(`::-p-xpath(//label[starts-with(., "${label}")]/*)`);

async function perform(page, moves) {
  const toWindow = await gridToWindow(page);
  for (const { path, keys = [] } of moves) {
    const { x, y } = toWindow(path[0]);
    await page.mouse.click(Math.round(x), Math.round(y));
    for (const key of keys) await page.keyboard.press(key);
  }
}

describeInFirefox("the studio in Firefox", () => {
  let browser;
  let studio;
  beforeAll(async () => {
    studio = await startStudio();
    browser = await launchFirefox();
  });
  afterAll(() => Promise.all([browser?.close(), studio?.stop()]));

  /** A tab that must meet no uncaught error, by default with an empty store. */
  async function open(url, context) {
    const page = await (context ?? (await browser.createBrowserContext())).newPage();
    const errors = watchForErrors(page);
    page.setDefaultTimeout(PATIENT.timeout);
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    await page.waitForSelector("h1");
    return page;
  }

  test("a puzzle is generated, played with a hint, and taken up after a reload", async () => {
    const page = await open(studio.url);
    await page.locator('::-p-xpath(//button[text()="Tapa"])').click();
    for (const side of ["Columns", "Rows"]) await page.locator(`[name=${side}]`).fill("6");
    await press(page, "Play a new puzzle");
    await reads(page, ".heading", /6×6 · (Easy|Medium|Hard|Expert)/);
    for (const button of ["Hint", "Why?", "Make the move"]) await press(page, button);
    const marks = () =>
      page.evaluate(() =>
        [...document.querySelectorAll(".gw-surface [class^=gw-trial]")].map((group) => group.innerHTML).join(""),
      );
    const before = await marks();
    expect(before).not.toBe("");
    await page.reload();
    await reads(page, ".heading", /6×6/);
    expect(await marks()).toBe(before);
  });

  test("two tabs follow each other, and Ctrl+Z works after a button", async () => {
    const page = await open(studio.url + playLink(cave));
    await perform(page, [{ path: [at(0, 0)] }]);
    const tab = await open(page.url(), page.browserContext());
    await showsShaded(tab, ["0,0"]);
    await perform(tab, [{ path: [at(1, 0)] }, { path: [at(2, 0)] }]);
    await press(tab, "Check rules");
    await tab.keyboard.down("Control");
    await tab.keyboard.press("z");
    await tab.keyboard.up("Control");
    await showsShaded(tab, ["0,0", "1,0"]);
    await showsShaded(page, ["0,0", "1,0"]);
  });

  test("a puzzle is set, reloaded and shared, and another person solves it", async () => {
    const page = await open(`${studio.url}#/set`);
    await page.locator("textarea").fill("genre: tapa\nsize: 5x5\nkey-rows: 1 3");
    await press(page, "Open");
    await reads(page, ".verdict", /Several solutions/);
    await (await field(page, "Title")).type("Mine");
    await perform(
      page,
      tapa.clues(tapa.genre.clues).map(({ site, token }) => ({
        path: [at(tapa.grid.x(site), tapa.grid.y(site))],
        keys: [...token],
      })),
    );
    await page.reload();
    await reads(page, ".verdict", /Unique.*Key: 4, 22/);
    await press(page, "Share");
    const friend = await open(await (await field(page, "Share link")).evaluate(({ value }) => value));
    await reads(friend, "h1", /^Mine$/);
    await perform(friend, solutionMoves(tapa));
    await reads(friend, ".note.good", /Solved in.*Key: 4, 22/);
  });
});
