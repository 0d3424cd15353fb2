import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { backUp, openDatabase } from "../../src/server/db/database.js";
import { scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { canStartCluster, startCluster } from "./support/postgres-cluster.js";
import { administer, describeOnPostgres, emptyDatabase, Site } from "./support/site.js";

const PASSWORD = "50%off";

async function dumpOf(url) {
  const archive = join(scratchFolder(), "contests.dump");
  await backUp(url, archive);
  return execFileSync("pg_restore", ["--file=-", archive], { encoding: "utf8" });
}

describeWith("PostgreSQL's initdb, with openssl,", canStartCluster, "serve and backup read a URL alike", () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster(PASSWORD);
  });
  afterAll(() => cluster.stop());

  const filledIn = (form) =>
    form
      .replace("PORT", cluster.port)
      .replace("CERTIFICATE", cluster.certificate)
      .replace("%FOLDER", encodeURIComponent(cluster.folder))
      .replace("FOLDER", cluster.folder);

  test.for([
    "postgres://site:50%25off@localhost:PORT/postgres?sslmode=require",
    "postgres://site:50%25off@localhost:PORT/postgres?sslmode=no-verify",
    "postgres://site:50%25off@localhost:PORT/postgres?sslmode=prefer",
    "postgres://site:50%25off@localhost:PORT/postgres",
    "postgres://site:50%off@localhost:PORT/postgres?sslmode=verify-full&sslrootcert=CERTIFICATE",
    "postgres://site:50%off@127.0.0.1:PORT/postgres?sslmode=verify-ca&sslrootcert=CERTIFICATE",
    "postgresql://localhost:PORT/postgres?user=site&password=50%25off&sslmode=require&uselibpqcompat=true",
    "postgres://site@/postgres?host=FOLDER&port=PORT",
    "postgres://site@%FOLDER:PORT/postgres?sslmode=require",
  ])("both take %s", async (form) => {
    await (await openDatabase(filledIn(form))).db.destroy();
    expect(await dumpOf(filledIn(form))).toContain("CREATE TABLE public.submissions");
  });

  test.for([
    ["site:50%off@localhost:PORT/postgres?sslmode=verify-full", "self-signed certificate"],
    ["site:50%off@127.0.0.1:PORT/postgres?sslmode=verify-full&sslrootcert=CERTIFICATE", "does not match"],
    ["site:50%off@localhost:PORT/postgres?sslmode=disable", "no encryption"],
    ["site:50%off@localhost:PORT/postgres?sslmode=requird", "sslmode must be one of"],
    ["site:50%beef@localhost:PORT/postgres", "write % as %25"],
    ["site:50%of@localhost:PORT/postgres?sslmode=require", "password authentication failed"],
    ["site:50%of@localhost:PORT/postgres", "password authentication failed"],
  ])("both refuse %s with the cause, and show no password", async ([form, cause]) => {
    for (const use of [openDatabase, dumpOf]) {
      const { message } = await use(`postgres://${filledIn(form)}`).catch((error) => error);
      expect(message).toContain(cause);
      expect(message).not.toContain("50%");
    }
  });

  test("a parameter that is not used is named, and so is a certificate that is not checked", async () => {
    const url = filledIn("postgres://site:50%off@localhost:PORT/postgres?sslmode=require&schema=two");
    const { db, warnings } = await openDatabase(url);
    await db.destroy();
    expect(warnings).toEqual([expect.stringContaining('"schema"'), expect.stringContaining("is not checked")]);
  });
});

describeOnPostgres("two sites in one database", () => {
  test("each keeps to its schema, and so does its backup", async () => {
    const database = await emptyDatabase("postgres");
    const sites = [];
    onTestFinished(async () => {
      for (const { server } of sites) await server.close();
      await database.drop();
    });
    const second = `${database.address}?options=-c%20search_path%3Dsecond`;
    await expect(openDatabase(second)).rejects.toThrow("Create the schema first");
    await administer("create schema second", database.address);
    for (const [index, address] of [database.address, second].entries()) {
      sites.push(await new Site().open("postgres", { instances: 1, database: { address } }));
      await (await sites[index].addOrganiser()).player(`Only on ${index}`);
    }
    expect((await dumpOf(database.address)).match(/Only on \d/g)).toEqual(["Only on 0"]);
    expect((await dumpOf(second)).match(/Only on \d/g)).toEqual(["Only on 1"]);
  });
});
