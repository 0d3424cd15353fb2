import { UnarySum } from "../../../propagators/unary-sum.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Grid } from "../../../puzzle/grid.js";
import type { Model } from "../../../puzzle/model.js";
import type { Rule, Scope } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { tallies } from "../../../rules/tallies.js";
import { FALSE, type Lit, negated, not, TRUE } from "../../../sat/literal.js";
import { totalTechniques } from "./total-techniques.js";

/** A number in unary: the literal at index `i` says that it is more than `i`. */
type Unary = readonly Lit[];

function added(model: Model, a: Unary, b: Unary): Unary {
  if (a.length === 1 && b.length === 1) return [model.or(a[0], b[0]), model.and(a[0], b[0])];
  const sum: Lit[] = [];
  for (let i = 0; i < a.length + b.length; i++) {
    sum.push(model.fresh());
    if (i > 0) model.clause(not(sum[i]), sum[i - 1]);
  }
  model.add(new UnarySum([a, b, negated(sum).reverse()], sum.length));
  return sum;
}

/** Counts the cells of some groups, halving the area that they cover again and again, and then each group. */
function counted(model: Model, lits: readonly Lit[], groups: readonly (readonly number[])[]): Unary {
  if (groups.length === 0) return [];
  if (groups.length === 1) {
    const [cells] = groups;
    return cells.length === 1
      ? [lits[cells[0]]]
      : counted(
          model,
          lits,
          cells.map((cell) => [cell]),
        );
  }
  const sorted = alongLongerSide(model.grid, groups);
  const half = sorted.length >> 1;
  return added(model, counted(model, lits, sorted.slice(0, half)), counted(model, lits, sorted.slice(half)));
}

function alongLongerSide(grid: Grid, groups: readonly (readonly number[])[]): (readonly number[])[] {
  const byRow = [...groups].sort((a, b) => a[0] - b[0]);
  const byColumn = [...groups].sort((a, b) => grid.x(a[0]) - grid.x(b[0]));
  const last = groups.length - 1;
  const isTall = grid.y(byRow[last][0]) - grid.y(byRow[0][0]) > grid.x(byColumn[last][0]) - grid.x(byColumn[0][0]);
  return isTall ? byRow : byColumn;
}

interface GrandTotal {
  readonly id: string;
  readonly text: string;
  readonly clues: ClueLayer<number>;
  readonly counted: CellSet;
  /** A rule that counts the same cells in small parts of the grid. */
  readonly parts: Rule;
}

/**
 * A clue counts the cells of a set in the whole grid. One flat sum would have the solver try every way to fill each
 * part, so subtotals follow the parts and their neighbourhoods, and the solver can learn bounds on them.
 */
export function grandTotal(one: string, { parts, ...rule }: GrandTotal): Rule {
  const subtotals = (model: Model): { settled: number; rest: Unary } => {
    const lits = rule.counted.lits(model);
    const open = new Set(model.grid.cells.filter((cell) => model.known(lits[cell]) === 0));
    const settled = lits.filter((lit) => model.known(lit) > 0).length;
    const groups = [...parts.scopes(model.puzzle)]
      .map(({ cells }) => cells.filter((cell) => open.has(cell)))
      .sort((a, b) => b.length - a.length);
    const whole = groups.filter(
      (cells) => cells.every((cell) => open.has(cell)) && cells.every((cell) => open.delete(cell)),
    );
    const partial = groups.map((cells) => cells.filter((cell) => open.delete(cell)));
    const near = counted(
      model,
      lits,
      [...whole, ...partial].filter((cells) => cells.length > 0),
    );
    const far = counted(
      model,
      lits,
      [...open].map((cell) => [cell]),
    );
    return { settled, rest: added(model, near, far) };
  };
  const total = tallies(one, () => "the grid holds", { ...rule, among: (_, { grid }) => grid.cells });
  return {
    ...total,
    techniques: totalTechniques(total, parts),
    encode(model, { wanted }: Scope & { readonly wanted: number }) {
      const { settled, rest } = model.once(subtotals, subtotals);
      const exceeds = (count: number): Lit => (count < settled ? TRUE : (rest[count - settled] ?? FALSE));
      model.clause(exceeds(wanted - 1));
      model.clause(not(exceeds(wanted)));
    },
  };
}
