// The editor's fields and buttons for what cannot be drawn on the grid.

import type { VNode } from "preact";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { counted } from "../../puzzle/counted.js";
import { MAX_SIDE, SIDES, type Side } from "../../puzzle/grid.js";
import { keyStyleOf } from "../../puzzle/key.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { whereIs } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { isAcross } from "../../render/layout.js";
import { notify, notifyBriefly } from "../studio/notices.js";
import { Button } from "../studio/parts.js";
import { capitalised } from "../view/words.js";
import { resized, type Turn, turned, turnsOf } from "./reshape.js";
import { cleanToken, tokenAt } from "./tokens.js";

interface Props {
  readonly puzzle: Puzzle;
  readonly onEdit: (puzzle: Puzzle) => void;
}

/** Its text counts once it is entered. Until then the page, which redraws as verdicts come, leaves it alone. */
function Field(props: { label: string; value: string; onEnter: (text: string) => void }): VNode {
  const { label, value, onEnter } = props;
  return (
    <label>
      {label}
      <input
        key={value}
        defaultValue={value}
        spellcheck={false}
        onChange={(e) => onEnter(e.currentTarget.value.trim())}
      />
    </label>
  );
}

function refuse(puzzle: Puzzle, field: string, text: string): void {
  const expected = puzzle.genre.clues.filter((layer) => layer.field === field).map(({ kind }) => kind.expects);
  notify(`“${text}” cannot stand there. It takes ${expected.join(", or ")}.`);
}

/** The clue at the cursor, written as in a puzzle file. */
export function ClueField({ puzzle, onEdit, layer, site }: Props & { layer: ClueLayer; site: number }): VNode {
  const enter = (text: string): void => {
    const token =
      text === "" || text === NOTHING ? NOTHING : cleanToken(puzzle, layer.field, text.replace(/[\s,]+/g, ","));
    if (token === undefined) refuse(puzzle, layer.field, text);
    else onEdit(puzzle.withToken(layer, site, token));
  };
  const held = tokenAt(puzzle, layer.field, site);
  const label = `Clue ${whereIs(puzzle.grid, layer, site)}`;
  return <Field key={`${layer.field} ${site}`} label={label} value={held === NOTHING ? "" : held} onEnter={enter} />;
}

/** Word lists, digits and totals. */
export function ListFields({ puzzle, onEdit }: Props): VNode {
  const fieldOf = ({ field, many, kind }: ClueLayer): VNode => {
    const enter = (text: string): void => {
      const parts = text.split(kind.look.kind === "segments" ? /\s+/ : /[\s,;]+/).filter(Boolean);
      const bad = many || parts.length < 2 ? parts.find((part) => !cleanToken(puzzle, field, part)) : text;
      if (bad !== undefined) refuse(puzzle, field, bad);
      else onEdit(puzzle.withFields({ [field]: parts.flatMap((part) => cleanToken(puzzle, field, part) ?? []) }));
    };
    return (
      <Field key={field} label={capitalised(field)} value={puzzle.fields[field]?.join(" ") ?? ""} onEnter={enter} />
    );
  };
  return <>{puzzle.genre.clues.filter(({ place }) => place === "whole").map(fieldOf)}</>;
}

const TURN_NAMES: Readonly<Record<Turn, string>> = {
  turn: "Turn",
  mirror: "Mirror",
  flip: "Flip",
  transpose: "Swap rows and columns",
};

export function ShapeButtons({ puzzle, onEdit }: Props): VNode {
  const resize = (side: Side, count: number): void => {
    const next = resized(puzzle, side, count);
    const lost = puzzle.clues(puzzle.genre.clues).length - next.clues(puzzle.genre.clues).length;
    if (lost > 0) notifyBriefly(`${counted(lost, "clue")} went with it. Undo brings everything back.`);
    onEdit(next);
  };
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
          <Button key={turn} onClick={() => onEdit(turned(puzzle, turn))}>
            {TURN_NAMES[turn]}
          </Button>
        ))}
      </div>
    </>
  );
}

export function DetailFields({ puzzle, onEdit }: Props): VNode {
  const { keys } = puzzle.genre;
  const style = keyStyleOf(puzzle);
  return (
    <>
      <div class="pair">
        {(["title", "author"] as const).map((name) => (
          <Field
            key={name}
            label={capitalised(name)}
            value={puzzle.details[name] ?? ""}
            onEnter={(text) => onEdit(puzzle.withDetails({ [name]: text || undefined }))}
          />
        ))}
      </div>
      {keys.length > 1 && (
        <label>
          Answer key
          <select value={style.id} onChange={(e) => onEdit(puzzle.withDetails({ keyStyle: e.currentTarget.value }))}>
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
