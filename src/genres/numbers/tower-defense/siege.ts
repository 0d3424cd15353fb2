import type { MarkLayer } from "../../../puzzle/board.js";
import type { Grid } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import { barredFrom, openCells, struck } from "../../../techniques/latin/groups.js";
import { some } from "../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import type { Argument, Finding } from "../../../techniques/technique.js";

const MOST_NAMED = 4;

export function stepsBetween(grid: Grid, a: number, b: number): number {
  return Math.abs(grid.x(a) - grid.x(b)) + Math.abs(grid.y(a) - grid.y(b));
}

/** One attack that a circle may get: a line holds a number once, so cells equally far to both sides count as one. */
interface Attack {
  readonly token: string;
  readonly cells: readonly number[];
  readonly line: readonly number[];
}

/** A circle, and the attacks that it may still get. */
export class Siege {
  readonly circle: number;
  readonly attacks: readonly Attack[];
  readonly candidates: readonly string[];
  private readonly towers: readonly number[];

  constructor(
    readonly position: Position,
    readonly layer: MarkLayer,
    [circle, ...towers]: readonly number[],
  ) {
    const { grid } = position;
    this.circle = circle;
    this.towers = towers;
    this.candidates = position.candidates(layer, circle);
    const able = towers.filter((cell) => position.can(layer, cell, this.reach(cell)));
    const isInRow = (cell: number): boolean => grid.y(cell) === grid.y(circle);
    this.attacks = [...grouped(able, (cell) => `${isInRow(cell)} ${this.reach(cell)}`).values()].map((cells) => ({
      token: this.reach(cells[0]),
      cells,
      line: isInRow(cells[0]) ? grid.rows[grid.y(circle)] : grid.columns[grid.x(circle)],
    }));
  }

  /** The number with which a cell attacks the circle. */
  reach(cell: number): string {
    return String(stepsBetween(this.position.grid, this.circle, cell));
  }

  get least(): number {
    return Number(this.candidates[0]);
  }

  get isFilled(): boolean {
    return this.position.token(this.layer, this.circle) !== "";
  }

  get name(): string {
    return `the ${this.isFilled ? `circled ${this.least}` : "circle"} at ${this.position.grid.name(this.circle)}`;
  }

  /** "the circled 3 at r2c2 needs three attacks". */
  get demand(): string {
    return `${this.name} needs ${this.isFilled ? "" : "at least "}${some(this.least, "attack")}`;
  }

  /** As premises: that the circle's number is no lower than `least`. */
  get floor(): Fact[] {
    const known = this.position.known(this.layer, [this.circle]);
    return known.filter(({ holds, token }) => holds || Number(token) < this.least);
  }

  /** Such as "a 1 at r2c3 and a 2 at r1c1 or r5c1". */
  sources(attacks = this.attacks): string {
    const { position, layer } = this;
    if (attacks.length > MOST_NAMED) return "the numbers shown";
    return listed(
      attacks.map(({ token, cells }) => `${layer.describe(token)} at ${cellsNamed(position.puzzle, cells, "or")}`),
    );
  }

  /** "only two attacks, from a 1 at r2c3 and a 2 at r1c1". */
  limit(attacks = this.attacks): string {
    return attacks.length === 0 ? "no attack" : `only ${some(attacks.length, "attack")}, from ${this.sources(attacks)}`;
  }

  /** The attacks that are left if the circle holds a number, which then comes nowhere else in its lines. */
  attacksOn(token: string, attacks = this.attacks): Attack[] {
    return attacks.filter((attack) => attack.token !== token);
  }

  /** The attacks that are left if a cell of the circle's lines holds a number. */
  attacksWith(cell: number, token: string): Attack[] {
    return this.attacks.flatMap((attack) => {
      if (!attack.line.includes(cell)) return attack;
      const cells = attack.cells.filter((other) => (other === cell) === (attack.token === token));
      return cells.length > 0 ? { ...attack, cells } : [];
    });
  }

  /** As conclusions: the attacks that have one cell happen there, and the others keep their number to their two cells. */
  made(attacks: readonly Attack[], argue: () => Argument): Finding[] {
    const { position, layer } = this;
    const placed = attacks.flatMap(({ token, cells }) => (cells.length === 1 ? holding(layer, cells[0], token) : []));
    const confined = attacks
      .filter(({ cells }) => cells.length > 1)
      .flatMap(({ token, cells, line }) =>
        struck(
          position,
          layer,
          line.filter((cell) => !cells.includes(cell)),
          [token],
        ),
      );
    return [
      { marks: placed, argue },
      { marks: confined, extraCost: 1, argue },
    ];
  }

  argument(because: string, premises: readonly Fact[], attacks = this.attacks): Argument {
    const { position, layer } = this;
    const open = openCells(
      position,
      layer,
      attacks.flatMap(({ cells }) => cells),
    );
    return {
      because,
      premises: [...premises, ...this.towers.flatMap((cell) => barredFrom(position, layer, [cell], this.reach(cell)))],
      picture: { labels: open.map((cell) => ({ cell, label: this.reach(cell) })) },
    };
  }
}
