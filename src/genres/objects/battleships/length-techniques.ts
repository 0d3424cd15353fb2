// What follows from the lengths of the ships that are still to be finished.
import { counted } from "../../../puzzle/counted.js";
import { OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import { wholeGrid } from "../../../puzzle/rule.js";
import { inShort } from "../../../techniques/counts/one-count.js";
import { addition } from "../../../techniques/numerals.js";
import type { Position } from "../../../techniques/position.js";
import { broken, defineTechnique, type Finding } from "../../../techniques/technique.js";
import { endsOf, type FleetState, fleetState, hullName } from "./fleet-state.js";
import { shipsApart, wholeFleet } from "./rules.js";

const onFleet = { needs: [wholeFleet, shipsApart], scopes: wholeGrid };

function longestWords(fleet: FleetState): string {
  const [longest] = fleet.lengths;
  if (longest === undefined) return "the whole fleet is already placed";
  const isLeft = fleet.finished.some(({ length }) => length > longest);
  return `no ship ${isLeft ? "that is left" : "of the fleet"} is longer than ${counted(longest, "cell")}`;
}

function surplusShip(position: Position, fleet: FleetState): Finding | undefined {
  const extra = fleet.finished.find(({ length }) => fleet.missing(length) < 0);
  if (extra === undefined) return undefined;
  const ships = fleet.finished.filter(({ length }) => length === extra.length);
  const allowed = fleet.inFleet(extra.length);
  return broken(() => ({
    because:
      allowed === 0
        ? `${hullName(position, extra)} would be a ${extra.length}-cell ship, and the fleet has none`
        : `there would be ${ships.length} ships of ${counted(extra.length, "cell")}, but the fleet has only ${allowed}`,
    premises: fleet.premises((length) => length === extra.length),
    cells: ships.flat(),
    picture: { breaks: ships.flat() },
  }));
}

const fullLength = defineTechnique({
  id: "full-length",
  name: "At full length",
  text: "Cross off each ship as it is finished. One that is as long as the longest still missing can grow no further.",
  cost: 1.6,
  ...onFleet,
  find(position) {
    const fleet = fleetState(position);
    const [longest = 0] = fleet.lengths;
    return (
      surplusShip(position, fleet) ??
      fleet.unfinished.flatMap((hull): Finding | [] => {
        if (hull.length < longest) return [];
        const argument = (verb: string, breaks?: readonly number[]) => ({
          because: `the ship at ${hullName(position, hull)} ${verb} ${counted(hull.length, "cell")}, and ${longestWords(fleet)}`,
          premises: fleet.premises((length) => length > longest, [...hull, ...endsOf(position.grid, hull)]),
          cells: hull,
          picture: { breaks },
        });
        if (hull.length > longest) return broken(() => argument("would have", hull));
        const ends = endsOf(position.grid, hull).filter((cell) => fleet.view.isOpen(cell));
        return { marks: fleet.view.areOut(ends), argue: () => argument("has") };
      })
    );
  },
});

const fleetComplete = defineTechnique({
  id: "fleet-complete",
  name: "The fleet is complete",
  text: "Once every ship is finished, all the open cells are water.",
  cost: 1.6,
  ...onFleet,
  find(position) {
    const fleet = fleetState(position);
    const open = fleet.lengths.length > 0 ? [] : position.grid.cells.filter((cell) => fleet.view.isOpen(cell));
    if (open.length === 0) return undefined;
    const marks = fleet.view.areOut(open);
    return {
      marks,
      argue: () => ({
        because: "every ship of the fleet is placed",
        so: inShort(position, marks, "all the open cells"),
        premises: fleet.premises(() => true),
        cells: open,
      }),
    };
  },
});

const wouldBeTooLong = defineTechnique({
  id: "would-be-too-long",
  name: "Would be too long",
  text: "A cell between two pieces of ship is water if joining them would make a ship longer than any that is missing.",
  cost: 2,
  ...onFleet,
  find(position) {
    const { grid } = position;
    const fleet = fleetState(position);
    const [longest = 0] = fleet.lengths;
    return fleet.unfinished.flatMap((hull) =>
      ORTHOGONAL.slice(1, 3).flatMap((way): Finding | [] => {
        const [gap, beyond] = [1, 2].map((distance) => grid.step(hull[hull.length - 1], way, distance));
        const next = beyond === OFF ? undefined : fleet.unfinished.find(([first]) => first === beyond);
        if (next === undefined || !fleet.view.isOpen(gap) || hull.length + 1 + next.length <= longest) return [];
        if (![hull, next].every((each) => endsOf(grid, each).includes(gap))) return [];
        return {
          marks: fleet.view.areOut([gap]),
          argue: () => ({
            because: `filling the gap at ${grid.name(gap)} would make a ship of ${addition([hull.length, 1, next.length])} cells, but ${longestWords(fleet)}`,
            premises: fleet.premises((length) => length > longest, [...hull, ...next]),
            cells: [...hull, gap, ...next],
            picture: { groups: [hull, next], supposed: fleet.view.areIn([gap]) },
          }),
        };
      }),
    );
  },
});

const mustGrow = defineTechnique({
  id: "ship-must-grow",
  name: "Must grow",
  text: "When no ship of its present length is missing, a piece of ship must grow. If only one way is open, it grows there.",
  cost: 2.2,
  ...onFleet,
  find(position) {
    const fleet = fleetState(position);
    return fleet.unfinished.flatMap((hull): Finding | [] => {
      const ends = endsOf(position.grid, hull);
      const ways = ends.filter((cell) => !fleet.view.isOut(cell));
      if (ways.length > 1 || fleet.missing(hull.length) > 0) return [];
      const count = fleet.inFleet(hull.length);
      const none =
        count === 0
          ? `the fleet has no ${hull.length}-cell ship`
          : `${count === 1 ? "the" : "every"} ${hull.length}-cell ship is already placed`;
      return {
        marks: fleet.view.areIn(ways),
        argue: () => ({
          because: `${none}. The ship at ${hullName(position, hull)} must be longer and has only one way to grow`,
          premises: fleet.premises((length) => length === hull.length, [...hull, ...ends]),
          cells: hull,
        }),
      };
    });
  },
});

export const lengthTechniques = [fullLength, fleetComplete, wouldBeTooLong, mustGrow];
