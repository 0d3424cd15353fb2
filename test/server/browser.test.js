import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readPuzzle } from "../../src/format/read.js";
import { describeInBrowser, launchBrowser, watchForErrors } from "../support/browser.js";
import { describeWith, findProgram } from "../support/programs.js";
import { TABLE } from "./route-table.js";
import { DAY, MINUTE, openSite, PASSWORD, play } from "./support/site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WHOLE_CONTEST_MS = 5 * MINUTE;

describeInBrowser("contests in a browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** A browser of one's own, signed in as `client` if there is one. */
  async function openPage(site, { client, ...options } = {}) {
    const context = await browser.newContext({ baseURL: site.server.url, ...options });
    onTestFinished(() => context.close());
    if (client) await context.addCookies([{ name: "gridwright", value: client.token, url: site.server.url }]);
    return context.newPage();
  }

  /** Clicks a link or button, and gives the words of the page that comes. */
  async function go(page, name, role = "button") {
    const loaded = page.waitForEvent("load");
    await page.getByRole(role, { name, exact: true }).first().click();
    await loaded;
    return (await page.locator("main").innerText()).replace(/\s+/g, " ");
  }

  async function fill(page, fields) {
    for (const [name, value] of Object.entries(fields)) {
      const field = page.locator(`[name="${name}"]:visible`).last();
      await ((await page.locator(`select[name="${name}"]`).count()) > 0
        ? field.selectOption(value)
        : field.fill(value));
    }
  }

  describeWith("pdftotext", findProgram("pdftotext") !== undefined, "a whole contest", () => {
    test("from generating it to the final ranking", { timeout: WHOLE_CONTEST_MS }, async () => {
      const site = await openSite("sqlite");
      const organiser = await openPage(site);
      const errors = watchForErrors(organiser);
      await organiser.goto(site.server.firstLink);
      await fill(organiser, { name: "Organiser", country: "CH", password: PASSWORD });
      await go(organiser, "Make my account");
      await go(organiser, "New contest", "link");
      await fill(organiser, {
        title: "Swiss Qualifier",
        genres: "tapa:15, cave:20, tents:10, masyu:15, hashi:20, kakuro:25",
      });
      await organiser.getByRole("button", { name: "Generate" }).click();
      await organiser.getByRole("link", { name: "Settings" }).first().click();
      await fill(organiser, { zone: "Europe/Zurich", booklet: "2030-05-14T14:00", opens: "2030-05-14T15:00" });
      await fill(organiser, { closes: "2030-05-17T15:00", qualifying: "Switzerland" });
      await organiser.getByRole("button", { name: "Save" }).click();
      await organiser.getByText("Preflight passed: 6 puzzles proved").waitFor({ timeout: WHOLE_CONTEST_MS });
      expect(await go(organiser, "Publish")).toContain("The contest is published");
      await go(organiser, "Puzzles", "link");
      const keys = await organiser.locator(".gallery code").allInnerTexts();
      const keysOf = (...numbers) => Object.fromEntries(numbers.map((number) => [`key-${number}`, keys[number - 1]]));

      const anna = await openPage(site);
      const bodo = await openPage(site, { javaScriptEnabled: false });
      const annasErrors = watchForErrors(anna);
      for (const [page, name, country] of [
        [anna, "Anna", "CH"],
        [bodo, "Bodo", "DE"],
      ]) {
        await page.goto("/");
        expect(await go(page, "Swiss Qualifier", "link")).toContain("6 puzzles, 105 points");
        await go(page, "sign up", "link");
        await fill(page, { name, country, password: PASSWORD });
        expect(await go(page, "Sign up")).toContain("The contest has not opened yet");
      }
      const downloading = bodo.waitForEvent("download");
      await bodo.getByRole("link", { name: "Puzzle booklet" }).click();
      const booklet = await (await downloading).path();

      site.time += 60 * MINUTE;
      for (const page of [anna, bodo]) await page.reload();
      await anna.getByRole("button", { name: "Start" }).dblclick();
      await anna.locator(".secret").waitFor();
      expect(await go(bodo, "Start")).toContain("15:00 left when this page loaded");
      expect(await site.db.selectFrom("attempts").select("id").execute()).toHaveLength(2);
      const textOf = (password) => spawnSync("pdftotext", ["-upw", password, booklet, "-"], { encoding: "utf8" });
      expect(textOf(await bodo.locator(".secret").innerText()).stdout).toContain("Kakuro");
      expect(textOf("").stderr).toContain("Incorrect password");

      site.time += 3 * MINUTE;
      await fill(anna, { ...keysOf(1, 2), "key-6": "99" });
      expect(await anna.getByRole("status").innerText()).toBe("3 changes not submitted");
      expect(await go(anna, "Submit")).toContain("Stored on 14 May, 15:03:00 UTC+2, 3:00 after your start");
      await fill(bodo, { ...keysOf(3, 4), "key-5": `${keys[4]}Q` });
      await go(bodo, "Submit");
      site.time += 11 * MINUTE;
      await fill(anna, keysOf(6));
      expect(await go(anna, "Submit")).toContain(`14:00 after your start. 6. Kakuro: ${keys[5]}`);
      expect(await anna.getByRole("timer").innerText()).toMatch(/^0:\d\d$/);
      await fill(bodo, { "key-4": "0" });
      await go(bodo, "Submit");
      site.time += MINUTE;
      await fill(bodo, keysOf(2));
      expect(await go(bodo, "Submit")).toContain("Your time is up, so this was not stored");

      site.time += 3 * DAY;
      const ranking = async () => {
        await anna.goto("/contests/swiss-qualifier/results");
        const rows = await anna.locator("tbody tr").allInnerTexts();
        return rows.map((row) => row.split(/\s+/).slice(0, 4).join(" "));
      };
      expect(await ranking()).toEqual(["1 Anna 60 CH", "2 Bodo 10 DE"]);
      await bodo.goto("/contests/swiss-qualifier/review");
      await fill(bodo, { puzzle: "5", text: "My finger slipped onto Q." });
      await go(bodo, "Send protest");
      expect(await go(organiser, "Overview", "link")).toContain("Protests waiting 1");
      expect(await go(organiser, "Protests", "link")).toContain("My finger slipped onto Q.");
      await fill(organiser, { ruling: "player", reason: "It was plainly solved." });
      await go(organiser, "Rule");
      await go(organiser, "Overview", "link");
      expect(await go(organiser, "Make results final")).toContain("Final results");
      expect(await ranking()).toEqual(["1 Anna 60 CH", "2 Bodo 30 DE"]);
      expect(await go(bodo, "Your result", "link")).toMatch(/Rank 2 of 2.*upheld.*It was plainly solved/);
      expect([...errors, ...annasErrors]).toEqual([]);
    });
  });

  test("the grid on screen fills in the key when asked, and only Submit sends it", async () => {
    const site = await (await openSite("sqlite")).addOrganiser();
    const contest = await site.contest({ on_screen: 1 });
    const client = await play(await site.player(), contest);
    const page = await openPage(site, { client });
    const errors = watchForErrors(page);
    await page.clock.install();
    await page.goto(`${contest.path}/play`);
    await page.getByText("Solve on screen").first().click();
    const grid = page.locator("[data-gridwright-puzzle]").first();
    await grid.getByRole("button", { name: "Trial", exact: true }).click();
    await grid.locator("[tabindex]").first().focus();
    const { solution } = readPuzzle(contest.paper.puzzles[0].text).details;
    for (const row of solution) {
      for (const [x, token] of row.entries()) {
        if (token === "#") await page.keyboard.press("Space");
        await page.keyboard.press(x < row.length - 1 ? "ArrowRight" : "ArrowDown");
      }
      for (const _ of row) await page.keyboard.press("ArrowLeft");
    }
    expect(await page.locator("#key-1").inputValue()).toBe("");
    await grid.getByRole("button", { name: "Use the grid's key" }).click();
    expect(await page.locator("#key-1").inputValue()).toBe(contest.keys[0]);

    await site.organiser.press(`${contest.manage}/announce`, { text: "Mind <the> gap." });
    await page.clock.fastForward(MINUTE + 1000);
    await page.getByText("Mind <the> gap.").waitFor();
    await page.route("**/news", (route) => route.abort());
    await page.clock.fastForward(61 * MINUTE);
    expect(await page.locator(".clock").innerText()).toMatch(/0:00\s*Time is up.*1 change not submitted/s);
    expect(await site.db.selectFrom("submissions").select("id").execute()).toEqual([]);
    expect(await go(page, "Submit")).toContain(`1. Tapa: ${contest.keys[0]}`);
    expect(errors).toEqual([]);
  });

  /** A player's answer page, in a contest with grids on screen. */
  async function openAnswers(own) {
    const site = await (await openSite("sqlite")).addOrganiser();
    const contest = await site.contest({ on_screen: 1, ...own });
    const client = await play(await site.player("Player"), contest);
    const page = await openPage(site, { client });
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(`${contest.path}/play`);
    const storedKeys = async () => (await client.api(`${contest.path}/attempt`)).json.keys.map(({ key }) => key);
    return { site, contest, client, page, storedKeys };
  }

  /** Opens the first puzzle's grid and presses these keys in it. */
  async function draw(page, ...keys) {
    const grid = page.locator("[data-gridwright-puzzle]").first();
    if (!(await grid.isVisible())) await page.getByText("Solve on screen").first().click();
    await grid.locator("[tabindex]").first().focus();
    for (const key of keys) await page.keyboard.press(key);
    return grid;
  }

  const SHADE_A_ROW = Array(3).fill(["Space", "ArrowRight"]).flat();

  test("drawing on a grid, or clearing it, never changes what Submit sends", async () => {
    const { contest, page, storedKeys } = await openAnswers();
    await draw(page, "ArrowDown", ...SHADE_A_ROW);
    await fill(page, { "key-2": contest.keys[1] });
    await go(page, "Submit");
    expect(await storedKeys()).toEqual([contest.keys[1]]);
    await (await draw(page)).getByRole("button", { name: "Use the grid's key" }).click();
    await go(page, "Submit");
    const [drawn] = await storedKeys();
    await (await draw(page)).getByRole("button", { name: "Clear" }).click();
    expect(await go(page, "Submit")).toContain("No key had changed");
    expect(await storedKeys()).toEqual([drawn, contest.keys[1]]);
  });

  test("a grid follows what is drawn in another tab", async () => {
    const { page } = await openAnswers();
    const other = await page.context().newPage();
    await other.goto(page.url());
    const moves = () =>
      page.evaluate(
        () => JSON.parse(localStorage[Object.keys(localStorage).find((key) => /^contest-small/.test(key))]).made,
      );
    await draw(page, "ArrowDown", ...SHADE_A_ROW);
    const before = await moves();
    const undo = (await draw(other)).getByRole("button", { name: "Undo" });
    await expect.poll(() => undo.isEnabled()).toBe(true);
    await draw(other, "ArrowDown", "ArrowDown", "ArrowDown", ...SHADE_A_ROW);
    await expect.poll(moves).toBeGreaterThan(before);
  });

  test("typed keys outlast a cut in the network, a reload and a fresh sign-in", async () => {
    const { contest, client, page, storedKeys } = await openAnswers({ scoring: { preset: "grand-prix" } });
    await fill(page, { "key-1": contest.keys[0] });
    await page.route("**/submit", (route) => route.abort());
    await page.getByRole("button", { name: "Submit" }).first().click();
    await page.getByText("Not confirmed").waitFor();
    await page.unroute("**/submit");
    await page.reload();
    expect(await page.locator("[data-unsent]").innerText()).toBe("1 change not submitted");
    expect(await go(page, "Submit")).toContain(`1. Tapa: ${contest.keys[0]}`);

    await fill(page, { "key-2": contest.keys[1], "key-3": contest.keys[2] });
    const other = await page.context().newPage();
    await other.goto("/sign-in");
    await fill(other, { name: client.name, password: PASSWORD });
    await go(other, "Sign in");
    expect(await go(page, "Claim bonus")).toContain("Not stored");
    expect(await go(page, "Submit and claim again")).toContain("Your claim stands");
    expect(await storedKeys()).toEqual(contest.keys);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });

  test("going back to the old key replaces one that was stored though its answer was lost", async () => {
    const { page, storedKeys } = await openAnswers();
    await fill(page, { "key-1": "11" });
    await go(page, "Submit");
    await fill(page, { "key-1": "22" });
    await page.route("**/submit", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.getByRole("button", { name: "Submit" }).first().click();
    await page.getByText("Not confirmed").waitFor();
    expect(await storedKeys()).toEqual(["22"]);
    await fill(page, { "key-1": "11" });
    await go(page, "Submit");
    expect(await storedKeys()).toEqual(["11"]);
  });

  test("every page fits a phone and passes axe", { timeout: 5 * MINUTE }, async () => {
    const site = await (await openSite("sqlite")).addOrganiser();
    await site.organiser.press("/organise/seasons", { title: "Season", best: 1 });
    const contest = await site.contest({ season_id: 1, title: "Donaudampfschifffahrtsrätselmeisterschaft" });
    const client = await play(await site.player("W".repeat(60)), contest, { 1: "9".repeat(200), 2: contest.keys[1] });
    site.time += DAY;
    await client.press(`${contest.path}/protest`, { puzzle: 1, text: "x".repeat(300) });
    await site.organiser.press("/organise/people/role", { name: client.name, organiser: "on" });
    await play(client, contest, { 1: "x" });
    const draft = await site.contest({ published_at: null });
    const params = { slug: contest.slug, id: 1, user: client.id };
    const patterns = [...TABLE.keys()].filter((route) =>
      /^GET (?!.*(api|health|news|:name|:token|:number|\.))/.test(route),
    );
    const paths = patterns.map((route) => route.slice(4).replace(/:(\w+)/g, (_, name) => params[name]));
    const page = await openPage(site, { client, viewport: { width: 360, height: 640 } });
    const faults = [];
    for (const path of [...paths, draft.manage, `${draft.manage}/puzzles`]) {
      expect([path, (await page.goto(path)).status()]).toEqual([path, 200]);
      await page.evaluate(AXE);
      const found = await page.evaluate(async () => {
        for (const details of document.querySelectorAll("details")) details.open = true;
        const { violations } = await axe.run({ resultTypes: ["violations"] });
        const tooWide = document.documentElement.scrollWidth > innerWidth;
        const total = document.querySelector(".ranking td.name + td");
        const hidesTotal = total?.getBoundingClientRect().right > innerWidth;
        const misfits = [tooWide && "too wide", hidesTotal && "the total is out of sight"].filter(Boolean);
        return [...violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`), ...misfits];
      });
      faults.push(...found.map((fault) => `${path}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
});
