import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../../puzzle/rule.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { sumOf } from "../../../techniques/sums/arithmetic.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { type Corner, cellsOfWay, cornersOf, isBounce, isColoured, knownRound, sharedBy, stateOf } from "./corner.js";
import { BEAM_RULES } from "./techniques.js";

/** A number, and the corners of the beam's colour on one grid line that make it up. */
interface CornerSum extends Scope {
  readonly clue: Clue<number>;
  readonly corners: readonly Corner[];
}

function cornerSum(puzzle: Puzzle, clue: Clue<number>, gridLine: number): CornerSum {
  const perRow = puzzle.grid.width + 1;
  const isUpright = clue.layer.place === "top" || clue.layer.place === "bottom";
  const corners = cornersOf(puzzle).filter(
    ({ corner }) => (isUpright ? corner % perRow : Math.floor(corner / perRow)) === gridLine,
  );
  return { layer: clue.layer, site: clue.site, cells: corners.flatMap(({ cells }) => cells), clue, corners };
}

/** The corners of a line that have a mirror, and those that may get one. */
function mirrorsOf(position: Position, { cells, corners }: CornerSum): { sure: Corner[]; open: Corner[] } | undefined {
  const ways = corners.map((corner) => stateOf(position, corner).fitting);
  if (!isColoured(position, cells) || ways.some(({ length }) => length === 0)) return undefined;
  return {
    sure: corners.filter((_, at) => ways[at].every(isBounce)),
    open: corners.filter((_, at) => ways[at].some(isBounce) && !ways[at].every(isBounce)),
  };
}

/** What it means for each open corner to have a mirror, or to have none. */
function settled(
  position: Position,
  sum: CornerSum,
  open: readonly Corner[],
  bounces: boolean,
  why: string,
): Finding[] {
  return open.map((corner) => {
    const ways = stateOf(position, corner).fitting.filter((way) => isBounce(way) === bounces);
    const effect = bounces ? "bounces at" : ways.includes(0) ? "cannot bounce at" : "goes straight through";
    return {
      marks: sharedBy(corner, ways),
      argue: () => ({
        because: `${why}. The beam ${effect} ${corner.name}`,
        premises: knownRound(position, sum.corners),
        picture: { chessboard: "corners" },
      }),
    };
  });
}

export function mirrorTechniques(rule: Constraint, layers: readonly ClueLayer<number>[]): Technique[] {
  const shared = {
    needs: [rule, ...BEAM_RULES],
    scopes: (puzzle: Puzzle) => puzzle.clues(layers).map((clue) => cornerSum(puzzle, clue, clue.site)),
  };
  const allPlaced = defineTechnique<CornerSum>({
    ...shared,
    id: "mirrors-all-placed",
    name: "All mirrors placed",
    text: "Once a grid line has all its mirrors, the beam goes straight through its other corners or stays away from them.",
    cost: 2.5,
    find(position, sum) {
      const mirrors = mirrorsOf(position, sum);
      const { value } = sum.clue;
      if (mirrors === undefined || mirrors.sure.length < value) return undefined;
      const name = position.puzzle.nameOf(sum.clue);
      if (mirrors.sure.length > value) {
        const because = `${name} would count ${counted(mirrors.sure.length, "mirror")}`;
        return broken(() => ({ because, premises: knownRound(position, mirrors.sure) }));
      }
      const why = value === 0 ? "allows no mirror" : `already has its ${value === 1 ? "mirror" : `${value} mirrors`}`;
      return settled(position, sum, mirrors.open, false, `${name} ${why}`);
    },
  });
  const allNeeded = defineTechnique<CornerSum>({
    ...shared,
    id: "mirrors-all-needed",
    name: "Every mirror needed",
    text:
      "Only every second corner of a grid line has the beam's colour. When just as many of those can hold a mirror " +
      "as the number asks for, the beam bounces at each.",
    cost: 3,
    find(position, sum) {
      const mirrors = mirrorsOf(position, sum);
      const able = mirrors === undefined ? Infinity : mirrors.sure.length + mirrors.open.length;
      if (mirrors === undefined || able > sum.clue.value) return undefined;
      const why = `${position.puzzle.nameOf(sum.clue)} counts mirrors, and on its line the beam can bounce at only ${counted(able, "corner")}`;
      if (able === sum.clue.value) return settled(position, sum, mirrors.open, true, why);
      return broken(() => ({ because: why, premises: knownRound(position, sum.corners) }));
    },
  });
  return [allPlaced, allNeeded];
}

function totalsOf(choices: readonly (readonly number[])[]): number[] {
  return choices.reduce<number[]>(
    (totals, own) => [...new Set(totals.flatMap((total) => own.map((each) => total + each)))],
    [0],
  );
}

/** Each cell of a row has one corner of the beam's colour on the line above it, and one on the line below. */
export function cellsByCorner(rule: Constraint, layers: readonly ClueLayer<number>[]): Technique {
  return defineTechnique<CornerSum>({
    id: "count-by-corners",
    name: "Count corner by corner",
    text:
      "Two neighbours in a line meet at a corner of the beam's colour, which may tie them together: both or neither, " +
      "as along the border, or just one. Add up the line in such pairs.",
    cost: 4,
    needs: [rule, ...BEAM_RULES],
    scopes: (puzzle) =>
      puzzle.clues(layers).flatMap((clue) => [0, 1].map((beyond) => cornerSum(puzzle, clue, clue.site + beyond))),
    find(position, { clue, cells, corners }) {
      if (!isColoured(position, cells)) return undefined;
      const { puzzle } = position;
      const parts = corners.map((corner) => {
        const inLine = (way: number): number[] => cellsOfWay(corner, way).filter((cell) => clue.cells.includes(cell));
        const { fitting, open } = stateOf(position, corner);
        const gives = [...new Set(fitting.map((way) => inLine(way).length))].sort();
        return { corner, fitting, inLine, gives, open: inLine(open) };
      });
      if (parts.some(({ gives }) => gives.length === 0)) return undefined;
      const argument = (ending: string): ReturnType<Finding["argue"]> => {
        const open = parts.filter((part) => part.open.length > 0);
        const drawn = parts.map(({ corner, inLine }) => inLine(stateOf(position, corner).used).length);
        const offers = open.map((part) => {
          const amounts = part.gives.map((amount) => String(amount - drawn[parts.indexOf(part)]));
          return `${listed(amounts, "or")} from ${cellsNamed(puzzle, part.open)}`;
        });
        const need = counted(clue.value - sumOf(drawn), sumOf(drawn) > 0 ? "more cell" : "cell");
        return {
          because: `${lineBeside(clue)} needs ${need} on the beam. Corner by corner it can get ${offers.join("; ") || "none"}${ending}`,
          premises: knownRound(position, corners),
          cells: clue.cells,
          picture: { groups: open.map((part) => part.open), chessboard: "corners" },
        };
      };
      if (!totalsOf(parts.map(({ gives }) => gives)).includes(clue.value))
        return broken(() => argument(", which never adds up"));
      const marks = parts.flatMap((part) => {
        const rest = totalsOf(parts.filter((other) => other !== part).map(({ gives }) => gives));
        const ways = part.fitting.filter((way) => rest.includes(clue.value - part.inLine(way).length));
        return ways.length < part.fitting.length ? sharedBy(part.corner, ways) : [];
      });
      return { marks, argue: () => argument("") };
    },
  });
}
