/** A shape's cells in reading order, as steps in columns and rows. */
export type Polyomino = readonly (readonly [number, number])[];

/** Rows are joined by `/`. Each piece lies so that it looks like its letter. */
export const PENTOMINOES: Readonly<Record<string, string>> = {
  F: ".##/##./.#.",
  I: "#/#/#/#/#",
  L: "#./#./#./##",
  N: ".#/##/#./#.",
  P: "##/##/#.",
  T: "###/.#./.#.",
  U: "#.#/###",
  V: "#../#../###",
  W: "#../##./.##",
  X: ".#./###/.#.",
  Y: ".#/##/.#/.#",
  Z: "##./.#./.##",
};

/** The cells of a picture, from its top left corner. */
export function polyominoOf(picture: string): Polyomino {
  return picture.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y] as const] : [])));
}

function fromFirstCell(shape: Polyomino): Polyomino {
  const sorted = [...shape].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sorted.map(([x, y]) => [x - sorted[0][0], y - sorted[0][1]]);
}

/** The different ways in which a picture lies when it is turned or mirrored, each as steps from its first cell. */
export function orientations(picture: string): Polyomino[] {
  let shape = polyominoOf(picture);
  const distinct = new Map<string, Polyomino>();
  for (let turn = 0; turn < 8; turn++) {
    shape = fromFirstCell(shape.map(([x, y]) => (turn === 4 ? [-x, y] : [-y, x])));
    distinct.set(shape.join(" "), shape);
  }
  return [...distinct.values()];
}
