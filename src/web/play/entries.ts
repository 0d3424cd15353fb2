// What one key does to the selected sites. It writes to all of them, unless all have it already: then it rubs out.
import { type MarkLayer, UNDECIDED } from "../../puzzle/board.js";
import { takesNotes } from "../../render/argument/standing.js";
import { setState } from "./cycles.js";
import type { Game, NoteSpot } from "./game.js";

export function toggleMark(game: Game, layer: MarkLayer, sites: readonly number[], token: string): void {
  const open = sites.filter((site) => !game.isGiven(layer, site));
  const rubsOut = open.every((site) => game.mark(layer, site) === token);
  for (const site of open) game.setMark(layer, site, rubsOut ? UNDECIDED : token);
}

/** Among several sites, those with a mark are passed over, since a note would not show there. */
export function toggleNote(
  game: Game,
  layer: MarkLayer,
  sites: readonly number[],
  token: string,
  spot: NoteSpot,
): void {
  const open = sites.filter((site) => sites.length === 1 || takesNotes(layer, game.mark(layer, site)));
  const rubsOut = open.every((site) => game.notes(layer, site, spot).includes(token));
  for (const site of open) {
    const others = game.notes(layer, site, spot).filter((note) => note !== token);
    game.setNotes(layer, site, rubsOut ? others : [...others, token], spot);
  }
}

/** Marks go first, and the notes under them only the next time. With `only`, just those notes go, if there are any. */
export function erase(game: Game, layer: MarkLayer, sites: readonly number[], only?: NoteSpot): void {
  const open = sites.filter((site) => !game.isGiven(layer, site));
  const hasMarks = open.some((site) => game.mark(layer, site) !== UNDECIDED);
  const isChosen = only !== undefined && open.some((site) => game.notes(layer, site, only).length > 0);
  const spots: NoteSpot[] = isChosen ? [only] : ["centre", "corner"];
  for (const site of hasMarks ? [] : open) for (const spot of spots) game.setNotes(layer, site, [], spot);
  for (const site of sites) setState(game, layer, site, { layer, token: UNDECIDED });
}
