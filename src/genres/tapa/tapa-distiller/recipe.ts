import { shade } from "../../../puzzle/answers.js";
import { type Board, MARKED, type MarkLayer, sheetCount } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Draft, Level, Workshop } from "../../../puzzle/recipe.js";
import { grown, keepsWall, regrown, type Shading } from "../../../recipes/growth.js";
import { type RingClue, ringFillings } from "../../../rules/ring-clues.js";
import { shadedRuns } from "../wall-recipe.js";
import { type SheetClue, shareOut } from "./sharing-out.js";

/** The parts of a stack's worth, in settled cells. */
const CLUE_WORTH = 3;
const REPEAT_COST = 7;
const RIVAL_WEIGHT = 8;
const TOLERANCE = 8;
const CHANGES_TRIED = 12;
const MOST_REPAIRS = 40;

/** For each level: what a leap and a misfit cost, how many leaps a puzzle may have, and how many changes a site are tried first. */
const AIMS = {
  easy: { leapCost: 6, misfitCost: 1, mostLeaps: 0, steps: 6 },
  medium: { leapCost: 6, misfitCost: 0, mostLeaps: 1, steps: 6 },
  hard: { leapCost: 6, misfitCost: 0, mostLeaps: 3, steps: 2 },
  expert: { leapCost: 2, misfitCost: 0, mostLeaps: Infinity, steps: 2 },
};

function aimOf({ level = "hard" }: Workshop): (typeof AIMS)[Level] {
  return AIMS[level];
}

interface Plan {
  /** The puzzle with its number of sheets and no clues. */
  readonly blank: Puzzle;
  readonly layer: ClueLayer<RingClue>;
  readonly copy: MarkLayer;
}

interface Sheet {
  readonly wall: Shading;
  readonly offers: readonly SheetClue[];
}

/** Walls, and the clues that are printed for them. */
interface Stack {
  readonly sheets: readonly Sheet[];
  readonly clues: readonly SheetClue[];
  /** For each site, how much it matters that the clues settle it. It rises whenever a rival differs there. */
  readonly weights: readonly number[];
  readonly leaps: number;
  /** High if the clues settle much, are varied, and find their sheets without leaps. */
  readonly worth: number;
}

function sheetOf(workshop: Workshop, sheet: number, wall: Shading): Sheet {
  const { grid } = workshop;
  const offers = grid.cells.flatMap((cell) => {
    const token = wall[cell] ? NOTHING : shadedRuns(wall, cell, workshop).join();
    const fillings = ringFillings(grid, cell).get(token);
    return fillings === undefined ? [] : { sheet, cell, token, ring: grid.ring(cell), fillings };
  });
  return { wall, offers };
}

function stackOf(workshop: Workshop, sheets: readonly Sheet[], weights: readonly number[]): Stack {
  const { grid } = workshop;
  const vagueness = ({ cell, fillings }: SheetClue): number =>
    fillings.length / (1 << (2 * grid.neighbours[cell].length));
  const offered = sheets.flatMap(({ offers }) => offers).sort((a, b) => vagueness(a) - vagueness(b));
  const { placed, known, leaps, misfits } = shareOut(grid, offered, sheets.length);
  const settled = weights.reduce(
    (sum, weight, site) => (known[Math.floor(site / grid.size)][site % grid.size] === 0 ? sum : sum + weight),
    0,
  );
  let repeats = 0;
  for (let i = 0; i < placed.length; i++)
    for (let j = 0; j < i; j++) if (placed[i].token === placed[j].token) repeats++;
  workshop.spend(sheets.length * grid.size * (0.1 + placed.length / 100));
  return {
    sheets,
    clues: placed,
    weights,
    leaps,
    worth:
      settled +
      CLUE_WORTH * placed.length -
      aimOf(workshop).misfitCost * misfits -
      aimOf(workshop).leapCost * leaps -
      (REPEAT_COST * repeats) / grid.size,
  };
}

/** The stack with a wall regrown round one site. */
function changedAt(workshop: Workshop, { sheets, weights }: Stack, site: number): Stack {
  const { grid, random } = workshop;
  const [index, centre] = [Math.floor(site / grid.size), site % grid.size];
  const growth = { admits: keepsWall, barred: new Set([random.pick([centre, ...grid.around(centre)])]) };
  const changed = sheetOf(workshop, index, regrown(workshop, sheets[index].wall, centre, growth));
  return stackOf(
    workshop,
    sheets.map((sheet, at) => (at === index ? changed : sheet)),
    weights,
  );
}

/** Climbs by small changes at the given sites. With a `tolerance`, it may also step down by up to that much. */
function improved(workshop: Workshop, start: Stack, sites: readonly number[], steps: number, tolerance = 0): Stack {
  const { random } = workshop;
  const { mostLeaps } = aimOf(workshop);
  let stack = start;
  for (let step = 0; step < steps; step++) {
    const changed = changedAt(workshop, stack, random.pick(sites));
    const losesAim = stack.leaps <= mostLeaps && changed.leaps > mostLeaps;
    if (!losesAim && changed.worth >= stack.worth - tolerance * random.next() * random.next() * random.next())
      stack = changed;
  }
  return stack;
}

function draftOf({ blank, layer, copy }: Plan, { sheets, clues }: Stack): Draft {
  const { cells } = blank.grid;
  const printed = cells.map((cell) => clues.find((clue) => clue.cell === cell));
  const firstOf = (sheet: number): number => printed.findIndex((clue) => clue?.sheet === sheet);
  const order = range(sheets.length).sort((a, b) => firstOf(a) - firstOf(b));
  const mark = (yes: boolean): string => (yes ? MARKED : NOTHING);
  return {
    puzzle: blank.withFields({ [layer.field]: printed.map((clue) => clue?.token ?? NOTHING) }),
    solution: {
      [copy.name]: order.flatMap((sheet) => printed.map((clue) => mark(clue?.sheet === sheet))),
      [shade.name]: order.flatMap((sheet) => sheets[sheet].wall.map(mark)),
    },
  };
}

function rivalOf(plan: Plan, workshop: Workshop, stack: Stack): Board | "none" | "unknown" {
  if (new Set(stack.clues.map(({ sheet }) => sheet)).size < stack.sheets.length) return "unknown";
  const { puzzle, solution } = draftOf(plan, stack);
  return workshop.rival(puzzle, solution);
}

/** A clue that goes changes the solution's marks, so the generator cannot do the thinning. */
function thinned(plan: Plan, workshop: Workshop, full: Stack): Stack {
  const { grid, random, level } = workshop;
  const mostLeaps = level === undefined ? full.leaps : aimOf(workshop).mostLeaps;
  let stack = full;
  for (const spare of random.shuffled(full.clues)) {
    const fewer = { ...stack, clues: stack.clues.filter((clue) => clue !== spare) };
    const { placed, leaps } = shareOut(grid, fewer.clues, full.sheets.length);
    const staysInReach = level === "expert" || (placed.length === fewer.clues.length && leaps <= mostLeaps);
    if (staysInReach && rivalOf(plan, workshop, fewer) === "none") stack = fewer;
  }
  return stack;
}

function madeUnique(plan: Plan, workshop: Workshop, start: Stack): Draft | undefined {
  const { grid, random } = workshop;
  const sites = range(start.weights.length);
  let stack = start;
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
    const excess = stack.leaps - aimOf(workshop).mostLeaps;
    if (excess > 2) return undefined;
    if (excess > 0) {
      stack = improved(workshop, stack, sites, 2 * CHANGES_TRIED, TOLERANCE);
      continue;
    }
    const rival = rivalOf(plan, workshop, stack);
    if (rival === "unknown") return undefined;
    if (rival === "none") {
      const varied = (cell: number): Stack =>
        changedAt(workshop, stack, random.below(stack.sheets.length) * grid.size + cell);
      return {
        ...draftOf(plan, thinned(plan, workshop, stack)),
        repair: ([cell]) => madeUnique(plan, workshop, improved(workshop, varied(cell), sites, 2 * CHANGES_TRIED)),
      };
    }
    const walls = stack.sheets.flatMap(({ wall }) => wall);
    const differs = (site: number): boolean => rival.marked(shade)[site] !== walls[site];
    const weak = sites.filter(differs);
    if (weak.length === 0) return undefined;
    const weights = stack.weights.map((weight, site) => weight + (differs(site) ? RIVAL_WEIGHT / weak.length : 0));
    stack = improved(workshop, stackOf(workshop, stack.sheets, weights), weak, CHANGES_TRIED);
    stack = improved(workshop, stack, sites, 2 * CHANGES_TRIED);
  }
  return undefined;
}

/** Several walls whose ring clues are printed on one grid, chosen so that a solver can share them out one by one. */
export function draftSharedWalls(plan: Plan, workshop: Workshop): Draft | undefined {
  const sheets = range(sheetCount(plan.blank)).map((sheet) =>
    sheetOf(workshop, sheet, grown(workshop, [], { admits: keepsWall })),
  );
  const sites = range(sheets.length * workshop.grid.size);
  const first = stackOf(
    workshop,
    sheets,
    sites.map(() => 1),
  );
  return madeUnique(plan, workshop, improved(workshop, first, sites, aimOf(workshop).steps * sites.length, TOLERANCE));
}
