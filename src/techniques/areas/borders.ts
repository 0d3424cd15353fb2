import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Constraint } from "../../puzzle/rule.js";
import { holding, lacking } from "../fact.js";
import { broken, defineTechnique, type Technique } from "../technique.js";
import { type EdgeScope, everyEdge } from "./edges.js";

/** Regions whose cells bear one label, which no region beside them has. */
export interface Labelling {
  readonly labels: MarkLayer;
  readonly border: MarkLayer;
  /** The words for a region and for a label: "region" and "number". */
  readonly one: string;
  readonly label: string;
  readonly needs: readonly Constraint[];
}

function bordersFollow({ labels, border, label, needs }: Labelling): Technique {
  return defineTechnique<EdgeScope>({
    id: "borders-follow",
    name: "Borders follow",
    text: `A border runs between two cells exactly when their ${label}s differ.`,
    cost: 1,
    silent: true,
    needs,
    scopes: everyEdge,
    find(position, { cells, edge }) {
      const tokens = [position.token(labels, cells[0]), position.token(labels, cells[1])];
      const at = tokens[0] === "" ? 1 : 0;
      const token = tokens[at];
      if (token === "") return undefined;
      const other = cells[1 - at];
      const drawn = position.token(border, edge);
      if (drawn !== "" && tokens[1 - at] !== "") return undefined;
      const own = holding(labels, cells[at], token);
      const name = (): string => `the ${token} at ${position.grid.name(cells[at])}`;
      if (tokens[1 - at] !== "") {
        const isSame = tokens[0] === tokens[1];
        return {
          marks: [holding(border, edge, isSame ? NOTHING : MARKED)],
          argue: () => ({
            because: `${isSame ? "equal" : "different"} ${label}s`,
            premises: position.known(labels, cells),
          }),
        };
      }
      if (position.can(labels, other, token)) {
        if (drawn !== MARKED) return undefined;
        return {
          marks: [lacking(labels, other, token)],
          argue: () => ({ because: `across a border from ${name()}`, premises: [own, holding(border, edge, MARKED)] }),
        };
      }
      if (drawn !== "") return undefined;
      return {
        marks: [holding(border, edge, MARKED)],
        argue: () => ({ because: `${name()} cannot go on there`, premises: [own, lacking(labels, other, token)] }),
      };
    },
  });
}

export function sameRegion({ labels, border, one, label, needs }: Labelling): Technique {
  return defineTechnique<EdgeScope>({
    id: "same-region",
    name: `Same ${one}`,
    text: `Two cells that are known to share a ${one} have the same ${label}.`,
    cost: 1,
    needs,
    scopes: everyEdge,
    find(position, { cells, edge }) {
      const drawn = position.token(border, edge);
      if (drawn === "") return undefined;
      const tokens = [position.token(labels, cells[0]), position.token(labels, cells[1])];
      const at = tokens[0] === "" ? 1 : 0;
      if (tokens[at] === "") return undefined;
      const name = (end: number): string => position.grid.name(cells[end]);
      const wall = holding(border, edge, drawn);
      if (tokens[1 - at] === "") {
        if (drawn === MARKED) return undefined;
        return {
          marks: [holding(labels, cells[1 - at], tokens[at])],
          argue: () => ({
            because: `${name(1 - at)} shares a ${one} with the ${tokens[at]} at ${name(at)}`,
            premises: [wall, holding(labels, cells[at], tokens[at])],
          }),
        };
      }
      if ((tokens[0] === tokens[1]) === (drawn === NOTHING)) return undefined;
      return broken(() => ({
        because: `the ${tokens[0]} at ${name(0)} and the ${tokens[1]} at ${name(1)} would ${drawn === MARKED ? "face each other across a border" : `share a ${one}`}`,
        premises: [wall, ...position.known(labels, cells)],
        picture: { breaks: cells },
      }));
    },
  });
}

export function borderTechniques(labelling: Labelling): Technique[] {
  return [bordersFollow(labelling), sameRegion(labelling)];
}
