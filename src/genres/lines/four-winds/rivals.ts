// An arrow takes cells from other numbers and length from its own. It cannot be so long that either runs short.

import { listed } from "../../../puzzle/listed.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { type Fact, lacking } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { type Argument, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { ray } from "./rays.js";
import {
  type Arm,
  cellsOf,
  drawn,
  everyTarget,
  lengthOf,
  type Reach,
  reachesOf,
  roomOf,
  type Target,
  tipOf,
  tips,
  usedBy,
  waysTo,
  whyNoOthers,
} from "./winds.js";

interface Harm extends Pick<Argument, "premises" | "clues"> {
  readonly words: string;
  readonly cell: number;
}

/** The arms of other numbers that an arrow would shorten, each with the room that it would keep. */
function shortenedBy(position: Position, reach: Reach): Map<Arm, number> {
  const rooms = new Map<Arm, number>();
  for (const cell of cellsOf(reach)) {
    for (const { arm, length } of reachesOf(position.puzzle, cell))
      if (arm !== reach.arm && length <= (rooms.get(arm) ?? roomOf(position, arm))) rooms.set(arm, length - 1);
  }
  return rooms;
}

function strandedCell(position: Position, reach: Reach): Harm | undefined {
  const { source } = reach.arm;
  const rooms = shortenedBy(position, reach);
  const left = source.total - usedBy(position, source.arms) - (reach.length - lengthOf(position, reach.arm));
  const isTooFar = ({ arm, length }: Reach): boolean =>
    arm.source === source && arm !== reach.arm && length - lengthOf(position, arm) > left;
  const isCutOff = ({ arm, length }: Reach): boolean => length > (rooms.get(arm) ?? Infinity);
  for (const arm of rooms.keys()) {
    for (const cell of arm.cells.slice(0, Math.min(roomOf(position, arm), arm.source.total))) {
      const ways = position.token(ray, cell) === "" ? waysTo(position, cell) : [];
      if (ways.length === 0 || !ways.every((way) => isCutOff(way) || isTooFar(way))) continue;
      const name = position.grid.name(cell);
      const rivals = ways.filter(isCutOff).map((way) => way.arm.source);
      const isSpent = ways.some(isTooFar);
      const premises: Fact[] = [...whyNoOthers(position, cell), ...(isSpent ? tips(position, source.arms) : [])];
      const spent = isSpent ? ", and leave its own number too little to get there" : "";
      const words = `cut ${name} off from ${listed(rivals.map((rival) => rival.name))}${spent}. No other number can reach ${name}`;
      return { words, cell, premises, clues: rivals };
    }
  }
  return undefined;
}

function tooLong(position: Position, { cell }: Target, harmOf: typeof strandedCell): Finding[] {
  if (position.token(ray, cell) !== "") return [];
  return waysTo(position, cell).flatMap((reach) => {
    const harm = harmOf(position, reach);
    const { arm, length } = reach;
    const isShortest = (): boolean =>
      length === lengthOf(position, arm) + 1 || harmOf(position, { arm, length: length - 1 }) === undefined;
    if (harm === undefined || !isShortest()) return [];
    return {
      marks: [lacking(ray, cell, arm.token)],
      argue: () => ({
        because: `an arrow ${arm.heading} from ${arm.source.name} to ${position.grid.name(tipOf(reach))} would ${harm.words}`,
        premises: harm.premises,
        clues: [arm.source, ...(harm.clues ?? [])],
        picture: { supposed: drawn(reach), breaks: [harm.cell] },
      }),
    };
  });
}

export function rivalTechniques(needs: readonly Constraint[]): Technique[] {
  return [
    defineTechnique<Target>({
      id: "stranded-cell",
      name: "A stranded cell",
      text: "An arrow may not cut a cell off from all the numbers that could cover it.",
      cost: 4,
      needs,
      scopes: everyTarget,
      find: (position, target) => tooLong(position, target, strandedCell),
    }),
  ];
}
