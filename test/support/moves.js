import { centreOf } from "../../src/drawing/shape.js";
import { Board } from "../../src/puzzle/board.js";
import { STEP } from "../../src/puzzle/grid.js";
import { isLink, latticeOf } from "../../src/puzzle/lattice.js";
import { stretchesBySite } from "../../src/puzzle/stretches.js";

const shifted = ({ x, y }, [dx, dy], distance) => ({ x: x + dx * distance, y: y + dy * distance });

/**
 * How a player would enter a solution with a mouse and keys: a list of `{ path, keys }`, where `path` is the points of
 * one press in cell units and `keys` are typed after it. `layers` picks the notation; by default the underived layers.
 */
export function movesOf(
  puzzle,
  layout,
  solution,
  layers = puzzle.genre.answer.layers.filter((layer) => !layer.derived),
) {
  const [board, start] = [Board.fromSolution(puzzle, solution), Board.start(puzzle)];
  // Two different givens need no border drawn between them.
  const contents = puzzle.genre.answer.layers.find(({ place }) => place === "cell");
  const partsGivens = (edge) => {
    const [first, second] = puzzle.grid.edges[edge].map((cell) => contents && start.tokens(contents)[cell]);
    return first && second && first !== second;
  };
  return layers.flatMap((layer) =>
    board.tokens(layer).flatMap((token, site) => {
      if (token === "." || start.tokens(layer)[site] !== "") return [];
      if (layer.look.kind === "border" && partsGivens(site)) return [];
      const centre = centreOf(layout.marks[layer.name][site]);
      const clicks = (count) => Array(count).fill({ path: [centre] });
      const { graph, pointOf } = latticeOf(puzzle.grid, layer.place);
      const stretch = stretchesBySite(puzzle, layer)[site];
      const ends = isLink(layer.place) ? (stretch?.ends ?? graph.edges[site]).map(pointOf) : [];
      if (stretch) return stretch.sites[0] === site ? Array(Number(token)).fill({ path: ends }) : [];
      switch (layer.look.kind) {
        case "line":
          return { path: ends };
        case "border":
          return {
            path: [-0.5, 0.5].map((way) => shifted(centre, [ends[1].y - ends[0].y, ends[1].x - ends[0].x], way)),
          };
        case "ray":
          return { path: [shifted(centre, STEP[token], -1), centre] };
        case "arrow":
          return { path: [centre, shifted(centre, STEP[token], 0.8)] };
        case "diagonal":
          return { path: [-0.48, 0.48].map((way) => shifted(centre, [1, token === "N" ? 1 : -1], way)) };
        case "number":
        case "letter":
        case "total":
          return { path: [centre], keys: [...token] };
        case "clue-copy":
          return clicks(2);
        default:
          return clicks(
            layer
              .tokens(puzzle)
              .filter((each) => each !== ".")
              .indexOf(token) + 1,
          );
      }
    }),
  );
}
