import type { Hint, Note } from "../../explain/types.js";
import { counted } from "../../puzzle/counted.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import { alongStretches, everyMark, layerNamed, placed, spotKey } from "../../render/argument/standing.js";
import { changedSince, type Outcome, type Slots, slotsOf, unwritten, write } from "../hints/moves.js";
import { Game } from "../play/game.js";
import type { Tone } from "../studio/parts.js";
import type { Exercise } from "./load-examples.js";

/** More sites than this would make the question a chore. */
const MOST_ASKED = 3;

export interface Verdict {
  readonly tone: Tone;
  readonly text: string;
}

/** A learner's try at an example: its marks are asked for, or if it only rules things out, the notes of a few sites. */
export class Attempt {
  readonly game: Game;
  /** The sites where something is to be crossed out, with all that they offer. */
  readonly choices: readonly Note[];
  private readonly wanted: Outcome;
  private readonly start: Slots;

  constructor({ puzzle, marks, notes, step }: Exercise) {
    const game = new Game(puzzle);
    const toMake = onePerStretch(puzzle, alongStretches(puzzle, placed(step.marks)));
    const toNote =
      toMake.length > 0 ? [] : onePerStretch(puzzle, alongStretches(puzzle, step.notes)).slice(0, MOST_ASKED);
    const known = new Map([...notes, ...(step.picture?.candidates ?? [])].map((note) => [spotKey(note), note.tokens]));
    this.choices = toNote.map((note) => {
      const before = known.get(spotKey(note)) ?? game.tokens(layerNamed(puzzle, note.layer));
      return { ...note, tokens: [...new Set([...before, ...note.tokens])] };
    });
    write(game, { marks: everyMark(marks), notes: [...notes, ...(step.picture?.candidates ?? []), ...this.choices] });
    game.history.forgetMoves();
    this.game = game;
    this.wanted = { marks: toMake, notes: toNote };
    this.start = slotsOf(game);
  }

  get task(): string {
    const { marks } = this.wanted;
    if (marks.length === 0) return "Look at the tinted places, and cross out what can no longer be.";
    const empty = marks.filter(({ token }) => token === NOTHING).length;
    const how = empty === 0 ? "" : " A dot or a cross for an empty place counts as a mark.";
    return `Look at the tinted places, and make the ${marks.length === 1 ? "mark that follows" : `${marks.length} marks that follow`}.${how}`;
  }

  get isComplete(): boolean {
    const { marks, notes } = unwritten(this.game, this.wanted);
    return marks.length + notes.length === 0;
  }

  /** `hint` is the one for the marks as they are now, which knows whether any is wrong. */
  verdict(hint: Hint): Verdict {
    const { game, wanted } = this;
    if (hint.kind === "wrong")
      return { tone: "bad", text: `Not quite: ${hint.text.replace(/^./, (first) => first.toLowerCase())}` };
    if (this.isComplete) return { tone: "good", text: "Right!" };
    if (changedSince(game, this.start).length === 0) return { tone: "open", text: "Nothing has changed yet." };
    if (wanted.marks.length === 0) return this.verdictOnNotes();
    const left = unwritten(game, wanted).marks.length;
    if (left < wanted.marks.length) return { tone: "open", text: `Right so far, with ${counted(left, "mark")} to go.` };
    return { tone: "open", text: "No mark is wrong, but this is not the move. Look at the tinted places again." };
  }

  private verdictOnNotes(): Verdict {
    const { game, wanted } = this;
    const wentTooFar = wanted.notes.some(({ layer, site, tokens }) =>
      tokens.some((token) => !game.notes(layerNamed(game.puzzle, layer), site).includes(token)),
    );
    if (wentTooFar)
      return { tone: "bad", text: "Not quite: this technique does not rule out all that you crossed out." };
    return { tone: "open", text: "More can be crossed out." };
  }
}
