import { border } from "../../../puzzle/answers.js";
import { type Board, MARKED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF, ORTHOGONAL, range, STEP } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { needsSides } from "../../../recipes/judging.js";
import { sketched } from "../../../recipes/reveal.js";
import { drawnRegions, edgesInBlock } from "../../../rules/regions.js";
import { middleOf, posts } from "./fences.js";

const FENCED_SHARE = 0.43;
const TURN_CHANCE: Readonly<Record<Level, number>> = { easy: 0.15, medium: 0.25, hard: 0.35, expert: 0.45 };
const DECOY_CHANCE: Readonly<Record<Level, number>> = { easy: 0, medium: 0.03, hard: 0.06, expert: 0.12 };

/** The edge that leaves the corner in column `x` and row `y` in one of the four directions. */
function edgeFrom(grid: Grid, x: number, y: number, heading: number): number {
  const cells = grid.cellsAtCorner(grid.corner(x, y));
  const clockwise = [cells[0], cells[1], cells[3], cells[2]];
  return grid.edgeBetween(clockwise[heading], clockwise[(heading + 1) % 4]);
}

/** The fences with one more that wanders from the frame to the frame, or as they were if it is short or runs into another. */
function withAnotherFence({ grid, random, level = "hard" }: Workshop, fences: readonly string[]): readonly string[] {
  const drawn = [...fences];
  let heading = random.below(4);
  let x = [random.between(1, grid.width - 1), 0, random.between(1, grid.width - 1), grid.width][heading];
  let y = [grid.height, random.between(1, grid.height - 1), 0, random.between(1, grid.height - 1)][heading];
  for (let length = 1; ; length++) {
    const edge = edgeFrom(grid, x, y, heading);
    if (drawn[edge] === MARKED) return fences;
    drawn[edge] = MARKED;
    x += STEP[ORTHOGONAL[heading]][0];
    y += STEP[ORTHOGONAL[heading]][1];
    const onward = range(4).map((turn) => edgeFrom(grid, x, y, (heading + turn) % 4));
    if (onward.includes(OFF)) return length < Math.min(grid.width, grid.height) ? fences : drawn;
    const isFree = [0, 1, 3].every((turn) => drawn[onward[turn]] !== MARKED);
    if (isFree && random.chance(TURN_CHANCE[level])) heading = (heading + random.pick([1, 3])) % 4;
  }
}

/** A dot at every turn, and a few that mislead. */
function dotsFor({ grid, random, level = "hard" }: Workshop, fences: readonly string[]): string[] {
  const dots = new Array<string>((grid.width + 1) * (grid.height + 1)).fill(NOTHING);
  for (const block of grid.blocks) {
    const arms = edgesInBlock(grid, block).map((edge) => fences[edge]);
    if (arms[0] !== arms[1] || (arms.includes(NOTHING) && random.chance(DECOY_CHANCE[level]))) {
      dots[middleOf(grid, block)] = "o";
    }
  }
  return dots;
}

/** Fences run from frame to frame, so the two kinds can alternate across every one of them. */
function kindsByCell({ grid, random }: Workshop, fences: readonly string[], kinds: readonly string[]): string[] {
  const colours = [random.below(2)];
  for (let cell = 1; cell < grid.size; cell++) {
    const earlier = grid.x(cell) > 0 ? cell - 1 : cell - grid.width;
    colours.push(colours[earlier] ^ Number(fences[grid.edgeBetween(earlier, cell)] === MARKED));
  }
  return colours.map((colour) => kinds[colour]);
}

/** Draws fences, puts one animal in each region, and adds or moves animals where other fences would do as well. */
export function fieldsRecipe(animals: ClueLayer, kinds: readonly [string, string]): Recipe {
  return {
    refuses: needsSides(3),
    draft(workshop) {
      const { grid, random } = workshop;
      let fences: readonly string[] = grid.edges.map(() => NOTHING);
      const isSparse = (): boolean => fences.filter((token) => token === MARKED).length < FENCED_SHARE * fences.length;
      for (let tries = 0; tries < 3 * grid.size && isSparse(); tries++) {
        workshop.spend(20 + grid.size / 20);
        fences = withAnotherFence(workshop, fences);
      }
      const solution = { [border.name]: fences };
      const regions = drawnRegions(sketched(workshop, solution));
      if (regions.all.some((cells) => cells.length > 2.2 * Math.sqrt(grid.size))) return undefined;
      const kindAt = kindsByCell(workshop, fences, kinds);
      const dots = dotsFor(workshop, fences);

      const refuting = (rival: Board, herd: readonly number[]): number[] =>
        herd.flatMap((animal) => drawnRegions(rival).byCell[animal].filter((cell) => kindAt[cell] !== kindAt[animal]));
      const stocked = (herd: readonly number[]): Draft => {
        const tokens = grid.cells.map(() => NOTHING);
        for (const cell of herd) tokens[cell] = kindAt[cell];
        return {
          puzzle: workshop.puzzle({ [animals.field]: tokens, [posts.field]: dots }),
          solution,
          spares: herd.slice(regions.all.length).map((site) => ({ layer: animals, site })),
          repair(cells, rival) {
            const additions = rival === undefined ? [] : refuting(rival, herd);
            if (additions.length > 0) return stocked([...herd, random.pick(additions)]);
            const region = regions.byCell[random.pick(cells)];
            return stocked([random.pick(region), ...herd.filter((cell) => !region.includes(cell))]);
          },
        };
      };
      return stocked(regions.all.map((cells) => random.pick(cells)));
    },
    accepts: ({ puzzle, grid }) =>
      puzzle.clues(posts).length > 0 && puzzle.clues(animals).length <= 2 + 0.42 * grid.size,
  };
}
