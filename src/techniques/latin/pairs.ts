// What one cell of a pair says of the other, where a rule ties their numbers together.
import type { Scope } from "../../puzzle/rule.js";
import type { Pairing } from "../../rules/number-pairs.js";
import { holding, lacking } from "../fact.js";
import type { Position } from "../position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { anyOf } from "../wording.js";
import { optionsAlong } from "./ways.js";

const MOST_NAMED = 3;

type About = Pick<Technique, "id" | "name" | "text" | "cost" | "silent">;

/** A pair as one of its cells sees the other. */
interface Facing {
  readonly cell: number;
  readonly other: number;
  /** What the other cell may hold. */
  readonly theirs: readonly string[];
  /** This cell's candidates that none of those suits. */
  readonly lost: readonly string[];
  suits(own: string, their: string): boolean;
}

function facings(position: Position, { layer, holds }: Pairing, cells: readonly number[]): Facing[] {
  const options = optionsAlong(position, layer, cells);
  return [0, 1].flatMap((side): Facing | [] => {
    if (position.token(layer, cells[side]) !== "") return [];
    const suits = (own: string, their: string): boolean => (side === 0 ? holds(+own, +their) : holds(+their, +own));
    const theirs = options[1 - side];
    const lost = options[side].filter((own) => !theirs.some((their) => suits(own, their)));
    return lost.length === 0 ? [] : { cell: cells[side], other: cells[1 - side], theirs, lost, suits };
  });
}

function said({ grid }: Position, pairing: Pairing, [first, second]: readonly number[]): string {
  return pairing.says(grid.name(first), grid.name(second));
}

/** One cell is written. A silent technique gives `link`, which comes before that cell in brackets: "no dot to". */
export function besideWritten(pairing: Pairing, about: About, link = ""): Technique {
  const { layer, holds } = pairing;
  return defineTechnique<Scope>({
    ...about,
    find(position, { cells }) {
      const [first, second] = cells.map((cell) => position.token(layer, cell));
      if (first === "" && second === "") return undefined;
      const premises = () => position.known(layer, cells).filter((fact) => fact.holds);
      if (first !== "" && second !== "" && !holds(+first, +second)) {
        const because = (): string => `${said(position, pairing, cells)}, but they would be ${first} and ${second}`;
        return broken(() => ({ because: because(), premises: premises(), picture: { breaks: cells } }));
      }
      return facings(position, pairing, cells).map(({ cell, other, theirs: [token], lost, suits }): Finding => {
        const { grid, puzzle } = position;
        const suiting = layer.tokens(puzzle).filter((own) => suits(own, token));
        const isSettled = suiting.length === 1 && !about.silent;
        return {
          marks: isSettled ? [holding(layer, cell, suiting[0])] : lost.map((each) => lacking(layer, cell, each)),
          argue: () => ({
            because: about.silent
              ? `${link} the ${token} at ${grid.name(other)}`
              : `${said(position, pairing, cells)}, and ${grid.name(other)} is ${layer.describe(token)}`,
            so: suiting.length > 1 ? `${grid.name(cell)} can only be ${anyOf(layer, suiting)}` : undefined,
            premises: premises(),
          }),
        };
      });
    },
  });
}

/** Both cells are open. Unless it `readsNotes`, it strikes only the numbers that have no partner at all. */
export function partnerless(pairing: Pairing, about: About, readsNotes = true): Technique {
  const { layer } = pairing;
  return defineTechnique<Scope>({
    ...about,
    find(position, { cells }) {
      if (cells.some((cell) => position.token(layer, cell) !== "")) return undefined;
      const all = layer.tokens(position.puzzle);
      const sides = facings(position, pairing, cells);
      if (!readsNotes) {
        const marks = sides.flatMap(({ cell, lost, suits }) =>
          lost.filter((own) => !all.some((their) => suits(own, their))).map((own) => lacking(layer, cell, own)),
        );
        const because = (): string => `${said(position, pairing, cells)}, and the numbers run from 1 to ${all.length}`;
        return { marks, argue: () => ({ because: because(), premises: [] }) };
      }
      return sides.flatMap(({ cell, other, theirs, lost, suits }): Finding | [] => {
        const wanted = all.filter((their) => lost.some((own) => suits(own, their)));
        if (wanted.length === 0) return [];
        const isFew = theirs.length <= MOST_NAMED;
        return {
          marks: lost.map((own) => lacking(layer, cell, own)),
          argue: () => ({
            because: `${said(position, pairing, cells)}, and ${position.grid.name(other)} ${isFew ? "can only" : "cannot"} be ${anyOf(layer, isFew ? theirs : wanted)}`,
            premises: isFew ? position.known(layer, [other]) : wanted.map((their) => lacking(layer, other, their)),
          }),
        };
      });
    },
  });
}
