import { cellsIn, gap, joinSides, sideLength, siteTotal, splitSides, TOP_AND_LEFT } from "../../codecs/fields.js";
import { BLOCKED, regionsOf } from "../../codecs/regions.js";
import { type Direction, opposite } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { fromSide, type Game } from "./game.js";
import { COUNT_SIGNS, digits, exactly, expand, letterValue, signCells } from "./runs.js";

export const tents: Game = {
  name: "Tents",
  genre: "tents",
  form: /^[a-z_]+,[\d,]*\d$/,
  ...fromSide(4),
  read(description, grid) {
    const [trees, ...counts] = description.split(",");
    // The last tree stands just past the grid.
    const cells = expand(trees, /./g, grid.size + 1, (sign) =>
      sign === "z" ? gap(25) : [...gap(sign === "_" ? 0 : letterValue(sign)), "T"],
    );
    return {
      grid: cells.slice(0, -1),
      ...splitSides(grid, TOP_AND_LEFT, exactly(counts, siteTotal(grid, TOP_AND_LEFT), "counts")),
    };
  },
  write(puzzle) {
    const runs = cellsIn(puzzle)
      .map((token) => (token === "T" ? token : NOTHING))
      .join("")
      .split("T");
    const trees = runs.map(({ length }) =>
      length === 0 ? "_" : "z".repeat(Math.floor((length - 1) / 25)) + (10 + ((length - 1) % 25)).toString(36),
    );
    return [trees.join(""), ...joinSides(puzzle, TOP_AND_LEFT).map((count) => Number(count) || 0)].join(",");
  },
};

const POLE_SIDES = ["top-plus", "left-plus", "top-minus", "left-minus"];
/** For each half of a plate, where the other half lies. */
const PARTNERS: Readonly<Record<string, Direction>> = { L: "e", R: "w", T: "s", B: "n" };

export const magnets: Game = {
  name: "Magnets",
  genre: "magnets",
  form: /^(?:[\da-zA-Z.]+,){4}[LRTB*]+$/,
  opens: ({ width, height }) => Math.min(width, height) >= 2 && Math.max(width, height) >= 3,
  sizes: "3x2 and larger",
  read(description, grid) {
    const parts = description.split(",");
    const halves = exactly([...parts[4]], grid.size, "cells");
    const walls = grid.edges.map(() => true);
    halves.forEach((half, cell) => {
      if (half === "*") return;
      if (PARTNERS[halves[grid.step(cell, PARTNERS[half])]] !== opposite(PARTNERS[half])) {
        throw new PuzzleError(`in the game ID, the plate at ${grid.name(cell)} has no other half`);
      }
      walls[grid.edgeTowards(cell, PARTNERS[half])] = false;
    });
    const counts = POLE_SIDES.flatMap((field, index) =>
      exactly([...parts[index]], sideLength(grid, field), "counts on a side"),
    );
    return {
      regions: regionsOf(
        grid,
        walls,
        halves.map((half) => half === "*"),
      ),
      ...splitSides(
        grid,
        POLE_SIDES,
        counts.map((sign) => (sign === NOTHING ? sign : String(COUNT_SIGNS.indexOf(sign)))),
      ),
    };
  },
  write(puzzle) {
    const labels = cellsIn(puzzle, "regions");
    const halves = labels.map((label, cell) => {
      const half = Object.keys(PARTNERS).find((name) => labels[puzzle.grid.step(cell, PARTNERS[name])] === label);
      return label === BLOCKED || half === undefined ? "*" : half;
    });
    const counts = POLE_SIDES.map((field) =>
      joinSides(puzzle, [field]).map((count) => COUNT_SIGNS[Number(count)] ?? NOTHING),
    );
    return [...counts, halves].map((signs) => signs.join("")).join(",");
  },
};

export const unruly: Game = {
  name: "Unruly",
  genre: "tic-tac-logic",
  form: /^[a-zA-Z]+$/,
  option: { flag: "u", name: "unique rows and columns" },
  opens: ({ width, height }) => Math.min(width, height) >= 6 && width % 2 === 0 && height % 2 === 0,
  sizes: "6x6 and larger, with even sides",
  read(description, grid) {
    // The last given stands just past the grid.
    const cells = expand(description, /./g, grid.size + 1, (sign) =>
      /z/i.test(sign) ? gap(25) : [...gap(letterValue(sign) - 1), sign < "a" ? "X" : "O"],
    );
    return { grid: cells.slice(0, -1) };
  },
  write: (puzzle) =>
    `${cellsIn(puzzle).join("")}O`.replace(/\.*[OX]/g, (run) => {
      const empty = run.length - 1;
      const signs = "z".repeat(Math.floor(empty / 25)) + (10 + (empty % 25)).toString(36);
      return run.endsWith("X") ? signs.toUpperCase() : signs;
    }),
};

export const lightUp: Game = {
  name: "Light Up",
  page: "lightup",
  genre: "akari",
  form: /^[a-z0-4B]+$/,
  flags: /^(b\d+)?(s\d)?r?(d\d)?$/,
  ...fromSide(2),
  ...signCells({ ...digits("01234"), B: BLOCKED }),
  refuses(puzzle) {
    const cell = cellsIn(puzzle).findIndex((token) => Number(token) > 4);
    return cell < 0 ? undefined : `a number above 4, as at ${puzzle.grid.name(cell)}`;
  },
};
