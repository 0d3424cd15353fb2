// The one reading of a PostgreSQL URL. The server and pg_dump are both told what it comes to, and never see the URL.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import type pg from "pg";
import { parse } from "pg-connection-string";
import { SetupError } from "../errors.js";

export interface Tls {
  /** As libpq names them: no check of the certificate, a check of who signed it, and also of its host name. */
  readonly mode: "require" | "verify-ca" | "verify-full";
  /** The certificates that are trusted, as PEM. */
  readonly authorities?: string;
  /** The paths of the client's own certificate and key. */
  readonly certificate?: string;
  readonly key?: string;
}

/** One way to connect. What is undefined is left to the PG variables of the environment. */
export interface Endpoint {
  readonly host: string;
  readonly port?: number;
  readonly user?: string;
  readonly password?: string;
  readonly database?: string;
  readonly tls?: Tls;
  readonly settings: Readonly<Partial<Record<(typeof SETTINGS)[number], string>>>;
}

export interface PostgresUrl {
  /** To be tried in this order. */
  readonly endpoints: readonly Endpoint[];
  readonly warnings: readonly string[];
}

const SETTINGS = [
  "options",
  "application_name",
  "fallback_application_name",
  "client_encoding",
  "sslnegotiation",
  "query_timeout",
  "statement_timeout",
  "lock_timeout",
  "idle_in_transaction_session_timeout",
] as const;
const TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "uselibpqcompat"];
const PARAMETERS = ["host", "port", "user", "password", ...TLS_PARAMETERS, ...SETTINGS];
const DEFAULT_HOSTS = ["localhost", "/var/run/postgresql", "/tmp"];
const SSL_SWITCH: Readonly<Record<string, string>> = { true: "verify-full", 1: "verify-full", 0: "disable" };

/** For each `sslmode`, whether to use TLS at the first try and at the second. */
const TRIES: Readonly<Record<string, readonly boolean[]>> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  "no-verify": [true],
  require: [true],
  "verify-ca": [true],
  "verify-full": [true],
};

/** A parameter of the URL or, as with libpq, its variable in the environment. */
function parameter(query: URLSearchParams, name: string): string | undefined {
  return query.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
}

function modeOf(query: URLSearchParams): string {
  const ssl = query.get("ssl") || undefined;
  const implied = ["sslrootcert", "sslcert", "sslkey"].some((name) => query.has(name)) ? "verify-full" : undefined;
  const mode = query.get("sslmode") || implied || (ssl && (SSL_SWITCH[ssl] ?? ssl)) || process.env.PGSSLMODE || "allow";
  if (Object.hasOwn(TRIES, mode)) return mode;
  throw new SetupError(`sslmode must be one of ${Object.keys(TRIES).join(", ")}, not "${mode}"`);
}

function tlsOf(mode: string, query: URLSearchParams): Tls {
  const own = { certificate: parameter(query, "sslcert"), key: parameter(query, "sslkey") };
  const named = parameter(query, "sslrootcert");
  const checks = mode.startsWith("verify") || (mode === "require" && named !== undefined);
  if (!checks) return { mode: "require", ...own };
  if (named !== undefined && named !== "system") {
    return { mode: mode === "verify-full" ? mode : "verify-ca", authorities: readFileSync(named, "utf8"), ...own };
  }
  // Anybody can get a certificate from a public authority, so there the host name is always checked.
  const files = [process.env.NODE_EXTRA_CA_CERTS ?? "", join(homedir(), ".postgresql", "root.crt")].filter(existsSync);
  const authorities = [...rootCertificates, ...files.map((file) => readFileSync(file, "utf8"))].join("\n");
  return { mode: "verify-full", authorities, ...own };
}

function partsOf(base: string): ReturnType<typeof parse> {
  try {
    return parse(base);
  } catch {
    throw new SetupError(
      "it is not a well-formed URL. In a name or password, write % as %25, / as %2F, ? as %3F and # as %23",
    );
  }
}

export function readPostgresUrl(url: string): PostgresUrl {
  const [base, ...rest] = url.split("?");
  const parts = partsOf(base);
  const query = new URLSearchParams(rest.join("?"));
  const part = (name: "host" | "port" | "user" | "password"): string | undefined =>
    query.get(name) || parts[name] || undefined;
  const host = part("host") ?? process.env.PGHOST;
  const port = part("port");
  if (port !== undefined && !/^\d+$/.test(port)) throw new SetupError(`the port must be a number, not "${port}"`);
  const common = {
    port: port === undefined ? undefined : Number(port),
    user: part("user"),
    password: part("password"),
    database: parts.database ?? undefined,
    settings: Object.fromEntries(SETTINGS.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : []))),
  };
  const mode = modeOf(query);
  const tls = tlsOf(mode, query);
  const endpoints = (host ? [host] : DEFAULT_HOSTS).flatMap((host) =>
    (host.startsWith("/") ? [false] : TRIES[mode]).map((secure) => ({
      ...common,
      host,
      tls: secure ? tls : undefined,
    })),
  );
  const warnings = [...new Set(query.keys())]
    .filter((name) => !PARAMETERS.includes(name))
    .map((name) => `The parameter "${name}" of the database's URL is not used.`);
  if (["prefer", "require"].includes(mode) && endpoints[0].tls?.mode === "require") {
    warnings.push(`With sslmode=${mode} the database's certificate is not checked. Use sslmode=verify-full for that.`);
  }
  return { endpoints, warnings };
}

export function clientConfig({ tls, settings, ...address }: Endpoint): pg.ClientConfig {
  const read = (path?: string): string | undefined => path && readFileSync(path, "utf8");
  const ssl = tls !== undefined && {
    ca: tls.authorities,
    cert: read(tls.certificate),
    key: read(tls.key),
    rejectUnauthorized: tls.mode !== "require",
    ...(tls.mode === "verify-ca" && { checkServerIdentity: () => undefined }),
  };
  return { ...(settings as pg.ClientConfig), ...address, ssl };
}
