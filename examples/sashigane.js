// Sashigane: a division into regions, declared by listing every shape that a region may have.
export default (toolkit) => {
  const { borderAnswer, defineGenre, dividedInto, inCells, numberOrHidden, oneOf, regionRunsKey } = toolkit;
  const circles = inCells(numberOrHidden({ kind: "number", on: "white-circle" }));
  const arrows = inCells(oneOf(["n", "e", "s", "w"], { kind: "arrow" }));

  // Every arm that can leave a bend in one of these directions.
  const arms = (grid, bend, directions) =>
    directions.flatMap((direction) => grid.ray(bend, direction).map((_, i, ray) => ray.slice(0, i + 1)));
  // Each L lists its bend first, then one arm and then the other, both from the bend outwards.
  const shapes = (grid) =>
    grid.cells.flatMap((bend) =>
      arms(grid, bend, ["n", "s"]).flatMap((upright) =>
        arms(grid, bend, ["e", "w"]).map((level) => [bend, ...upright, ...level]),
      ),
    );

  return defineGenre({
    id: "sashigane",
    name: "Sashigane",
    task: "Divide the grid into regions along the grid lines.",
    clues: [circles, arrows],
    answer: borderAnswer(),
    rules: dividedInto("L", {
      text: "Every region is an L: two straight arms, one cell wide, that meet at a right angle.",
      shapes,
      clues: [
        {
          id: "circles",
          text: "A circle lies in the bend of its L, and a number in it counts the cells of that L.",
          layer: circles,
          fits: (cells, { site, value }) => cells[0] === site && (value === "?" || value === cells.length),
          says: ({ value }) => (value === "?" ? "is the bend of an L" : `is the bend of an L of ${value} cells`),
        },
        {
          id: "arrows",
          text: "An arrow lies at one end of its L and points towards the bend.",
          layer: arrows,
          // The bend lies ahead of the arrow, and the L does not go on behind it.
          fits: (cells, { site, value }, { grid }) =>
            grid.ray(site, value).includes(cells[0]) && !cells.includes(grid.step(site, value, -1)),
          says: () => "points from one end of an L to its bend",
        },
      ],
    }),
    look: { lines: "dashed" },
    keys: [regionRunsKey()],
    example: `
      grid:
      . e . . .
      . 3 . . .
      . . . . .
      . . ? . .
      ? . . . 7
      solution:
      e s  s  e  .
      e .  es e  .
      e es e  e  .
      e s  es es .
      . e  .  .  .
    `,
  });
};
