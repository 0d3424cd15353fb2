// What to draw for a step of a solving path, and for each link of its what-if.
import type { SpotMark, SpotNote } from "./standing.js";

interface ClueSpot {
  readonly field: string;
  readonly site: number;
}

/** One picture of an argument. */
export interface Diagram {
  readonly cells?: readonly number[];
  readonly clues?: readonly ClueSpot[];
  readonly restsOn?: readonly SpotMark[];
  /** What open sites can hold before the step. */
  readonly candidates?: readonly SpotNote[];
  /** The conclusion. */
  readonly marks?: readonly SpotMark[];
  readonly notes?: readonly SpotNote[];
  readonly supposed?: readonly SpotMark[];
  /** The marks of each link of a what-if so far, to be numbered from 1. */
  readonly links?: readonly (readonly SpotMark[])[];
  readonly breaks?: readonly number[];
  readonly groups?: readonly (readonly number[])[];
  readonly fillings?: readonly (readonly SpotMark[])[];
  readonly chessboard?: "cells" | "corners";
  readonly labels?: readonly { readonly cell: number; readonly label: string }[];
}

interface Link {
  readonly given?: readonly SpotMark[];
  readonly marks: readonly SpotMark[];
  readonly reasons: readonly { readonly cells: readonly number[]; readonly clue?: ClueSpot }[];
  readonly picture?: Diagram;
}

/** As much of a step as is drawn. */
export interface DrawnStep extends Required<Pick<Diagram, "cells" | "clues" | "restsOn" | "marks" | "notes">> {
  readonly picture?: Diagram;
  readonly whatIf?: { readonly suppose: SpotMark; readonly chain: readonly Link[] };
}

/** Where to look, without the argument or its outcome. */
export function whereToLook({ cells, clues, restsOn, marks, notes, picture }: DrawnStep): Diagram {
  const outcome = [...marks, ...notes.map((note) => ({ ...note, token: "" }))];
  const isBare = cells.length + clues.length + restsOn.length === 0;
  return { cells, clues, restsOn: isBare ? outcome : restsOn, candidates: picture?.candidates };
}

/** The whole of a step in one picture. */
export function wholeStep({ cells, clues, restsOn, marks, notes, picture, whatIf }: DrawnStep): Diagram {
  const whole = { ...picture, cells, clues, restsOn, marks, notes };
  if (whatIf === undefined) return whole;
  const links = whatIf.chain.map((link) => link.marks);
  const breaks = picture?.breaks ?? whatIf.chain.at(-1)?.picture?.breaks;
  return { ...whole, supposed: [whatIf.suppose, ...links.flat()], links, breaks };
}

/** A picture of a what-if's supposition, and then one of each link on top of those before it. */
export function linkByLink({ whatIf }: DrawnStep): Diagram[] {
  if (whatIf === undefined) return [];
  const { suppose, chain } = whatIf;
  const pictures = chain.map(({ given = [], reasons, picture }, at): Diagram => {
    const links = chain.slice(0, at + 1).map((link) => link.marks);
    return {
      ...picture,
      cells: reasons.flatMap((reason) => reason.cells),
      clues: reasons.flatMap((reason) => reason.clue ?? []),
      supposed: [...(picture?.supposed ?? []), suppose, ...given, ...links.flat()],
      links,
    };
  });
  return [{ restsOn: [suppose], supposed: [suppose] }, ...pictures];
}
