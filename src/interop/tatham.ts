import type { Decoded } from "../codecs/fields.js";
import { flagAdvice } from "../format/flag-advice.js";
import { gridOfSize } from "../format/read-clues.js";
import type { Genre } from "../puzzle/genre.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { type ExportOptions, refuseLosses } from "./losses.js";
import { GAMES, type Game } from "./tatham-games.js";

function gameOf(genre: Genre): Game {
  const game = GAMES.find((known) => known.genre === genre.id);
  if (game !== undefined) return game;
  throw new PuzzleError(
    `Simon Tatham's games do not have ${genre.name}, only ${GAMES.map((known) => known.genre).join(", ")}`,
  );
}

/** The game is never guessed from a description, since those of other games look the same. */
function chosenGame({ input, index, 0: found, 3: description }: RegExpExecArray, genre: Genre | undefined): Game {
  const before = input.slice(0, index + found.indexOf(":") + 1);
  const page = /(\w{1,20})\.html#/.exec(before)?.[1].toLowerCase();
  const named = GAMES.find(({ name }) =>
    page ? page === name.toLowerCase() : new RegExp(`\\b${name}\\b`, "i").test(before),
  );
  if (page !== undefined && named === undefined)
    throw new PuzzleError(`the game "${page}" is not one that gridwright has`);
  const game = page === undefined && genre !== undefined ? gameOf(genre) : named;
  if (game !== undefined) return game;
  const likely = GAMES.find(({ form }) => form.test(description))?.genre ?? "tents";
  throw new PuzzleError(`a game ID does not name its genre. ${flagAdvice("likelyGenre")} ${likely}`);
}

/** Decodes the parts that the pattern `GAME_ID` found. */
export function readGameId(match: RegExpExecArray, genre: Genre | undefined): Decoded {
  const [, parameters, sign, description] = match;
  if (sign === "#")
    throw new PuzzleError('this is a random seed, which holds no puzzle. Copy the game ID from "Specific…".');
  const game = chosenGame(match, genre);
  const [first, second = first] = (parameters.match(/\d+/g) ?? []).map(Number);
  const grid = gridOfSize(...(game.size?.(first) ?? [first, second]));
  if (!game.form.test(description)) throw new PuzzleError(`this is not a game ID of ${game.name}, or it is damaged`);
  const { option } = game;
  if (option !== undefined && !parameters.replace(/d./, "").includes(option.flag)) {
    throw new PuzzleError(
      `${game.name} without ${option.name} (the "${option.flag}" after the size) has other rules than ours`,
    );
  }
  return { genre: game.genre, grid, fields: game.read(description, grid) };
}

export function writeGameId(original: Puzzle, options: ExportOptions): string {
  const { grid } = original;
  const game = gameOf(original.genre);
  if (!game.opens(grid)) throw new PuzzleError(`${game.name} opens only grids that are ${game.sizes}`);
  const puzzle = game.plain?.(original) ?? original;
  const description = game.write(puzzle);
  refuseLosses(puzzle, game.read(description, grid), `a game ID of ${game.name}`, options);
  return `${game.parameters?.(grid) ?? `${grid.width}x${grid.height}`}${game.option?.flag ?? ""}:${description}`;
}
