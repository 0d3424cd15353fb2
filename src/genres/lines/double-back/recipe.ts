import { BLOCKED } from "../../../codecs/regions.js";
import type { Board } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle, tokenAt } from "../../../puzzle/puzzle.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { type LoopRegionStyle, regionsAlongLoop, regionsRound } from "../../../recipes/loop-regions.js";
import { regionLabels } from "../../../rules/outlined-regions.js";

const STYLE: LoopRegionStyle = { times: 2, size: 4.2, cover: 0.95, pliancy: 0.7, missed: "blocked" };
const EXTRA_HOLES_CHANCE = 0.3;
/** No file can hold this label. */
const UNDRAWN = "not drawn";

/** The draft's tokens, with holes in free cells so that as many dark cells as light ones are left. */
function withHoles({ grid, random }: Workshop, draft: Puzzle): string[] {
  const tokens = grid.cells.map((cell) => tokenAt(draft, regionLabels.field, cell));
  const colours = [0, 1].map((parity) =>
    grid.cells.filter((cell) => tokens[cell] !== BLOCKED && (grid.x(cell) + grid.y(cell)) % 2 === parity),
  );
  const kept = Math.min(colours[0].length, colours[1].length) - Number(random.chance(EXTRA_HOLES_CHANCE));
  for (const cells of colours) {
    const free = random.shuffled(cells.filter((cell) => tokens[cell] === NOTHING));
    for (const cell of free.slice(0, cells.length - kept)) tokens[cell] = BLOCKED;
  }
  return tokens;
}

/** A loop with the setter's marks that keeps the rule `twice` in the regions that are drawn. */
function loopFor(workshop: Workshop, twice: Rule, { puzzle, marks }: Board): Board | undefined {
  const { genre, grid } = workshop;
  const labels = withHoles(workshop, puzzle).map((token) => (token === NOTHING ? UNDRAWN : token));
  const scopes: Rule["scopes"] = (each) => twice.scopes(each).filter(({ cells }) => labels[cells[0]] !== UNDRAWN);
  const rules = genre.rules.map((rule) => (rule === twice ? { ...twice, scopes } : rule));
  return workshop.complete(withMarks(new Puzzle({ ...genre, rules }, grid, { [regionLabels.field]: labels }), marks));
}

/** `twice` is the rule of two visits to each region. */
export function doubledRegions(twice: Rule): Recipe {
  return {
    ...regionsAlongLoop(STYLE),
    finish(workshop, start) {
      const loop = loopFor(workshop, twice, start);
      const own = new Map(start.puzzle.clues(regionLabels).map(({ site, token }) => [site, token]));
      return loop && regionsRound(workshop, STYLE, loop, own);
    },
  };
}
