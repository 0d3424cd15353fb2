export default ({ baseGenre, defineGenre, defineRule, not, shaded, variantWalls }) => {
  const tapa = baseGenre("tapa");
  const noFourInLine = defineRule({
    id: "no-four-in-line",
    text: "No four shaded cells may follow one another in a row or column.",
    scopes: ({ grid }) =>
      [...grid.rows, ...grid.columns].flatMap((line) => line.slice(3).map((_, i) => ({ cells: line.slice(i, i + 4) }))),
    says: ({ cells }, { grid }) => `${grid.name(cells[0])} to ${grid.name(cells[3])} cannot all be shaded`,
    check: (board, { cells }) => (cells.every((cell) => shaded.on(board)[cell]) ? "four in a line" : undefined),
    encode: (model, { cells }) => model.atLeastOne(cells.map((cell) => not(shaded.lits(model)[cell]))),
  });
  return defineGenre({
    ...tapa,
    id: "tapa-line",
    name: "Tapa Line",
    rules: [...tapa.rules, noFourInLine],
    recipe: variantWalls(tapa),
    example: "grid:\n2 . . . .\n. . . . .\n. . . . 1,1\n. . . . .\n. 5 . . .",
  });
};
