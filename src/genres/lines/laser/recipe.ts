import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import { NOTHING, readNumber } from "../../../puzzle/kinds.js";
import { siteCount } from "../../../puzzle/place.js";
import type { Level, Order, Recipe } from "../../../puzzle/recipe.js";
import { type Revelation, reveal } from "../../../recipes/reveal.js";
import { cornerColour, diagonal, entry, HEADINGS } from "./beam.js";

const CELLS_PER_CROSSING = 20;
const MOST_CELLS = 400;
const CLUES_PER_LINE: Readonly<Record<Level, number>> = { easy: 1.2, medium: 0.7, hard: 0.7, expert: 0 };
const LIT_CHANCE = 0.7;
const LEAST_LIT_SHARE = 0.5;

function mostCrossings({ width, height }: Grid): number {
  return Math.floor(((width - 1) * (height - 1)) / 5);
}

/** A crossing gives four cells away, so an easy puzzle has more of them. */
function crossingsWanted({ settings, grid, level }: Order): number | undefined {
  if (settings.crossings !== undefined) return readNumber(settings.crossings);
  return Math.min(mostCrossings(grid), Math.round(((level === "easy" ? 2 : 1) * grid.size) / CELLS_PER_CROSSING));
}

/** The directions in which a beam can leave a corner. */
function armsAt(grid: Grid, corner: number): number[] {
  return range(4).filter((arm) => grid.cellsAtCorner(corner)[arm] !== OFF);
}

/** Picks two gates on the frame and some crossings, and has the solver lead a long beam through them. */
export function beamPath(counts: readonly Revelation[]): Recipe {
  return {
    settings: {
      crossings: `how often the beam crosses itself (default: once in ${CELLS_PER_CROSSING} cells, and twice if easy)`,
    },
    sparesAreIndependent: true,
    refuses(order) {
      const { width, height } = order.grid;
      const most = mostCrossings(order.grid);
      if (Math.min(width, height) < 4) return "the grid must be at least 4x4";
      if (width * height > MOST_CELLS) return `the grid may have at most ${MOST_CELLS} cells`;
      return (crossingsWanted(order) ?? Infinity) > most ? `crossings must be a number up to ${most}` : undefined;
    },
    draft(workshop) {
      const { grid, random } = workshop;
      const colour = random.below(2);
      const tokens = range(siteCount(grid, entry)).map(() => NOTHING);
      const corners = random.shuffled([...tokens.keys()].filter((corner) => cornerColour(grid, corner) === colour));
      const [from, to] = corners.filter((corner) => armsAt(grid, corner).length < 4);
      tokens[from] = `in-${HEADINGS[random.pick(armsAt(grid, from))]}`;
      tokens[to] = `out-${HEADINGS[3 - random.pick(armsAt(grid, to))]}`;
      const inner = corners.filter((corner) => armsAt(grid, corner).length === 4);
      for (const corner of inner.slice(0, crossingsWanted(workshop))) tokens[corner] = "+";
      const wanted = grid.cells.map((cell) => {
        if (!random.chance(LIT_CHANCE)) return NOTHING;
        return cornerColour(grid, grid.corner(grid.x(cell), grid.y(cell))) === colour ? "N" : "Z";
      });
      const solved = workshop.complete(workshop.puzzle({ [entry.field]: tokens }), { [diagonal.name]: wanted });
      if (solved === undefined || solved.marked(diagonal).filter(Boolean).length < LEAST_LIT_SHARE * grid.size) {
        return undefined;
      }
      const lines = grid.width + grid.height;
      return reveal(solved, counts, [Math.floor(CLUES_PER_LINE[workshop.level ?? "medium"] * lines), 2 * lines]);
    },
  };
}
