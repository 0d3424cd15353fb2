import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { exampleOf, genreNamed, readPuzzle } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { playLink, puzzleOfLink } from "../../src/web/studio/links.js";
import { describeInBrowser } from "../support/browser.js";
import { at, gridToWindow, perform } from "../support/studio.js";
import {
  bundle,
  cave,
  click,
  DESKTOP,
  follow,
  mirroredExample,
  PATIENT,
  PHONE,
  paste,
  press,
  sees,
  shaded,
  solutionMoves,
  storeOf,
  studioInBrowser,
  tapa,
  verdictIs,
} from "../support/studio-pages.js";

describeInBrowser("the studio", () => {
  const { studio, newPage, open } = studioInBrowser();

  describe("solves by mouse and keys, and accepts only at the last move,", () => {
    let page;
    beforeAll(async () => {
      page = await newPage();
    });
    afterAll(() => page.context().close());

    test.each(genres.map((genre) => [genre.id, genre]))("%s", async (_, genre) => {
      const puzzle = exampleOf(genre);
      await page.goto(studio.url + playLink(puzzle));
      await page.getByRole("heading", { name: genre.name, exact: true }).waitFor();
      const moves = solutionMoves(puzzle);
      await perform(page, moves.slice(0, -1));
      expect(await page.locator(".solved").count()).toBe(0);
      await perform(page, moves.slice(-1));
      await sees(page, "Solved in");
    });
  });

  test("a genre is found, generated and played, and can be taken up again", async () => {
    const page = await open();
    expect(await page.locator(".gallery button").count()).toBe(genres.length);
    await page.getByRole("searchbox").fill("arrow ring");
    expect(await page.locator(".gallery button").allTextContents()).toEqual([expect.stringContaining("Yajilin")]);
    await press(page, "Yajilin");
    await page.getByLabel("Columns").fill("7");
    await page.getByLabel("Rows").fill("6");
    await press(page, "Easy");
    await press(page, "Play a new puzzle");
    await sees(page, "7×6");
    const { fields } = puzzleOfLink(page.url());
    await perform(page, [{ path: [at(fields.grid.indexOf("."), 0)] }]);
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await page.getByRole("link", { name: /Yajilin.*Paused at/ }).click();
    await sees(page, "Check rules");
    expect(await shaded(page)).toHaveLength(1);
  });

  test("the first page shows every genre without its code, and finds it by alias and kind", async () => {
    const page = await newPage();
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
    const hasFetched = async (id) => (await Promise.all(scripts)).some((text) => text.includes(genreNamed(id).task));
    await page.goto(studio.url);
    await expect.poll(() => page.locator(".gallery .gw-clue").count(), PATIENT).toBe(genres.length);
    const found = async (search) => {
      await page.getByRole("searchbox").fill(search);
      return page.locator(".gallery button").evaluateAll((all) => all.map(({ lastChild }) => lastChild.textContent));
    };
    expect(await found("loop")).toEqual(expect.arrayContaining(["Tapa Loop", "Masyu", "Slitherlink", "Yajilin"]));
    expect(await found("loop")).not.toContain("Tapa");
    expect(await found("shading")).toEqual(expect.arrayContaining(["Tapa", "Cave"]));
    expect(await found("Bridges")).toEqual(["Hashi"]);
    expect(await hasFetched("hashi")).toBe(false);
    await press(page, "Hashi");
    await sees(page, "Play the example");
    expect([await hasFetched("hashi"), await hasFetched("magnets")]).toEqual([true, false]);
  });

  test("slow work leaves the page alive, and cancelling ends its worker", async () => {
    const page = await open();
    await press(page, "Fillomino");
    for (const side of ["Columns", "Rows"]) await page.getByLabel(side).fill("40");
    await press(page, "Expert");
    await press(page, "Play a new puzzle");
    await expect.poll(() => page.workers().length).toBe(1);
    await Promise.all([page.workers()[0].waitForEvent("close"), press(page, "Cancel")]);
    expect(page.url()).toBe(studio.url);
  });

  test("undo, redo and nested trials, all of which survive a reload", async () => {
    const page = await open(playLink(cave));
    await perform(page, [{ path: [at(0, 0), at(1, 0)] }]);
    await page.keyboard.press("Control+z");
    expect(await shaded(page)).toEqual([]);
    await press(page, "Redo");
    await press(page, "Trial");
    await perform(page, [{ path: [at(3, 3)] }]);
    await press(page, "Trial (1)");
    await perform(page, [{ path: [at(1, 2)] }]);
    await page.reload();
    await sees(page, "Trial (2)");
    expect(await shaded(page)).toEqual(["0,0", "1,0", "1,2 in trial-2", "3,3 in trial-1"]);
    await press(page, "Drop trial");
    await press(page, "Keep trial");
    expect(await shaded(page)).toEqual(["0,0", "1,0", "3,3"]);
  });

  test("the keyboard alone solves a puzzle", async () => {
    const page = await open(playLink(readPuzzle("genre: yajilin\nsize: 2x2")));
    for (const way of ["Right", "Down", "Left", "Up"]) await page.keyboard.press(`Shift+Arrow${way}`);
    await sees(page, "Solved in");
  });

  test("the timer pauses, with the grid hidden, and goes on after a reload", async () => {
    const page = await open();
    await page.clock.install();
    await page.goto(studio.url + playLink(tapa));
    await perform(page, [{ path: [at(0, 0)] }]);
    await page.clock.fastForward("10:00");
    await press(page, "Pause");
    expect(await page.locator(".gw-surface").isVisible()).toBe(false);
    await page.clock.fastForward("30:00");
    await page.reload();
    expect(await page.getByRole("timer").textContent()).toMatch(/^1\d:\d\d$/);
  });

  test("touch: one finger cycles, the pad types, and a pinch zooms without drawing", async () => {
    const page = await open(playLink(cave), PHONE);
    const toWindow = await gridToWindow(page);
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    for (const cell of [at(0, 0), at(1, 1), at(1, 1)]) await tap(toWindow(cell));
    expect([await shaded(page), await page.locator(".gw-surface .gw-mark circle").count()]).toEqual([["0,0"], 1]);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...cells) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: cells.map((cell, id) => ({ ...toWindow(cell), id })),
      });
    const viewWidth = async () => Number((await page.locator(".gw-surface").getAttribute("viewBox")).split(" ")[2]);
    const before = await viewWidth();
    await touch("touchStart", at(1, 2));
    await touch("touchStart", at(1, 2), at(2, 2));
    await touch("touchMove", at(0, 2), at(3, 2));
    await touch("touchEnd");
    await expect.poll(viewWidth).toBeLessThan(before / 2);
    expect(await shaded(page)).toEqual(["0,0"]);

    await page.goto(studio.url + playLink(readPuzzle("genre: skyscrapers\ngrid:\n1 2\n2 .")));
    await sees(page, "Centre notes");
    await tap((await gridToWindow(page))(at(1, 1)));
    await page.getByRole("button", { name: "1", exact: true }).tap();
    await sees(page, "Solved in");
  });

  test("hints come in stages, and lead to the solution", async () => {
    const page = await open(playLink(tapa));
    for (let hints = 0; (await page.locator(".solved").count()) === 0; hints++) {
      await press(page, "Hint");
      await sees(page, "Look at the tinted places");
      expect(await page.locator(".gw-looked path").count()).toBe(1);
      expect(await page.locator(".technique").textContent()).not.toBe("");
      await press(page, "Why?");
      expect(await page.locator(".note").textContent()).toMatch(/r\dc\d.*must/);
      if (hints === 0) expect(await shaded(page)).toEqual([]);
      await press(page, "Make the move");
      expect(hints).toBeLessThan(tapa.grid.size);
    }
  });

  test("a hint's tint shows on shaded cells too", async () => {
    const page = await open(playLink(readPuzzle("genre: hydra\ngrid:\n1 . 3")));
    const corner = async (x) => {
      const point = (await gridToWindow(page))({ x: x + 0.2, y: 0.2 });
      return (await page.screenshot({ clip: { ...point, width: 1, height: 1 } })).toString("hex");
    };
    const before = [await corner(0), await corner(2)];
    await press(page, "Hint");
    await sees(page, "Look at the tinted places");
    expect([await corner(0), await corner(2)]).not.toEqual(before);
  });

  test("broken rules and wrong marks are shown by place and in words", async () => {
    const page = await open(playLink(tapa));
    await perform(page, [{ path: [at(0, 0)] }]);
    await press(page, "Right so far?");
    await sees(page, "Yes: every mark");
    await perform(page, [{ path: [at(2, 3), at(3, 3), at(3, 2), at(2, 2)] }]);
    await press(page, "Check rules");
    await sees(page, /broken/);
    expect(await page.locator(".note.bad").textContent()).toMatch(/2x2.*r3c3|r3c3.*2x2/);
    expect(await page.locator(".gw-over text").first().textContent()).toBe("!");
    await press(page, "Right so far?");
    await sees(page, "No: 1 mark");
    await press(page, "Show where");
    await sees(page, "r3c3 is wrong");
    await press(page, "Rub out");
    expect(await shaded(page)).toEqual(["0,0", "2,3", "3,2", "3,3"]);
  });

  test("a Tapa is set from an empty grid to unique, shared, reopened and solved", async () => {
    const page = await open("#/set");
    await press(page, "Tapa");
    for (const side of ["Columns", "Rows"]) await page.getByLabel(side).fill("5");
    await press(page, "Start with an empty grid");
    await verdictIs(page, "Several solutions");
    await perform(page, [{ path: [at(0, 0)], keys: ["8"] }]);
    await verdictIs(page, /No solution.*8 at r1c1/);
    await page.keyboard.press("Delete");
    const typing = tapa.clues(tapa.genre.clues).map(({ site, token }) => ({
      path: [at(tapa.grid.x(site), tapa.grid.y(site))],
      keys: [...token.replace(",", "")],
    }));
    await perform(page, typing.slice(0, 2));
    await verdictIs(page, "Several solutions");
    await expect.poll(() => shaded(page), { timeout: 30_000 }).toContain("1,1");
    await perform(page, typing.slice(2));
    await verdictIs(page, /Unique.*about \d+ point/);
    await press(page, "Key rows");
    await perform(page, [{ path: [at(0, 0)] }, { path: [at(0, 2)] }]);
    await verdictIs(page, "Key: 4, 22");
    await page.getByLabel("Title").fill("<i>Mine</i>");
    await page.keyboard.press("Enter");
    await press(page, "Turn");
    await press(page, "Undo");
    await page.reload();
    await verdictIs(page, "Unique");

    await press(page, "Share");
    const link = await page.getByRole("textbox", { name: "Share link" }).inputValue();
    await sees(page, "opens only on your own computer");
    await press(page, "Text");
    const text = () => page.getByRole("textbox", { name: "Text" }).inputValue();
    expect(await text()).not.toMatch(/solution:|answer:/);
    await page.getByLabel("Solution in text and pictures").check();
    await expect.poll(text).toContain("answer: 4, 22");
    await press(page, "puzz.link");
    expect(await page.getByRole("textbox", { name: "puzz.link" }).inputValue()).toContain("tapa/5/5/");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save PNG")]);
    expect(readFileSync(await download.path(), "latin1").slice(1, 4)).toBe("PNG");

    const friend = await open("", DESKTOP, link);
    expect(await friend.locator("h1").textContent()).toBe("<i>Mine</i>");
    await perform(friend, solutionMoves(tapa));
    await sees(friend, "Solved in");
  });

  test("a pasted draft is finished, and loses its spare clues", async () => {
    const page = await open("#/set");
    await page.getByLabel("A link or a grid").fill(". . . .\n. 7 . .\n. . . .\n. . . .");
    await press(page, "Open");
    await sees(page, "does not name its genre");
    await page.getByLabel("Genre, if").selectOption("tapa");
    await verdictIs(page, "Several solutions");
    await press(page, "Finish this puzzle");
    await verdictIs(page, "Unique");

    await page.goto(`${studio.url}#/set`);
    const buffer = Buffer.from("\ufeffgenre: skyscrapers\nsize: 2x2\ntop: 1 2", "utf16le");
    await page.locator("input[type=file]").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
    await press(page, "Find spare clues");
    await sees(page, "2 clues could go");
    await press(page, "Remove all that can go together");
    await verdictIs(page, "Unique");
    expect(await page.locator(".gw-surface .gw-clue text").allTextContents()).toEqual(["2"]);
  });

  test("a setter marks cells, draws a part of the solution, asks about a place, and finishes", async () => {
    const page = await open("#/set");
    await paste(page, `genre: cave\ngrid:\n3 . . . .\n${". . . . .\n".repeat(4)}`);
    await verdictIs(page, "Several solutions");
    await click(page, [4, 0]);
    await press(page, "What can go here?");
    await sees(page, "These clues can stand at r1c5.");
    await page
      .getByRole("group", { name: "Leaves several solutions" })
      .getByRole("button", { name: "4", exact: true })
      .click();
    await press(page, "Cells for clues");
    await click(page, [2, 1], [1, 2], [3, 2], [0, 4], [4, 4]);
    await press(page, "Solution");
    await click(page, [2, 4]);
    await sees(page, "Finishing keeps to 5 marked cells and 1 drawn mark.");

    await page.reload();
    await sees(page, "Finishing keeps to 5 marked cells and 1 drawn mark.");
    await press(page, "Finish this puzzle");
    await verdictIs(page, "Unique");
    const [{ puzzle }] = Object.entries(await storeOf(page)).flatMap(([key, text]) =>
      key.includes("draft") ? JSON.parse(text) : [],
    );
    expect(puzzle.fields.grid.join("").replace(/\d/g, "o")).toBe("o...o..o...o.o......o...o");
    expect([puzzle.fields.grid[0], puzzle.fields.grid[4]]).toEqual(["3", "4"]);
    await expect.poll(() => shaded(page)).toContain("2,4");
    await press(page, "Undo");
    await sees(page, "5 marked cells");
  });

  test("a stored draft keeps its marked cells and drawn marks, also when it is turned", async () => {
    const { link, store } = JSON.parse(readFileSync("test/fixtures/stored/studio-3.json", "utf8"));
    const page = await open("#/");
    await page.evaluate((items) => Object.assign(localStorage, items), store);
    await page.goto(`${studio.url}${link}`);
    await sees(page, "Finishing keeps to 2 marked cells and 1 drawn mark.");
    await press(page, "Mirror");
    const { wishes } = JSON.parse((await storeOf(page))[Object.keys(store)[0]]);
    expect(wishes).toEqual({ "cell 6": "o", "cell 9": "o", "mark shade 15": "#" });
  });

  test("a lesson leads to drills, and each to the next", async () => {
    const page = await open("#/learn/tapa/only-way-out");
    await press(page, "Play a puzzle that needs it");
    await sees(page, "Drill: Only way out");
    const first = page.url();
    await press(page, "New puzzle");
    await page.waitForURL((url) => url.href !== first);
    await sees(page, "Drill: Only way out");
    await follow(page, "Back to the lesson");
    await sees(page, "Play a puzzle that needs it");
  });

  test("a bundle is practised against the clock, and scored when the time is up", async () => {
    const page = await open("#/practise");
    await page.clock.install();
    await page.locator("input[type=file]").setInputFiles(bundle());
    await press(page, "Start the clock");
    await perform(page, solutionMoves(mirroredExample("tapa")));
    await page.reload();
    await press(page, "Use the grid's key");
    await press(page, "Submit");
    await page.getByTitle("2. Cave, 11 points").click();
    await page.getByLabel("Answer key").fill("999");
    await page.keyboard.press("Enter");
    await sees(page, "Submitted: 999");
    await page.clock.fastForward("05:01");
    await sees(page, "10 of 21 points");
    expect(await page.locator(".tag").allTextContents()).toEqual(["✓ Right", "✕ Wrong"]);
    expect(await page.getByRole("img", { name: /The solution of/ }).count()).toBe(2);
  });

  test("a bad link and a full store each give a message, and lose nothing", async () => {
    const page = await open(playLink(cave));
    await perform(page, [{ path: [at(0, 0)] }]);
    await page.goto(studio.url + playLink(tapa).slice(0, -9));
    await sees(page, "damaged or cut short");
    await page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await page.goBack();
    await perform(page, [{ path: [at(1, 0), at(3, 0)] }]);
    await sees(page, "storage is full");
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await page.getByRole("link", { name: /Cave/ }).click();
    await sees(page, "Check rules");
    expect(await shaded(page)).toHaveLength(4);
    await page.reload();
    await sees(page, "Check rules");
    expect(await shaded(page)).toEqual(["0,0"]);
  });

  test("links and saves of version 1 still open", async () => {
    const { link, store } = JSON.parse(readFileSync("test/fixtures/stored/studio-1.json", "utf8"));
    const page = await open();
    await page.evaluate((entries) => Object.assign(localStorage, entries), store);
    await page.goto(studio.url + link);
    await sees(page, "Trial (1)");
    expect(await shaded(page)).toEqual(["0,0", "1,0 in trial-1"]);
    await page.goto(`${studio.url}#/`);
    await page.getByRole("link", { name: /Draft/ }).click();
    await verdictIs(page, "Unique");
    await page.goto(`${studio.url}#/practise`);
    await sees(page, "10 of 21 points");
  });

  test.each([
    ["light", DESKTOP],
    ["dark", PHONE],
  ])("every screen fits and passes axe-core in the %s theme", async (colorScheme, device) => {
    const page = await open("", { ...device, colorScheme });
    await page.evaluate(axe.source);
    const audit = async (screen) => {
      await sees(page, screen);
      const found = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"] });
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        return { faults, width: document.documentElement.scrollWidth };
      });
      expect({ screen, ...found }).toEqual({ screen, faults: [], width: device.viewport.width });
    };
    await audit("Choose a puzzle");
    await press(page, "Skyscrapers");
    await audit("Play the example");
    await press(page, "Play the example");
    await press(page, "Hint");
    await audit("Why?");
    await press(page, "Edit a copy");
    await audit(/about \d+ point/);
    await page.getByLabel(/^Clue /).fill("x?");
    await audit("Not used yet");
    await press(page, "Remove the top row");
    await audit("Bring back");
    await press(page, "Bring back");
    await press(page, "Share");
    await audit("Save PNG");
    await page.goto(`${studio.url}#/learn/skyscrapers`);
    await audit("Try it");
    await page.getByText("Try it").first().click();
    await press(page, "Show me");
    await audit("Next: ");
    await page.goto(`${studio.url}#/practise`);
    await audit("Tapa Variants");
    await page.locator("input[type=file]").setInputFiles(bundle());
    await audit("Start the clock");
    await press(page, "Start the clock");
    await audit("Use the grid's key");
    await page.getByLabel("Answer key").fill("1");
    await press(page, "Finish");
    await audit("Go on solving");
    await press(page, "Finish without them");
    await audit("Another round");
    await press(page, "Another round");
    await audit("Your rounds");
    await page.goto(`${studio.url}#/`);
    await audit("Save all my work");
    await press(page, "Restore…");
    await audit("both are kept");
    await page.goto(`${studio.url}#/play/1/tapa/x`);
    await audit("cannot be opened");
  });
});
