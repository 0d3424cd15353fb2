import { counted } from "../../../puzzle/counted.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { type Constraint, wholeGrid } from "../../../puzzle/rule.js";
import { edgeScopes } from "../../../rules/scopes.js";
import type { LoopView } from "../../../techniques/loop/loop-view.js";
import { squaresOf } from "../../../techniques/loop/sides.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { type Anchor, anchorsOf, INSIDE, sidesOf, viewOfLoop, type Walk } from "./sides.js";
import { colourOf } from "./wall.js";

const PER_DOUBLING_OF_WALK = 0.5;

function anchorName({ grid }: Puzzle, anchor: Anchor | undefined): string {
  return anchor?.clue ? `the ${colourOf(anchor.clue.value)} cell at ${grid.name(anchor.clue.site)}` : "the border";
}

/** What the sides of the two corners beside an edge say of it. Each is given with the walk from its anchor. */
function betweenSides(
  view: LoopView,
  link: number,
  sides: readonly number[],
  walks: () => readonly Walk[],
): Finding | [] {
  const isLine = sides[0] !== sides[1];
  if (view.state(link) === (isLine ? 1 : -1)) return [];
  const argue = (rest: string, so?: string): Argument => {
    const { puzzle, grid } = view.position;
    const [from, to] = grid.edges[link];
    const places = grid.y(from) === grid.y(to) ? ["above", "below"] : ["left of", "right of"];
    const anchors = walks().map(({ start }) => anchorsOf(puzzle).get(start));
    const [first, second] = walks().map(({ links }, at) => {
      const lines = links.filter((each) => view.state(each) > 0).length;
      const way =
        links.length === 0
          ? "next to"
          : lines === 0
            ? "with no line between it and"
            : `${counted(lines, "line")} away from`;
      return `${sides[at] === INSIDE ? "inside" : "outside"} (${way} ${anchorName(puzzle, anchors[at])})`;
    });
    return {
      because: `the corner ${places[0]} ${view.linkName(link)} is ${first}, and the one ${places[1]} it is ${second}${rest}`,
      so,
      premises: view.known([link, ...walks().flatMap(({ links }) => links)]),
      clues: anchors.flatMap((anchor) => anchor?.clue ?? []),
      cells: [from, to],
    };
  };
  if (view.state(link) !== 0) return broken(() => argue(`, yet ${isLine ? "no" : "a"} line would part them`));
  return {
    marks: isLine ? view.drawn([link]) : view.crossed([link]),
    argue: () => argue("", `the loop ${isLine ? "runs" : "does not run"} between them`),
  };
}

/** `twoSides` is the lemma that the loop parts the inside from the outside. */
export function sideTechniques(twoSides: Constraint): Technique[] {
  return [
    defineTechnique<ReturnType<typeof edgeScopes>[number]>({
      id: "gap-between-walls",
      name: "A narrow gap",
      text: "Where one cell's width parts two clues, the loop runs through the gap if one is white and the other black, and stays out if they are alike. The border counts as black.",
      cost: 1.3,
      needs: [twoSides],
      scopes: edgeScopes,
      find(position, { edge }) {
        const squares = squaresOf(position.grid).edges[edge];
        const sides = squares.flatMap((square) => anchorsOf(position.puzzle).get(square)?.side ?? []);
        if (sides.length < 2) return undefined;
        return betweenSides(viewOfLoop(position), edge, sides, () => squares.map((start) => ({ links: [], start })));
      },
    }),
    defineTechnique({
      id: "sides-from-walls",
      name: "Following the sides",
      text: "Walk from a white or black clue, or from the border, across edges that are decided: each line swaps inside and outside. The loop runs between an inside corner and an outside one, and never between two of a kind.",
      cost: 2,
      needs: [twoSides],
      scopes: wholeGrid,
      find(position) {
        const view = viewOfLoop(position);
        const { colours, walkTo } = sidesOf(position);
        return squaresOf(position.grid).edges.flatMap(([first, second], link) => {
          if (colours[first] > INSIDE || colours[second] > INSIDE) return [];
          const walks = (): Walk[] => [walkTo(first), walkTo(second)];
          const found = betweenSides(view, link, [colours[first], colours[second]], walks);
          if (Array.isArray(found)) return [];
          const steps = walks().reduce((sum, { links }) => sum + links.length, 0);
          return { ...found, extraCost: PER_DOUBLING_OF_WALK * Math.log2(Math.max(1, steps)) };
        });
      },
    }),
  ];
}
