// Nurimisaki: stock rules, two of our own that are each a test of a few cells, and a technique.
export default (toolkit) => {
  const { cluesGive, connected, countsInSight, defineGenre, inCells, localRule, noBlock, numberOrHidden } = toolkit;
  const { shade, shaded, shadingKeys, unshaded, written } = toolkit;
  const { cellsNamed, defineTechnique, holding } = toolkit;
  const circles = inCells(numberOrHidden({ kind: "number", on: "white-circle" }));
  const exits = (tokens) => tokens.filter((token) => token === ".").length;

  const circlesAreDeadEnds = localRule({
    id: "dead-ends",
    text: "Each circle is a dead end: it shares an edge with exactly one unshaded cell.",
    layer: shade,
    scopes: (puzzle) => puzzle.clues(circles).map((clue) => ({ ...clue, cells: puzzle.grid.neighbours[clue.site] })),
    says: ({ site }, { grid }) => `the circle at ${grid.name(site)} has exactly one unshaded neighbour`,
    holds: (neighbours) => exits(neighbours) === 1,
  });

  const wayThrough = defineTechnique({
    id: "way-through",
    name: "Way in, way out",
    text: "An unshaded cell without a circle needs two unshaded neighbours. If only two are left, it takes both.",
    cost: 1,
    find(position, { cells: [cell, ...neighbours] }) {
      const left = neighbours.filter((other) => position.can(shade, other, "."));
      if (position.token(shade, cell) !== "." || left.length !== 2) return undefined;
      const { puzzle, grid } = position;
      return {
        marks: left.map((other) => holding(shade, other, ".")),
        argue: () => ({
          because: `${grid.name(cell)} has no circle and needs a way in and a way out. Only ${cellsNamed(puzzle, left)} are left`,
          premises: position.known(shade, [cell, ...neighbours.filter((other) => !left.includes(other))]),
        }),
      };
    },
  });

  const noOtherDeadEnds = localRule({
    id: "no-other-dead-ends",
    text: "Every unshaded cell without a circle shares edges with at least two unshaded cells.",
    layer: shade,
    scopes: (puzzle) =>
      puzzle.grid.cells
        .filter((cell) => puzzle.values(circles)[cell] === undefined)
        .map((cell) => ({ cells: [cell, ...puzzle.grid.neighbours[cell]] })),
    says: ({ cells }, { grid }) => `${grid.name(cells[0])} has no circle, so it cannot be a dead end`,
    holds: ([own, ...neighbours]) => own === "#" || exits(neighbours) > 1,
    techniques: [wayThrough],
  });

  return defineGenre({
    id: "nurimisaki",
    name: "Nurimisaki",
    task: "Shade some cells.",
    clues: [circles],
    answer: written(shade),
    rules: [
      cluesGive(shade, [circles], "Cells with circles stay unshaded."),
      circlesAreDeadEnds,
      noOtherDeadEnds,
      countsInSight(unshaded, circles, "A number counts the unshaded cells in its straight line, its own included."),
      connected(unshaded),
      noBlock(shaded, "no-shaded-block"),
      noBlock(unshaded, "no-unshaded-block"),
    ],
    keys: shadingKeys("shaded-runs"),
    example: `
      grid:
      . . . ? .
      3 . . . .
      . . . . ?
      4 . . . .
      . . ? . .
      solution:
      # # . . #
      . . . # #
      # . # . .
      . . . . #
      # # . # #
    `,
  });
};
