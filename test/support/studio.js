import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
/** Of the studio's SVG. */
const UNITS_TO_A_CELL = 100;

/** Runs the built `gridwright studio` on a free port. The caller stops it. */
export async function startStudio(...args) {
  const child = spawn(process.execPath, [CLI, "studio", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exit]);
  const url = /http:\S+/.exec(line)?.[0];
  if (url === undefined) throw new Error("The studio did not start.");
  return { url, stop: () => child.kill() && exit };
}

/** Gives the function that takes a point of the grid, in cells, to the window. */
export async function gridToWindow(page) {
  const { a, d, e, f } = await page.locator(".gw-surface").evaluate((svg) => {
    svg.scrollIntoView({ block: "nearest" });
    const { a, d, e, f } = svg.getScreenCTM();
    return { a, d, e, f };
  });
  return ({ x, y }) => ({ x: x * UNITS_TO_A_CELL * a + e, y: y * UNITS_TO_A_CELL * d + f });
}

/** Makes moves such as `movesOf` gives, with the browser's own mouse and keyboard. */
export async function perform(page, moves) {
  const toWindow = await gridToWindow(page);
  const { mouse, keyboard } = page;
  for (const { path, keys = [], button = "left" } of moves) {
    const [first, ...rest] = path.map(toWindow);
    // The browser takes events in the order sent, so there is no need to wait a frame for each.
    await Promise.all([
      mouse.move(first.x, first.y),
      mouse.down({ button }),
      ...rest.map(({ x, y }) => mouse.move(x, y)),
      mouse.up({ button }),
    ]);
    for (const key of keys) await keyboard.press(key);
  }
}

/** The middle of the cell in a column and row, from 0. */
export function at(x, y) {
  return { x: x + 0.5, y: y + 0.5 };
}
