import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { TAPA } from "../support/rounds.js";

const shell = (line, input = TAPA) =>
  spawnSync("sh", ["-c", line, process.execPath, CLI], { cwd: scratchFolder(), encoding: "utf8", input });

test("a closed pipe ends a batch quietly, and not with success", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "-", "--jobs", "1"]);
  const errors = text(child.stderr);
  child.stdin.write(`${TAPA}---\n`);
  await once(child.stdout, "data");
  await once(child.stdout.destroy(), "close");
  child.stdin.end(`${TAPA}---\n${TAPA}`);
  expect(await once(child, "exit")).toEqual([141, null]);
  expect(await errors).toBe("");
});

describeWith("/dev/full", existsSync("/dev/full"), "a full disk", () => {
  test.each(["solve -", "convert - --to json", "genres", "generate tapa --size 5x5", "--help"])(
    "ends %s",
    (command) => {
      expect(shell(`"$0" "$1" ${command} > /dev/full`)).toMatchObject({
        status: 2,
        stderr: "gridwright: standard output could not be written, so it is incomplete: the disk is full\n",
      });
    },
  );

  test("is noticed when it takes a part of the last text", () => {
    const { status, stderr } = shell(`trap "" XFSZ; ulimit -f 1; "$0" "$1" genres --json > out`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("it is incomplete")]);
  });

  test("that takes no warning leaves the results whole, but is no success", () => {
    const { status, stdout } = shell(`"$0" "$1" solve - --json 2> /dev/full`, "p?yajilin/3/3/d00d");
    expect([status, JSON.parse(stdout).status]).toEqual([2, "unique"]);
  });
});
