import { expect, test } from "vitest";
import { uniqueCase } from "./support/round.js";
import { allRight, DAY, describeSite, MINUTE, play, totalsOf } from "./support/site.js";

const GRAND_PRIX = { preset: "grand-prix" };

describeSite("repairs", (site) => {
  const repair = (contest, what, fields) => site.organiser.press(`${contest.manage}/${what}`, fields);
  const giveTime = (contest, player, minutes) => repair(contest, `players/${player.id}/time`, { minutes });
  const totals = async (contest) => (await totalsOf(site, contest)).map(([, total]) => total);
  const undo = async (contest, index) =>
    site.organiser.fill(await site.organiser.form(`${contest.manage}/repairs`, "Undo", index));

  test("time that is given hours later pays no bonus for those hours", async () => {
    const contest = await site.contest({ scoring: GRAND_PRIX });
    const { 1: first, 2: second } = allRight(contest);
    const done = await play(await site.player(), contest, { 1: first, 2: second });
    const goesOn = await play(await site.player(), contest, { 1: first });
    await done.press(`${contest.path}/claim`);
    site.time += 600 * MINUTE;
    await repair(contest, "void", { puzzle: 3 });
    for (const player of [done, goesOn]) await giveTime(contest, player, 10);
    expect(await totals(contest)).toEqual([30 + 600, 10]);
    site.time += 4 * MINUTE;
    await play(goesOn, contest, { 2: second });
    for (const player of [done, goesOn]) await player.api(`${contest.path}/claim`, {});
    const { ranking } = (await site.organiser.api(`${contest.path}/results`)).json;
    expect(ranking).toMatchObject([{ bonus: 600 }, { bonus: 60, lastRightSeconds: 64 * 60 }]);
  });

  test("of two gifts of time, the second still starts when it was given once the first is undone", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest);
    site.time += 120 * MINUTE;
    await giveTime(contest, player, 10);
    await play(player, contest, { 1: contest.keys[0] });
    site.time += MINUTE;
    await giveTime(contest, player, 5);
    await play(player, contest, { 2: contest.keys[1] });
    await undo(contest, 1);
    expect((await player.get(`${contest.path}/news`)).json.msLeft).toBe(5 * MINUTE);
    expect(await totals(contest)).toEqual([20]);
  });

  test("time that is given in extra time first pays for the extra time that was used", async () => {
    const contest = await site.contest({ scoring: { ...GRAND_PRIX, "extra-time": { minutes: 5, cost: 1 } } });
    const player = await play(await site.player(), contest);
    site.time += 61 * MINUTE;
    await player.press(`${contest.path}/claim`);
    site.time += MINUTE;
    await play(player, contest, allRight(contest));
    await giveTime(contest, player, 10);
    expect(await totals(contest)).toEqual([70 - 2]);
    site.time += 3 * MINUTE;
    await player.press(`${contest.path}/claim`);
    expect(await totals(contest)).toEqual([70 + 50]);
    const late = await play(await site.player(), contest);
    site.time += 64 * MINUTE;
    await play(late, contest, { 1: contest.keys[0] });
    site.time += 30 * MINUTE;
    await giveTime(contest, late, 1);
    expect((await late.get(`${contest.path}/news`)).json).toMatchObject({
      msLeft: -3 * MINUTE,
      msUntilLock: 2 * MINUTE,
    });
    site.time += MINUTE;
    await play(late, contest, { 2: contest.keys[1] });
    expect(await totals(contest)).toEqual([70 + 50, 30 - 4]);
  });

  test("time that was given under version 1 still counts, but for the wait before it", async () => {
    const contest = await site.contest({ scoring: GRAND_PRIX });
    const players = [await site.player(), await site.player()];
    for (const player of players) await (await play(player, contest, allRight(contest))).press(`${contest.path}/claim`);
    for (const [index, after] of [40, 600].entries()) {
      const ms = (Math.max(0, after - 60) + 10) * MINUTE;
      const action = JSON.stringify({ kind: "time", user: players[index].id, minutes: 10, ms });
      const row = { contest_id: contest.id, organiser_id: 1, at: site.time + after * MINUTE, action, reason: "" };
      await site.db.insertInto("repairs").values(row).execute();
    }
    expect(await totals(contest)).toEqual([70 + 700, 70 + 700]);
  });

  test("time that the close cuts short is said to be", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest);
    site.time = contest.closes_at - 3 * MINUTE;
    expect((await giveTime(contest, player, 10)).words).toMatch(
      /closes before they can use all of it.*3:00 left.*cut short on/,
    );
  });

  test.for([{ keep: "on" }, {}])(
    "a void puzzle's replacement counts, but not against those who had finished: %j",
    async (own) => {
      const contest = await site.contest({ scoring: { ...GRAND_PRIX, penalty: 5 } });
      const others = { 2: contest.keys[1], 3: contest.keys[2] };
      const finished = await play(await site.player(`Finished ${own.keep}`), contest, { ...others, 1: "99" });
      const [solves, skips] = [await site.player(), await site.player()];
      for (const player of [solves, skips]) await play(player, contest, others);
      await repair(contest, "void", { puzzle: 1 });
      await finished.press(`${contest.path}/claim`);
      site.time += 10 * MINUTE;
      await repair(contest, "replace", { puzzle: 1, kind: "pasted", text: uniqueCase("nurikabe"), ...own });
      expect((await solves.api(contest.path)).json.puzzles[0].void).toBe(false);
      await play(solves, contest, { 1: (await site.organiser.api(`${contest.path}/results`)).json.keys[0] });
      expect(await totalsOf(site, contest)).toEqual([
        [finished.name, 60 + 600],
        [solves.name, 70 + 450],
        [skips.name, 60],
      ]);
      await repair(contest, "replace", { puzzle: 1, kind: "pasted", text: uniqueCase("yajilin"), ...own });
      expect((await totalsOf(site, contest))[0]).toEqual([finished.name, 60 + 600]);
    },
  );

  test("a void puzzle is out of the total, and does not look like a missing key", async () => {
    const contest = await site.contest();
    await play(await site.player("Voided"), contest, { 1: contest.keys[0] });
    await repair(contest, "void", { puzzle: 3 });
    site.time += DAY;
    const visitor = site.visitor();
    expect((await visitor.get(contest.path)).words).toContain("2 puzzles, 30 points");
    expect((await visitor.get(`${contest.path}/results`)).words).toContain("Voided 10 CH 10 · void");
    expect((await visitor.get(`${contest.path}/results.csv`)).text).toContain(",10,,void,preliminary");
  });

  test("a protest stands as the repairs do", async () => {
    const contest = await site.contest();
    const players = [await site.player(), await site.player(), await site.player()];
    for (const [index, key] of ["9 1", "9,1", "92"].entries()) await play(players[index], contest, { 1: key });
    site.time += DAY;
    for (const player of players) await player.press(`${contest.path}/protest`, { puzzle: 1, text: "Please." });
    const states = () =>
      Promise.all(
        players.map(
          async (player) =>
            /Your protest: 1\. Tapa (.*?) Please/.exec((await player.get(`${contest.path}/review`)).words)[1],
        ),
      );
    const rule = async (ruling) =>
      site.organiser.fill(await site.organiser.form(`${contest.manage}/protests`, "Rule"), {
        ruling,
        reason: "A reply.",
      });
    await rule("everyone");
    expect(await states()).toEqual(["upheld", "upheld", "waiting"]);
    expect((await undo(contest)).words).toMatch(/Upheld the protest of .*? undone/);
    expect(await states()).toEqual(["waiting", "waiting", "waiting"]);
    expect((await players[0].get(`${contest.path}/review`)).words).not.toContain("A reply.");
    await rule("reject");
    expect(await states()).toEqual(["rejected", "waiting", "waiting"]);
    await undo(contest);
    await rule("player");
    await repair(contest, "accept", { puzzle: 1, key: "92" });
    expect(await states()).toEqual(["upheld", "waiting", "upheld"]);
    expect(await totals(contest)).toEqual([10, 10, 0]);
    await repair(contest, "void", { puzzle: 1 });
    expect((await repair(contest, "final", { final: "on" })).words).toContain("Final results");
  });

  test("nobody is ranked in a contest whose solutions they could read as an organiser", async () => {
    const [played, other] = [await site.contest(), await site.contest()];
    const player = await play(await site.player(), played);
    const setRole = (fields) => site.organiser.post("/organise/people/role", { name: player.name, ...fields });
    const refused = await setRole({ organiser: "on" });
    expect([refused.status, refused.words]).toEqual([
      409,
      expect.stringContaining("is playing for a rank in “Small Round”"),
    ]);
    expect((await player.get(`${played.path}/solutions`)).status).toBe(403);
    await repair(played, `players/${player.id}/disqualify`);
    expect([(await setRole({ organiser: "on" })).status, (await setRole()).status]).toEqual([303, 303]);
    expect((await undo(played)).words).toContain("cannot be ranked in it");
    await play(player, other, allRight(other));
    expect([await totals(played), await totals(other)]).toEqual([[], []]);
  });
});
