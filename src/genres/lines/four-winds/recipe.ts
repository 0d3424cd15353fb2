import type { MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Direction, OFF, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import { type Count, NOTHING } from "../../../puzzle/kinds.js";
import { gathered } from "../../../puzzle/lists.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { needsSides } from "../../../recipes/judging.js";

const BARE = "";
const CLUE_SHARE: Readonly<Record<Level, number>> = { easy: 0.24, medium: 0.2, hard: 0.16, expert: 0.16 };
const STEPS_PER_CELL = 6;

/** Arrows in the making. A cell holds a direction, `.` for a clue, or is bare. */
class Sketch {
  constructor(
    private readonly workshop: Workshop,
    readonly tokens: string[],
  ) {}

  addClue(at: number): void {
    for (const cell of orbit(this.workshop.grid, this.workshop.symmetry, at)) this.put(cell, NOTHING);
  }

  removeClue(at: number): void {
    for (const cell of orbit(this.workshop.grid, this.workshop.symmetry, at)) this.put(cell, BARE);
  }

  lengthFrom(clue: number): number {
    return ORTHOGONAL.reduce((total, side) => total + this.arm(clue, side).length, 0);
  }

  /** Leads some other arrow to a cell, if it can be over bare cells. False if no other clue is in line with it. */
  cover(cell: number): boolean {
    const { grid, random } = this.workshop;
    const { tokens } = this;
    const ways = ORTHOGONAL.flatMap((side) => {
      const back = [cell, ...grid.ray(cell, opposite(side))];
      const end = back.findIndex((other) => tokens[other] === NOTHING);
      return end < 0 || tokens[cell] === side ? [] : { side, cells: back.slice(0, end) };
    });
    const clear = ways.filter(({ side, cells }) => cells.every((other) => [BARE, side].includes(tokens[other])));
    if (ways.length === 0) return false;
    const { side, cells } = random.pick(clear.length > 0 ? clear : ways);
    for (const other of cells) if (tokens[other] !== side) this.put(other, side);
    return true;
  }

  /** Covers every bare cell and gives every clue an arrow. False if that does not come to rest. */
  settle(): boolean {
    const { grid, random } = this.workshop;
    const { tokens } = this;
    const isFaulty = (cell: number): boolean =>
      tokens[cell] === BARE || (tokens[cell] === NOTHING && this.lengthFrom(cell) === 0);
    for (let steps = 0; steps < STEPS_PER_CELL * grid.size; ) {
      const faulty = random.shuffled(grid.cells.filter(isFaulty));
      if (faulty.length === 0) return true;
      steps += faulty.length;
      this.workshop.spend(grid.size / 4 + 3 * faulty.length);
      for (const cell of faulty) {
        if (!isFaulty(cell)) continue;
        const side = random.pick(ORTHOGONAL);
        const next = grid.step(cell, side);
        if (tokens[cell] === BARE && !this.cover(cell)) this.addClue(cell);
        else if (tokens[cell] === NOTHING && next !== OFF && tokens[next] !== NOTHING) this.put(next, side);
      }
    }
    return false;
  }

  private arm(from: number, side: Direction): number[] {
    const { grid } = this.workshop;
    const cells: number[] = [];
    for (let cell = grid.step(from, side); this.tokens[cell] === side; cell = grid.step(cell, side)) cells.push(cell);
    return cells;
  }

  /** Whatever ran on from the cell is cut off, unless the new token still feeds it. */
  private put(cell: number, token: string): void {
    this.tokens[cell] = token;
    for (const side of ORTHOGONAL) {
      if (token !== NOTHING && token !== side) for (const other of this.arm(cell, side)) this.tokens[other] = BARE;
    }
  }
}

/** How many arrows are left open by just fitting each number's total and covering each cell once. */
function openArrows({ grid }: Workshop, totals: readonly (Count | undefined)[]): number {
  const claims = grid.cells.map((): { arm: { least: number; most: number }; length: number }[] => []);
  const clues = grid.cells
    .filter((cell) => totals[cell] !== undefined)
    .map((cell) => ({
      total: Number(totals[cell]),
      arms: ORTHOGONAL.map((side) => {
        const arm = { least: 0, most: 0 };
        for (let on = grid.step(cell, side); on !== OFF && totals[on] === undefined; on = grid.step(on, side)) {
          claims[on].push({ arm, length: ++arm.most });
        }
        return arm;
      }),
    }));
  const allArms = gathered(clues, ({ arms }) => arms);
  for (let slack = Infinity; ; ) {
    for (const { total, arms } of clues) {
      const toGain = arms.reduce((rest, arm) => rest - arm.least, total);
      const toLose = arms.reduce((rest, arm) => rest + arm.most, -total);
      for (const arm of arms) {
        const { least, most } = arm;
        arm.least = Math.max(least, most - toLose);
        arm.most = Math.min(most, least + toGain);
      }
    }
    for (const all of claims) {
      let possible = 0;
      let sure: (typeof all)[number] | undefined;
      for (const claim of all) {
        if (claim.arm.most >= claim.length && (possible++ === 0 || claim.arm.least >= claim.length)) sure = claim;
      }
      if (sure === undefined || (possible > 1 && sure.arm.least < sure.length)) continue;
      for (const { arm, length } of all) {
        if (arm === sure.arm) arm.least = Math.max(arm.least, length);
        else arm.most = Math.min(arm.most, length - 1);
      }
    }
    const open = allArms.filter((arm) => arm.least < arm.most);
    const left = open.reduce((sum, arm) => sum + arm.most - arm.least, 0);
    if (left === slack) return open.length;
    slack = left;
  }
}

/** Nearly all drafts fall to the plainest reasoning, so a hard one is bred from changes that leave more of it open. */
function hardened(first: Draft, workshop: Workshop, numbers: ClueLayer<Count>): Draft | undefined {
  const { grid, random } = workshop;
  const isUnique = (draft: Draft): boolean => workshop.rival(draft.puzzle, draft.solution) === "none";
  let best = first;
  let mostOpen = 0;
  for (let tries = 0; tries < 30 * grid.size && mostOpen < 2 * first.puzzle.clues(numbers).length; tries++) {
    workshop.spend(2 * grid.size);
    const next = best.repair?.([random.pick(grid.cells)]);
    if (next === undefined || String(next.puzzle.fields[numbers.field]) === String(best.puzzle.fields[numbers.field]))
      continue;
    const open = openArrows(workshop, next.puzzle.values(numbers));
    if (open < mostOpen) continue;
    if (open === 0 || isUnique(next)) [best, mostOpen] = [next, open];
  }
  return best;
}

/** Scatters clues and covers the grid with their arrows; where those are ambiguous, it reroutes one or moves a clue. */
export function fourWindsRecipe(numbers: ClueLayer<Count>, ray: MarkLayer): Recipe {
  return {
    symmetric: true,
    symmetricShare: 0.5,
    refuses: needsSides(3),
    draft(workshop) {
      const { grid, random, level = "medium" } = workshop;
      const settled = (sketch: Sketch): Draft | undefined => {
        if (!sketch.settle()) return undefined;
        const { tokens } = sketch;
        const lengths = tokens.map((token, cell) => (token === NOTHING ? String(sketch.lengthFrom(cell)) : NOTHING));
        return {
          puzzle: workshop.puzzle({ [numbers.field]: lengths }),
          solution: { [ray.name]: tokens },
          repair(cells) {
            const next = new Sketch(workshop, [...tokens]);
            const cell = random.pick(cells);
            if (tokens[cell] !== NOTHING) next.cover(cell);
            else {
              next.removeClue(cell);
              next.addClue(random.pick(grid.around(cell)));
            }
            return settled(next);
          },
        };
      };
      const sketch = new Sketch(
        workshop,
        grid.cells.map(() => BARE),
      );
      let missing = CLUE_SHARE[level] * grid.size;
      for (const cell of random.shuffled(grid.cells)) {
        if (missing <= 0 || [cell, ...grid.neighbours[cell]].some((near) => sketch.tokens[near] === NOTHING)) continue;
        sketch.addClue(cell);
        missing -= orbit(grid, workshop.symmetry, cell).length;
      }
      const draft = settled(sketch);
      return draft && (level === "hard" || level === "expert") ? hardened(draft, workshop, numbers) : draft;
    },
  };
}
