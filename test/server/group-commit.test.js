import { expect, test } from "vitest";
import { GroupCommit } from "../../src/server/db/group-commit.js";

test("items that come together share a commit, and none is acknowledged before it ends or if it fails", async () => {
  const commits = [];
  const began = () => expect.poll(() => commits.length);
  const group = new GroupCommit((items) => new Promise((resolve, reject) => commits.push({ items, resolve, reject })));
  const acknowledged = [];
  const add = (item) => group.add(item).then(() => acknowledged.push(item));
  const first = Promise.all([add("a"), add("b")]);
  await began().toBe(1);
  const second = add("c");
  await began().toBe(2);
  expect([commits.map(({ items }) => items), acknowledged]).toEqual([[["a", "b"], ["c"]], []]);
  commits[0].resolve();
  commits[1].reject(new Error("disk full"));
  await expect(second).rejects.toThrow("disk full");
  await first;
  expect(acknowledged).toEqual(["a", "b"]);
});
