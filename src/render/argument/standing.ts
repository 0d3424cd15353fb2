import { type MarkLayer, type Marks, UNDECIDED } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { markedWith } from "../../puzzle/stretches.js";

/** A site of the mark layer with this name. */
export interface Spot {
  readonly layer: string;
  readonly site: number;
}

export interface SpotMark extends Spot {
  readonly token: string;
  readonly ruledOut?: true;
}

/** The tokens that a site may still hold. */
export interface SpotNote extends Spot {
  readonly tokens: readonly string[];
}

/** How a puzzle stands part of the way through. */
export interface Standing {
  readonly marks: Marks;
  readonly notes: readonly SpotNote[];
}

export function layerNamed({ genre }: Puzzle, name: string): MarkLayer {
  const layer = genre.answer.layers.find((each) => each.name === name);
  if (layer === undefined) throw new Error(`${genre.name} has no marks called "${name}".`);
  return layer;
}

export function spotKey({ layer, site }: Spot): string {
  return `${layer} ${site}`;
}

/** The same at every site of each one's stretch. Of several at one site the last counts. */
export function alongStretches<S extends Spot>(puzzle: Puzzle, spots: readonly S[]): S[] {
  const all = spots.flatMap((spot) =>
    markedWith(puzzle, layerNamed(puzzle, spot.layer), spot.site).map((site) => ({ ...spot, site })),
  );
  return [...new Map(all.map((spot) => [spotKey(spot), spot])).values()];
}

export function everyMark(marks: Marks): SpotMark[] {
  return Object.entries(marks).flatMap(([layer, tokens]) => tokens.map((token, site) => ({ layer, site, token })));
}

export function placed<M extends SpotMark>(marks: readonly M[]): M[] {
  return marks.filter(({ ruledOut }) => !ruledOut);
}

/** Whether notes still mean anything at a site that holds this token. */
export function takesNotes(layer: MarkLayer, token: string): boolean {
  return token === UNDECIDED || token === layer.provisional;
}

export function withMarks(puzzle: Puzzle, marks: Marks, added: readonly SpotMark[]): Marks {
  const copy = Object.fromEntries(Object.entries(marks).map(([name, tokens]) => [name, [...tokens]]));
  for (const { layer, site, token } of alongStretches(puzzle, placed(added))) copy[layer][site] = token;
  return copy;
}

/** How a puzzle stands after some steps. */
export function after(
  puzzle: Puzzle,
  before: Standing,
  steps: readonly { readonly marks: readonly SpotMark[]; readonly notes: readonly SpotNote[] }[],
): Standing {
  const added = steps.flatMap((step) => step.marks);
  const marks = withMarks(puzzle, before.marks, added);
  const notes = alongStretches(puzzle, [...before.notes, ...steps.flatMap((step) => step.notes)]);
  return { marks, notes: notes.filter(({ layer, site }) => takesNotes(layerNamed(puzzle, layer), marks[layer][site])) };
}
