import { dataOf, puzzleFrom } from "../../format/puzzle-data.js";
import { listed } from "../../puzzle/listed.js";
import type { Motion } from "../../puzzle/motion.js";
import { drafts, type SavedDraft, withWishes } from "../saves/drafts.js";
import { askToPersistOnce } from "../saves/persistence.js";
import { isSame, type Save } from "../saves/save.js";
import { notify } from "../studio/notices.js";
import { type Draft, reshaped } from "./draft.js";
import { mergedDraft } from "./merge.js";

function savedFormOf({ puzzle, typed, wishes }: Draft): SavedDraft {
  return withWishes({ puzzle: dataOf(puzzle), typed }, wishes);
}

function draftFrom({ puzzle, typed, wishes = {} }: SavedDraft): Draft {
  return { puzzle: puzzleFrom(puzzle), typed, wishes };
}

/** A draft in the editor: its versions, for undo, and its save. Another tab's edits become versions too. */
export class OpenDraft {
  private readonly save: Save<SavedDraft>;
  private readonly versions: Draft[];
  private at = 0;
  /** The field whose text made the current version, while the typing goes on. */
  private typingIn: string | undefined;
  /** Takes down the notice about the current version. */
  private dismiss: (() => void) | undefined;
  private isDeleted = false;

  constructor(
    id: string,
    private readonly onChange: () => void,
  ) {
    this.save = drafts.at(id);
    const saved = this.save.read();
    if (saved === undefined) throw new Error("This draft is not in this browser. To pass one on, use its share link.");
    this.versions = [draftFrom(saved)];
  }

  get current(): Draft {
    return this.versions[this.at];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.versions.length - 1;
  }

  /** Shows the latest save, and says whether that was news. */
  follow(): boolean {
    const latest = this.save.read();
    if (latest === undefined && !this.isDeleted)
      this.say("This draft was deleted in another tab. An edit here saves it again.");
    this.isDeleted = latest === undefined;
    if (latest === undefined || this.isLatest()) return false;
    this.moveTo(this.at + 1, draftFrom(latest));
    return true;
  }

  edit(next: Draft): void {
    const before = this.current;
    const wasBehind = this.follow();
    const isMade = this.write(before, next);
    this.follow();
    if (wasBehind && isMade) this.say("Another tab had newer edits, which are shown now. Yours was added to them.");
  }

  /** A run of keys in one field is one edit, so each is made on the draft as it was before the first. */
  type(field: string, change: (draft: Draft) => Draft): void {
    const [before, start] = [this.current, this.typingIn === field ? this.at - 1 : this.at];
    const next = change(this.versions[start]);
    if (this.isLatest()) {
      this.moveTo(start + 1, next);
      this.typingIn = field;
      this.write(before, next);
    } else this.edit(next);
  }

  endTyping(): void {
    this.typingIn = undefined;
  }

  reshape(motion: Motion): void {
    if (this.catchesUp()) return;
    const { draft, lost } = reshaped(this.current, motion);
    this.edit(draft);
    if (lost.length > 0)
      this.say(`That removed ${listed(lost)}.`, { label: "Bring back", run: () => this.step("undo") });
  }

  step(step: "undo" | "redo"): void {
    if (this.catchesUp() || !(step === "undo" ? this.canUndo : this.canRedo)) return;
    const before = this.current;
    this.moveTo(this.at + (step === "undo" ? -1 : 1));
    this.write(before, this.current);
  }

  /** A step that acts on the whole draft is not taken on one that the user has not seen. */
  private catchesUp(): boolean {
    if (!this.follow()) return false;
    this.say("Another tab had newer edits, which are shown now. Your last step was not made.");
    this.onChange();
    return true;
  }

  private isLatest(): boolean {
    const latest = this.save.read();
    return latest === undefined || isSame(latest, savedFormOf(this.current));
  }

  /** With a draft, that becomes the last version. */
  private moveTo(at: number, draft?: Draft): void {
    if (draft) this.versions.splice(at, Infinity, draft);
    this.at = at;
    this.typingIn = undefined;
    this.dismiss?.();
  }

  /** Says whether the edit could be made. */
  private write(before: Draft, next: Draft): boolean {
    const [from, to] = [before, next].map(savedFormOf);
    let isMade = true;
    askToPersistOnce();
    this.save.update((latest = from) => {
      const merged = mergedDraft(from, to, latest);
      isMade = merged !== undefined;
      if (!isMade) this.offer(next);
      return merged;
    });
    this.onChange();
    return isMade;
  }

  private offer(mine: Draft): void {
    const run = (): void => {
      dismiss();
      this.edit(mine);
    };
    const text = "Another tab had newer edits, which are shown now. Yours clashes with them, and was not made.";
    const dismiss = notify(text, { label: "Use this tab's version", run });
  }

  private say(...notice: Parameters<typeof notify>): void {
    this.dismiss?.();
    this.dismiss = notify(...notice);
  }
}
