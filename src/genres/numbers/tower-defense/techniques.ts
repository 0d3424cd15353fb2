import type { MarkLayer } from "../../../puzzle/board.js";
import type { Grid } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import { listed } from "../../../puzzle/listed.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { type Fact, holding, lacking } from "../../../techniques/fact.js";
import { barredFrom, openCells, struck } from "../../../techniques/latin/groups.js";
import { some, spelt } from "../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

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
class Siege {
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

type SiegeTechnique = Pick<Technique, "id" | "name" | "text" | "cost"> & {
  find(siege: Siege): ReturnType<Technique["find"]>;
};

const fewAttackers: SiegeTechnique = {
  id: "few-attackers",
  name: "Count the attackers",
  text:
    "Count the cells that could hold their distance from a circle, taking two at the same distance in one line as one. " +
    "The circle's number is no higher than that.",
  cost: 2,
  find(siege) {
    const { position, layer, circle, attacks, candidates } = siege;
    const marks = struck(
      position,
      layer,
      [circle],
      candidates.filter((token) => Number(token) > attacks.length),
    );
    if (marks.length === 0) return undefined;
    const limit = (): string =>
      attacks.length === 0 ? "no attack" : `only ${some(attacks.length, "attack")}, from ${siege.sources()}`;
    if (siege.least > attacks.length)
      return broken(() => siege.argument(`${siege.demand}, but could get ${limit()}`, siege.floor));
    return { marks, argue: () => siege.argument(`${siege.name} can get ${limit()}`, []) };
  },
};

const everyAttackNeeded: SiegeTechnique = {
  id: "every-attack-needed",
  name: "Every attack is needed",
  text: "When a circle can get only as many attacks as its number asks for, every one of them happens.",
  cost: 2.5,
  find(siege) {
    const { position, layer, attacks } = siege;
    if (siege.least !== attacks.length) return undefined;
    const argue = (): Argument =>
      siege.argument(
        `${siege.demand}, and only ${siege.sources()} can give ${attacks.length > 1 ? "them" : "it"}`,
        siege.floor,
      );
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
  },
};

const ownNumber: SiegeTechnique = {
  id: "own-number",
  name: "Not from its own number",
  text: "A circled number is the only one of its kind in its row and column, so no attack comes from that distance. Count without those cells.",
  cost: 3,
  find: (siege) =>
    siege.candidates.flatMap((token): Finding | [] => {
      const others = siege.attacks.filter((attack) => attack.token !== token);
      if (siege.isFilled || others.length >= Number(token) || others.length === siege.attacks.length) return [];
      const rest = (): string =>
        others.length === 0 ? "no attack" : `only ${some(others.length, "attack")}, from ${siege.sources(others)}`;
      return {
        marks: [lacking(siege.layer, siege.circle, token)],
        argue: () =>
          siege.argument(
            `${siege.layer.describe(token)} in ${siege.name} would leave no other ${token} in its lines to attack it. It could get ${rest()}`,
            [],
            others,
          ),
      };
    }),
};

const twoLostAtOnce: SiegeTechnique = {
  id: "two-lost-at-once",
  name: "Two lost at once",
  text:
    "A circle with one attack to spare cannot lose two. So a possible attacker cannot hold the number " +
    "that another attacker in the same line would need.",
  cost: 4.5,
  find(siege) {
    const { position, layer, attacks } = siege;
    if (attacks.length !== siege.least + 1) return undefined;
    return attacks.flatMap((own): Finding | [] => {
      const others = attacks.filter((other) => other !== own && other.line === own.line).map(({ token }) => token);
      const marks = own.cells.length === 1 ? struck(position, layer, own.cells, others) : [];
      if (marks.length === 0) return [];
      return {
        marks,
        argue: () =>
          siege.argument(
            `${siege.demand} out of ${spelt(attacks.length)} possible. With ${listed(
              marks.map(({ token }) => layer.describe(token)),
              "or",
            )}, ` +
              `${position.grid.name(own.cells[0])} would not attack, and would also take that number from another attacker in its line`,
            siege.floor,
          ),
      };
    });
  },
};

/** For the rule of attacks, whose scopes hold a circle and then its towers. `lines` puts each number once in each line. */
export function attackTechniques(layer: MarkLayer, lines: Constraint): Technique[] {
  return [fewAttackers, everyAttackNeeded, ownNumber, twoLostAtOnce].map((technique) =>
    defineTechnique({
      ...technique,
      needs: [lines],
      find: (position, { cells }) => technique.find(new Siege(position, layer, cells)),
    }),
  );
}
