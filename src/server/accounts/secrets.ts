import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** scrypt with N = 2^15, r = 8 and p = 3, one of the settings that OWASP advises. Each hash records its own. */
export const PASSWORD_COST = 15;
const BLOCK_SIZE = 8;
const PASSES = 3;

export function newToken(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

/** What is stored in place of a token, so that a copy of the database signs nobody in. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

export function sameSecret(first: string, second: string): boolean {
  return timingSafeEqual(Buffer.from(digest(first)), Buffer.from(digest(second)));
}

function derive(password: string, salt: string, [cost, r, p]: readonly number[]): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, { N: 2 ** cost, r, p, maxmem: 256 * r * 2 ** cost }, (error, key) =>
      error === null ? resolve(key.toString("base64url")) : reject(error),
    );
  });
}

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = newToken(16);
  const settings = [cost, BLOCK_SIZE, PASSES];
  return ["scrypt", settings.join(), salt, await derive(password, salt, settings)].join("$");
}

export async function matchesPassword(password: string, hash: string): Promise<boolean> {
  const [scheme, settings, salt, key] = hash.split("$");
  return scheme === "scrypt" && sameSecret(await derive(password, salt, settings.split(",").map(Number)), key);
}
