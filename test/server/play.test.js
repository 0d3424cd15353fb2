import { sql } from "kysely";
import { expect, test } from "vitest";
import { allRight, DAY, describeSite, keyFields, MINUTE, PASSWORD, play, totalsOf } from "./support/site.js";

describeSite("playing", (site) => {
  const attemptOf = async (player, { path }) => (await player.api(`${path}/attempt`)).json;

  test("many clicks on Start at once give one clock, and a later one does not reset it", async () => {
    const [contest, player] = [await site.contest(), await site.player()];
    await player.csrf();
    const started = site.time;
    const clicks = await Promise.all(Array.from({ length: 8 }, () => player.post(`${contest.path}/start`)));
    expect(clicks.map(({ status }) => status)).toEqual(Array(8).fill(303));
    site.time += MINUTE;
    expect((await player.press(`${contest.path}/start`)).words).toContain(contest.password);
    const attempts = await site.db.selectFrom("attempts").selectAll().where("contest_id", "=", contest.id).execute();
    expect(attempts.map((attempt) => attempt.started_at)).toEqual([started]);
  });

  test("the last key counts, each submit shows what was stored, and a late one is refused", async () => {
    const contest = await site.contest();
    const player = await play(await site.player("Late"), contest, { 1: "9", 2: contest.keys[1] });
    site.time += 60 * MINUTE - 1;
    const page = await player.press(`${contest.path}/submit`, keyFields({ 1: contest.keys[0] }));
    expect(page.words).toContain(`59:59 after your start. 1. Tapa: ${contest.keys[0]}`);
    expect(page.text).not.toMatch(/>(right|wrong)</);
    site.time += 1;
    const late = await player.post(`${contest.path}/submit`, keyFields({ 3: contest.keys[2] }));
    expect([late.status, late.words]).toEqual([
      409,
      expect.stringContaining("Your time is up, so this was not stored"),
    ]);
    expect((await player.api(`${contest.path}/submit`, { keys: { 3: contest.keys[2] } })).status).toBe(409);
    expect(await totalsOf(site, contest)).toEqual([["Late", 30]]);
  });

  test("a page left open in another tab does not undo newer keys, but emptying a key takes it back", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest, { 1: "11", 2: "22" });
    await player.press(`${contest.path}/submit`, {
      "key-1": "",
      "was-1": "",
      "key-2": "",
      "was-2": "22",
      "key-3": "c",
    });
    expect((await attemptOf(player, contest)).keys.map(({ key }) => key)).toEqual(["11", "", "c"]);
  });

  test("a key of an impossible form is stored with a warning, and a merely wrong one draws none", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest);
    const submit = async (key) => (await player.press(`${contest.path}/submit`, { "key-1": key })).words;
    expect(await submit("12x")).toContain("no key of this kind looks like that");
    expect(await submit("999999999")).not.toContain("no key of this kind looks like that");
  });

  test.for([{ "key-4": "1" }, { "key-1": "a\0b" }, { "key-1": "1".repeat(201) }, { "key-0": "1" }])(
    "a submit with %j is refused whole",
    async (fields) => {
      const contest = await site.contest();
      const player = await play(await site.player(), contest);
      expect((await player.post(`${contest.path}/submit`, { "key-2": "1", ...fields })).status).toBe(400);
      expect((await attemptOf(player, contest)).keys).toEqual([]);
    },
  );

  test("the close of the window cuts a clock short, and the page says so before Start", async () => {
    const contest = await site.contest({ scoring: { preset: "grand-prix" } });
    const player = await site.player("Short");
    expect((await player.get(contest.path)).words).toContain("To have the full 60 minutes, start by");
    site.time = contest.closes_at - 20 * MINUTE;
    expect((await player.get(contest.path)).words).toContain("you have only 20 minutes and not the full 60");
    await play(player, contest, allRight(contest));
    expect(Date.parse((await attemptOf(player, contest)).locksAt)).toBe(contest.closes_at);
    site.time = contest.closes_at;
    expect((await player.post(`${contest.path}/submit`, { "key-1": "1" })).status).toBe(409);
    expect(await totalsOf(site, contest)).toEqual([["Short", 70 + 150]]);
  });

  test("the bonus counts from the claim, or from five minutes after the last submit", async () => {
    const contest = await site.contest({ scoring: { preset: "grand-prix" } });
    const players = [await site.player("Claims"), await site.player("Waits"), await site.player("Slips")];
    for (const player of players) await play(player, contest);
    site.time += 20 * MINUTE;
    for (const player of players)
      await play(player, contest, { ...allRight(contest), ...(player.name === "Slips" && { 1: "1" }) });
    site.time += MINUTE / 2;
    const { words } = await players[0].press(`${contest.path}/claim`);
    expect(words).toContain("after your start. Bonus claimed");
    expect(words).toContain("Your claim stands");
    await players[2].press(`${contest.path}/claim`);
    expect(await totalsOf(site, contest)).toEqual([
      ["Claims", 465],
      ["Waits", 420],
      ["Slips", 60],
    ]);
  });

  test("bringing the close forward takes no bonus from those who had started", async () => {
    const contest = await site.contest({ scoring: { preset: "grand-prix" } });
    const [early, late] = [await site.player("Early"), await site.player("Later")];
    const finish = async (player) => {
      await play(player, contest, allRight(contest));
      await player.press(`${contest.path}/claim`);
    };
    await finish(early);
    site.time += MINUTE;
    const [opens, closes] = [contest.opens_at, site.time + 11 * MINUTE].map((time) =>
      new Date(time).toISOString().slice(0, 16),
    );
    await site.organiser.press(`${contest.manage}/settings`, { zone: "UTC", booklet: opens, opens, closes });
    await site.settled(contest.slug);
    site.time = Date.parse(`${closes}Z`) - 10 * MINUTE;
    await finish(late);
    site.time += 10 * MINUTE;
    expect((await early.post(`${contest.path}/submit`, { "key-1": "1" })).status).toBe(409);
    expect(await totalsOf(site, contest)).toEqual([
      ["Early", 70 + 600],
      ["Later", 70 + 100],
    ]);
  });

  test("extra time costs for each started minute, and then the clock locks", async () => {
    const contest = await site.contest({ scoring: { "extra-time": { minutes: 5, cost: 3 }, penalty: 1 } });
    const player = await play(await site.player("Extra"), contest, { 1: "9" });
    site.time += 61.5 * MINUTE;
    expect((await player.press(`${contest.path}/submit`, { "key-3": contest.keys[2] })).words).toContain(
      "of extra time left",
    );
    site.time += 3.5 * MINUTE;
    expect((await player.post(`${contest.path}/submit`, { "key-2": contest.keys[1] })).status).toBe(409);
    expect(await totalsOf(site, contest)).toEqual([["Extra", 40 - 1 - 6]]);
  });

  test("instant grading tells at once, and a double click is one wrong try", async () => {
    const contest = await site.contest({ scoring: { instant: [90, 70, 40] } });
    const player = await play(await site.player("Instant"), contest, { 3: "first" });
    await play(player, contest, { 3: "first" });
    expect((await attemptOf(player, contest)).keys).toMatchObject([{ puzzle: 3, status: "wrong" }]);
    await play(player, contest, { 3: "second" });
    expect((await player.press(`${contest.path}/submit`, { "key-3": "qzwayout" })).words).toContain(
      "right Wrong tries: 2",
    );
    expect(await totalsOf(site, contest)).toEqual([["Instant", 28]]);
  });

  test("a contest by approval lets in only those whom an organiser admits", async () => {
    const contest = await site.contest({ admission: "approval" });
    const [asks, pushes] = [await site.player(), await site.player()];
    for (const player of [asks, pushes]) await player.press(`${contest.path}/join`);
    expect((await asks.post(`${contest.path}/start`)).status).toBe(403);
    await site.organiser.press(`${contest.manage}/members`, { name: asks.name, status: "admitted" });
    await site.organiser.press(`${contest.manage}/members`, { name: pushes.name, status: "refused" });
    for (const player of [asks, pushes]) await player.press(`${contest.path}/join`);
    expect((await asks.post(`${contest.path}/start`)).status).toBe(303);
    expect((await pushes.post(`${contest.path}/start`)).words).toContain("have not admitted you");
  });

  test("a contest by invitation needs its link", async () => {
    const [contest, player] = [await site.contest({ admission: "invitation" }), await site.player()];
    expect((await player.post(`${contest.path}/join`, { invitation: "guess" })).status).toBe(400);
    expect((await player.post(`${contest.path}/start`)).status).toBe(403);
    const [, invitation] = /\?invitation=([\w-]+)/.exec((await site.organiser.get(`${contest.manage}/players`)).text);
    expect((await player.get(`${contest.path}?invitation=${invitation}`)).words).toContain("Accept your invitation");
    const { text } = await site.visitor().get(`${contest.path}?invitation=${invitation}`);
    const signUp = /<header.*?href="(\/sign-up[^"]*)"/.exec(text)[1];
    const newcomer = site.visitor();
    const account = { name: "Invited", country: "CH", password: PASSWORD };
    expect((await newcomer.fill(await newcomer.form(signUp, "Sign up"), account)).words).toContain(
      "Accept your invitation",
    );
    await player.press(`${contest.path}/join`, { invitation });
    expect((await player.post(`${contest.path}/start`)).status).toBe(303);
  });

  test("results filter by country, and names stay text in the page and the CSV", async () => {
    const contest = await site.contest({ qualifying: "CH LI" });
    await play(await site.player("=1+1", "DE"), contest, { 3: contest.keys[2] });
    await play(await site.player("<b>Yürekli, A</b>", "LI"), contest, { 2: contest.keys[1], 1: "9" });
    site.time += DAY;
    const visitor = site.visitor();
    const page = await visitor.get(`${contest.path}/results?country=qualifying`);
    expect(page.words).toContain("These results are preliminary");
    expect(page.words).toContain("1 <b>Yürekli, A</b> 20 LI 2 × 20 ·");
    expect(page.words).not.toContain("=1+1");
    expect((await visitor.get(`${contest.path}/results.csv`)).text.split("\r\n").slice(1)).toEqual([
      `1,1,"'=1+1",DE,40,0,0,0,,,40,preliminary`,
      `2,2,"<b>Yürekli, A</b>",LI,20,0,0,0,0,20,,preliminary`,
      "",
    ]);
  });

  test("a closed contest can be replayed again and again, unranked", async () => {
    const contest = await site.contest();
    await play(await site.player("Ranked"), contest, { 2: contest.keys[1] });
    site.time += DAY;
    const guest = await play(await site.player(), contest, { 1: contest.keys[0] });
    expect((await guest.press(`${contest.path}/finish`)).words).toContain(
      "You scored 10, which would have been rank 2",
    );
    expect((await guest.post(`${contest.path}/submit`, { "key-2": "1" })).status).toBe(409);
    await play(guest, contest, allRight(contest));
    expect((await guest.press(`${contest.path}/finish`)).words).toContain(
      "You scored 70, which would have been rank 1",
    );
    expect(await totalsOf(site, contest)).toEqual([["Ranked", 20]]);
  });

  test("a replay leaves the ranked submissions in sight", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest, { 3: "FIRSTTRY" });
    await play(player, contest, { 3: "SECONDTRY" });
    site.time += DAY;
    await play(player, contest, { 3: "REPLAYED" });
    const { words } = await player.get(`${contest.path}/review`);
    expect(words).toMatch(/What you submitted.*SECONDTRY.*FIRSTTRY/);
    expect(words).not.toContain("REPLAYED");
  });

  test("a season adds each player's best rounds, once they have closed", async () => {
    const page = await site.organiser.press("/organise/seasons", { title: "Grand Prix", best: 2 });
    const season = Number(/href="\/seasons\/(\d+)"/.exec(page.text)[1]);
    const [steady, once] = [await site.player("Steady"), await site.player("Once")];
    const totals = async () =>
      (await steady.api(`/seasons/${season}`)).json.ranking.map(({ name, total }) => [name, total]);
    for (const index of [0, 1, 2]) {
      const contest = await site.contest({ season_id: season });
      await play(steady, contest, { [index + 1]: contest.keys[index] });
      if (index === 0) await play(once, contest, { 3: contest.keys[2] });
      if (index === 2)
        expect(await totals()).toEqual([
          ["Once", 40],
          ["Steady", 30],
        ]);
      site.time += DAY;
    }
    expect(await totals()).toEqual([
      ["Steady", 60],
      ["Once", 40],
    ]);
    expect((await steady.get(`/seasons/${season}`)).words).toContain("1 Steady 60 Switzerland (10) 20 40");
  });

  test.for(["update submissions set at = 0", "delete from submissions"])(
    "the database refuses to %s",
    async (statement) => {
      await play(await site.player(), await site.contest(), { 1: "1" });
      await expect(sql.raw(statement).execute(site.db)).rejects.toThrow("never changed or deleted");
    },
  );
});
