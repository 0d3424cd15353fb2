import { counted } from "../../../puzzle/counted.js";
import { listed } from "../../../puzzle/listed.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { lacking } from "../../../techniques/fact.js";
import { addition } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { ray } from "./rays.js";
import { rivalTechniques } from "./rivals.js";
import {
  type Arm,
  drawn,
  everyNumber,
  everyTarget,
  isOpenTo,
  lengthOf,
  othersOf,
  type Reach,
  roomOf,
  type Source,
  stops,
  type Target,
  tipOf,
  tips,
  usedBy,
  waysTo,
  whyNoOthers,
} from "./winds.js";

function runs({ grid }: Position, reach: Reach): string {
  return `${reach.arm.heading} to ${grid.name(tipOf(reach))}`;
}

/** Pencil notes for the fallback and for what-ifs. The other techniques work out the same for themselves. */
function outOfReach(position: Position, { cell }: Target): Finding {
  const ways = waysTo(position, cell).map(({ arm }): string => arm.token);
  const gone =
    position.token(ray, cell) === "" ? position.candidates(ray, cell).filter((token) => !ways.includes(token)) : [];
  return {
    marks: ways.length < 2 ? [] : gone.map((token) => lacking(ray, cell, token)),
    argue: () => ({ because: "no number can reach it that way", premises: whyNoOthers(position, cell) }),
  };
}

function backToNumber(position: Position, { cell, reaches }: Target): Finding | undefined {
  const token = position.token(ray, cell);
  if (token === "") return undefined;
  const name = position.grid.name(cell);
  const reach = reaches.find(({ arm }) => arm.token === token);
  const own = position.known(ray, [cell]);
  if (reach === undefined || reach.length > roomOf(position, reach.arm)) {
    return broken(() => ({
      because: `no arrow could come to ${name} from a number`,
      premises: [...own, ...stops(position, reach ? [reach.arm] : [])],
      picture: { breaks: [cell] },
    }));
  }
  return {
    marks: drawn(reach),
    argue: () => ({
      because: `the arrow at ${name} comes from ${reach.arm.source.name}`,
      so: "it covers the cells between them too",
      premises: own,
      clues: [reach.arm.source],
    }),
  };
}

/** Why a number that a reader might think of cannot cover a cell. One with an arrow in its way needs no word. */
function excuseOf(position: Position, { arm, length }: Reach): string | [] {
  const { name, total, arms } = arm.source;
  const left = total - usedBy(position, arms);
  if (length > total || length > roomOf(position, arm) || left <= 0) return [];
  return `${name} would need ${length - lengthOf(position, arm)} more cells and has ${left} left`;
}

function onlyOneReaches(position: Position, { cell, reaches }: Target): Finding | undefined {
  if (position.token(ray, cell) !== "") return undefined;
  const ways = waysTo(position, cell);
  const name = position.grid.name(cell);
  if (ways.length > 1) return undefined;
  if (ways.length === 0) {
    return broken(() => ({
      because: `no number could reach ${name}`,
      premises: whyNoOthers(position, cell),
      picture: { breaks: [cell] },
    }));
  }
  const [way] = ways;
  const excuses = reaches.filter((reach) => !isOpenTo(position, reach)).flatMap((reach) => excuseOf(position, reach));
  return {
    marks: drawn(way),
    extraCost: excuses.length / 2,
    argue: () => ({
      because: `only ${way.arm.source.name} can reach ${name}${excuses.length > 0 ? ` (${excuses.join("; ")})` : ""}`,
      so: `its arrow runs ${runs(position, way)}`,
      premises: whyNoOthers(position, cell),
      clues: [way.arm.source],
    }),
  };
}

/** Such as "2 up and 1 left". */
function roomWords(position: Position, arms: readonly Arm[]): string {
  const roomy = arms.filter((arm) => roomOf(position, arm) > 0);
  return listed(roomy.map((arm) => `${roomOf(position, arm)} ${arm.heading}`));
}

function allTheRoom(position: Position, { name, total, arms, cells }: Source): Finding | undefined {
  const used = usedBy(position, arms);
  if (used > total) {
    return broken(() => ({
      because: `${name} would cover ${used} cells`,
      premises: tips(position, arms),
      picture: { breaks: cells },
    }));
  }
  const reaches = arms.map((arm) => ({ arm, length: roomOf(position, arm) })).filter(({ length }) => length > 0);
  const room = reaches.reduce((sum, { length }) => sum + length, 0);
  if (room > total) return undefined;
  if (room < total) {
    return broken(() => ({
      because: `${name} would have room for ${room === 0 ? "no arrow" : `only ${counted(room, "cell")}`}`,
      premises: stops(position, arms),
      picture: { breaks: cells },
    }));
  }
  return {
    marks: reaches.flatMap(drawn),
    argue: () => ({
      because:
        reaches.length === 1
          ? `${name} can only go ${reaches[0].arm.heading}`
          : `${name} has room for ${roomWords(position, arms)}, and needs it all: ${addition(reaches.map(({ length }) => length))}`,
      so: `it runs ${listed(reaches.filter(({ arm, length }) => length > lengthOf(position, arm)).map((reach) => runs(position, reach)))}`,
      premises: stops(position, arms),
    }),
  };
}

function restGoesThisWay(position: Position, { name, total, arms }: Source): Finding[] {
  return arms.flatMap((arm) => {
    const rooms = othersOf(arm)
      .map((other) => roomOf(position, other))
      .filter((room) => room > 0);
    const reach = { arm, length: rooms.reduce((left, room) => left - room, total) };
    if (reach.length <= lengthOf(position, arm) || reach.length > roomOf(position, arm)) return [];
    const isLastWay = othersOf(arm).every((other) => roomOf(position, other) === lengthOf(position, other));
    return {
      marks: drawn(reach),
      extraCost: isLastWay ? 0 : 0.8,
      argue: () => ({
        because:
          rooms.length === 0
            ? `${name} can only go ${arm.heading}`
            : `${name} can cover at most ${roomWords(position, othersOf(arm))}. That leaves ${[total, ...rooms].join(" − ")} = ${reach.length} for its one other way`,
        so: `it runs ${runs(position, reach)}${isLastWay ? "" : " at least"}`,
        premises: stops(position, othersOf(arm)),
      }),
    };
  });
}

export function windTechniques(needs: readonly Constraint[]): Technique[] {
  return [
    defineTechnique<Target>({
      id: "out-of-reach",
      name: "Out of reach",
      text: "An arrow cannot cover a cell if its number is too far away, or another arrow is in between.",
      cost: 1,
      silent: true,
      needs,
      scopes: everyTarget,
      find: outOfReach,
    }),
    defineTechnique<Target>({
      id: "back-to-the-number",
      name: "Back to the number",
      text: "An arrow has no gaps: it covers every cell between its number and any cell that it reaches.",
      cost: 1,
      needs,
      scopes: everyTarget,
      find: backToNumber,
    }),
    defineTechnique<Source>({
      id: "all-the-room",
      name: "All the room",
      text: "When a number has just as much room in its four directions as it needs, its arrows fill it all.",
      cost: 1.2,
      needs,
      scopes: everyNumber,
      find: allTheRoom,
    }),
    defineTechnique<Target>({
      id: "only-one-reaches",
      name: "Only one can reach",
      text: "Look along a cell's row and column. If all the numbers but one are too far away, used up or cut off, that one's arrow covers it.",
      cost: 1.4,
      needs,
      scopes: everyTarget,
      find: onlyOneReaches,
    }),
    defineTechnique<Source>({
      id: "rest-goes-this-way",
      name: "The rest goes this way",
      text: "Take a number's room in three directions from its total. Its fourth arrow is at least as long as what is left.",
      cost: 1.5,
      needs,
      scopes: everyNumber,
      find: restGoesThisWay,
    }),
    ...rivalTechniques(needs),
  ];
}
