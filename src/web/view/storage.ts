export const STORE_FAILED =
  "This browser's storage is full or switched off, so your work is kept only until you leave this page.";

export function storedText(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** What was stored under a key; undefined if there is nothing, or nothing that can be read. */
export function loadStored(key: string): unknown {
  try {
    return JSON.parse(storedText(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. A store that fails leaves what was there before. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function removeStored(key: string): void {
  if (storedKeys().includes(key)) localStorage.removeItem(key);
}
