import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { CLI, gridwright, scratchFolder } from "../support/cli.js";

const LINK = "https://puzz.link/p?nurikabe/2/2/1i";
const TEXT = "genre: nurikabe\ngrid:\n1 .\n. .\n";
const SMALL_HEAP = { ...process.env, NODE_OPTIONS: "--max-old-space-size=256" };

test("a link converts to text, and a list of them to puzzles with separators", () => {
  expect(gridwright(["convert", LINK, "-", "--to", "text", "--jobs", "2"], { input: `${LINK}\n` })).toMatchObject({
    status: 0,
    stdout: `${TEXT}---\n${TEXT}`,
  });
});

test("a Penpa+ link gets its answer check by solving, and is an input in turn", () => {
  const { stdout } = gridwright(["convert", "-", "--to", "penpa"], { input: TEXT });
  expect(stdout).toMatch(/^https:\S+#m=solve&p=\S+&a=\S+\n$/);
  expect(gridwright(["solve", stdout.trim(), "--genre", "nurikabe", "--json"]).json()).toMatchObject([
    { id: "link:1", status: "unique" },
  ]);
});

test("a lost clue ends with status 2, and --drop with a warning", () => {
  const input = "genre: minesweeper\nmines: 1\ngrid:\n1 .";
  expect(gridwright(["convert", "-", "--to", "puzzlink"], { input })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^stdin, line 1: .*--drop/),
  });
  expect(gridwright(["convert", "-", "--to", "puzzlink", "--drop"], { input })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("warning"),
  });
});

test("bad files and puzzles get their lines, and the rest are done", () => {
  const folder = scratchFolder();
  const json = '{"genre":"nurikabe","grid":[[1,"."],[".","."]]}';
  writeFileSync(join(folder, "a.txt"), `${"1 ".repeat(1_500_000)}\n---\n${TEXT}`);
  writeFileSync(join(folder, "b.jsonl"), `{"genre":"nuri\n{"title":"${"x".repeat(3e6)}"}\n${json}\n`);
  writeFileSync(join(folder, "c.txt"), `https://bit.ly/abc\n${LINK.slice(0, -1)}\n`);
  const result = gridwright(["solve", join(folder, "none.txt"), folder, "--json", "--jobs", "1"]);
  expect(result.json().map(({ error, warnings, status }) => error ?? warnings?.[0] ?? status)).toEqual(
    [
      /no such file/,
      /line 1: .*limit/,
      /unique/,
      /line 1: .*JSON/,
      /line 2: .*limit/,
      /unique/,
      /shortened/,
      /ends early/,
    ].map((message) => expect.stringMatching(message)),
  );
  expect(result.status).toBe(2);
});

test("a link that unpacks to a gigabyte is refused in a small heap", () => {
  const megabyte = deflateRawSync(Buffer.alloc(1 << 20, "0"), { finishFlush: constants.Z_FULL_FLUSH });
  const bomb = Buffer.concat([...new Array(1024).fill(megabyte), deflateRawSync("")]);
  const input = `https://example.org/#m=solve&p=${bomb.toString("base64")}`;
  expect(gridwright(["solve", "-", "--genre", "tapa"], { input, env: SMALL_HEAP })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/unpacks to more than the limit/),
  });
});

test("a line that never ends is refused, and the command ends", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "-", "--jobs", "1"], { env: SMALL_HEAP });
  const piece = Buffer.alloc(1 << 20, "x");
  const feed = (error) => error || child.stdin.write(piece, feed);
  let stderr = "";
  child.stdin.on("error", () => {});
  child.stderr.on("data", (data) => {
    stderr += data;
  });
  feed();
  expect(await once(child, "close")).toEqual([2, null]);
  expect(stderr).toMatch(/line 1: .*limit.*\n.*not read/);
});
