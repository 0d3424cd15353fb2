import type { FastifyReply, FastifyRequest } from "fastify";
import { digest, newToken, sameSecret } from "../accounts/secrets.js";
import { openSession } from "../accounts/sessions.js";
import { Refusal } from "../errors.js";
import type { Settings } from "../services.js";
import type { Visit } from "./route.js";

export const CSRF_FIELD = "csrf";
/** The longest that browsers allow. The database decides when a session ends. */
const COOKIE_SECONDS = 400 * 24 * 3600;

export function usesTls(settings: Settings): boolean {
  return settings.publicUrl?.startsWith("https:") ?? false;
}

/** The prefix keeps other hosts of the same domain from planting the cookie. */
function cookieName(settings: Settings): string {
  return usesTls(settings) ? "__Host-gridwright" : "gridwright";
}

export function cookieToken(request: FastifyRequest, settings: Settings): string | undefined {
  return request.cookies?.[cookieName(settings)] || undefined;
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function giveCookie(reply: FastifyReply, settings: Settings, token = newToken()): void {
  const options = { path: "/", httpOnly: true, sameSite: "lax", maxAge: COOKIE_SECONDS } as const;
  reply.setCookie(cookieName(settings), token, { ...options, secure: usesTls(settings) });
}

/** The token is always a new one, so that nobody can fix it beforehand. */
export async function signIn({ services, reply, now }: Visit, userId: number): Promise<void> {
  giveCookie(reply, services.settings, await openSession(services.db, userId, now));
}

export function csrfToken(sessionToken: string): string {
  return digest(`form ${sessionToken}`);
}

export function isFromOtherSite({ headers }: FastifyRequest): boolean {
  return !["same-origin", "none"].includes(String(headers["sec-fetch-site"] ?? "same-origin"));
}

export function refuseForgery({ request, token }: Visit, sent: unknown): void {
  if (!isFromOtherSite(request) && typeof sent === "string" && sameSecret(sent, csrfToken(token))) return;
  throw new Refusal(
    403,
    "This form is out of date, or cookies are off. Signing in or out in another tab does that. Nothing was done.",
  );
}
