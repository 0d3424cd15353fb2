import type { FastifyReply, FastifyRequest } from "fastify";
import type { ComponentChild } from "preact";
import { renderToString } from "preact-render-to-string";
import { MAX_BUNDLE_BYTES } from "../../round/bundle.js";
import { newToken } from "../accounts/secrets.js";
import { userOfSession } from "../accounts/sessions.js";
import { notFound, Refusal } from "../errors.js";
import { ErrorPage } from "../pages/error.js";
import { type Rejected, ViewContext } from "../pages/view.js";
import type { Services } from "../services.js";
import { nothing } from "./fields.js";
import type { Limiter } from "./limits.js";
import { API, type Outcome, type Route, type Visit } from "./route.js";
import { bearerToken, CSRF_FIELD, cookieToken, csrfToken, giveCookie, refuseForgery } from "./session-cookie.js";

const UNAVAILABLE = "The server could not finish this, so do not count on it having been stored. Please try again.";
const TOO_LARGE = `That is too large. A form may hold 256 kB, and a file ${MAX_BUNDLE_BYTES >> 20} MB.`;

function refusalFor(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return new Refusal(413, TOO_LARGE);
  if (statusCode < 500) return new Refusal(statusCode === 415 ? 415 : 400, "The request could not be read.");
  request.log.error({ err: error }, "request failed");
  return new Refusal(503, UNAVAILABLE);
}

async function readUpload(request: FastifyRequest): Promise<Record<string, unknown>> {
  const fields: [string, unknown][] = [];
  try {
    for await (const part of request.parts()) {
      if (part.type === "field" && part.valueTruncated) throw new Refusal(413, TOO_LARGE);
      const value = part.type === "file" ? await part.toBuffer() : part.value;
      if (!(value instanceof Buffer) || value.length > 0) fields.push([part.fieldname, value]);
    }
  } catch (error) {
    // The parser's own errors for a broken form carry no status.
    throw Object.assign(error as Error, { statusCode: (error as { statusCode?: number }).statusCode ?? 400 });
  }
  return Object.fromEntries(fields);
}

function textFields(body: unknown): Record<string, string> {
  return Object.fromEntries(Object.entries(body ?? {}).filter(([, value]) => typeof value === "string"));
}

/** One request on its way through a route: session, limits, access, forgery, input, and only then the handler. */
export class Exchange {
  private visit: Visit;
  private readonly isApi: boolean;
  private readonly sentToken: string | undefined;

  constructor(services: Services, request: FastifyRequest, reply: FastifyReply) {
    this.isApi = (request.routeOptions.url ?? request.url).startsWith(API);
    // The API never reads the cookie, so that no other site can use it. A token in a header can fetch files too.
    const bearer = this.isApi || request.method !== "POST" ? bearerToken(request) : undefined;
    this.sentToken = bearer ?? (this.isApi ? undefined : cookieToken(request, services.settings));
    const params = request.params as Visit["params"];
    this.visit = { services, request, reply, params, now: services.now(), token: this.sentToken ?? newToken() };
  }

  async run(route: Route, limit: Limiter): Promise<FastifyReply> {
    const { services, request, params } = this.visit;
    let admitted: unknown;
    try {
      if (!route.sessionless) await this.identify(limit);
      if (!Object.values(params).every((param) => /^[\w.-]+$/.test(param))) throw notFound();
      const seen = await route.access(this.visit);
      const sent = route.method === "POST" ? await this.body(route) : request.query;
      admitted = seen;
      const input = (route.input ?? (route.method === "POST" ? nothing : undefined))?.safeParse(sent);
      if (input?.success === false) throw new Refusal(400, input.error.issues[0].message);
      if (route.limit !== undefined) await limit(route.limit, this.visit);
      const outcome = await route.handle(admitted, input?.data);
      if (!route.sessionless) services.assertPresent();
      return this.send(outcome);
    } catch (error) {
      if (!(error instanceof Refusal) || admitted === undefined || route.again === undefined)
        return this.fail(error, route);
      try {
        const outcome = await route.again(admitted);
        this.visit.reply.code(error.status);
        return this.send(outcome, { reason: error.message, typed: textFields(request.body) });
      } catch (second) {
        return this.fail(second, route);
      }
    }
  }

  fail(error: unknown, route?: Route): FastifyReply {
    const { request, reply } = this.visit;
    const { status, message } = refusalFor(error, request);
    if (status === 401 && !this.isApi && request.method !== "POST") {
      return this.send({ redirect: `/sign-in?next=${encodeURIComponent(request.url)}` });
    }
    reply.code(status);
    if (this.isApi) return this.send({ json: { error: message } });
    const salvaged = route?.salvage?.(textFields(request.body), status);
    return this.send({ page: <ErrorPage status={status} message={message} salvaged={salvaged} /> });
  }

  private async identify(limit: Limiter): Promise<void> {
    const { services, request, now } = this.visit;
    const user = this.sentToken === undefined ? undefined : await userOfSession(services.db, this.sentToken, now);
    this.visit = { ...this.visit, user };
    request.userId = user?.id;
    await limit(user === undefined ? "address" : "user", this.visit);
  }

  private async body(route: Route): Promise<unknown> {
    const { request } = this.visit;
    if (request.isMultipart()) {
      if (!route.upload) throw new Refusal(415, "This address takes no files.");
      request.body = await readUpload(request);
    }
    if (this.isApi) return request.body ?? {};
    const { [CSRF_FIELD]: sent, ...fields } = (request.body ?? {}) as Record<string, unknown>;
    refuseForgery(this.visit, sent);
    return fields;
  }

  private send(outcome: Outcome, rejected?: Rejected): FastifyReply {
    const { reply } = this.visit;
    reply.header("cache-control", ("file" in outcome && outcome.file.cache) || "no-store");
    if ("json" in outcome) return reply.send(outcome.json);
    if ("page" in outcome) return reply.type("text/html; charset=utf-8").send(this.html(outcome.page, rejected));
    if ("redirect" in outcome) {
      return reply.redirect(outcome.redirect + (outcome.notice ? `?done=${outcome.notice}` : ""), 303);
    }
    const { bytes, type, name } = outcome.file;
    if (name !== undefined) reply.header("content-disposition", `attachment; filename="${name}"`);
    return reply.type(type).send(bytes);
  }

  private html(page: ComponentChild, rejected?: Rejected): string {
    const { services, request, reply, token, user, now } = this.visit;
    // A browser leaves its cookie out of a POST from another site. A new one would sign the user out.
    if (this.sentToken === undefined && request.method === "GET" && reply.statusCode === 200) {
      giveCookie(reply, services.settings, token);
    }
    const { done } = textFields(request.query);
    const view = { user, now, done, rejected, path: request.url.split("?")[0], csrf: csrfToken(token) };
    return `<!doctype html>${renderToString(<ViewContext.Provider value={view}>{page}</ViewContext.Provider>)}`;
  }
}
