import type { MarkLayer } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { listed } from "../../puzzle/listed.js";
import { type Fact, holding, lacking } from "../fact.js";
import type { Position } from "../position.js";
import { type Argument, broken, type Finding } from "../technique.js";

/** For each cell of a line, what it may hold. */
export type Options = readonly (readonly string[])[];
/** Judges the last token of a line's opening cells, given that those before it passed. */
export type Fits = (opening: readonly string[]) => boolean;

const MOST_TRIES = 4000;
const COST_PER_WAY = 0.4;

export function optionsAlong(position: Position, layer: MarkLayer, cells: readonly number[]): Options {
  return cells.map((cell) => {
    const mark = position.token(layer, cell);
    return mark === "" ? position.candidates(layer, cell) : [mark];
  });
}

/** The ways to fill a line, or undefined if there are more than `most` or they take long to find. */
export function waysToFill<T>(
  options: readonly (readonly T[])[],
  fits: (opening: readonly T[]) => boolean,
  most: number,
): T[][] | undefined {
  const ways: T[][] = [];
  const opening: T[] = [];
  let tries = 0;
  const extend = (): boolean => {
    if (opening.length === options.length) return ways.push([...opening]) <= most;
    for (const token of options[opening.length]) {
      opening.push(token);
      if (++tries > MOST_TRIES || (fits(opening) && !extend())) return false;
      opening.pop();
    }
    return true;
  };
  return extend() ? ways : undefined;
}

/**
 * As premises: the marks of a line, and those of its pencil notes without which `holds` would fail. Notes that merely
 * repeat a mark in the same row or column are given up last, since they cost the reader no step of their own.
 */
export function neededAlong(
  position: Position,
  layer: MarkLayer,
  cells: readonly number[],
  holds: (options: Options) => boolean,
): Fact[] {
  const { grid } = position;
  const options = [...optionsAlong(position, layer, cells)];
  const known = position.known(layer, cells);
  const isPlain = ({ site, token }: Fact): boolean =>
    [...grid.rows[grid.y(site)], ...grid.columns[grid.x(site)]].some((cell) => position.token(layer, cell) === token);
  const notes = known.filter((fact) => !fact.holds);
  const needed = [...notes.filter((note) => !isPlain(note)), ...notes.filter(isPlain)].filter(({ site, token }) => {
    const at = cells.indexOf(site);
    const before = options[at];
    options[at] = [...before, token];
    if (holds(options)) return false;
    options[at] = before;
    return true;
  });
  return [...known.filter((fact) => fact.holds), ...needed];
}

/** A line whose ways are listed. */
export interface ListedLine extends Pick<Argument, "clues"> {
  readonly layer: MarkLayer;
  readonly cells: readonly number[];
  readonly name: string;
  readonly fits: Fits;
  /** The most ways that a person would write down. */
  readonly most: number;
  /** Ends the words "row 3 can be completed": "to suit its clues". */
  demand(): string;
  /** What `fits` knows of other cells. */
  premises?(): readonly Fact[];
}

/** "1423·", with a dot for an empty cell. */
function writtenOut(way: readonly string[]): string {
  const joint = way.some((token) => token.length > 1) ? "-" : "";
  return way.map((token) => (token === NOTHING ? "·" : token)).join(joint);
}

/** What the few ways to complete a line agree on. */
export function sharedByWays(position: Position, line: ListedLine): Finding | undefined {
  const { layer, cells, name, fits, most, clues } = line;
  const options = optionsAlong(position, layer, cells);
  const ways = waysToFill(options, fits, most);
  if (ways === undefined) return undefined;
  const premises = (): Fact[] => [
    ...neededAlong(position, layer, cells, (wider) => waysToFill(wider, fits, ways.length) !== undefined),
    ...(line.premises?.() ?? []),
  ];
  if (ways.length === 0) {
    return broken(() => ({
      because: `${name} could not be completed ${line.demand()}`,
      premises: premises(),
      clues,
      picture: { breaks: cells },
    }));
  }
  const open = cells.flatMap((cell, at) => (position.token(layer, cell) === "" ? { cell, at } : []));
  const marks = open.flatMap(({ cell, at }) => {
    const unused = options[at].filter((token) => ways.every((way) => way[at] !== token));
    const isSettled = unused.length === options[at].length - 1;
    return isSettled ? holding(layer, cell, ways[0][at]) : unused.map((token) => lacking(layer, cell, token));
  });
  // A step that settles cells and also lists notes is hard to read, and the notes can still be had afterwards.
  const settled = marks.filter((mark) => mark.holds);
  return {
    marks: settled.length > 0 ? settled : marks,
    extraCost: COST_PER_WAY * ways.length,
    argue: () => ({
      because: `${name} can be completed ${line.demand()} only as ${listed(ways.map(writtenOut), "or")}`,
      premises: premises(),
      clues,
      picture: { fillings: ways.map((way) => cells.map((cell, at) => holding(layer, cell, way[at]))) },
    }),
  };
}
