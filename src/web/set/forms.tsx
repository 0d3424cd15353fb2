// The editor's fields and buttons for what cannot be drawn on the grid.

import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { clueLookOf } from "../../looks/look-of.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { isAcross, MAX_SIDE, SIDES, type Side } from "../../puzzle/grid.js";
import { keyStyleOf } from "../../puzzle/key.js";
import { capitalised } from "../../puzzle/listed.js";
import type { Turn } from "../../puzzle/motion.js";
import { siteCount, whereIs } from "../../puzzle/place.js";
import type { Details } from "../../puzzle/puzzle.js";
import { Button } from "../studio/parts.js";
import { type CluePlace, type Draft, readText, slotOf, textAt, unusedTexts, withText } from "./draft.js";
import type { OpenDraft } from "./open-draft.js";
import { resizing, turning, turnsOf } from "./reshape.js";

interface Props {
  readonly open: OpenDraft;
}

interface FieldProps extends Props {
  readonly label: string;
  readonly fault?: string;
  readonly textIn: (draft: Draft) => string;
  readonly change: (draft: Draft, text: string) => Draft;
}

/** Each key counts at once. While the typing goes on, the text is shown as typed, not in the puzzle's tidy form. */
function Field({ open, label, fault, textIn, change }: FieldProps): VNode {
  const [typing, setTyping] = useState<{ text: string; made: Draft } | undefined>(undefined);
  const faultId = useId();
  const type = (text: string): void => {
    open.type(label, (draft) => change(draft, text));
    setTyping({ text, made: open.current });
  };
  const end = (): void => {
    open.endTyping();
    setTyping(undefined);
  };
  return (
    <div class="field">
      <label>
        {label}
        <input
          value={typing?.made === open.current ? typing.text : textIn(open.current)}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => type(event.currentTarget.value)}
          onChange={end}
          onBlur={end}
        />
      </label>
      {fault && <p id={faultId}>{fault}</p>}
    </div>
  );
}

function expectedIn(layer: ClueLayer): string[] {
  const { pictures, typing } = clueLookOf(layer);
  return pictures && !typing ? [...pictures].map(([token, { name }]) => `${token} (${name})`) : [layer.kind.expects];
}

function ClueField({ open, place }: Props & { place: CluePlace }): VNode {
  const { puzzle, typed } = open.current;
  const { layer, site } = place;
  const bad = slotOf(place) in typed ? readText(puzzle, place, typed[slotOf(place)]) : undefined;
  const expected = puzzle.genre.clues.filter(({ field }) => field === layer.field).flatMap(expectedIn);
  return (
    <Field
      open={open}
      label={layer.place === "whole" ? capitalised(layer.field) : `Clue ${whereIs(puzzle.grid, layer, site)}`}
      fault={typeof bad === "string" ? `Not used yet: “${bad}” is not ${expected.join(", or ")}.` : undefined}
      textIn={(draft) => textAt(draft, place)}
      change={(draft, text) => withText(draft, place, text)}
    />
  );
}

/** Word lists, digits and totals; the clue at the cursor, as a puzzle file has it; and any clue whose text is unused. */
export function ClueFields({ open, cursor }: Props & { cursor?: CluePlace }): VNode {
  // A field stays while it has the focus, though its text has become a clue.
  const [focused, setFocused] = useState<CluePlace | undefined>(undefined);
  const { genre, grid } = open.current.puzzle;
  const lists = genre.clues.filter(({ place }) => place === "whole");
  const others = [...unusedTexts(open.current), ...(focused ? [focused] : [])].sort((a, b) =>
    slotOf(a).localeCompare(slotOf(b)),
  );
  const places = [...lists.map((layer) => ({ layer, site: 0 })), ...(cursor ? [cursor] : []), ...others].filter(
    // For a moment after a resize, the cursor is at a site of the old grid.
    ({ layer, site }) => site < siteCount(grid, layer),
  );
  return (
    <>
      {[...new Map(places.map((place) => [slotOf(place), place]))].map(([slot, place]) => (
        <div key={slot} onFocusIn={() => setFocused(place)} onFocusOut={() => setFocused(undefined)}>
          <ClueField open={open} place={place} />
        </div>
      ))}
    </>
  );
}

const TURN_NAMES: Readonly<Record<Turn, string>> = {
  turn: "Turn",
  mirror: "Mirror",
  flip: "Flip",
  transpose: "Swap rows and columns",
};

export function ShapeButtons({ open }: Props): VNode {
  const { puzzle } = open.current;
  const resize = (side: Side, count: number): void => open.reshape(resizing(puzzle, side, count));
  const stepper = (side: Side): VNode => {
    const [line, lines] = isAcross(side) ? ["row", puzzle.grid.height] : ["column", puzzle.grid.width];
    return (
      <div key={side} class="stepper">
        <Button label={`Remove the ${side} ${line}`} disabled={lines <= 1} onClick={() => resize(side, -1)}>
          −
        </Button>
        {capitalised(side)}
        <Button label={`Add a ${side} ${line}`} disabled={lines >= MAX_SIDE} onClick={() => resize(side, 1)}>
          +
        </Button>
      </div>
    );
  };
  return (
    <>
      <div class="pair">{SIDES.map(stepper)}</div>
      <div class="row">
        {turnsOf(puzzle).map((turn) => (
          <Button key={turn} onClick={() => open.reshape(turning(puzzle, turn))}>
            {TURN_NAMES[turn]}
          </Button>
        ))}
      </div>
    </>
  );
}

function withDetails(draft: Draft, details: Details): Draft {
  return { ...draft, puzzle: draft.puzzle.withDetails(details) };
}

export function DetailFields({ open }: Props): VNode {
  const { puzzle } = open.current;
  const { keys } = puzzle.genre;
  const style = keyStyleOf(puzzle);
  return (
    <>
      <div class="pair">
        {(["title", "author"] as const).map((name) => (
          <Field
            key={name}
            label={capitalised(name)}
            open={open}
            textIn={(draft) => draft.puzzle.details[name] ?? ""}
            change={(draft, text) => withDetails(draft, { [name]: text.trim() || undefined })}
          />
        ))}
      </div>
      {keys.length > 1 && (
        <label>
          Answer key
          <select
            value={style.id}
            onChange={(e) => open.edit(withDetails(open.current, { keyStyle: e.currentTarget.value }))}
          >
            {keys.map(({ id }) => (
              <option key={id} value={id}>
                {capitalised(id.replaceAll("-", " "))}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="muted">{style.instruction}</p>
    </>
  );
}
