// The tokens of the bank: pictures such as `###/#..`, and the names of whole sets.
import { MARKED } from "../../../puzzle/board.js";
import { Grid, MAX_SIDE } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { orientations, PENTOMINOES, type Polyomino, polyominoOf } from "../../../puzzle/polyominoes.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { keyOfForms, type Piece } from "../../../rules/placements.js";

const TETROMINOES = { I: "#/#/#/#", L: "#./#./##", O: "##/##", S: ".##/##.", T: "###/.#." };

/** For each set, its pictures by their letters. */
const SETS: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map([
  ["pentominoes", PENTOMINOES],
  ["tetrominoes", TETROMINOES],
]);

export function keyOfPicture(picture: string): string {
  return keyOfForms(orientations(picture));
}

/** The picture of some cells, with no empty margin; undefined unless they are joined by their edges. */
export function pictureOf(shape: Polyomino): string | undefined {
  if (shape.length === 0) return undefined;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const places = [...new Set(shape.map((cell) => cell[axis]))];
    return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
  });
  if (Math.max(width, height) > MAX_SIDE) return undefined;
  const grid = Grid.of(width, height);
  const cells = new Set(shape.map(([x, y]) => grid.at(x - left, y - top)));
  if (groupsOf(grid.neighbours, (cell) => cells.has(cell)).length > 1) return undefined;
  return grid.rows.map((row) => row.map((cell) => (cells.has(cell) ? MARKED : NOTHING)).join("")).join("/");
}

/** The clean form of a token. */
export function readShape(token: string): string | undefined {
  if (SETS.has(token.toLowerCase())) return token.toLowerCase();
  const isDrawn = token.length <= MAX_SIDE * (MAX_SIDE + 1) && /^[#.]+(\/[#.]+)*$/.test(token);
  return isDrawn ? pictureOf(polyominoOf(token)) : undefined;
}

/** A picture for each shape that some tokens stand for. Equal shapes come together. */
export function picturesIn(tokens: readonly string[] = []): string[] {
  const pictures = tokens.flatMap((token) => Object.values(SETS.get(token) ?? { token }));
  return [...grouped(pictures, keyOfPicture).values()].flat();
}

/** Tokens for some pictures, with a name for each whole set among them. */
export function tokensFor(pictures: readonly string[]): string[] {
  let left = pictures.map((picture) => ({ picture, key: keyOfPicture(picture) }));
  const names: string[] = [];
  for (const [name, set] of SETS) {
    const keys = Object.values(set).map(keyOfPicture);
    for (;;) {
      const members = keys.map((wanted) => left.find(({ key }) => key === wanted));
      if (members.includes(undefined)) break;
      names.push(name);
      left = left.filter((each) => !members.includes(each));
    }
  }
  return [...names, ...left.map(({ picture }) => picture)];
}

export function areaOf(pictures: readonly string[]): number {
  return pictures.reduce((sum, picture) => sum + polyominoOf(picture).length, 0);
}

/** The shapes of a bank, each with the shortest name that tells it from the others: "T", "5-cell T", "straight 3-cell". */
export function piecesOf(pictures: readonly string[]): Piece[] {
  const lettered = [...SETS.values()].flatMap((set) => Object.entries(set));
  const letters = new Map(lettered.map(([letter, picture]) => [keyOfPicture(picture), letter]));
  const kinds = [...grouped(pictures, keyOfPicture)].map(([key, equal]) => {
    const [letter, size] = [letters.get(key), `${areaOf([equal[0]])}-cell`];
    const look = equal[0].includes(NOTHING) ? "bent" : "straight";
    const small = size === "3-cell" ? [`${look} ${size}`] : [];
    return { equal, names: letter === undefined ? [size, ...small, equal[0]] : [letter, `${size} ${letter}`] };
  });
  return kinds.flatMap(({ equal, names }) => {
    const isOwn = (name: string): boolean =>
      kinds.every((other) => other.names === names || !other.names.includes(name));
    return equal.map((picture) => ({ picture, name: names.find(isOwn) ?? picture }));
  });
}
