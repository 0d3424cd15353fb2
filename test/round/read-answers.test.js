import { describe, expect, test } from "vitest";
import { proveRound } from "../../src/round/preflight.ts";
import { readAnswers } from "../../src/round/read-answers.ts";
import { amongFaults } from "../support/faults.js";
import { GUEST, OTHER_TAPA, roundOf, TAPA } from "../support/rounds.js";

const round = proveRound(
  roundOf([{ text: TAPA, points: 10, title: "Opener" }, { text: OTHER_TAPA, points: 20 }, GUEST]),
);
const END = 90 * 60;

const read = (text) => readAnswers(text, round, "keys.csv");
const warningsOf = (text) => read(text).warnings.join("\n");

/** Each player as a line such as `A 1=12@570 claim@600`. */
function summary(text) {
  return read(text).sheets.map(({ player, submissions, claims }) =>
    [
      player,
      ...submissions.map(({ puzzle, key, seconds }) => `${puzzle}=${key}${seconds === END ? "" : `@${seconds}`}`),
      ...claims.map((seconds) => `claim@${seconds}`),
    ].join(" "),
  );
}

test.each([
  ["score-player-name.csv", { Anna: 55, Ben: 15 }, /^$/],
  ["score-time-heading.csv", { Anna: 705, Ben: 0 }, /after the 90 minutes.*120:00 for puzzle 1 by "Ben" \(line 4\)/],
  ["score-wide-heading.csv", { Anna: 55, Ben: 15 }, /^$/],
  ["score-hash-name.csv", { "#TeamTapa": 55, Ben: 40, Anna: 15 }, /^$/],
  ["score-same-name.csv", { "Wei Wang (CN)": 55, "Wei Wang (US)": 15, Ben: 15 }, /share a name/],
])("score reads %s", (file, totals, warning) => {
  const { json, stderr } = amongFaults(["score", "round.yaml", file, "--json"]);
  expect(Object.fromEntries(json().map(({ player, total }) => [player, total]))).toEqual(totals);
  expect(stderr).toMatch(warning);
});

test.each([
  "1: 012, 3\n3. XO",
  "// mine\r\n1) 012, 3\r\n\r\nPuzzle 3\tXO\r\n",
  '1,"012, 3"\n3,XO',
  '"1";"012, 3";;\n"3";"XO";;\n;;;',
  "My keys\n# Saturday\n1. Tapa: 012, 3\nGuest: XO",
  'puzzle,answer\n1,"012, 3"\n3,XO\n,\n',
  'puzzle, answer\n1, "012, 3"\n3, XO',
  "My keys;;\n;;\nKey;Genre;Puzzle\n'012, 3;Tapa;1\nXO;Snake;3.0",
  'puzzle,genre,points,answer\n1,Tapa,5,"=""012, 3"""\n3,Snake,5,XO',
  "No.;Puzzle;Your answer;Correct answer\n1;Opener;012, 3;1\n2;Guest;XO;2",
  "No.;Puzzle;Answer\n1;Tapa;012, 3\n3;Guest;XO",
  "Puzzle 1;Puzzle 2;Puzzle 3\n012, 3;;XO",
])("reads one player's keys from %j", (text) => {
  expect(summary(text)).toEqual([" 1=012, 3 3=XO"]);
});

describe("two players", () => {
  const LONG = ["Al Bo;1;12", "Al Bo;2;34", "Cy Do;1;56"];
  const WIDE = ["Al Bo;12;34;", "Cy Do;56;;"];
  const table = (heading, rows, change = (row) => row) => [heading, ...rows.map(change)].join("\n");
  const splitName = (row) => row.replace(" ", ";");
  const numbered = (row, index) => `${index + 1};${row}`;

  test.each([
    table("Player name;Puzzle no.;Answer key", LONG),
    table("playerName;puzzle_number;submitted_key", LONG),
    table("Teilnehmer;Rätsel;Lösung", LONG),
    table("Team;#;Solution", LONG),
    table("E-mail address;Which puzzle?;What is your answer?", LONG),
    table("First name;Last name;Puzzle;Answer", LONG, splitName),
    table("Vorname;Name;Nr.;Antwort", LONG, splitName),
    table("ID;Name;Puzzle;Answer", LONG, numbered),
    table(";Name;Puzzle;Answer", LONG, numbered),
    table("Name;Puzzle;Answer", LONG, (row) => row.replace(/;(\d);/, ";Puzzle $1 (Tapa);")),
    table("Name;Puzzle;Answer", LONG, (row) => `${row}.0`),
    table("sep=;\nName;Puzzle;Answer", LONG),
    table("Player results;Round 1\n;;\nName;Puzzle;Answer", [...LONG, "Name;Puzzle;Answer", "Total;;3"]),
    table("Name;Puzzle;Answer", LONG).replace(/[^;\n]+/g, '"$&"'),
    table("Name;Puzzle;Answer\n---;---;---", LONG).replace(/^|;|$/gm, " | "),
    table("Name;1;2;3", WIDE),
    table("Name;Puzzle 1 key;Puzzle 2 key;Puzzle 3 key;Puzzle 1 points", WIDE, (row) => `${row};10`),
    table("Your name;Q1;Q2;Q3", WIDE),
    table("1. Name;2. Puzzle 1;3. Puzzle 2;4. Puzzle 3", WIDE),
    table("Name;1. Tapa (10 points);Tapa 2 [20 pts];Guest (40)", WIDE),
    table("Name;Opener 6x6;Answer 2;Key for puzzle 3", WIDE),
    table("Name;Puzzle 1: enter the lengths in the first and the second marked row;#2;P3", WIDE),
    table("Name;1;2;3", ["Points;10;20;40", ...WIDE, "Total;2;1;0", "", "Exported on Sunday"]),
    table("Timestamp;Total score;Name;Puzzle 1;Puzzle 1 [Score];Puzzle 2;Puzzle 3", WIDE, (row) =>
      row.replace(/(.*?;.*?);/, "2027/05/14 1:09:30 PM GMT+2;0 / 70;$1;-- / 10;"),
    ),
    table("ID;Start time;Completion time;Email;Name;Your name;Puzzle 1;Puzzle 2;Puzzle 3", WIDE, (row, index) =>
      numbered(`5/14/27 12:00:00;5/14/27 12:40:00;anonymous;;${row}`, index),
    ),
  ])("are read from %j", (text) => {
    expect(summary(text)).toEqual(["Al Bo 1=12 2=34", "Cy Do 1=56"]);
  });

  test("may share a name if a detail differs, though it is written only once for another", () => {
    const text = "name,club,puzzle,key\nA,X,1,1\nA,Y,1,2\nB,X,1,3\nB,,2,4\nA,x,2,5";
    expect(summary(text)).toEqual(["A (X) 1=1 2=5", "A (Y) 1=2", "B 1=3 2=4"]);
    expect(summary("id,name,puzzle,key\n7,A,1,1\n8,A,1,2\n7,A,2,3")).toEqual(["A (7) 1=1 2=3", "A (8) 1=2"]);
  });

  test("lose no key to an empty cell of a later row", () => {
    expect(summary("name,1,2,3\nA,12,,\nA,,34,")).toEqual(["A 1=12 2=34"]);
  });
});

describe("times", () => {
  test("are read with claims", () => {
    expect(summary("player,puzzle,answer,time\nA,1,12,79:03\nB,2,7,1:19:03\nA,claim,,80:00")).toEqual([
      "A 1=12@4743 claim@4800",
      "B 2=7@4743",
    ]);
  });

  test.each([
    ["Time (mm:ss)", "9:30", 570],
    ["Time (h:mm)", "1:19", 4740],
    ["Elapsed (hh:mm:ss)", "00:09:30", 570],
    ["Time (min)", "9,5", 570],
    ["Minutes", "9:30", 570],
    ["time_s", "570", 570],
    ["Duration in seconds", "570.5", 570.5],
    ["Player's time", "1h 19m 3s", 4743],
    ["Submitted at", "9 min", 540],
  ])("under %j read %j", (heading, cell, seconds) => {
    expect(summary(`puzzle;key;${heading}\n1;12;${cell}`)).toEqual([` 1=12@${seconds}`]);
  });

  test.each([
    "Name,1,Time 1,2,Time 2,Claim\nA,12,1:00,34,2:00,3:00",
    "Name,Puzzle 2 time,Puzzle 2,Puzzle 1 (time),Puzzle 1,Bonus claimed at\nA,2:00,34,1:00,12,3:00",
    "Name,1,Time,2,Time,Claim (min)\nA,12,1:00,34,2:00,3",
  ])("are read for each puzzle from %j", (text) => {
    expect(summary(text)).toEqual(["A 1=12@60 2=34@120 claim@180"]);
  });
});

test.each([
  ["name,seat,puzzle,key,points\nA,4,1,12,9", 'columns are not used: "seat", "points"'],
  ["name,country,puzzle,key\nA,CH,1,12", 'columns are not used: "country"'],
  ["Timestamp,Name,1,2,3\n14.05.2027 12:09,A,12,,", 'can earn a bonus or be late: "Timestamp"'],
  ["Final\nname,1,2,3\nA,12,,\nTotal,1,0,0", 'lines are not used: "Final" (line 1), "Total,1,0,0" (line 4)'],
  ["name,1,3\nA,12,", "there is no column for these puzzles: 2"],
  [
    "name,1,2,3\nA,12,,\nA,13,,",
    'several rows, which count as one player\'s, and the last key for a puzzle stands: "A"',
  ],
  ["name,puzzle,key\nA,1,12\nA,1,13", 'replace one further up: "13" for puzzle 1 by "A" (line 3)'],
  ["name,1,2,3\nZoë,12,,\nzoe,13,,", 'names are alike, but count as different players: "Zoë" and "zoe"'],
  ["name,1,2,3\nA,,,\nB,12,,", 'a row with no key: "A" (line 2)'],
  ["name,1,time 1,2,3\nA,12,1:00,34,", "no time, so nobody earns a bonus: 2"],
  ["puzzle,key\n3,312", 'taken their zeros away: "312" for puzzle 3 (line 2)'],
  ["1,1412,9:30", 'form of their puzzle\'s key: "1412,9:30" for puzzle 1'],
  ["1: 12\n#two: 13", 'lines are not used: "#two: 13" (line 2)'],
])("warns of %j", (text, warning) => {
  expect(warningsOf(text)).toContain(warning);
});

test.each([
  ["1: 2\n4: 1", 'keys.csv, line 2: the puzzle must be a number from 1 to 3, not "4"'],
  ["1: 2\nXO", "keys.csv, line 2: expected a line such as"],
  ["puzzle,answer\n1.5,12", 'line 2: the puzzle must be a number from 1 to 3, not "1.5"'],
  ["puzzle,answer\nTapa,12", 'line 2: the puzzle "Tapa" may be puzzle 1 or 2'],
  ["puzzle,answer\n1,12, 3", "line 2: it has more cells than the heading"],
  ["name,1,2,3\nA,1,2,3\nB,14, 12,41,", "line 3: it has more cells than the heading"],
  ['puzzle,answer\n1,"12\n2,3', "line 2: a quotation mark is not closed"],
  ["puzzle,answer\n1,1.23457E+15", "a spreadsheet has rounded the key"],
  ["puzzle,answer,time\n1,12,45", 'line 2: under "time", the time must be like 45:54'],
  ["puzzle,answer,time\n1,12,45:54:00", "a spreadsheet may have made the time 45:54:00 of 45:54"],
  ["puzzle;answer;seconds\n1;12;1,200", "a decimal mark or a mark of thousands"],
  ["puzzle,answer,time left\n1,12,9:30", '"time left" counts down'],
  ["puzzle,answer,Aika\n1,12,9:30", 'line 1: "Aika" may hold the times'],
  ["puzzle,answer,time,duration\n1,12,9:30,2:00", 'both "time" and "duration" may hold the time'],
  ["Pelaaja,puzzle,answer\nA,1,12\nB,2,13", 'line 1: "Pelaaja" may hold the players'],
  [",1,2,3\nA,12,,", "the unheaded column 1 may hold the players"],
  ["name,player,puzzle,key\nA,X,1,12\nA,Y,2,13", 'both "name" and "player" may hold the player'],
  ["puzzle,key,answer\n1,12,13", 'both "key" and "answer" may hold the keys'],
  ["name,1,Puzzle 1,2,3\nA,12,13,,", 'both "1" and "Puzzle 1" may hold the keys of puzzle 1'],
  ["name,1,Toinen,3\nA,12,13,", 'puzzle 2 has no column, and "Toinen" may hold its keys'],
  ["name,1,2,3,4\nA,12,,,", 'the heading "4" is no puzzle'],
  ["name,Guest 1,Tapa 2\nA,12,13", "the number of one puzzle and the name of another"],
  ["name,country,1\nA,CH,1\nA,DE,2\nA,,3", 'line 4: several players are called "A", so this row needs its "country"'],
  ["A,1,12\nname,puzzle,key\nB,1,13", "line 1: this key stands above the heading"],
  ["name,1,2\nA,12,13\nname,2,1\nB,13,12", "line 3: this heading has its columns in another order"],
  ["Name,Puzzle one,Puzzle two\nA,12,13", "must give its puzzle's number in figures"],
  ["Puzzle,Anna,Ben\n1,12,13", 'line 1: this heading has no column "answer"'],
  ["player,puzzle,answer\n,1,12", "the player's name is missing"],
  ["\n", "there is no key in it"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
