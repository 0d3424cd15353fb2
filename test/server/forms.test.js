import { expect, test } from "vitest";
import { smallBundle, uniqueCase } from "./support/round.js";
import { allRight, DAY, describeSite, MINUTE, PASSWORD, play, totalsOf, wall } from "./support/site.js";

describeSite("forms that are sent twice, or from an old page", (site) => {
  const rowsOf = async (table) => (await site.db.selectFrom(table).selectAll().execute()).length;

  /** Two clicks at once, and one more later. All must end well, and add `added` rows to the table. */
  async function expectOnce(client, form, typed, table, added = 1) {
    const before = await rowsOf(table);
    const pages = await Promise.all([0, 1].map(() => client.fill(form, typed)));
    pages.push(await client.fill(form, typed));
    expect(pages.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await rowsOf(table)) - before).toBe(added);
    return pages;
  }

  const click = async (path, label, ...rest) =>
    expectOnce(site.organiser, await site.organiser.form(path, label), ...rest);

  test("every repair is carried out once", async () => {
    const contest = await site.contest();
    const player = await play(await site.player(), contest, { 1: "91", 2: "92" });
    const [own, repairs] = [`${contest.manage}/players/${player.id}`, `${contest.manage}/repairs`];
    const pages = await click(own, "Give time", { minutes: 5 }, "repairs");
    expect(pages[2].words).toContain("sent more than once, and carried out once");
    await click(own, "Give points", { points: 7 }, "repairs");
    await click(own, "Give points", { points: 7 }, "repairs");
    await click(repairs, "Accept", { key: "91" }, "repairs");
    await click(repairs, "Void", { puzzle: 3 }, "repairs");
    await click(own, "Disqualify", {}, "repairs");
    await click(repairs, "Undo", {}, "repairs");
    await click(repairs, "Replace", { puzzle: 3, text: uniqueCase("nurikabe") }, "announcements");
    await click(contest.manage, "Post", { text: "Hello." }, "announcements");
    expect((await player.get(`${contest.path}/news`)).json.msLeft).toBe(65 * MINUTE);
    expect(await totalsOf(site, contest)).toEqual([[player.name, 24]]);
    await click(contest.manage, "Close now", { sure: "on" }, "repairs");
    await expectOnce(player, await player.form(`${contest.path}/review`, "Send protest"), { text: "Why?" }, "protests");
    await click(`${contest.manage}/protests`, "Rule", { ruling: "reject" }, "repairs");
    await click(contest.manage, "Make results final", {}, "repairs");
  });

  test("so is everything that sets a contest up", async () => {
    await click("/organise/seasons", "Add season", { title: "Once" }, "seasons");
    await click("/organise/new", "Begin", { title: "Once" }, "contests");
    const [uploaded] = await click(
      "/organise/new",
      "Upload",
      { bundle: smallBundle({ title: "Uploaded" }) },
      "contests",
    );
    expect(uploaded.words).toContain("Uploaded");
    await click("/organise/contests/once/puzzles", "Add", { text: uniqueCase("tapa"), points: 5 }, "contests", 0);
    for (const slug of ["once", "uploaded"]) await site.settled(slug);
    expect((await site.organiser.get("/organise/contests/once")).words).toContain("1 puzzle proved");
    await click("/organise/contests/once", "Publish", {}, "repairs");
    await click("/organise/contests/uploaded", "Delete", { sure: "on" }, "contests", -1);
    const { name } = await site.player();
    const pages = await click("/organise/people", "Make link", { name }, "links");
    const links = pages.map(({ text }) => /\/link\/[\w-]+/.exec(text)[0]);
    expect(new Set(links).size).toBe(1);
    expect((await site.visitor().get(links[0])).status).toBe(200);
  });

  test("a second click signs its user in too, though the browser never saw the first answer", async () => {
    const visitor = site.visitor();
    const twice = async (path, label, typed) => {
      const [form, { cookie }] = [await visitor.form(path, label), visitor];
      await visitor.fill(form, typed);
      visitor.cookie = cookie;
      await visitor.fill(form, typed);
      expect((await visitor.get("/account")).status).toBe(200);
      return { form, cookie, typed };
    };
    await twice("/sign-up", "Sign up", { name: "Twice", country: "CH", password: PASSWORD });
    const { form, cookie, typed } = await twice("/account", "Change password", {
      password: PASSWORD,
      replacement: "another one",
    });
    site.time += 2 * MINUTE;
    visitor.cookie = cookie;
    await visitor.fill(form, typed);
    expect((await visitor.get("/account")).status).toBe(303);
  });

  test("a form that was refused can be sent again", async () => {
    const form = await site.organiser.form("/organise/people", "Make link");
    expect((await site.organiser.fill(form, { name: "Latecomer" })).status).toBe(400);
    await site.player("Latecomer");
    expect((await site.organiser.fill(form, { name: "Latecomer" })).words).toContain("Send this link to Latecomer");
  });

  test("an old Settings page keeps the newer closing time, and what was typed into it", async () => {
    const { organiser } = site;
    const contest = await site.contest();
    const form = () => organiser.form(`${contest.manage}/settings`, "Save");
    const old = await form();
    const closes = wall(contest.closes_at + DAY);
    await organiser.fill(await form(), { closes, onScreen: "on" });
    await site.settled(contest.slug);
    // A mistake of its own must not make the old page pass for a new one.
    const mistaken = await organiser.fill(old, { qualifying: "Atlantis" });
    const refused = await organiser.fill(mistaken.form("Save"), { qualifying: "Austria" });
    expect([mistaken.status, refused.status]).toEqual([400, 409]);
    expect(refused.words).toContain(`Changed meanwhile to “${closes.replace("T", " ")}”`);
    await organiser.fill(refused.form("Save"));
    expect((await form()).fields).toMatchObject({ closes, onScreen: "on", qualifying: "Austria" });
  });

  test("no other old page overwrites what changed since it was shown", async () => {
    const { organiser } = site;
    const [contest, draft] = [
      await site.contest({ admission: "approval" }),
      await site.contest({ published_at: null }),
    ];
    const [player, asker] = [await site.player(), await site.player()];
    await organiser.press(`${contest.manage}/members`, { name: player.name, status: "admitted" });
    await play(player, contest);
    await asker.press(`${contest.path}/join`);
    await organiser.press("/organise/seasons", { title: "Season", best: 1 });
    const [own, repairs, puzzles] = [
      `${contest.manage}/players/${player.id}`,
      `${contest.manage}/repairs`,
      `${draft.manage}/puzzles`,
    ];
    const replace = (genre) => [repairs, "Replace", { text: uniqueCase(genre) }];
    const retitle = (title) => [puzzles, "Save", { title }];
    const pairs = [
      [
        [own, "Give time", { minutes: 5 }],
        [own, "Give time", { minutes: 5 }],
      ],
      [
        [own, "Give points", { points: 5 }],
        [own, "Give points", { points: 5 }],
      ],
      [
        [`${contest.manage}/players`, "Refuse"],
        [`${contest.manage}/players`, "Admit"],
      ],
      [[repairs, "Void"], replace("nurikabe")],
      [[repairs, "Accept", { key: "1" }], replace("yajilin")],
      [replace("cave"), replace("snake")],
      [
        [contest.manage, "Close now", { sure: "on" }],
        [`${contest.manage}/settings`, "Save", { closes: wall(contest.closes_at + DAY) }],
      ],
      [
        ["/organise/seasons", "Save", { best: 3 }],
        ["/organise/seasons", "Save", { title: "Renamed" }],
      ],
      [
        ["/account", "Save", { country: "AT" }],
        ["/account", "Save", { name: "Organizer" }],
      ],
      [[puzzles, "Save", { minutes: 10 }], retitle("One")],
      [[puzzles, "Replace", { bundle: smallBundle() }], retitle("Two")],
      [[draft.manage, "Delete", { sure: "on" }], retitle("Three")],
      [
        [draft.manage, "Publish"],
        [`${draft.manage}/settings`, "Save", { admission: "invitation" }],
      ],
    ];
    for (const [[path, label, typed], meanwhile] of pairs) {
      const old = await organiser.form(path, label);
      const newer = await organiser.fill(await organiser.form(meanwhile[0], meanwhile[1]), meanwhile[2]);
      for (const { slug } of [contest, draft]) await site.settled(slug);
      expect([path, label, newer.status, (await organiser.fill(old, typed)).status]).toEqual([path, label, 200, 409]);
    }
  });

  test("a button for a test run never starts a ranked clock", async () => {
    const [contest, player] = [await site.contest(), await site.player()];
    const setStatus = (status) => site.organiser.press(`${contest.manage}/members`, { name: player.name, status });
    await setStatus("tester");
    const old = await player.form(contest.path, "Start a test run");
    await setStatus("admitted");
    expect((await player.fill(old)).words).toContain("No clock has started");
    expect(await totalsOf(site, contest)).toEqual([]);
  });

  test("text is handed back when its form cannot be shown again", async () => {
    const { organiser } = site;
    const draft = await site.contest({ published_at: null });
    const old = await organiser.form(`${draft.manage}/puzzles`, "Save", 1);
    await organiser.fill(old, { points: 11 });
    await site.settled(draft.slug);
    const rules = "My own <long> rules.";
    expect((await organiser.fill(old, { rules })).words).toContain(`What you typed ${rules}`);
    expect((await site.visitor().fill(old, { rules })).words).toContain(`What you typed ${rules}`);
  });

  test("Find works on the page that answers a mistyped name", async () => {
    const contest = await site.contest();
    await play(await site.player("Findable"), contest);
    const refused = await site.organiser.post(`${contest.manage}/members`, { name: "Nobody", status: "tester" });
    expect((await site.organiser.get(`${refused.form("Find").action}?search=find`)).words).toContain("Findable");
  });

  test("Close now stops every clock at once, takes no bonus, and leaves the settings usable", async () => {
    const contest = await site.contest({ scoring: { preset: "grand-prix" } });
    const player = await play(await site.player(), contest, allRight(contest));
    site.time += 20_000;
    const form = await site.organiser.form(contest.manage, "Close now");
    expect((await site.organiser.fill(form)).status).toBe(400);
    expect((await site.organiser.fill(form, { sure: "on" })).words).toContain("Preliminary results");
    expect((await player.post(`${contest.path}/submit`, { "key-1": "1" })).status).toBe(409);
    const settings = await site.organiser.form(`${contest.manage}/settings`, "Save");
    expect((await site.organiser.fill(settings, { qualifying: "CH" })).words).toContain("Saved.");
    expect((await player.api(contest.path)).json).toMatchObject({
      phase: "preliminary",
      closesAt: new Date(site.time).toISOString(),
    });
    expect(await totalsOf(site, contest)).toEqual([[player.name, 70 + 550]]);
  });
});
