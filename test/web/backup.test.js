import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playLink } from "../../src/web/studio/links.js";
import { describeInBrowser } from "../support/browser.js";
import {
  cave,
  click,
  follow,
  hasValue,
  PATIENT,
  press,
  sees,
  showsShaded,
  storeOf,
  studioInBrowser,
} from "../support/studio-pages.js";

const SAMPLE = "test/fixtures/stored/work-1.json";
const sample = () => JSON.parse(readFileSync(SAMPLE, "utf8"));

async function savedWork(page) {
  await follow(page, /^Play$/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save all my work")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** Gives what the studio says of it. */
async function restore(page, work) {
  await follow(page, /^Play$/);
  await page.getByRole("button", { name: /^Restore/ }).click();
  const buffer = Buffer.from(typeof work === "string" ? work : JSON.stringify(work));
  await page.locator("dialog input").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  const said = await page.locator("dialog .note > div").textContent();
  await press(page, "Close");
  return said;
}

describeInBrowser("all work as one file", () => {
  const { studio, open } = studioInBrowser();

  test("the sample of version 1 is restored whole, and a second time changes nothing", async () => {
    const page = await open();
    expect(await restore(page, sample())).toBe("Added: 2 games, 1 draft and 2 rounds.");
    const before = await storeOf(page);
    expect(await restore(page, sample())).toBe("Already here, or further on here: 2 games, 1 draft and 2 rounds.");
    expect(await storeOf(page)).toEqual(before);
    await page.reload();
    const again = await savedWork(page);
    for (const sort of ["games", "drafts", "rounds"]) expect(new Set(again[sort])).toEqual(new Set(sample()[sort]));
    await follow(page, /Cave/);
    await press(page, "Redo");
    await showsShaded(page, ["0,0", "1,0 in trial-1"]);
    await follow(page, /^Play$/);
    await follow(page, /Draft/);
    await hasValue(page, "Digits", "1-x");
    await follow(page, "Practise");
    await follow(page, /Club Night.*10 of 21 points/);
    await sees(page, "Typed, but not submitted: 99");
  });

  test.each([1, 2, 3])("the browser saves of sample %s go through the file and lose nothing", async (number) => {
    const { store } = JSON.parse(readFileSync(`test/fixtures/stored/studio-${number}.json`, "utf8"));
    const [page, other] = [await open(), await open()];
    await page.evaluate((entries) => Object.assign(localStorage, entries), store);
    await page.reload();
    await restore(other, await savedWork(page));
    const restored = await storeOf(other);
    for (const [key, text] of Object.entries(store).filter(([, text]) => text.startsWith("{"))) {
      const { savedAt, revisions, ...contents } = JSON.parse(text);
      expect(JSON.parse(restored[key])).toMatchObject(contents);
    }
  });

  test("a game is brought forward, never back, and kept twice where it went two ways", async () => {
    const [page, other] = [await open(playLink(cave)), await open()];
    await click(page, [0, 0]);
    const early = await savedWork(page);
    await follow(page, /Cave/);
    await click(page, [1, 0]);
    const late = await savedWork(page);
    expect(await restore(page, early)).toMatch(/^Already here/);
    await restore(other, early);
    await follow(other, /Cave/);
    await click(other, [3, 3]);
    expect(await restore(other, late)).toMatch(/^Different here.*1 game/);
    expect(await restore(other, late)).toMatch(/^Already here/);
    for (const [name, cells] of [
      [/^Cave \(restored\)/, ["0,0", "1,0"]],
      [/^Cave 4/, ["0,0", "3,3"]],
    ]) {
      await other.goto(`${studio.url}#/`);
      await follow(other, name);
      await showsShaded(other, cells);
    }
    const third = await open();
    await restore(third, early);
    expect(await restore(third, late)).toMatch(/^Brought up/);
    await follow(third, /Cave/);
    await showsShaded(third, ["0,0", "1,0"]);
  });

  test("a draft or a finished round that differs is kept beside the one here", async () => {
    const page = await open();
    await restore(page, sample());
    const changed = sample();
    changed.drafts[0].puzzle.details.title = "Other";
    changed.rounds.find(({ sitting }) => sitting.finished).sitting.submissions[0].key = "1";
    expect(await restore(page, changed)).toMatch(/^Different here.*1 draft and 1 round/);
    expect(await restore(page, changed)).toMatch(/^Already here/);
    expect(await page.getByRole("link", { name: /Draft/ }).count()).toBe(2);
    await follow(page, "Practise");
    for (const text of [/^10 of 21 points/, /^0 of 21 points.*restored/]) await sees(page, text);
  });

  test("a file that cannot be read is refused with its cause, and changes nothing", async () => {
    const page = await open();
    for (const [work, cause] of [
      ["genre: tapa", "is not a file that"],
      ["null", "is not a file that"],
      [JSON.stringify(sample()).slice(0, 500), "is damaged or cut short"],
      [{ ...sample(), version: 2 }, "was saved by a newer gridwright"],
      [{ ...sample(), rounds: 3 }, "is damaged"],
      [{ ...sample(), games: Array(10_001).fill(0) }, "holds more than"],
    ]) {
      expect(await restore(page, work)).toContain(`“mine.json” ${cause}`);
    }
    await page.getByRole("button", { name: /^Restore/ }).click();
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array((64 << 20) + 1)], "huge.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await sees(page, "larger than the 64 MB");
    expect(await storeOf(page)).toEqual({});
  });

  test("damaged pieces are named, and the others restored", async () => {
    const work = sample();
    work.games[0].history.made = 99;
    work.games.push({ ...work.games[1], puzzle: "genre: of-a-plug-in\nsize: 2x2\n" });
    work.drafts[0].puzzle.size = [9, 9];
    work.rounds[1].paper.entries[0].text = "genre: tapa";
    expect((await restore(await open(), work)).split("\n")).toEqual([
      "Added: 2 games and 1 round.",
      "Of these, stored but not shown without their plug-in: 1 game.",
      "Damaged, and left out: game 1 (at “history”), draft 1 (at “puzzle”) and round 2 (at “paper”).",
    ]);
  });

  test("the browser is asked to keep the work at the first move, once, and its refusal is told", async () => {
    const page = await open();
    const asked = [];
    await page.exposeFunction("noteRequest", () => asked.push(true));
    await page.addInitScript(() => {
      navigator.storage.persist = () => window.noteRequest().then(() => false);
    });
    await page.reload();
    await page.goto(studio.url + playLink(cave));
    await sees(page, "Check rules");
    expect(asked).toHaveLength(0);
    await click(page, [0, 0], [1, 0]);
    await expect.poll(() => asked, PATIENT).toHaveLength(1);
    await page.reload();
    await click(page, [2, 0]);
    await follow(page, /^Play$/);
    await sees(page, "which may clear it");
    await press(page, "Ask the browser to keep it");
    await sees(page, "has not agreed");
    expect(asked).toHaveLength(2);
  });
});
