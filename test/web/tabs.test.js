import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { playLink } from "../../src/web/studio/links.js";
import { describeInBrowser } from "../support/browser.js";
import { at, perform } from "../support/studio.js";
import {
  cave,
  click,
  hasValue,
  mirroredExample,
  PATIENT,
  press,
  sees,
  shaded,
  showsShaded,
  startRound,
  storeOf,
  studioInBrowser,
  submitKey,
} from "../support/studio-pages.js";

const BLANK_TAPA = "genre: tapa\nsize: 4x4";
const clues = (page) => page.locator(".gw-surface .gw-clue text").allTextContents();
const showsClues = (page, texts) => expect.poll(() => clues(page), PATIENT).toEqual(texts);
const typeClue = (page, cell, key) => perform(page, [{ path: [at(...cell)], keys: [key] }]);
const minutesShown = async (page) => Number.parseInt(await page.getByRole("timer").textContent(), 10);
/** A write takes a moment to reach the other tab's copy of the store. */
const inStep = (page, tab) =>
  expect
    .poll(async () => (await Promise.all([page, tab].map(storeOf))).reduce((a, b) => isDeepStrictEqual(a, b)), PATIENT)
    .toBe(true);

describeInBrowser("two tabs", () => {
  const { studio, open, openTab, openDraft } = studioInBrowser();

  test("of a game follow each other", async () => {
    const page = await open(playLink(cave));
    const tab = await openTab(page);
    await click(page, [0, 0], [1, 0], [2, 0]);
    await showsShaded(tab, ["0,0", "1,0", "2,0"]);
    await click(tab, [3, 3]);
    await showsShaded(page, ["0,0", "1,0", "2,0", "3,3"]);
    await press(page, "Undo");
    await showsShaded(tab, ["0,0", "1,0", "2,0"]);
  });

  test("of a game: a move in one that was frozen is added to the other's, and it says so", async () => {
    const page = await open(playLink(cave));
    const tab = await openTab(page, { isFrozen: true });
    await click(page, [0, 0], [1, 0]);
    await inStep(page, tab);
    await click(tab, [3, 3]);
    await page.reload();
    for (const each of [page, tab]) await showsShaded(each, ["0,0", "1,0", "3,3"]);
    await sees(tab, "Another tab had newer moves");
    await click(page, [0, 3]);
    await inStep(page, tab);
    await tab.evaluate(() => dispatchEvent(new Event("pageshow")));
    await showsShaded(tab, ["0,0", "0,3", "1,0", "3,3"]);
  });

  test.each([false, true])("of a game: leaving an idle one writes nothing (frozen: %s)", async (isFrozen) => {
    const page = await open(playLink(cave));
    await click(page, [0, 0]);
    const tab = await openTab(page, { isFrozen });
    await click(page, [1, 0], [2, 0]);
    await inStep(page, tab);
    const before = await storeOf(tab);
    await tab.goto(`${studio.url}plugins.json`);
    expect(await storeOf(tab)).toEqual(before);
  });

  test("of a game count its time once", async () => {
    const page = await open();
    await page.clock.install();
    await page.goto(studio.url + playLink(cave));
    const tab = await openTab(page);
    for (const [turn, each] of [page, tab, page].entries()) {
      await page.clock.fastForward("10:00");
      await click(each, [turn, 0]);
      await inStep(page, tab);
    }
    await tab.reload();
    expect(Math.floor((await minutesShown(tab)) / 10)).toBe(3);
    expect(await shaded(tab)).toHaveLength(3);
  });

  test.each([
    ["game", () => open(playLink(cave)), (page) => click(page, [0, 0])],
    ["draft", () => openDraft(BLANK_TAPA), (page) => typeClue(page, [0, 0], "2")],
  ])("a %s that is deleted in one stays so, until the other is worked in", async (_, start, work) => {
    const page = await start();
    await work(page);
    const [home, idle] = [await openTab(page, { url: studio.url }), await openTab(page)];
    await home.getByRole("button", { name: /^Delete/ }).click();
    await inStep(home, idle);
    await idle.goto(`${studio.url}#/`);
    await sees(idle, "Choose a puzzle");
    expect(await idle.locator(".work li").count()).toBe(0);
    await sees(page, "deleted in another tab");
    await press(page, "Undo");
    await home.locator(".work li").waitFor();
  });

  test("of a draft follow each other", async () => {
    const page = await openDraft(BLANK_TAPA);
    const tab = await openTab(page);
    await typeClue(page, [0, 0], "2");
    await page.getByLabel("Title").fill("Mine");
    await showsClues(tab, ["2"]);
    await hasValue(tab, "Title", "Mine");
    await typeClue(tab, [1, 1], "7");
    await showsClues(page, ["2", "7"]);
  });

  test("of a draft: an edit in one that was frozen is added, or offered where it clashes", async () => {
    const page = await openDraft(BLANK_TAPA);
    const tab = await openTab(page, { isFrozen: true });
    await typeClue(page, [0, 0], "2");
    await inStep(page, tab);
    await typeClue(tab, [1, 1], "7");
    for (const each of [tab, page]) await showsClues(each, ["2", "7"]);
    await typeClue(page, [3, 3], "1");
    await inStep(page, tab);
    await typeClue(tab, [3, 3], "3");
    await sees(tab, "Yours clashes");
    await showsClues(tab, ["2", "7", "1"]);
    await press(tab, "Use this tab's version");
    await showsClues(page, ["2", "7", "3"]);
    await press(page, "Undo");
    await showsClues(page, ["2", "7", "1"]);
  });

  test("of a draft: one that was frozen does not mirror what it has not shown", async () => {
    const page = await openDraft("genre: tapa\ngrid:\n2 . .\n. . .");
    const tab = await openTab(page, { isFrozen: true });
    await typeClue(page, [1, 0], "3");
    await inStep(page, tab);
    await press(tab, "Mirror");
    await sees(tab, "Your last step was not made");
    await showsClues(tab, ["2", "3"]);
  });

  test("of a round share its marks, typed keys and submissions", async () => {
    const page = await open("#/practise");
    await startRound(page);
    const tab = await openTab(page, { url: `${studio.url}#/practise` });
    await click(page, [1, 0]);
    await page.getByLabel("Answer key").fill("12");
    await showsShaded(tab, ["1,0"]);
    await hasValue(tab, "Answer key", "12");
    await press(tab, "Submit");
    await sees(page, "Submitted: 12");
  });

  test("a finished round is final, whether the other tab's clock runs out or it submits", async () => {
    const page = await open("#/practise");
    await page.clock.install();
    await startRound(page);
    const [idle, late] = [await openTab(page, { isFrozen: true }), await openTab(page, { isFrozen: true })];
    await submitKey(page, mirroredExample("tapa").details.answer);
    await press(page, "Finish");
    await sees(page, "10 of 21 points");
    await inStep(page, late);
    const before = await storeOf(page);
    await late.evaluate(() => document.querySelector("form")?.requestSubmit());
    await page.clock.fastForward("06:00");
    for (const tab of [idle, late]) await sees(tab, "10 of 21 points");
    for (const tab of [idle, late]) expect(await storeOf(tab)).toEqual(before);
  });

  test("each stay with the round that they started", async () => {
    const page = await open("#/practise");
    const tab = await openTab(page);
    await startRound(page, { title: "First" });
    await submitKey(page, "111");
    await startRound(tab, { title: "Second" });
    await page.reload();
    await sees(page, "Submitted: 111");
    expect(await page.locator("h1").textContent()).toBe("First");
  });
});
