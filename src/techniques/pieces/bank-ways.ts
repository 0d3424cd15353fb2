// The ways to lay a piece of a bank, and what they share.
import { listed } from "../../puzzle/listed.js";
import { sharedBy } from "../areas/flood.js";
import type { Fact } from "../fact.js";
import { spelt } from "../numerals.js";
import { type Argument, broken, type Finding, MOST_DRAWN } from "../technique.js";
import type { BankView, Kind, Spot } from "./bank-view.js";

const MOST_TRIED = 12;
const COST_OF_WAY = 0.3;
const MOST_VICTIMS = 3;

/** Something that must take one of a few places. */
export interface PieceChoice {
  /** Such as "the shape at r1c1". */
  name(): string;
  readonly ways: readonly Spot[];
  premises(): Fact[];
}

/** Why a way to lay a piece is bad. */
export interface Objection {
  /** What would suffer. */
  readonly victim: string;
  premises(): Fact[];
}

/** Such as "the L or T shape". */
export function kindsNamed({ bank }: BankView, kinds: readonly Kind[], joint: string): string {
  const names = [...new Set(kinds)].map(({ name }) => name.slice(0, -bank.one.length - 1));
  return `the ${listed(names, joint)} ${bank.one}${joint === "and" && names.length > 1 ? "s" : ""}`;
}

/** The open cells that all the ways cover, and those that they all lie beside. */
export function marksOfAll({ set, states }: BankView, ways: readonly Spot[]): Fact[] {
  const open = (lists: (readonly number[])[]): number[] => sharedBy(lists).filter((cell) => states[cell] === 0);
  return [...set.areIn(open(ways.map(({ cells }) => cells))), ...set.areOut(open(ways.map(({ round }) => round)))];
}

/** Such as "can only be the L or T shape, in one of three ways". */
export function waysInWords(view: BankView, ways: readonly Spot[]): string {
  const kinds = kindsNamed(
    view,
    ways.map(({ kind }) => kind),
    "or",
  );
  return `can only be ${kinds}, ${ways.length === 1 ? "and in only one way" : `in one of ${spelt(ways.length)} ways`}`;
}

export function pictureOfWays({ set }: BankView, ways: readonly Spot[]): Argument["picture"] {
  if (ways.length === 1) return { groups: [ways[0].cells] };
  return { fillings: ways.slice(0, MOST_DRAWN).map(({ cells }) => set.areIn(cells)) };
}

/** Each piece that has begun, and the last missing one of each kind. */
export function choicesIn(view: BankView): PieceChoice[] {
  const lastOnes = view.kinds.filter((kind) => view.missing(kind) === 1);
  return [
    ...view.begun.map((begun) => ({
      name: () => view.nameOf(begun),
      ways: begun.ways,
      premises: () => view.whyOnlyWays(begun),
    })),
    ...lastOnes.map((kind) => ({
      name: () => `the missing ${kind.name}`,
      ways: view.free.filter((spot) => spot.kind === kind),
      premises: () => view.whyOnlyPlaces(kind),
    })),
  ];
}

/** What the ways of each choice share, once those are dropped that meet an objection. `harm` follows "would". */
export function withoutBadWays(
  view: BankView,
  objectionTo: (way: Spot) => Objection | undefined,
  harm: (victims: string) => string,
): Finding[] {
  return choicesIn(view).flatMap(({ name, ways, premises }): Finding | [] => {
    if (ways.length > MOST_TRIED) return [];
    const verdicts = ways.map(objectionTo);
    const objections = verdicts.filter((objection) => objection !== undefined);
    const victims = [...new Set(objections.map(({ victim }) => victim))];
    const good = ways.filter((_, at) => verdicts[at] === undefined);
    if (objections.length === 0 || victims.length > MOST_VICTIMS) return [];
    const argue = (): Argument => {
      const bad = good.length === 0 ? (ways.length === 1 ? "that" : "each") : spelt(objections.length);
      const rest =
        good.length === 0
          ? ""
          : good.length === 1
            ? ". One is left"
            : `. The other ${spelt(good.length)} agree in part`;
      return {
        because: `there ${ways.length === 1 ? "is one way" : `are ${spelt(ways.length)} ways`} to lay ${name()}, but ${bad} would ${harm(listed(victims, "or"))}${rest}`,
        premises: [...premises(), ...objections.flatMap((objection) => objection.premises())],
        cells: [...new Set(ways.flatMap(({ cells }) => cells))],
        picture: pictureOfWays(view, good.length > 0 ? good : ways),
      };
    };
    const extraCost = COST_OF_WAY * ways.length;
    return good.length === 0 ? { ...broken(argue), extraCost } : { marks: marksOfAll(view, good), extraCost, argue };
  });
}
