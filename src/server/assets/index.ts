import { readFile } from "node:fs/promises";
import { digest } from "../accounts/secrets.js";
import { notFound } from "../errors.js";
import type { Download } from "../http/route.js";
import { SCRIPT } from "./script.js";
import { ICON, STYLE } from "./style.js";

const CSS = "text/css; charset=utf-8";
const JAVASCRIPT = "text/javascript; charset=utf-8";

/** Those with no text are the studio's grid, which the build puts beside the worker's module. */
const ASSETS: ReadonlyMap<string, { readonly type: string; readonly text?: string }> = new Map([
  ["site.css", { type: CSS, text: STYLE }],
  ["site.js", { type: JAVASCRIPT, text: SCRIPT }],
  ["icon.svg", { type: "image/svg+xml", text: ICON }],
  ["contest-grid.css", { type: CSS }],
  ["contest-grid.js", { type: JAVASCRIPT }],
]);

const VERSION = digest(STYLE + SCRIPT + ICON).slice(0, 10);

export function assetUrl(name: string): string {
  return `/assets/${name}?v=${VERSION}`;
}

export async function asset(name: string, workerFile: string): Promise<Download> {
  const found = ASSETS.get(name);
  if (found === undefined) throw notFound();
  const { type, text } = found;
  if (text !== undefined) return { type, bytes: text, cache: "max-age=31536000, immutable" };
  return { type, bytes: await readFile(new URL(name, workerFile)), cache: "max-age=3600" };
}
