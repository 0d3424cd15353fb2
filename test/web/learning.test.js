import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { exampleOf, genreNamed } from "../../src/format/read.js";
import { writePuzzle } from "../../src/format/write.js";
import { restored } from "../../src/web/learn/example.js";
import { stepOf } from "../../src/web/learn/find-examples.js";
import { playLink } from "../../src/web/studio/links.js";
import { describeInBrowser } from "../support/browser.js";
import { perform, startStudio } from "../support/studio.js";
import {
  click,
  DESKTOP,
  follow,
  PHONE,
  paste,
  press,
  sees,
  showsShaded,
  solutionMoves,
  storeOf,
  studioInBrowser,
  tapa,
} from "../support/studio-pages.js";

const drawn = (page, layer) => page.locator(`.gw-surface .gw-${layer}`).innerHTML();

function lessonsIn(file) {
  const kept = JSON.parse(readFileSync(new URL(`../../src/lessons/${file}.json`, import.meta.url), "utf8"));
  return Object.entries(kept).map(([id, example]) => ({
    id,
    ...restored(example),
    step: stepOf(restored(example), id),
  }));
}

describeInBrowser("hints and lessons", () => {
  const { open, openTab } = studioInBrowser();

  test("a lesson is reached from the first page, judges a move, and saves nothing", async () => {
    const { puzzle, step } = lessonsIn("tapa").find(
      ({ step }) => step.marks.length === 1 && step.marks[0].token === "#",
    );
    const cell = [puzzle.grid.x(step.marks[0].site), puzzle.grid.y(step.marks[0].site)];
    const page = await open("#/learn");
    await press(page, "Tapa");
    await follow(page, `Try it: ${step.title}`);
    await press(page, "Check");
    await sees(page, "Nothing has changed yet");
    await click(page, cell);
    await sees(page, "Right!");
    await sees(page, step.text);
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Delete");
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await press(page, "Check");
    await sees(page, /Not quite: r\dc\d is wrong/);
    expect(await storeOf(page)).toEqual({});
  });

  test("on a phone, an elimination is made by crossing out", async () => {
    const { id, step } = lessonsIn("skyscrapers").find(
      ({ step }) => step.notes.length === 1 && step.marks.every(({ ruledOut }) => ruledOut),
    );
    const page = await open(`#/learn/skyscrapers/${id}`, PHONE);
    const choices = page.locator(".choice button");
    await choices.first().waitFor();
    for (const token of await choices.allTextContents())
      if (!step.notes[0].tokens.includes(token)) await choices.getByText(token).tap();
    await sees(page, "Right!");
  });

  test("a hint's notes are a move, which another tab follows, and its numbers go with it", async () => {
    const page = await open(playLink(exampleOf(genreNamed("skyscrapers"))));
    const other = await openTab(page);
    await page.bringToFront();
    const onwards = page.locator(".onwards button");
    for (let label; label !== "Write the notes"; ) {
      await press(page, "Hint");
      await press(page, "Why?");
      label = await onwards.textContent();
      expect(await drawn(page, "hint-over")).toContain("gw-numbers");
      await onwards.click();
    }
    expect(await drawn(page, "hint-over")).toBe("");
    await expect.poll(() => drawn(other, "mark")).toBe(await drawn(page, "mark"));
  });

  test("a solved puzzle's path is stepped through", async () => {
    const page = await open(playLink(tapa));
    await perform(page, solutionMoves(tapa));
    await press(page, "Step through the path");
    await sees(page, /Step 1 of \d+/);
    await showsShaded(page, []);
    await page.keyboard.press("ArrowRight");
    await sees(page, /Step 2 of/);
    await press(page, "Hardest step");
    await page.getByRole("button", { name: "Hardest step", pressed: true }).waitFor();
    await press(page, "Back to my grid");
    await sees(page, "Solved in");
  });

  test("a file's progress starts a game, but not over one, and stays out of its link", async () => {
    const progress = tapa.details.solution.map((row, y) => row.map((token, x) => (x + y === 0 ? token : "_")));
    const text = writePuzzle(tapa.withDetails({ progress }));
    const page = await open();
    await paste(page, text);
    await showsShaded(page, ["0,0"]);
    expect(new URL(page.url()).hash).toBe(playLink(tapa));
    await click(page, [1, 0]);
    await follow(page, "Play");
    await paste(page, text);
    await sees(page, "Your own game is shown");
    await showsShaded(page, ["0,0", "1,0"]);
  });

  test("a plug-in's examples are found on the spot", async () => {
    const studio = await startStudio("--plugin", "examples/tapa-line.js");
    onTestFinished(studio.stop);
    const page = await open("#/learn/tapa-line", DESKTOP, studio.url);
    await follow(page, /^Try it/);
    await press(page, "Show me");
    await page.locator(".argument").waitFor();
  });
});
