import { readFile } from "node:fs/promises";
import { digest } from "./accounts/secrets.js";
import type { Download } from "./http/route.js";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 26 26"><rect width="26" height="26" rx="4" fill="#24519e"/><path d="M4 4h6v6H4zm12 0h6v6h-6zm-6 6h6v6h-6zm-6 6h6v6H4zm6 0h6v6h-6z" fill="#fff"/></svg>`;

/** By the name that they are served under. The build makes them from `web/`, and puts them beside the worker's module. */
const BUILT = {
  "site.css": "contest-page.css",
  "site.js": "contest-page.js",
  "contest-grid.css": "contest-grid.css",
  "contest-grid.js": "contest-grid.js",
};

export interface Assets {
  /** Goes into their addresses, so that browsers may keep them for good. */
  readonly version: string;
  readonly files: ReadonlyMap<string, Download>;
}

export async function loadAssets(workerFile: string): Promise<Assets> {
  const cache = "max-age=31536000, immutable";
  const files = new Map([["icon.svg", { type: "image/svg+xml", bytes: ICON, cache }]]);
  for (const [name, file] of Object.entries(BUILT)) {
    const type = `text/${name.endsWith(".css") ? "css" : "javascript"}; charset=utf-8`;
    files.set(name, { type, bytes: await readFile(new URL(file, workerFile), "utf8"), cache });
  }
  return { files, version: digest([...files.values()].map(({ bytes }) => bytes).join()).slice(0, 10) };
}
