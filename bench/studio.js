// node bench/studio.js   the studio in Chromium: verdicts after edits, a drag on a large grid, and the first page's weight
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { generate, genres, writePuzzle } from "../dist/index.js";
import { at, gridToWindow, perform, startStudio } from "../test/support/studio.js";
import { quantile, table } from "./support.js";

const PUZZLES = 3;
const CLUES_EACH = 6;
const SIDE = 30;

function spread(values) {
  return [values.length, ...[0.5, 0.95, 1].map((share) => quantile(values, share))];
}

async function open(page, address, text) {
  await page.goto(address);
  await page.getByLabel("A link or a grid").fill(text);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator(".gw-surface").waitFor();
}

/** From the key press until the frame after its verdict is on the page. */
async function timeEdit(page, key) {
  await page.evaluate(() => {
    const panel = document.querySelector(".verdict");
    window.timed = new Promise((resolve) => {
      const watch = ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (panel.ariaBusy === "true") return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        });
        observer.observe(panel, { attributeFilter: ["aria-busy"] });
      };
      addEventListener("keydown", watch, { once: true, capture: true });
    });
  });
  await page.keyboard.press(key);
  return page.evaluate(() => window.timed);
}

/** Takes clues out of generated puzzles, puts others in their place, and undoes both: all three verdicts come up. */
async function verdictTimes(page, url, genre) {
  const times = [];
  for (let seed = 0; seed < PUZZLES; seed++) {
    const puzzle = generate(genre, { seed: `${seed}`, size: [10, 10] });
    await open(page, `${url}#/set`, writePuzzle(puzzle));
    await page.locator(".verdict", { hasText: "about" }).waitFor();
    for (const { site } of puzzle.clues(genre.clues[0]).slice(0, CLUES_EACH)) {
      await perform(page, [{ path: [at(puzzle.grid.x(site), puzzle.grid.y(site))] }]);
      for (const key of ["Delete", "2", "z", "z"]) {
        if (key === "z") await page.keyboard.down("Control");
        times.push(await timeEdit(page, key));
        await page.keyboard.up("Control");
        await page.waitForTimeout(150);
      }
    }
  }
  return times;
}

/** The main thread's processor time for each cell that a drag enters, painting included, on a half-filled grid. */
async function dragTimes(page, url, genre) {
  await open(page, url, `genre: ${genre}\nsize: ${SIDE}x${SIDE}`);
  const row = (y) => ({ path: [at(0, y), at(SIDE - 1, y)] });
  await perform(
    page,
    Array.from({ length: SIDE / 2 }, (_, index) => row(2 * index + 1)),
  );
  const toWindow = await gridToWindow(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const times = [];
  for (const y of [0, 10, 20]) {
    await page.mouse.move(...Object.values(toWindow(at(0, y))));
    await page.mouse.down();
    for (let x = 1; x < SIDE; x++) {
      const before = await busyMs();
      await page.mouse.move(...Object.values(toWindow(at(x, y))));
      times.push((await busyMs()) - before);
    }
    await page.mouse.up();
  }
  return times;
}

async function firstPageKilobytes(page, url) {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  page.removeAllListeners("response");
  return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

const studio = await startStudio();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block" });
  console.log(
    `The first page loads ${(await firstPageKilobytes(page, studio.url)).toFixed(0)} kB of gzipped script.\n`,
  );
  const row = table("Milliseconds", "samples", "median", "95%", "worst");
  for (const genre of genres.filter(({ id }) => ["tapa", "yajilin", "nurikabe"].includes(id))) {
    row(`verdict, ${genre.id}`, ...spread(await verdictTimes(page, studio.url, genre)));
  }
  for (const id of ["tapa", "yajilin"]) row(`drag, ${id}`, ...spread(await dragTimes(page, studio.url, id)));
} finally {
  await browser.close();
  await studio.stop();
}
