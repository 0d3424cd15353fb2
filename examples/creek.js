export default (toolkit) => {
  const { connected, counts, defineGenre, number, onCorners, shade, shaded, shadingKeys, unshaded, written } = toolkit;
  const numbers = onCorners(number({ kind: "number", on: "white-circle" }));
  return defineGenre({
    id: "creek",
    name: "Creek",
    task: "Shade some cells.",
    clues: [numbers],
    answer: written(shade),
    rules: [
      counts({
        id: "corner-count",
        text: "A number counts the shaded cells among the up to four that it touches.",
        clues: numbers,
        counted: shaded,
      }),
      connected(unshaded),
    ],
    keys: shadingKeys("shaded-runs"),
    size: [8, 8],
    example: `
      corners:
      . . . . 1 .
      . 3 1 1 . .
      . 3 2 2 4 .
      . . . . . .
      . . . . . .
      . 0 . 2 1 .
      solution:
      # . . . #
      # # . # #
      . # . # #
      . . . . .
      . . # # .
    `,
  });
};
