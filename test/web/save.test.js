import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Saves } from "../../src/web/saves/save.js";

let stored;
let isFull;
beforeEach(() => {
  [stored, isFull] = [new Map(), false];
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (isFull) throw new Error("full");
      stored.set(key, text);
    },
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const newTab = () => new Saves("test", ({ letters }) => ({ letters })).at("");
const append = (tab, letter) => tab.update((latest) => ({ letters: (latest?.letters ?? "") + letter }));

test("a tab that is behind changes the latest value", () => {
  const [first, second] = [newTab(), newTab()];
  for (const [at, tab] of [first, second, first, first, second].entries()) append(tab, "abcde"[at]);
  expect([first.read(), second.read()]).toEqual([{ letters: "abcde" }, { letters: "abcde" }]);
});

test("of writes at one moment, those that are overwritten are made again, once", () => {
  const [first, second] = [newTab(), newTab()];
  append(first, "a");
  const notYetUpdated = new Map(stored);
  for (const letter of "bc") append(first, letter);
  stored = notYetUpdated;
  for (const letter of "xyz") append(second, letter);
  expect([first, second, first].map((tab) => tab.read().letters)).toEqual(Array(3).fill("axyzbc"));
});

test("old writes do not come back into work that was deleted and begun again", () => {
  const first = newTab();
  append(first, "a");
  vi.advanceTimersByTime(60_000);
  stored.clear();
  append(newTab(), "b");
  expect(first.read()).toEqual({ letters: "b" });
});

test("what a full store refused is kept, and stored with another tab's work once there is room", () => {
  const first = newTab();
  append(first, "a");
  isFull = true;
  append(first, "b");
  expect([first.read().letters, first.isStored]).toEqual(["ab", false]);
  isFull = false;
  vi.advanceTimersByTime(60_000);
  append(newTab(), "c");
  expect([first.read().letters, first.isStored, newTab().read().letters]).toEqual(["acb", true, "acb"]);
});

test("a save of a later version is not written over", () => {
  stored.set("test", '{"version":2}');
  const tab = newTab();
  append(tab, "a");
  expect([tab.read().letters, stored.get("test")]).toEqual(["a", '{"version":2}']);
});
