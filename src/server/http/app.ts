import cookie from "@fastify/cookie";
import formBody from "@fastify/formbody";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { MAX_BUNDLE_BYTES } from "../../round/bundle.js";
import { MINUTE, SECOND } from "../contests/time.js";
import type { Database } from "../db/database.js";
import { notFound } from "../errors.js";
import { ROUTES } from "../routes/index.js";
import { createServices, type Services, type Settings } from "../services.js";
import { Exchange } from "./dispatch.js";
import { BODY_BYTES, createLimiter } from "./limits.js";
import { describeApi, schemaOf } from "./openapi.js";
import { usesTls } from "./session-cookie.js";

declare module "fastify" {
  interface FastifyRequest {
    userId?: number;
  }
}

const CONTENT_POLICY = {
  "default-src": ["'none'"],
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  "img-src": ["'self'"],
  "connect-src": ["'self'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
  "base-uri": ["'none'"],
};

export interface Logging {
  readonly level: string;
  readonly stream: { write(line: string): void };
}

export interface App {
  readonly fastify: FastifyInstance;
  readonly services: Services;
}

/** The web application on an open database. It does not listen yet. */
export async function createApp(database: Database, settings: Settings, logging?: Logging): Promise<App> {
  const fastify = Fastify({
    logger: logging ?? false,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustProxy ?? false,
    bodyLimit: BODY_BYTES,
    requestTimeout: 5 * MINUTE,
    keepAliveTimeout: 75 * SECOND,
  });
  const services = await createServices(database, settings, fastify.log);
  await fastify.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: usesTls(settings) && { includeSubDomains: false },
    xFrameOptions: { action: "deny" },
  });
  await fastify.register(cookie);
  await fastify.register(formBody);
  await fastify.register(multipart, {
    limits: { fileSize: MAX_BUNDLE_BYTES, files: 2, fields: 40, fieldSize: BODY_BYTES, parts: 42 },
  });
  await fastify.register(rateLimit, { global: false });
  await describeApi(fastify);
  // Schemas describe the API. Input is checked by zod, after access.
  fastify.setValidatorCompiler(() => () => true);
  fastify.decorateRequest("userId");

  const limiter = createLimiter(fastify);
  for (const route of ROUTES) {
    fastify.route({
      method: route.method,
      url: route.path,
      schema: schemaOf(route),
      handler: (request, reply) => new Exchange(services, request, reply).run(route, limiter),
    });
  }
  fastify.setNotFoundHandler((request, reply) => new Exchange(services, request, reply).fail(notFound()));
  fastify.setErrorHandler((error, request, reply) => new Exchange(services, request, reply).fail(error));
  // The route's pattern is logged and not the address, which may hold a one-time token.
  fastify.addHook("onResponse", async ({ method, routeOptions, params, userId, ip, log }, reply) => {
    const contest = (params as { slug?: string } | undefined)?.slug;
    const ms = Math.round(reply.elapsedTime);
    log.info({ method, route: routeOptions.url, contest, user: userId, ip, status: reply.statusCode, ms }, "request");
  });
  await fastify.ready();
  return { fastify, services };
}
