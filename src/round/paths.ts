/** Whether a path begins at a root, a drive or a home folder, or goes up. */
export function leadsOutside(path: string): boolean {
  return /^(?:~?[\\/]|~$|[a-z]:)|(?:^|[\\/])\.\.(?:[\\/]|$)/i.test(path);
}

/** A path inside a round in its one clean spelling, or undefined if it is empty or could lead outside. */
export function innerPath(path: string): string | undefined {
  if (leadsOutside(path) || /[:\p{Cc}]/u.test(path)) return undefined;
  const parts = path.normalize("NFC").split(/[\\/]/);
  return parts.filter((part) => part !== "" && part !== ".").join("/") || undefined;
}

/** Any text as a part of a file name. */
export function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
}
