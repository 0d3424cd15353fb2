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
  "# puzzle, answer\n1: 012, 3\n3: XO",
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
    const numbered = "player id,name,puzzle,key\n7,A,1,1\n8,A,1,2\n7,A,2,3";
    expect(summary(numbered)).toEqual(["A (7) 1=1 2=3", "A (8) 1=2"]);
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
    ["Time in seconds", "570.5", 570.5],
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

/** The players of a table are these, and its warnings have this. */
function expectReading(text, players, warning) {
  expect(summary(text)).toEqual(players);
  expect(warningsOf(text)).toContain(warning);
}

describe("a column of times", () => {
  const wide = (heading, cell) => `name;1;2;3;${heading}\nA;12;;;${cell}`;

  test.each([
    ["Minutes saved", "20"],
    ["Bonus minutes", "20"],
    ["Minutes early", "20"],
    ["Minutes late", "5"],
    ["Minutes from the end", "5"],
    ["Time to spare", "20:00"],
    ["Time left", "20:00"],
    ["Time in", "14:30"],
    ["Extra time", "5:00"],
    ["Verbleibende Zeit", "20:00"],
    ["Temps restant", "20:00"],
    ["Time spent 1", "5:00"],
    ["Aika", "9:30"],
    ["Zeit", "30"],
    ["Claim", "9:30"],
    ["Submitted at", "14:30"],
    ["Finished", "9:30"],
    ["End time", "14:30:05"],
    ["Finish time (hh:mm:ss)", "14:30:00"],
  ])("is named and not used if it is %j with %j", (heading, cell) => {
    expectReading(wide(heading, cell), ["A 1=12"], `can earn a bonus or be late: "${heading}"`);
  });

  test.each(["time spent", "duration", "Time taken"])("is not used if %j may be that of one puzzle", (heading) => {
    expectReading(`puzzle,key,${heading}\n1,12,9:30\n2,34,5:00`, [" 1=12 2=34"], `be late: "${heading}"`);
  });

  test.each([
    ["Minutes", "30"],
    ["Minutes since the start", "30"],
    ["Zeit", "30:00"],
    ["Time taken", "30:00"],
    ["Finished", "30:00"],
    ["End time", "0:30:00"],
  ])("is used and named if it is %j with %j", (heading, cell) => {
    expectReading(wide(heading, cell), ["A 1=12@1800"], `taken for the time since the player's start: "${heading}"`);
  });

  test.each(["time", "Elapsed", "Time (mm:ss)", "Time in minutes", "Time 1"])(
    "needs no word if it is %j",
    (heading) => {
      expect(read(wide(heading, "14:30"))).toMatchObject({
        sheets: [{ submissions: [{ seconds: 870 }] }],
        warnings: [],
      });
    },
  );

  test.each([
    [
      "minutes;time",
      "5;9:30",
      ["A 1=12@570"],
      '"time" is taken for the time, so these columns are not used: "minutes"',
    ],
    ["Minutes;Seconds", "9;30", ["A 1=12"], 'be late: "Minutes", "Seconds"'],
    ["time", "DNF", ["A 1=12"], 'keys with no time, and earn no bonus: "A" (line 2)'],
    ["time;claimed", "9:30;yes", ["A 1=12@570"], 'not used: "claimed"'],
    ["time;Minutes claimed", "9:30;80", ["A 1=12@570"], 'not used: "Minutes claimed"'],
    ["time;claimed", "9:30;10:00\nB;13;;;9:30;no", ["A 1=12@570 claim@600", "B 1=13@570"], 'the claim: "claimed"'],
  ])("is read from %j with %j", (heading, cells, players, warning) => {
    expectReading(wide(heading, cells), players, warning);
  });
});

test.each([
  ["player,puzzle,answer,no\nA,1,12,1\nA,1,13,2\nA,2,34,1", ["A 1=12 1=13 2=34"], 'not used: "no"'],
  ["id,name,puzzle,key\n7,A,1,1\n8,A,1,2\n7,A,2,3", ["A 1=1 1=2 2=3"], 'their rows differ in "id": "A"'],
  ["player,puzzle,class,answer\nA,1,x,12\nA,1,x,13\nA,2,y,34", ["A 1=12 1=13 2=34"], 'differ in "class": "A"'],
  ["player,puzzle,answer,city\nA,1,12,Bern\nA,2,34,Berne\nA,3,56,", ["A 1=12 2=34 3=56"], 'differ in "city": "A"'],
  ["puzzle,answer,no\n1,12,1\n1,13,2\n2,34,1", [" 1=12 1=13 2=34"], "all rows count as one player's"],
  ["puzzle,type,answer\n1,Tapa,12\n3,Guest,34", [" 1=12 3=34"], 'not used: "type"'],
  ["puzzle,answer,how it went\n1,12,ok\n3,34,hard", [" 1=12 3=34"], "all rows count as one player's"],
  ["puzzle,answer,checked by user\n1,12,X\n3,34,Y", [" 1=12 3=34"], 'not used: "checked by user"'],
  ["number,name,answer\n1,Tapa,12\n3,Guest,34", [" 1=12 3=34"], 'not used: "name"'],
  ["number,name,answer\n1,Easy,12\n3,Hard,34", ["Easy 1=12", "Hard 3=34"], 'taken for the player: "name"'],
  ["id,puzzle,answer\n1,1,12\n2,1,13\n1,2,34", ["1 1=12 2=34", "2 1=13"], 'taken for the player: "id"'],
])("tells the players of %j apart", expectReading);

test.each([
  ["player,puzzle,answer,solution\nA,1,12,1412", ["A 1=12"], 'the keys, so these columns are not used: "solution"'],
  ["player,puzzle,key,answer\nA,1,1412,12", ["A 1=12"], '"answer" is taken for the keys'],
  ["player,puzzle,key,answer\nA,1,1412,1412\nA,3,9,0312", ["A 1=1412 3=9"], '"key" is taken for the keys'],
  ["player,puzzle,key,response\nA,1,1412,1412\nA,3,0312,9", ["A 1=1412 3=9"], '"response" is taken for the keys'],
  ["player,puzzle,name,answer\nA,1,Tapa,12\nA,3,Guest,34", ["A 1=12 3=34"], 'not used: "name"'],
  ["name,player,puzzle,key\nX,A,1,12\nY,A,2,34", ["A 1=12 2=34"], '"player" is taken for the player'],
  ["player,puzzle,answer,checked by user\nA,1,12,X\nB,1,13,Y\nA,2,3,Y", ["A 1=12 2=3", "B 1=13"], '"checked by user"'],
  ["first name,last name,player,1,2,3\nX,Y,A,12,,", ["A 1=12"], 'not used: "first name", "last name"'],
  ["player,number,answer,puzzle id\nA,2,12,1042", ["A 2=12"], 'taken for the puzzle: "number"'],
  ["no,genre,answer\n1,Guest,12", [" 3=12"], 'taken for the puzzle: "genre"'],
  ["name,1st try,1,2,3\nA,5,12,,", ["A 1=12"], 'puzzle 1, so these columns are not used: "1st try"'],
  ["id,name,1,2,3,code,puzzles solved,5 best\n1,A,12,,,x,1,2", ["A 1=12"], '"id", "code", "puzzles solved", "5 best"'],
  ["name,1,3,seat\nA,12,,4", ["A 1=12"], 'not used: "seat"'],
])("takes the clearest column of %j", expectReading);

describe("a row", () => {
  test.each([
    "Key;1412;41211;0312",
    "Answers;1412;41211;312",
    "Lösung;1412;41211;0312",
    "Punkte;1;2;4",
    "Mittelwert;5;7,5;20",
    "Worth;10;20;40",
    ";Tapa;Tapa;Guest",
    "# Bob withdrew; see mail",
    "# Bob;1412;;",
    "#withdrawn",
  ])("%j is named and not ranked", (row) => {
    expectReading(`name;1;2;3\n${row}\nA;12;;`, ["A 1=12"], "(line 2)");
  });

  test.each([
    ["player,puzzle,answer\nKey,1,1412\nKey,3,0312\nA,1,12", ["A 1=12"], 'not used: "Key,1,1412" (line 2)'],
    ["# B,2,1\nplayer,puzzle,answer\n# B,3,0312\n#C,1,12", ["#C 1=12"], '(line 1), "# B,3,0312" (line 3)'],
    ["|name|1|2|3|\n|:-:|--|-|--:|\n|A|12|||\n|# B|13|||", ["A 1=12"], 'not used: "# B|13" (line 4)'],
    ["name,1,2,3\nKey,12,,\nSum,1412,1,2", ["Key 1=12", "Sum 1=1412 2=1 3=2"], 'a sum: "Key" (line 2), "Sum"'],
    ["name,1,2,3\nKeskiarvo,2.5,1,3", ["Keskiarvo 1=2.5 2=1 3=3"], 'a sum: "Keskiarvo"'],
    ["name,1,2,3\nMax,12,,\n\nB,,,", ["Max 1=12", "B"], 'no key: "B"'],
  ])("is judged by its cells in %j", expectReading);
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
  ["puzzle;key\n1;1.412", 'added their marks of thousands: "1.412" for puzzle 1 (line 2)'],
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
  ["Pelaaja,puzzle,answer\nA,1,12\nB,1,13", 'line 1: "Pelaaja" may hold the players'],
  [",1,2,3\nA,12,,", "the unheaded column 1 may hold the players"],
  ["puzzle,response,guess\n1,12,13", 'both "response" and "guess" may hold the keys'],
  ["your name,user,puzzle,key\nA,X,1,12\nA,Y,2,13", 'both "your name" and "user" may hold the player'],
  ["Puzzle,Solution,Anna\n1,1412,1412\n3,0312,9", 'both "Solution" and "Anna" hold keys'],
  ["Puzzle,Answer,Anna,Ben\n1,1412,1412,9\n3,0312,9,0312", 'both "Answer" and "Anna" hold keys'],
  ["no,puzzle,answer\n1,1,12\n2,7,13", 'line 3: the puzzle must be a number from 1 to 3, not "7"'],
  ["name,1,Puzzle 1,2,3\nA,12,13,,", 'both "1" and "Puzzle 1" may hold the keys of puzzle 1'],
  ["name,1,Toinen,3\nA,12,41211,", 'puzzle 2 has no column, and "Toinen" may hold its keys'],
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
