import type { Genre } from "../../puzzle/genre.js";
import type { Rule } from "../../puzzle/rule.js";

/** A rule that can be added to any genre with the right marks. Nothing is taken away, so the base's lemmas and techniques hold. */
export interface ExtraRule extends Pick<Genre, "id" | "name" | "look" | "validate"> {
  /** Ends the sentence "It is for genres in which …". */
  readonly needs: string;
  /** Undefined where the genre has no such marks. */
  ruleFor(genre: Genre): Rule | undefined;
}
