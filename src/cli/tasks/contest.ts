import "../../genres/index.js";
import { GenerateError } from "../../generate/generate.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { DrawError } from "../../render/draw-error.js";
import * as work from "../../server/rounds/work.js";
import { loadPlugins, pluginMistake } from "../plugins.js";

/** The entry of the contest server's threads. An error loses its class on the way back, so a user's fault goes as data. */
export default async function run({ name, input }: { name: keyof typeof work; input: never }): Promise<object> {
  await loadPlugins();
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the thread is there to run any of them.
    return { result: await work[name](input) };
  } catch (error) {
    if (error instanceof PuzzleError || error instanceof GenerateError || error instanceof DrawError) {
      return { fault: error.message };
    }
    const fault = pluginMistake(error);
    if (fault === undefined) throw error;
    return { fault };
  }
}
