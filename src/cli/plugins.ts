import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Command } from "commander";
import { UsageError } from "./output.js";

/** A genre holds functions and cannot cross to a thread, so each thread loads the same files for itself. */
const PLUGINS = "gridwright plugins";

let loading: Promise<void> | undefined;

export function pluginFiles(): readonly string[] {
  return (getEnvironmentData(PLUGINS) as readonly string[] | undefined) ?? [];
}

async function loadAll(): Promise<void> {
  for (const file of pluginFiles()) {
    if (!existsSync(file)) throw new UsageError(`${file}: there is no such plug-in file`);
    const { addPlugin } = await import("../genres/plugin.js");
    try {
      addPlugin(await import(pathToFileURL(file).href));
    } catch (error) {
      throw new UsageError(`${file}: the plug-in cannot be loaded. ${error instanceof Error ? error.message : error}`);
    }
  }
}

export function loadPlugins(): Promise<void> {
  loading ??= loadAll();
  return loading;
}

export function withPlugins(command: Command): void {
  command
    .option("--plugin <file>", "load a genre of your own from a JavaScript module", (file, earlier: string[] = []) => [
      ...earlier,
      resolve(file),
    ])
    .hook("preAction", () => {
      setEnvironmentData(PLUGINS, [...new Set(command.opts<{ plugin?: string[] }>().plugin)]);
      return loadPlugins();
    });
}
