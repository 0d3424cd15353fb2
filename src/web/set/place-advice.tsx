import type { VNode } from "preact";
import type { PlaceOption } from "../../generate/place-options.js";
import { whereIs } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { Button, Note } from "../studio/parts.js";
import type { CluePlace } from "./draft.js";

export interface Advice {
  readonly place: CluePlace;
  readonly options: readonly PlaceOption[];
}

const HEADINGS: Readonly<Record<PlaceOption["status"], string>> = {
  unique: "Makes it unique",
  multiple: "Leaves several solutions",
  timeout: "Too hard to tell",
};

/** The clues that one place may hold, each as a button that puts it there. */
export function PlaceAdvice(props: { puzzle: Puzzle; advice: Advice; onPuzzle(puzzle: Puzzle): void }): VNode {
  const { puzzle, advice, onPuzzle } = props;
  const { layer, site } = advice.place;
  const where = whereIs(puzzle.grid, layer, site);
  if (advice.options.length === 0) return <Note tone="bad">No clue {where} leaves a solution.</Note>;
  return (
    <Note tone="plain">
      <p>These clues can stand {where}.</p>
      {Object.entries(HEADINGS).map(([status, heading]) => {
        const options = advice.options.filter((option) => option.status === status);
        return (
          options.length > 0 && (
            <fieldset class="segments" key={status}>
              <legend>{heading}</legend>
              {options.map(({ token }) => (
                <Button key={token} onClick={() => onPuzzle(puzzle.withToken(layer, site, token))}>
                  {token}
                </Button>
              ))}
            </fieldset>
          )
        );
      })}
    </Note>
  );
}
