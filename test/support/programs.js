import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** A suite that needs something from outside npm. Without it the suite is skipped with a note, or fails under CI. */
export function describeWith(needed, present, title, body) {
  if (present) return describe(title, body);
  const note = `${title}: ${needed} is missing`;
  if (process.env.CI === "true") {
    return test(title, () => {
      throw new Error(note);
    });
  }
  process.stderr.write(`Skipped ${note}.\n`);
  return test.skip(note);
}
