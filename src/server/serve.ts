import type { AddressInfo } from "node:net";
import { makeLink } from "./accounts/links.js";
import { PASSWORD_COST } from "./accounts/secrets.js";
import { findUser, organisers } from "./accounts/users.js";
import { SECOND } from "./contests/time.js";
import { type Database, openDatabase } from "./db/database.js";
import { messageOf, SetupError } from "./errors.js";
import { type App, createApp, type Logging } from "./http/app.js";
import type { Settings } from "./services.js";

export interface ServerOptions extends Omit<Settings, "passwordCost"> {
  readonly database: string;
  readonly host: string;
  readonly port: number;
  readonly logging?: Logging;
  readonly passwordCost?: number;
  /** Stands in for the database's clock. */
  readonly now?: () => number;
}

export interface Server extends App {
  /** Where players find it. */
  readonly url: string;
  /** The one-time link that makes the first organiser, if there is none. */
  readonly firstLink?: string;
  /** Finishes the requests that are under way, and then lets go of everything. */
  close(): Promise<void>;
}

/** How long a request that is under way may hold up a shutdown. */
const GRACE_MS = 10 * SECOND;
/** All players of a round may knock in the same second. The system caps this at its own limit. */
const BACKLOG = 8192;

async function listen(database: Database, options: ServerOptions): Promise<Server> {
  const { host, port, logging, passwordCost = PASSWORD_COST } = options;
  const { fastify, services } = await createApp(database, { ...options, passwordCost }, logging);
  for (const warning of database.warnings) fastify.log.warn(warning);
  const close = async (): Promise<void> => {
    const impatience = setTimeout(() => fastify.server.closeAllConnections(), GRACE_MS);
    await fastify.close();
    clearTimeout(impatience);
    await services.workshop.close();
    await database.db.destroy();
  };
  await fastify.listen({ host, port, backlog: BACKLOG }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "it is in use. Choose another with --port" : messageOf(error);
    throw new SetupError(`cannot listen on ${host}, port ${port}: ${cause}`);
  });
  const { address, family, port: bound } = fastify.server.address() as AddressInfo;
  const own = ["0.0.0.0", "::"].includes(address) ? "localhost" : family === "IPv6" ? `[${address}]` : address;
  const url = options.publicUrl ?? `http://${own}:${bound}`;
  const isNew = (await organisers(database.db)).length === 0;
  const firstLink = isNew ? `${url}/link/${await makeLink(database.db, null, database.now())}` : undefined;
  return { fastify, services, url, firstLink, close };
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const database = await openDatabase(options.database);
  try {
    return await listen({ ...database, now: options.now ?? database.now }, options);
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

/** A one-time link that sets a password, for an organiser who is locked out. */
export async function resetLink({ services: { db, now }, url }: Server, name: string): Promise<string> {
  const user = await findUser(db, name);
  if (user === undefined) throw new SetupError(`no account has the name "${name}"`);
  return `${url}/link/${await makeLink(db, user.id, now())}`;
}
