import { beforeAll, expect, test } from "vitest";
import { makeLink } from "../../src/server/accounts/links.js";
import { PHASES, ROLES, TABLE } from "./route-table.js";
import { DAY, describeSite, MINUTE, play } from "./support/site.js";

const RIVALS_KEY = "RIVALSKEY";

/** From Fastify's own tree, so that a route is found however it was added. */
function servedRoutes(fastify) {
  const parents = [];
  return fastify
    .printRoutes({ commonPrefix: false })
    .split("\n")
    .flatMap((line) => {
      const [, indent, part, methods = ""] = /^(.*?)[├└]── (\S+)(?: \((.*)\))?/.exec(line) ?? [];
      if (part === undefined) return [];
      parents.splice(indent.length / 4, Infinity, part);
      return methods
        .split(", ")
        .flatMap((method) => (["", "HEAD"].includes(method) ? [] : `${method} ${parents.join("")}`));
    });
}

describeSite("every route, role and phase", (site) => {
  const clients = {};
  let contest;
  let params;

  beforeAll(async () => {
    const season = await site.db
      .insertInto("seasons")
      .values({ title: "Season", best: 1 })
      .returning("id")
      .executeTakeFirst();
    const times = { booklet_at: site.time + MINUTE, opens_at: site.time + 2 * MINUTE, closes_at: site.time + DAY };
    contest = await site.contest({ ...times, published_at: null, on_screen: 1, season_id: season.id });
    Object.assign(clients, { anonymous: site.visitor(), organiser: site.organiser });
    for (const role of ["player", "starter", "tester", "rival"]) clients[role] = await site.player();
    await site.organiser.press(`${contest.manage}/members`, { name: clients.tester.name, status: "tester" });
    await play(clients.tester, contest);
    const token = await makeLink(site.db, clients.rival.id, site.time);
    params = { slug: contest.slug, id: season.id, name: "site.css", number: 1, user: clients.rival.id, token };
  });

  const enter = {
    draft: () => {},
    announced: () => site.organiser.press(`${contest.manage}/publish`),
    booklet: () => Object.assign(site, { time: contest.booklet_at }),
    async open() {
      site.time = contest.opens_at;
      await play(clients.starter, contest, { 3: "mine" });
      await play(clients.rival, contest, { 1: contest.keys[0], 3: RIVALS_KEY });
      site.time = contest.closes_at - 1;
    },
    preliminary: () => Object.assign(site, { time: contest.closes_at }),
    final: () => site.organiser.press(`${contest.manage}/final`, { final: "on" }),
  };

  /** A POST has a field that no route takes, so one that is let in is answered 400 and changes nothing. */
  function knock(client, route) {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(/:(\w+)/g, (_, name) => params[name]);
    const body = method === "POST" ? { unknown: "field" } : undefined;
    if (path.startsWith("/api/v1")) return client.api(path.slice("/api/v1".length), body);
    return body === undefined ? client.get(path) : client.post(path, body);
  }

  function secretsFrom(role, phase) {
    if (role === "organiser") return [];
    const always = [RIVALS_KEY, contest.invitation, "scrypt$"];
    if (phase === "preliminary" || phase === "final") return always;
    const hasStarted = role === "tester" || (role === "starter" && phase === "open");
    const untilStart = [contest.password, "genre: tapa", "<svg"];
    return [...always, ...contest.keys, "solution:", clients.rival.name, ...(hasStarted ? [] : untilStart)];
  }

  test("the table has exactly the routes that are served", () => {
    expect([...TABLE.keys()].sort()).toEqual(servedRoutes(site.server.fastify).sort());
  });

  test.for(PHASES)("in the phase %s, each role gets what it may and learns no secret", async (phase) => {
    await enter[phase]();
    const faults = [];
    for (const [route, allowed] of TABLE) {
      for (const role of ROLES) {
        const { status, location, text } = await knock(clients[role], route);
        const refused = [401, 403, 404].includes(status) || (status === 303 && location.startsWith("/sign-in"));
        const admitted = status === (route.startsWith("GET") ? 200 : 400);
        if (!(allowed[role]?.includes(phase) ? admitted : refused)) faults.push(`${role} got ${status} from ${route}`);
        const leaked = secretsFrom(role, phase).filter((secret) => text.includes(secret));
        if (leaked.length > 0) faults.push(`${role} learnt ${leaked} from ${route}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test("no form is taken without its token, and the API takes no cookie", async () => {
    const posts = [...TABLE].filter(
      ([route, { organiser }]) => route.startsWith("POST") && organiser?.includes("final"),
    );
    expect(posts.length).toBeGreaterThan(20);
    for (const [route] of posts.filter(([route]) => !/api\/v1\/sign-(up|in)/.test(route))) {
      const path = route.slice(5).replace(/:(\w+)/g, (_, name) => params[name]);
      const { status } = await site.organiser.send(path, {
        method: "POST",
        body: new URLSearchParams({ csrf: "wrong" }),
      });
      expect([route, status]).toEqual([route, route.includes("/api/") ? 401 : 403]);
    }
  });
});
