import { marksOfProgress } from "../../puzzle/progress.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { everyMark } from "../../render/argument/standing.js";
import { write } from "../hints/moves.js";
import { Game } from "../play/game.js";
import { unsolvedText } from "../studio/links.js";
import { games } from "./games.js";

/** Makes a file's `progress` the first move of its game, and says whether it did. A game with moves stays as it is. */
export function startFromProgress(puzzle: Puzzle): boolean {
  const game = new Game(puzzle);
  write(game, { marks: everyMark(marksOfProgress(puzzle)), notes: [] });
  game.history.commit();
  const save = games.at(unsolvedText(puzzle));
  if (save.read()?.history.moves.length) return false;
  save.update((latest) =>
    latest?.history.moves.length ? undefined : { history: game.history.save(), seconds: 0, solved: false },
  );
  return true;
}
