import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPuzzle } from "../../src/format/read.js";
import { Game } from "../../src/web/play/game.js";
import { inkByTrial } from "../../src/web/play/ink.js";
import { playLink } from "../../src/web/studio/links.js";
import { describeInBrowser } from "../support/browser.js";
import { player } from "../support/player.js";
import { gridToWindow, perform } from "../support/studio.js";
import { press, studioInBrowser } from "../support/studio-pages.js";

const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const puzzle = readPuzzle("genre: skyscrapers\ngrid:\n. 2 . .\n. . . .\n. . . 2\n. . . .");

function started() {
  const made = player(puzzle);
  const digit = (key, held) => made.type(held?.shiftKey ? "§" : key, { code: `Digit${key}`, ...held });
  const notes = (spot) => made.game.openNotes(spot).map(({ site, tokens }) => `${site}:${tokens.join("")}`);
  return { ...made, digit, notes, row: (y) => made.shown(made.cursor.typed.name).slice(4 * y, 4 * y + 4) };
}

test("a drag selects cells, and a digit goes into all of them but the givens, or out of all", () => {
  const { play, digit, row } = started();
  play({ path: [at(0, 0)], keys: ["3"] });
  play({ path: [at(0, 0), at(2, 0)], keys: ["3"] });
  expect(row(0)).toBe("323_");
  digit("3");
  expect(row(0)).toBe("_2__");
});

test("cells are added by Shift with an arrow or a click, dropped by a second click, and let go by Escape", () => {
  const { play, type, cursor, row } = started();
  play({ path: [at(0, 1)] });
  type("ArrowRight", { shiftKey: true });
  for (const x of [3, 2, 1, 2]) play({ path: [at(x, 1)], adds: true });
  type("4");
  expect([row(1), cursor.describe()]).toEqual(["4__4", expect.stringContaining("2 cells selected")]);
  expect([type("Escape"), type("Escape"), cursor.selected.length]).toEqual([true, false, 1]);
});

test("centre and corner notes are kept apart, and only centre notes are candidates", () => {
  const { play, digit, notes, game } = started();
  play({ path: [at(0, 0)] });
  digit("1", { ctrlKey: true });
  play({ path: [at(0, 0), at(2, 0)] });
  for (const key of "13") digit(key, { ctrlKey: true });
  for (const key of "434") digit(key, { shiftKey: true });
  expect([notes(), notes("corner")]).toEqual([
    ["0:13", "2:13"],
    ["0:3", "2:3"],
  ]);
  game.history.commit();
  const again = new Game(puzzle, JSON.parse(JSON.stringify(game.history.save())));
  expect(again.openNotes("corner")).toEqual(game.openNotes("corner"));
});

test("Delete takes marks first, and then the notes that they hid", () => {
  const { play, type, digit, notes, row } = started();
  play({ path: [at(0, 3), at(1, 3)] });
  digit("1", { shiftKey: true });
  digit("4");
  expect(notes("corner")).toEqual([]);
  type("Delete");
  expect([row(3), notes("corner")]).toEqual(["____", ["12:1", "13:1"]]);
  type("Delete");
  expect(notes("corner")).toEqual([]);
});

test("corner notes lie round the centre notes", () => {
  const { play, digit, game, layout } = started();
  play({ path: [at(0, 1)] });
  for (const key of "12") digit(key, { ctrlKey: true });
  for (const key of "34") digit(key, { shiftKey: true });
  const small = inkByTrial(game, layout)[0].filter(({ size }) => size < 0.4);
  expect(small.map(({ text, y }) => [text, Math.sign(Math.round(10 * (y - 1.5)))])).toEqual([
    ["1", 0],
    ["2", 0],
    ["3", -1],
    ["4", -1],
  ]);
});

test("the digits that equal the one at the cursor are shown, givens too", () => {
  const { play, cursor } = started();
  play({ path: [at(0, 3)] });
  expect(cursor.equals).toEqual([]);
  play({ path: [at(0, 3)], keys: ["2"] });
  expect(cursor.equals.map(({ x, y }) => [x, y].join())).toEqual(["1,0", "3,2", "0,3"]);
});

describeInBrowser("number genres", () => {
  const { open } = studioInBrowser();

  test("take notes in several cells by the mouse and the pad alone", async () => {
    const page = await open(playLink(puzzle));
    const written = () => page.locator(".gw-surface .gw-mark text").allTextContents();
    await press(page, "Corner notes");
    await perform(page, [{ path: [at(0, 1), at(1, 1)] }]);
    await press(page, "Select several");
    const { x, y } = (await gridToWindow(page))(at(3, 3));
    await page.mouse.click(x, y);
    await press(page, "4");
    expect((await written()).filter((text) => text === "4")).toHaveLength(3);
    await page.keyboard.press("Control+Digit3");
    expect((await written()).filter((text) => text === "3")).toHaveLength(3);
    await press(page, "Select several");
    await perform(page, [{ path: [at(1, 0)] }]);
    expect(await page.locator(".gw-equal path").count()).toBeGreaterThan(0);
  });
});

test("a stored game keeps its centre and corner notes", () => {
  const saved = JSON.parse(readFileSync("test/fixtures/stored/corner-notes-1.json", "utf8"));
  const game = new Game(readPuzzle(saved.puzzle), saved.history);
  expect(["centre", "corner"].map((spot) => game.openNotes(spot).map(({ site, tokens }) => [site, tokens]))).toEqual([
    [[0, ["1", "3"]]],
    [[0, ["4"]]],
  ]);
});
