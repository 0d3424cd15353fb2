// Lists the few ways to meet one clue, strikes out those that another rule forbids, and marks what the rest share.

import { range } from "../../puzzle/grid.js";
import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Constraint, Scope } from "../../puzzle/rule.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { Fact } from "../fact.js";
import { clueName } from "../names.js";
import type { Position } from "../position.js";
import { marksOfSet, type SetMarks, SetView, viewOf } from "../set-view.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { factsOfWay, sharedMarks, type Way } from "./ways.js";

/** A set as it would be once a way is taken. */
export class WayTaken extends SetView {
  /** The undecided cells that the way puts in the set, and keeps out of it. */
  readonly added: Way;

  constructor(position: Position, set: CellSet, { inside, outside }: Way) {
    super(position, marksOfSet(set) as SetMarks);
    const isOpen = (cell: number): boolean => super.state(cell) === 0;
    this.added = { inside: inside.filter(isOpen), outside: outside.filter(isOpen) };
  }

  override state(site: number): number {
    return super.state(site) || (this.added.outside.includes(site) ? -1 : Number(this.added.inside.includes(site)));
  }
}

/** Why a way fails. */
export interface Objection {
  /** It follows "would": "complete the 2x2 block at r3c3". */
  readonly outcome: string;
  /** The cells whose marks show it. */
  readonly cells: readonly number[];
  readonly clue?: Scope;
}

/** One sort of objection, and the technique that looks for no other. */
export interface Hindrance<S extends Scope = Scope> extends Pick<Technique, "id" | "name" | "cost" | "needs"> {
  /** It follows "strike out those that would". */
  readonly outcome: string;
  objection(position: Position, taken: WayTaken, scope: S): Objection | undefined;
}

/** All the ways to meet a clue, and the cells whose marks leave no others. */
export interface WayList {
  readonly ways: readonly Way[];
  readonly cells: readonly number[];
}

/** The clues of a rule, as far as their ways are few enough to draw. */
export interface WaySource<S extends Scope> {
  readonly set: CellSet;
  /** The clues' own rule comes first. */
  readonly needs: readonly Constraint[];
  list(position: Position, scope: S): WayList | undefined;
}

/** The objection of the first hindrance that has one. */
export function objectionTo<S extends Scope>(
  position: Position,
  taken: WayTaken,
  scope: S,
  hindrances: readonly Hindrance<S>[],
): Objection | undefined {
  for (const hindrance of hindrances) {
    const objection = hindrance.objection(position, taken, scope);
    if (objection !== undefined) return objection;
  }
  return undefined;
}

interface Struck {
  readonly way: Way;
  readonly objection: Objection;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const MOST_OUTCOMES = 3;

/** The struck ways by their outcome. */
function byOutcome(struck: readonly Struck[]): Struck[][] {
  return [...grouped(struck, ({ objection }) => objection.outcome).values()];
}

function strikingWords(outcomes: readonly Struck[][], count: number): string {
  let done = 0;
  const sentences = outcomes.map((alike) => {
    const [from, to] = [done, done + alike.length];
    done = to;
    const ordinals =
      alike.length > 2 ? `${ORDINALS[from]} to the ${ORDINALS[to - 1]}` : listed(ORDINALS.slice(from, to));
    return `${alike.length === count && count > 1 ? "Each" : `The ${ordinals}`} would ${alike[0].objection.outcome}`;
  });
  const rest = done === count ? [] : [done === count - 1 ? "That leaves the last" : "The others agree here"];
  return [...sentences, ...rest].join(". ");
}

function findingsOf(
  position: Position,
  view: SetView,
  scope: Scope,
  list: WayList,
  struck: readonly Struck[],
): Finding[] {
  const { ways } = list;
  const without = (some: readonly Struck[]): Way[] => ways.filter((way) => !some.some((each) => each.way === way));
  const argument = (outcomes: readonly Struck[][]): Argument => {
    const cited = outcomes.flat();
    const shown = ways.length === 1 ? "way" : `${ways.length} ways`;
    const cells = [...new Set(cited.flatMap(({ objection }) => objection.cells))];
    return {
      because: `${clueName(position.puzzle, scope)} can be met only in the ${shown} shown. ${strikingWords(outcomes, ways.length)}`,
      premises: view.known([...new Set([...list.cells, ...cells])]),
      clues: cited.flatMap(({ objection }) => objection.clue ?? []),
      picture: { fillings: [...cited.map(({ way }) => way), ...without(cited)].map((way) => factsOfWay(view, way)) },
    };
  };
  if (struck.length === ways.length) {
    const outcomes = byOutcome(struck);
    return outcomes.length > MOST_OUTCOMES ? [] : [broken(() => argument(outcomes))];
  }
  // A mark cites only the struck ways that lack it.
  const dissenters = (mark: Fact): number[] => {
    const side = view.areIn([mark.site])[0].token === mark.token ? "inside" : "outside";
    return range(struck.length).filter((at) => !struck[at].way[side].includes(mark.site));
  };
  return [...grouped(sharedMarks(view, without(struck)), (mark) => String(dissenters(mark))).values()].flatMap(
    (marks) => {
      const outcomes = byOutcome(dissenters(marks[0]).map((at) => struck[at]));
      if (outcomes.length === 0 || outcomes.length > MOST_OUTCOMES) return [];
      return { marks, extraCost: 0.2 * ways.length + 0.6 * (outcomes.length - 1), argue: () => argument(outcomes) };
    },
  );
}

function striking<S extends Scope>(
  { set, needs, list }: WaySource<S>,
  { id, name, cost }: Pick<Technique, "id" | "name" | "cost">,
  hindrances: readonly Hindrance<S>[],
): Technique {
  const outcomes = listed(
    hindrances.map(({ outcome }) => outcome),
    "or",
  );
  return defineTechnique<S>({
    id,
    name,
    text: `List the few ways to meet a number, and strike out those that would ${outcomes}. Mark what the others share.`,
    cost,
    needs: [...needs, ...hindrances.flatMap((hindrance) => hindrance.needs ?? [])],
    find(position, scope) {
      const found = list(position, scope);
      const struck = (found?.ways ?? []).flatMap((way) => {
        const objection = objectionTo(position, new WayTaken(position, set, way), scope, hindrances);
        return objection === undefined ? [] : { way, objection };
      });
      return found && struck.length > 0 ? findingsOf(position, viewOf(position, set), scope, found, struck) : undefined;
    },
  });
}

/** A technique for each hindrance, and one for several together. The set must be of a layer with two tokens. */
export function strikingWays<S extends Scope>(source: WaySource<S>, hindrances: readonly Hindrance<S>[]): Technique[] {
  const together = { id: "ways-against-rules", name: "Ways that fail for several reasons", cost: 5.8 };
  return [
    ...hindrances.map((hindrance) => striking(source, hindrance, [hindrance])),
    ...(hindrances.length > 1 ? [striking(source, together, hindrances)] : []),
  ];
}

/** What the hindrances share that find a way to spoil another number. */
export const AGAINST_A_NUMBER = {
  id: "ways-against-number",
  name: "Ways that spoil another number",
  outcome: "give another number too many or too few",
  cost: 4.2,
};

/** The same for a way that cuts off cells which must be connected. */
export const AGAINST_CONNECTION = { id: "ways-against-connection", name: "Ways that cut off", cost: 4 };
