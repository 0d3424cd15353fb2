import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "../../support/programs.js";

const DEBIAN = "/usr/lib/postgresql";
const onPath = findProgram("initdb");
const newest = existsSync(DEBIAN) && readdirSync(DEBIAN).sort((a, b) => b - a)[0];
const BIN = onPath ? dirname(onPath) : newest && join(DEBIAN, newest, "bin");

export const canStartCluster = Boolean(BIN) && existsSync(join(BIN, "initdb")) && findProgram("openssl") !== undefined;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A PostgreSQL of the test's own. Over TCP it wants a password and TLS, with a self-signed certificate for localhost. */
export async function startCluster(password) {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program, ...options) => execFileSync(program, options, { cwd: folder, stdio: "ignore", ...owner });
  const [data, certificate, key] = ["data", "server.crt", "server.key"].map((name) => join(folder, name));
  writeFileSync(join(folder, "password"), password);
  run(join(BIN, "initdb"), "-D", data, "-U", "site", "--pwfile=password", "-E", "UTF8", "--no-locale", "--no-sync");
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, "-out", certificate, "-keyout", key);
  chmodSync(key, 0o600);
  writeFileSync(join(data, "pg_hba.conf"), "local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n");
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k ${folder} -c ssl=on -c ssl_cert_file=${certificate} -c ssl_key_file=${key}`;
  const control = (...options) => run(join(BIN, "pg_ctl"), "-D", data, ...options);
  control("-l", "log", "-w", "-o", settings, "start");
  const stop = () => {
    control("-m", "immediate", "stop");
    rmSync(folder, { recursive: true, force: true });
  };
  return { port, folder, certificate, stop };
}
