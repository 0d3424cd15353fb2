import { expect, test } from "vitest";
import { Grid } from "../../src/puzzle/grid.js";
import { Pencil } from "../../src/techniques/pencil.js";
import { recalling } from "../../src/techniques/recall.js";

test("pencils that share a slate keep their own marks", () => {
  const position = { grid: Grid.of(3, 3) };
  const first = new Pencil(position);
  first.write(4, 1);
  const second = new Pencil(position, first);
  second.write(2, -1);
  second.write(4, -1);
  const read = (pencil) => [-1, 2, 4].map((site) => pencil.at(site));
  expect([first, second, new Pencil(position), first].map(read)).toEqual([
    [0, 0, 1],
    [0, -1, -1],
    [0, 0, 0],
    [0, 0, 1],
  ]);
  expect(second.sites).toEqual([4, 2]);
});

test("a value is recalled only for the same scope in the same state", () => {
  const recalled = recalling();
  const [row, column] = [{ cells: [0, 1] }, { cells: [0, 3] }];
  expect(recalled(row, "a", () => undefined)).toBeUndefined();
  expect(recalled(row, "b", () => 1)).toBe(1);
  expect(recalled(column, "a", () => 2)).toBe(2);
  expect(recalled(row, "a", () => 3)).toBeUndefined();
});
