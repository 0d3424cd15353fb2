import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { holding, lacking } from "../../../../techniques/fact.js";
import { allHolding, barredFrom, struck } from "../../../../techniques/latin/groups.js";
import { bare } from "../../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { spelt } from "../../../../techniques/numerals.js";
import { broken, type Technique } from "../../../../techniques/technique.js";
import { type Magnetism, onLine } from "./line.js";
import { oppositeOf } from "./pairs.js";

export function countBlanks(magnetism: Magnetism): Technique {
  return onLine(magnetism, {
    id: "count-blanks",
    name: "Count the blanks",
    text:
      "Take both totals from a line's length to learn how many of its cells are blank. Once those are found, " +
      "every other pair that meets the line is a magnet.",
    cost: 2,
    find(line) {
      const { position, pole, open } = line;
      const left = line.left(NOTHING);
      const places = open.filter((cell) => line.can(cell, NOTHING));
      const found = line.holders(NOTHING);
      const named = (cells: readonly number[]): string => cellsNamed(position.puzzle, cells);
      const notBlank = () => barredFrom(position, pole, open, NOTHING);
      if (left < 0) {
        return broken(() => line.argument(`${line.blankSum}, but would have ${found.length}`, [], NOTHING));
      }
      if (places.length < left) {
        return broken(() =>
          line.argument(`${line.blankSum}, but would have room for ${found.length + places.length}`, notBlank()),
        );
      }
      if (left === 0) {
        return {
          marks: struck(position, pole, places, [NOTHING]),
          argue: () => ({
            ...line.argument(line.blankSum + (found.length > 0 ? `, found at ${named(found)}` : ""), [], NOTHING),
            so: `every ${found.length > 0 ? "other " : ""}pair that meets it is a magnet`,
          }),
        };
      }
      if (places.length !== left) return undefined;
      return {
        marks: allHolding(pole, places, NOTHING),
        argue: () =>
          line.argument(
            `${line.blankSum}, and ${found.length > 0 ? `besides ${named(found)} ` : ""}only ${named(places)} can be blank`,
            notBlank(),
          ),
      };
    },
  });
}

export function oddRun(magnetism: Magnetism): Technique {
  return onLine(magnetism, {
    id: "odd-run",
    name: "Odd run",
    text:
      "With no blanks among them, signs alternate. An even run of cells has as many of each, so a surplus of one " +
      "sign must come from an odd run that begins and ends with it.",
    cost: 2.5,
    find(line) {
      const { position, pole, open } = line;
      const surplus = line.left("+") - line.left("-");
      if (!surplus || open.some((cell) => line.can(cell, NOTHING))) return undefined;
      const odd = line.runs(() => true).filter((run) => run.length % 2 === 1);
      if (odd.length !== Math.abs(surplus)) return undefined;
      const sign = surplus > 0 ? "+" : "-";
      const spans = (): string =>
        listed(
          odd.map(
            (run) =>
              (run.length > 1 ? `${position.grid.name(run[0])} to ` : "") + position.grid.name(run[run.length - 1]),
          ),
        );
      return {
        marks: odd.flatMap((run) => run.map((cell, at) => holding(pole, cell, at % 2 === 0 ? sign : oppositeOf(sign)))),
        extraCost: odd.length > 1 ? 1.5 : 0,
        argue: () => ({
          ...line.argument(
            `${line.name} needs ${line.wanting(sign)} and ${line.wanting(oppositeOf(sign))}, alternating with no blanks. ` +
              `Only ${odd.length > 1 ? "the odd runs" : "the odd run"} ${spans()} can give the extra ${bare(pole, sign)}${odd.length > 1 ? "es" : ""}`,
            barredFrom(position, pole, open, NOTHING),
          ),
          so: odd.some((run) => run.length > 1)
            ? `${odd.length > 1 ? "each" : "it"} begins and ends with ${pole.describe(sign)}`
            : undefined,
          picture: { groups: odd },
        }),
      };
    },
  });
}

export function blanksInTwos(magnetism: Magnetism): Technique {
  return onLine(magnetism, {
    id: "blanks-in-twos",
    name: "Blanks come in twos",
    text:
      "A blank pair that lies along a line gives it two blank cells. So a last single blank, or any odd one, " +
      "belongs to a pair that crosses the line.",
    cost: 4,
    find(line) {
      const { position, pole, across, along } = line;
      const left = line.left(NOTHING);
      if (!(left > 0)) return undefined;
      const opening = (): string =>
        line.blankSum + (line.holders(NOTHING).length > 0 ? `, with ${spelt(left)} still to find` : "");
      const crossing = across.filter((cell) => line.can(cell, NOTHING));
      if (crossing.length === 1) {
        const isOdd = left % 2 === 1;
        return {
          marks: [(isOdd ? holding : lacking)(pole, crossing[0], NOTHING)],
          argue: () =>
            line.argument(
              `${opening()}, an ${isOdd ? "odd" : "even"} number. Pairs along it give blanks in twos, and of its ` +
                `other open cells only ${position.grid.name(crossing[0])} could be blank`,
              barredFrom(position, pole, across, NOTHING),
            ),
        };
      }
      if (left !== 1) return undefined;
      return {
        marks: struck(position, pole, along.flat(), [NOTHING]),
        argue: () => ({
          ...line.argument(`${opening()}. A blank pair along it would make two`, [], NOTHING),
          so: "every open pair that lies along it is a magnet",
          picture: { groups: along },
        }),
      };
    },
  });
}
