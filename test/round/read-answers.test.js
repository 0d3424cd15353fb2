import { expect, test } from "vitest";
import { readAnswers } from "../../src/round/read-answers.ts";

const read = (text) => readAnswers(text, { file: "keys.csv", puzzles: 3, untimed: 600 });

test.each([
  "1: 012, 3\n3. XO",
  "// mine\r\n1) 012, 3\r\n\r\nPuzzle 3\tXO\r\n",
  '1,"012, 3"\n3,XO',
  'puzzle,answer\n1,"012, 3"\n3,XO\n,\n',
  "My keys;;\n;;\nKey;Genre;Puzzle\n'012, 3;Tapa;1\nXO;Snake;3.0",
  'puzzle,genre,points,answer\n1,Tapa,5,"=""012, 3"""\n3,Snake,5,XO',
])("reads %j", (text) => {
  const submissions = [
    { puzzle: 1, key: "012, 3", seconds: 600 },
    { puzzle: 3, key: "XO", seconds: 600 },
  ];
  expect(read(text)).toEqual([{ player: "", submissions, claims: [] }]);
});

test("reads players, times and claims", () => {
  expect(read("player,puzzle,answer,time\nA,1,12,79:03\nB,2,7,1:19:03\nA,claim,,80:00")).toEqual([
    { player: "A", submissions: [{ puzzle: 1, key: "12", seconds: 4743 }], claims: [4800] },
    { player: "B", submissions: [{ puzzle: 2, key: "7", seconds: 4743 }], claims: [] },
  ]);
});

test("reads a row for each player", () => {
  const [sheet] = read("Timestamp,Name,Puzzle 2,Puzzle 1\ntoday,A,22,11");
  expect(sheet.submissions.map(({ puzzle, key }) => [puzzle, key])).toEqual([
    [2, "22"],
    [1, "11"],
  ]);
});

test.each([
  ["1: 2\n4: 1", 'keys.csv, line 2: the puzzle must be a number from 1 to 3, not "4"'],
  ["1: 2\nXO", "keys.csv, line 2: expected a line such as"],
  ["puzzle,answer\n1,12, 3", "line 2: it has more cells than the heading"],
  ['puzzle,answer\n1,"12\n2,3', "line 2: a quotation mark is not closed"],
  ["puzzle,answer\n1,1.23457E+15", "a spreadsheet has rounded the key"],
  ["puzzle,answer,time\n1,12,45", "line 2: the time must be like 45:54"],
  ["player,puzzle,answer\n,1,12", "the player's name is missing"],
  ["\n", "there is no key in it"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
