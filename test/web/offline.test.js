import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { gridwright, scratchFolder } from "../support/cli.js";
import { at, perform } from "../support/studio.js";
import { press, sees, studioInBrowser, verdictIs } from "../support/studio-pages.js";

describeInBrowser("an export in a folder of another host", () => {
  const { open } = studioInBrowser();

  /** Visits it once, and waits until the browser has kept it. */
  async function visitExport(fragment, redirects, ...flags) {
    const folder = scratchFolder();
    expect(gridwright(["studio", "--export", join(folder, "club"), ...flags]).status).toBe(0);
    const host = createServer(({ url }, response) => {
      const file = join(folder, url.replace(/\/$/, "/index.html"));
      const type = { ".js": "text/javascript", ".css": "text/css" }[extname(file)] ?? "text/html";
      const headers = { "content-type": type, "cache-control": "no-store" };
      if (redirects[url]) response.writeHead(308, { ...headers, location: redirects[url] }).end();
      else if (existsSync(file)) response.writeHead(200, headers).end(readFileSync(file));
      else response.writeHead(404).end();
    });
    const stop = () => host.close().closeAllConnections();
    onTestFinished(stop);
    await once(host.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${host.address().port}/club/`;
    const page = await open(fragment, { serviceWorkers: "allow" }, url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    return { page, url, stop };
  }

  test("works offline, with its plug-in", async () => {
    const { page, stop } = await visitExport("#/set", {}, "--plugin", "examples/tapa-line.js");
    stop();
    await page.reload();
    await press(page, "Tapa Line");
    await press(page, "Start with an empty grid");
    await verdictIs(page, "Several solutions");
    // These clues suit plain Tapa, but put four shaded cells in a line.
    await perform(
      page,
      [at(1, 0), at(3, 0)].map((cell) => ({ path: [cell], keys: ["5"] })),
    );
    await verdictIs(page, "No solution");
  });

  test.each([
    ["/club/index.html", "/club/"],
    ["/club/", "/club/index.html"],
  ])("opens again, and offline, where %s is redirected to %s", async (from, to) => {
    const { page, url, stop } = await visitExport("", { [from]: to });
    const visitBoth = async () => {
      for (const path of ["index.html", ""]) {
        await page.goto(url + path);
        await sees(page, "Choose a puzzle");
      }
    };
    await visitBoth();
    stop();
    await visitBoth();
  });
});
