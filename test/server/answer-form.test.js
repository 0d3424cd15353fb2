import { expect, test } from "vitest";
import { uniqueCase } from "./support/round.js";
import { allRight, DAY, describeSite, keyFields, MINUTE, PASSWORD, play, totalsOf } from "./support/site.js";

describeSite("the answer form, with no JavaScript", (site) => {
  async function begin(own, keys) {
    const contest = await site.contest(own);
    const player = await play(await site.player(), contest, keys);
    const form = (label = "Submit") => player.form(`${contest.path}/play`, label);
    const stored = async () =>
      Object.fromEntries(
        (await player.api(`${contest.path}/attempt`)).json.keys.map(({ puzzle, key }) => [puzzle, key]),
      );
    return { contest, player, form, stored };
  }

  const pressesIn = (contest) =>
    site.db.selectFrom("submissions").select("kind").where("contest_id", "=", contest.id).orderBy("id").execute();

  test("Claim bonus and Finish store the keys that are typed", async () => {
    const { contest, player, form } = await begin({ scoring: { preset: "grand-prix" } });
    site.time += 10 * MINUTE;
    const page = await player.fill(await form("Claim bonus"), keyFields(allRight(contest)));
    expect(page.words).toContain(`3. Mazes: ${contest.keys[2]} Bonus claimed`);
    expect(await totalsOf(site, contest)).toEqual([[player.name, 570]]);
    site.time += DAY;
    await play(player, contest);
    const ended = await player.fill(await form("Finish and see your score"), { "key-2": contest.keys[1] });
    expect(ended.words).toContain("You scored 20.0");
  });

  test("each button is stored once, whether the clicks come together or one after the other", async () => {
    const { contest, player, form } = await begin({ scoring: { preset: "grand-prix" } });
    const clickThrice = async (label, typed) => {
      const shown = await form(label);
      const pages = [
        ...(await Promise.all([0, 1].map(() => player.fill(shown, typed)))),
        await player.fill(shown, typed),
      ];
      expect(pages.map(({ status }) => status)).toEqual([200, 200, 200]);
    };
    await clickThrice("Submit", { "key-1": "12" });
    await clickThrice("Claim bonus");
    site.time += DAY;
    await play(player, contest);
    await clickThrice("Finish and see your score", { "key-1": "12" });
    expect((await pressesIn(contest)).map(({ kind }) => kind)).toEqual(["keys", "claim", "finish"]);
  });

  test("an old page does not overwrite a newer key unasked, and stores its other keys", async () => {
    const { contest, player, form, stored } = await begin({ scoring: { preset: "grand-prix" } });
    const old = await form("Claim bonus");
    await play(player, contest, { 1: "11" });
    const page = await player.fill(old, { "key-1": "12", "key-2": "22" });
    expect(page.status).toBe(409);
    expect(page.words).toMatch(
      /Not stored for 1\. Tapa: 12.*you have submitted 11.*not claimed yet.*Stored on.*2\. Cave: 22/,
    );
    expect(await stored()).toEqual({ 1: "11", 2: "22" });
    await player.fill(page.form("Submit"));
    expect(await stored()).toEqual({ 1: "12", 2: "22" });
  });

  test("a key for a puzzle that was replaced meanwhile is stored only if the old key still counts", async () => {
    const { contest, player, form, stored } = await begin({ scoring: { penalty: 5 } });
    const old = await form();
    const editions = Object.fromEntries(
      (await player.api(contest.path)).json.puzzles.map(({ number, edition }) => [number, edition]),
    );
    const replace = (fields) => site.organiser.press(`${contest.manage}/replace`, { kind: "pasted", ...fields });
    await replace({ puzzle: 1, text: uniqueCase("nurikabe") });
    await replace({ puzzle: 2, text: uniqueCase("yajilin"), keep: "on" });
    const page = await player.fill(old, keyFields(allRight(contest)));
    expect(page.words).toContain(`Not stored for puzzle 1: ${contest.keys[0]}. The puzzle has been replaced`);
    expect(page.form("Submit").fields["key-1"]).toBe("");
    expect((await player.api(`${contest.path}/submit`, { keys: allRight(contest), editions })).json.error).toContain(
      "Puzzle 1 has been replaced",
    );
    expect(await stored()).toEqual({ 2: contest.keys[1], 3: contest.keys[2] });
    expect(await totalsOf(site, contest)).toEqual([[player.name, 60]]);
  });

  test("keys can be sent again after a fresh sign-in, and after signing out", async () => {
    const { player, form, stored } = await begin();
    const signIn = () => player.press("/sign-in", { name: player.name, password: PASSWORD });
    const first = await form();
    await signIn();
    const refused = await player.fill(first, { "key-1": "11" });
    expect(refused.status).toBe(403);
    const second = (await player.fill(refused.form("Submit again"))).form("Submit");
    await player.press("/sign-out");
    const signedOut = await player.fill(second, { "key-2": "22" });
    expect(signedOut.words).toContain("sign in on another tab");
    await signIn();
    await player.fill((await player.fill(signedOut.form("Submit again"))).form("Submit again"));
    expect(await stored()).toEqual({ 1: "11", 2: "22" });
  });

  test("keys go to no other account, to no later replay, and come from no other site", async () => {
    const { contest, player, form, stored } = await begin();
    const old = await form();
    const other = await play(await site.player(), contest);
    const offered = (await other.fill(old, { "key-1": "11" })).form("Submit again");
    expect((await other.fill(offered)).words).toContain("to another account, so this was not stored");
    const body = new URLSearchParams({ "key-1": "FORGED" });
    const forged = await player.send(old.action, { method: "POST", body, headers: { "sec-fetch-site": "cross-site" } });
    expect(forged.text).not.toContain("FORGED");
    site.time += DAY;
    await play(player, contest);
    expect((await player.fill(old, { "key-1": "11" })).status).toBe(409);
    expect(await stored()).toEqual({});
  });

  test("a key that came too late can be sent once time is given", async () => {
    const { contest, player, form } = await begin();
    const old = await form();
    site.time += 61 * MINUTE;
    const late = await player.fill(old, { "key-3": contest.keys[2] });
    await site.organiser.press(`${contest.manage}/players/${player.id}/time`, { minutes: 1 });
    await player.fill(late.form("Submit again"));
    expect(await totalsOf(site, contest)).toEqual([[player.name, 40]]);
  });

  test("a test run's keys wait for a faulty draft to be mended, and follow their puzzle to its new place", async () => {
    const { organiser } = site;
    const contest = await site.contest({ published_at: null });
    await play(organiser, contest);
    const old = await organiser.form(`${contest.path}/play`, "Submit");
    const edit = async (label, index, typed) => {
      await organiser.fill(await organiser.form(`${contest.manage}/puzzles`, label, index), typed);
      await site.settled(contest.slug);
    };
    await edit("Add", 0, { text: "genre: tapa\ngrid:\n1 . .\n. . .\n. . .\n", points: 1 });
    const refused = await organiser.fill(old, { "key-2": contest.keys[1] });
    expect(refused.words).toContain("has yet to pass preflight");
    await edit("Remove this puzzle", 3);
    await edit("Remove this puzzle", 0);
    expect((await organiser.fill(refused.form("Submit again"))).words).toContain(`1. Cave: ${contest.keys[1]}`);
  });
});
