import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber, withExample } from "../options.js";
import { print } from "../output.js";
import { asUsageError, withDatabase } from "../server-options.js";

interface ServeOptions {
  readonly database: string;
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly logLevel: string;
  readonly demo?: boolean;
  readonly resetPassword?: string;
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url !== undefined && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("It must be an address with no path, such as https://contest.example.org.");
}

function addresses(text: string): string {
  const isRange = (item: string): boolean => {
    const [, address = "", bits = "1"] = /^([^/]+)(?:\/(\d+))?$/.exec(item.trim()) ?? [];
    return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (text.split(",").every(isRange)) return text;
  throw new InvalidArgumentError(
    "It must be IP addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8.",
  );
}

async function serve(options: ServeOptions): Promise<void> {
  const { resetLink, startServer } = await import("../../server/serve.js");
  // A log that cannot be written, as on a full disk, must not end a contest.
  process.stderr.on("error", () => {});
  const server = await startServer({
    ...options,
    workerFile: new URL("./task-contest.js", import.meta.url).href,
    logging: { level: options.logLevel, stream: process.stderr },
  });
  const stopped = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });
  const announce = async (): Promise<void> => {
    const { url, firstLink, services } = server;
    const first =
      firstLink === undefined ? "" : `To become the first organiser, open this link. It works once.\n  ${firstLink}\n`;
    await print(`The contest server is at ${url}\n${first}`);
    if (options.resetPassword !== undefined) {
      await print(
        `To set a new password, open this link. It works once.\n  ${await resetLink(server, options.resetPassword)}\n`,
      );
    }
    if (options.demo) {
      const { addDemo } = await import("../../server/demo.js");
      await print(`A demo contest is open at ${url}/contests/${(await addDemo(services)).slug}\n`);
    }
  };
  try {
    await Promise.race([stopped, announce().then(() => stopped)]);
  } finally {
    await server.close();
  }
}

export function register(program: Command): void {
  const levels = new Option("--log-level <level>", "how much to log, as JSON lines on standard error");
  const command = withDatabase(program.command("serve"))
    .description("run online contests: a qualifier, or a whole season")
    .option("--port <n>", "the port to listen on; 0 takes any free one", wholeNumber(0, 65535), 8080)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--public-url <url>", "the address that players use; with https, cookies are sent only over TLS", origin)
    .option(
      "--trust-proxy <addresses>",
      "reverse proxies whose X-Forwarded-For is believed, such as 127.0.0.1",
      addresses,
    )
    .option("--demo", "add a practice contest that is open now")
    .option("--reset-password <name>", "also print a one-time link that sets this account's password")
    .addOption(levels.choices(["error", "warn", "info", "silent"]).default("info"))
    .action((options: ServeOptions) => serve(options).catch(asUsageError));
  withExample(command, "serve --demo", "serve --public-url https://contest.example.org --trust-proxy 127.0.0.1");
}
