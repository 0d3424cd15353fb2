import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gridwright } from "./cli.js";

const FOLDER = new URL("../fixtures/faults/", import.meta.url);

/** The bytes of a file that is easy to misread. */
export const faultFile = (name) => readFileSync(new URL(name, FOLDER));

/** Runs the command line in the folder of those files. */
export const amongFaults = (args, options) => gridwright(args, { cwd: fileURLToPath(FOLDER), ...options });
