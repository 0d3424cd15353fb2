import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Command } from "commander";
import { PluginError } from "../genres/plugins/plugin-error.js";
import { UnsoundTechnique } from "../techniques/technique.js";

/** A genre holds functions and cannot cross to a thread, so each thread loads the same files for itself. */
const PLUGINS = "gridwright plugins";

let loading: Promise<void> | undefined;

export function pluginFiles(): readonly string[] {
  return (getEnvironmentData(PLUGINS) as readonly string[] | undefined) ?? [];
}

async function loadAll(): Promise<void> {
  for (const file of pluginFiles()) await (await import("./plugin-file.js")).loadPlugin(file);
}

/** The message for an error that is a plug-in's mistake, with its file and line where they are known. */
export function pluginMistake(error: unknown): string | undefined {
  const isMistake = error instanceof PluginError || error instanceof UnsoundTechnique;
  return isMistake ? `${placeOfMistake(error, pluginFiles())}: ${error.message}` : undefined;
}

export function placeOfMistake(error: Error, files: readonly string[]): string {
  const { stack = "" } = error.cause instanceof Error ? error.cause : error;
  for (const file of files) {
    const line = stack.split(`${pathToFileURL(file).href}:`)[1]?.match(/^\d+/);
    if (line) return `${file}, line ${line[0]}`;
  }
  return files.join(" or ");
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
