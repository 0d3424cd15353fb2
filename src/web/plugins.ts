import { loadAllGenres } from "../genres/load.js";
import { messageOf } from "./view/words.js";

/** Adds the genres that the site lists in `plugins.json`, beside the script at `base`. Gives what went wrong. */
export async function loadPlugins(base: string): Promise<string[]> {
  const files: string[] = await fetch(new URL("plugins.json", base))
    .then((response) => response.json())
    .catch(() => []);
  const faults: string[] = [];
  for (const [index, file] of files.entries()) {
    try {
      // Most sites have no plug-ins, and need not fetch the toolkit.
      const [{ addPlugin }] = await Promise.all([import("../genres/plugins/add-plugin.js"), loadAllGenres()]);
      addPlugin(await import(new URL(file, base).href));
    } catch (error) {
      faults.push(`Plug-in ${index + 1} of this site cannot be loaded. ${messageOf(error)}`);
    }
  }
  return faults;
}
