// Shakashaka: marks drawn as figures of our own, and a rule about whole areas that is tested corner by corner.
export default (toolkit) => {
  const { cellsWith, cluesGive, counts, defineGenre, inCells, localRule, markLayer, numberOrHidden } = toolkit;
  const { rowCounts, written } = toolkit;
  const blackCells = inCells(numberOrHidden({ kind: "number", on: "blocked" }));

  // Penpa+ calls these symbols "tri" and numbers them. `penpaTool` names its pen, its answer check and its code there.
  const triangle = (corner, lies, sign, path, value) => ({
    name: `${corner} triangle`,
    lies,
    sign,
    parts: [{ path, fill: "ink" }],
    penpa: { kind: "symbol", name: "tri", value },
    penpaTool: ["shaka", "tri", `${value}B`],
  });
  const figures = {
    A: triangle("top left", "nw", "◤", "M-50 -50 H50 L-50 50 Z", 1),
    B: triangle("top right", "ne", "◥", "M50 -50 V50 L-50 -50 Z", 4),
    C: triangle("bottom right", "se", "◢", "M50 50 H-50 L50 -50 Z", 3),
    D: triangle("bottom left", "sw", "◣", "M-50 50 V-50 L50 50 Z", 2),
  };
  const meanings = { ".": "empty", A: "◤", B: "◥", C: "◢", D: "◣" };
  const triangles = markLayer("triangle", "cell", { kind: "figure", figures }, meanings);

  // The sides of a cell that each token leaves white. A black cell, or one off the grid, has no token.
  const WHITE_SIDES = { ".": "nesw", A: "es", B: "sw", C: "nw", D: "ne" };
  const colour = (token, side) => (WHITE_SIDES[token]?.includes(side) ? "w" : "b");
  const wedges = (token, first, second) => colour(token, first) + colour(token, second);

  // The four cells at a corner, clockwise. A black one gets the site -1, like one off the grid.
  const around = (corner, puzzle) => {
    const [nw, ne, sw, se] = puzzle.grid.cellsAtCorner(corner);
    const sites = [nw, ne, se, sw].map((cell) => (puzzle.values(blackCells)[cell] === undefined ? cell : -1));
    const where = ["bottom right", "bottom left", "top left", "top right"][sites.findIndex((cell) => cell >= 0)];
    return { where, sites, cells: sites.filter((cell) => cell >= 0) };
  };

  // An area whose angles are all right angles is a rectangle, so it is enough to look round each corner of the grid.
  const rectangles = localRule({
    id: "rectangles",
    text: "Every area that stays white must be a rectangle, either upright or tilted by 45 degrees.",
    layer: triangles,
    scopes: (puzzle) =>
      puzzle.grid.corners.cells.map((corner) => around(corner, puzzle)).filter(({ cells }) => cells.length > 0),
    says: ({ where, cells }, { grid }) =>
      `white areas have only right angles at the ${where} of ${grid.name(cells[0])}`,
    holds([nw, ne, se, sw]) {
      // Eight wedges of 45 degrees lie round the corner, each with the colour of the cell side that it touches.
      const ring = wedges(nw, "s", "e") + wedges(ne, "w", "s") + wedges(se, "n", "w") + wedges(sw, "e", "n");
      // Between black ones, two white wedges are a right angle and four a straight side. No other run will do.
      return !/b(w|www|w{5,})b/.test(ring + ring);
    },
  });

  return defineGenre({
    id: "shakashaka",
    name: "Shakashaka",
    task: "Draw a triangle in some white cells. Each triangle fills half of its cell, cut off by a diagonal.",
    clues: [blackCells],
    answer: written(triangles),
    rules: [
      cluesGive(triangles, [blackCells], "Black cells hold no triangles."),
      counts({
        id: "triangle-count",
        text: "A number counts the triangles in the cells that share an edge with it.",
        clues: blackCells,
        counted: cellsWith(triangles, "triangles"),
        among: ({ site }, { grid }) => grid.neighbours[site],
      }),
      rectangles,
    ],
    keys: [rowCounts("triangles", (token) => token !== ".")],
    example: `
      grid:
      . . . . ?
      2 . . . .
      . . . ? .
      . . . . .
      . 1 . . .
      solution:
      . . A B .
      . A . C .
      A . C . .
      D C . A B
      . . . D C
    `,
  });
};
