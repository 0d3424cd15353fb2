// A variant that needs no code of its own: a Cave with one stock rule more.
export default ({ baseGenre, defineGenre, noBlock, unshaded, variantRecipe }) => {
  const cave = baseGenre("cave");
  return defineGenre({
    ...cave,
    id: "thin-cave",
    name: "Thin Cave",
    aliases: [],
    rules: [...cave.rules, noBlock(unshaded)],
    recipe: variantRecipe(cave),
    example: `
      grid:
      . . 4 . .
      2 5 . . .
      . . . . .
      . . 2 . 4
      . . . . .
      key-rows: 2 4
      answer: 21, 21
      solution:
      # . . . .
      . . # # .
      # . # # .
      # . . # .
      # # # # #
    `,
  });
};
