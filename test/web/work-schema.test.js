import { expect, test } from "vitest";
import { dataOf } from "../../src/format/puzzle-data.js";
import { exampleOf } from "../../src/format/read.js";
import { genres } from "../../src/genres/index.js";
import { packBundle } from "../../src/round/bundle.js";
import { makeRound } from "../../src/round/round.js";
import { NO_MOVES } from "../../src/web/play/history.js";
import { NOT_STARTED } from "../../src/web/practise/sitting.js";
import { draftSchema, gameSchema, roundSchema } from "../../src/web/saves/work-schema.js";
import { unsolvedText } from "../../src/web/studio/links.js";
import { bundlePaper } from "../../src/web/worker/rounds.js";
import { resized } from "../support/reshape.js";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

function expectWhole(schema, piece) {
  const saved = JSON.parse(JSON.stringify({ savedAt: 1, ...piece }));
  expect(schema.parse(saved)).toEqual(saved);
}

test.each(genres.map((genre) => [genre.id, genre]))("a game and a draft of %s are restored whole", (_, genre) => {
  const puzzle = exampleOf(genre).withDetails({ solution: undefined, answer: undefined, note: "Mine", points: 2.5 });
  expectWhole(gameSchema, { puzzle: unsolvedText(puzzle), history: NO_MOVES, seconds: 0, solved: false });
  for (const draft of [puzzle, resized(puzzle, "top", -1)])
    expectWhole(draftSchema, { id: "a", puzzle: dataOf(draft), typed: {} });
});

test("a round with a guest picture is restored whole", async () => {
  const puzzles = [
    {
      picture: "a.png",
      name: "Guest",
      rules: "Count.",
      "key-text": "The count.",
      answer: "4711",
      points: 5,
      author: "Me",
    },
  ];
  const round = makeRound({ title: "Night", minutes: 5, puzzles }, new Map([["a.png", Buffer.from(PIXEL, "base64")]]));
  const paper = await bundlePaper(new File([packBundle(round)], "round.zip"));
  expectWhole(roundSchema, { id: "", paper, sitting: NOT_STARTED });
});
