import { markLookOf } from "../../looks/look-of.js";
import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { button, element } from "../view/dom.js";
import type { Cursor } from "./cursor.js";
import { hasManyNumbers, JOIN_HELP, JOIN_KEY } from "./digits.js";
import type { Game, NoteSpot } from "./game.js";

const KEYS =
  "Keys: arrows move, Space marks, Shift+arrow draws or selects, Ctrl+arrow crosses an edge, Delete rubs out, Ctrl+Z undoes.";

function hasLargeNumbers({ open, place }: MarkLayer): boolean {
  return open === true && place === "cell";
}

export function howToPlay({ puzzle }: Game): string {
  return [
    ...puzzle.genre.answer.layers.map((layer) => {
      const { help = "Click to go through the marks; the right button marks a place empty." } = markLookOf(layer);
      return typeof help === "string" ? help : help(layer);
    }),
    ...(puzzle.genre.answer.layers.some(hasLargeNumbers) ? [JOIN_HELP] : []),
    "Click a clue to cross it off.",
    KEYS,
  ].join(" ");
}

/** Runs an action as one move, and redraws. */
type Act = (action: () => void) => void;

/** The buttons under a grid: a pad for what is typed, undo and redo, and trials. */
export class Controls {
  readonly element = element("div", { class: "gw-controls" });
  /** The notes that the pad and the keys make instead of marks. */
  pencil: NoteSpot | undefined;
  /** Whether a tap adds to the selection, as a click with Shift does. */
  addsCells = false;
  private readonly refreshers: (() => void)[] = [];

  constructor(game: Game, cursor: Cursor, act: Act) {
    const { history } = game;
    const control = (label: string, action: () => void, enabled = (): boolean => true): HTMLButtonElement => {
      const made = button(label, () => act(action));
      this.refreshers.push(() => made.toggleAttribute("disabled", !enabled()));
      return made;
    };
    const group = (label: string, kind: string, buttons: HTMLElement[]): void =>
      this.element.append(element("div", { role: "group", "aria-label": label, class: kind }, ...buttons));
    const toggle = (label: string, isOn: () => boolean, flip: () => void): HTMLButtonElement => {
      const made = button(label, () => {
        flip();
        this.refresh();
      });
      this.refreshers.push(() => made.setAttribute("aria-pressed", `${isOn()}`));
      return made;
    };
    const ofNotes = (label: string, spot: NoteSpot): HTMLButtonElement =>
      toggle(
        label,
        () => this.pencil === spot,
        () => {
          this.pencil = this.pencil === spot ? undefined : spot;
        },
      );
    const { typed } = cursor;
    if (typed) {
      const byDigits = typed.open || hasManyNumbers(game.tokens(typed));
      const tokens = byDigits ? [..."1234567890", ...(hasLargeNumbers(typed) ? [JOIN_KEY] : [])] : game.tokens(typed);
      const label = (token: string): string => ({ [NOTHING]: "Empty", [MARKED]: "Shade" })[token] ?? token;
      const keys = tokens.map((token) =>
        control(label(token), () => cursor.enter(token, { pencil: this.pencil, now: performance.now() })),
      );
      group("Pad", "gw-pad", [...keys, control("Erase", () => cursor.erase(this.pencil))]);
    }
    if (cursor.selectsMany) {
      const several = toggle(
        "Select several",
        () => this.addsCells,
        () => {
          this.addsCells = !this.addsCells;
        },
      );
      group("Notes and selection", "gw-pad", [
        ofNotes("Centre notes", "centre"),
        ofNotes("Corner notes", "corner"),
        several,
      ]);
    }
    const inTrial = (): boolean => history.trialDepth > 0;
    const ofTrial = (label: string, action: () => void): HTMLButtonElement => {
      const made = control(label, action, inTrial);
      made.setAttribute("aria-label", `${label} trial`);
      return made;
    };
    const trial = control("Trial", () => history.beginTrial());
    this.refreshers.push(() => trial.replaceChildren(inTrial() ? `Trial (${history.trialDepth})` : "Trial"));
    group("Moves", "gw-moves", [
      control(
        "Undo",
        () => history.undo(),
        () => history.canUndo,
      ),
      control(
        "Redo",
        () => history.redo(),
        () => history.canRedo,
      ),
      trial,
      ofTrial("Keep", () => history.keepTrial()),
      ofTrial("Drop", () => history.dropTrial()),
      control(
        "Clear",
        () => game.clear(),
        () => history.filled().length > 0,
      ),
    ]);
  }

  refresh(): void {
    for (const refresh of this.refreshers) refresh();
  }
}
