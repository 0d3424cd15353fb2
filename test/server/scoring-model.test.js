// Random plays and repairs, through the server's routes, against the reference scorer.
import { describe, expect, test } from "vitest";
import { Random } from "../../src/puzzle/random.js";
import { contestNamed, markingOf } from "../../src/server/contests/contests.js";
import { standingsOf } from "../../src/server/contests/standings.js";
import { referenceScore } from "./support/reference-scorer.js";
import { PICTURE } from "./support/round.js";
import { describeOnPostgres, MINUTE, openSite } from "./support/site.js";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 2);
const STEPS = 120;
const RULES = [
  { bonus: 10, penalty: 0 },
  { bonus: 10, penalty: 3, extra: { minutes: 20, cost: 1 } },
  { bonus: 7, penalty: 2, instant: [90, 50] },
];
const WRONG_KEYS = ["91", "92", ""];

/** A contest on the server, beside the story of what was done in it. */
class Run {
  story = [];

  constructor(site, random) {
    Object.assign(this, { site, random });
  }

  async open({ extra, ...rules }) {
    const { site } = this;
    site.time = Math.ceil(site.time / MINUTE) * MINUTE;
    const scoring = { preset: "grand-prix", ...rules, "extra-time": extra };
    this.contest = await site.contest({ scoring, closes_at: site.time + 360 * MINUTE });
    const puzzles = this.contest.paper.puzzles.map(({ points, answer }) => ({ points, key: answer }));
    this.round = { ...rules, extra, puzzles, minutes: 60, closesAt: this.contest.closes_at / 1000 };
    this.keys = puzzles.map(({ key }) => [key]);
    this.players = [await site.player(), await site.player(), await site.player()];
  }

  get isOpen() {
    return this.site.time < this.contest.closes_at;
  }

  tell(event) {
    this.story.push({ ...event, at: this.site.time / 1000 });
  }

  async scores() {
    const { services } = this.site.server;
    const contest = await contestNamed(services.db, this.contest.slug);
    const { ranking } = await standingsOf({ services, contest, marking: await markingOf(services, contest) });
    return this.players.map(({ name }) => {
      const score = ranking.find((result) => result.name === name)?.score;
      return (
        score && { total: score.total, bonus: score.bonus, lateCost: score.lateCost, lastRight: score.lastRightSeconds }
      );
    });
  }

  async lastRepair() {
    const newest = this.site.db.selectFrom("repairs").select("id").orderBy("id", "desc").limit(1);
    return (await newest.executeTakeFirst())?.id;
  }

  /** Gives the event, if the server logged it. It may not, as for a puzzle that is void already. */
  async repair(path, fields, event) {
    const before = await this.lastRepair();
    const { status } = await this.site.organiser.post(`${this.contest.manage}/${path}`, fields);
    expect([303, 403, 404, 409]).toContain(status);
    const id = await this.lastRepair();
    if (id === before) return undefined;
    this.tell({ ...event, id });
    return this.story.at(-1);
  }

  async undo(event) {
    await this.site.organiser.press(`${this.contest.manage}/undo`, { repair: event.id });
    this.story = this.story.filter((other) => other !== event);
  }

  /** A press must be taken exactly while the clock that the player sees has not locked. */
  async press(player, path, body, event) {
    if (!this.isOpen) return;
    const started = this.story.some((told) => told.type === "start" && told.player === player.name);
    const { locksAt } = (await player.api(`${this.contest.path}/start`, {})).json;
    if (!started) this.tell({ type: "start", player: player.name });
    const isOut = referenceScore(this.round, this.story, player.name) === undefined;
    const { status } = await player.api(`${this.contest.path}/${path}`, body);
    expect(status).toBe(this.site.time < Date.parse(locksAt) && !isOut ? 200 : 409);
    if (status === 200) this.tell({ ...event, player: player.name });
    this.site.time += 1000;
  }

  submit(player, puzzle, key) {
    return this.press(player, "submit", { keys: { [puzzle]: key } }, { type: "key", puzzle, key });
  }

  randomRepair(player, puzzle) {
    const { random } = this;
    const own = (type, fields) =>
      this.repair(`players/${player.id}/${type}`, fields, { type, player: player.name, ...fields });
    const shared = (type, fields) => this.repair(type, fields, { type, ...fields });
    return random.pick([
      () => own("time", { minutes: 1 + random.below(40) }),
      () => own("points", { points: random.below(21) - 10 }),
      () => (random.below(3) === 0 ? own("disqualify", {}) : undefined),
      () => shared("void", { puzzle }),
      () => shared("accept", { puzzle, key: random.pick(["91", "92"]) }),
    ])();
  }

  async replace(puzzle) {
    if (!this.isOpen) return;
    const [key, keep] = [`NEW${this.keys.flat().length}`, this.random.below(2) === 0];
    const guest = {
      kind: "picture",
      name: "Maze",
      rules: "Find it.",
      "key-text": "Enter it.",
      answer: key,
      picture: PICTURE,
    };
    await this.site.organiser.press(`${this.contest.manage}/replace`, {
      ...guest,
      puzzle,
      ...(keep && { keep: "on" }),
    });
    const isLifted = (event) => event.type === "void" && event.puzzle === puzzle;
    this.tell({ type: "replace", puzzle, key, keep, wasVoid: this.story.some(isLifted) });
    this.story = this.story.filter((event) => !isLifted(event));
    this.keys[puzzle - 1].push(key);
  }

  async step() {
    const { random, site } = this;
    const [player, puzzle] = [random.pick(this.players), 1 + random.below(3)];
    const before = await this.scores();
    const actions = {
      wait: [14, () => (site.time += 1000 * random.pick([1, 59, 61, 301, 900, 3000]))],
      right: [20, () => this.submit(player, puzzle, random.pick(this.keys[puzzle - 1]))],
      wrong: [8, () => this.submit(player, puzzle, random.pick(WRONG_KEYS))],
      finish: [
        8,
        async () => {
          for (const [index, keys] of this.keys.entries()) await this.submit(player, index + 1, keys.at(-1));
        },
      ],
      claim: [10, () => this.press(player, "claim", {}, { type: "claim" })],
      repair: [10, () => this.randomRepair(player, puzzle)],
      replace: [1, () => this.replace(puzzle)],
      undo: [
        8,
        async () => {
          const undoable = this.story.filter(({ id }) => id !== undefined);
          if (undoable.length > 0) await this.undo(random.pick(undoable));
        },
      ],
      "giving time alone changes no score": [
        12,
        async () => {
          const minutes = 1 + random.below(40);
          await this.repair(`players/${player.id}/time`, { minutes }, { type: "time", player: player.name, minutes });
          expect(await this.scores()).toEqual(before);
        },
      ],
      "a repair and its undo change nothing": [
        8,
        async () => {
          const event = await this.randomRepair(player, puzzle);
          if (event !== undefined) await this.undo(event);
          expect(await this.scores()).toEqual(before);
        },
      ],
    };
    const name = random.pick(Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name)));
    await actions[name][1]();
    const scores = await this.scores();
    const expected = this.players.map(({ name }) => referenceScore(this.round, this.story, name));
    expect(scores, `after "${name}" in ${JSON.stringify(this.story)}`).toEqual(expected);
    for (const [index, { name }] of this.players.entries()) {
      const given = this.story.filter((event) => event.type === "time" && event.player === name);
      const minutes = given.reduce((sum, event) => sum + event.minutes, this.round.minutes);
      expect(scores[index]?.bonus ?? 0, "no bonus for more minutes than the player had").toBeLessThanOrEqual(
        minutes * this.round.bonus,
      );
    }
  }
}

function playRuns(engine, count) {
  const seeds = Array.from({ length: count }, (_, seed) => seed);
  test.for(RULES.flatMap((rules) => seeds.map((seed) => [rules, seed])))("%j, seed %i", async ([rules, seed]) => {
    const site = await (await openSite(engine)).addOrganiser();
    const run = new Run(site, new Random(JSON.stringify([engine, rules, seed])));
    await run.open(rules);
    for (let step = 0; step < STEPS; step++) await run.step();
  });
}

describe("scores after random plays and repairs, on SQLite", () => playRuns("sqlite", SEEDS));
describeOnPostgres("scores after random plays and repairs", () => playRuns("postgres", 1));
