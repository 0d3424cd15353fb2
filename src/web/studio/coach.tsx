// Help while playing: broken rules, "am I right so far?", and hints in stages.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BrokenRule } from "../../explain/broken-rules.js";
import type { Deduction, Hint, Mark } from "../../explain/types.js";
import { type Marks, UNDECIDED } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { cellsOfSite } from "../../puzzle/place.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import type { Game } from "../play/game.js";
import type { SavedHistory } from "../play/history.js";
import type { PlayGrid } from "../play/play-grid.js";
import { faultsOf, isFull } from "../play/reading.js";
import { loadStored, store } from "../view/storage.js";
import { asSentence } from "../view/words.js";
import { run } from "../worker/engine.js";
import { dataOf } from "../worker/puzzle-data.js";
import { cellsNamed, type Pointing, shapesOf } from "./highlights.js";
import { useTask } from "./hooks.js";
import { Button, Note, TaskStatus, type Tone } from "./parts.js";

const LIVE_KEY = "gridwright live check";
const MOST_LISTED = 4;

/** One stage of help. */
interface Advice {
  readonly tone: Tone;
  readonly text: string;
  readonly points?: readonly string[];
  readonly pointing?: Pointing;
  /** The button that leads to the next stage, or makes a move. */
  readonly next?: { readonly label: string; readonly advice?: Advice; readonly marks?: readonly Mark[] };
}

function put(game: Game, marks: readonly Mark[]): void {
  for (const { layer: name, site, token, ruledOut } of marks) {
    const layer = game.puzzle.genre.answer.layers.find((each) => each.name === name);
    if (layer && !ruledOut) game.setMark(layer, site, token);
  }
}

function everyMark(marks: Marks): Mark[] {
  return Object.entries(marks).flatMap(([layer, tokens]) => tokens.map((token, site) => ({ layer, site, token })));
}

function placeNames({ puzzle: { grid, genre } }: Game, { cells, marks }: BrokenRule): string {
  const marked = marks.flatMap(({ layer: name, site }) => {
    const layer = genre.answer.layers.find((each) => each.name === name);
    return layer ? cellsOfSite(grid, layer, site) : [];
  });
  const all = [...new Set(marked.length > 0 ? marked : cells)].sort((a, b) => a - b);
  const names = all.slice(0, MOST_LISTED).map((cell) => grid.name(cell % grid.size));
  return names.length === 0 ? "" : ` See ${names.join(", ")}${all.length > names.length ? " and more" : ""}.`;
}

function brokenAdvice(game: Game, broken: readonly BrokenRule[]): Advice {
  const shown = broken.slice(0, MOST_LISTED);
  const reason = (rule: BrokenRule): string => {
    const said = asSentence(rule.text.replace(/^This breaks a rule: /, ""));
    return /r\d+c\d+/.test(said) ? said : said + placeNames(game, rule);
  };
  return {
    tone: "bad",
    text: broken.length === 1 ? "This rule is broken:" : `Rules are broken in ${broken.length} places:`,
    points: shown.map(reason),
    pointing: {
      look: { cells: broken.flatMap(({ cells }) => cells) },
      wrong: { marks: broken.flatMap(({ marks }) => marks), clues: broken.flatMap(({ clue }) => clue ?? []) },
    },
  };
}

function faultAdvice(game: Game, opening: string): Advice | undefined {
  const [fault] = faultsOf(game) ?? [];
  if (fault === undefined || !game.history.canUndo) return undefined;
  const where = fault.cells.length > 0 ? ` (${fault.cells.slice(0, MOST_LISTED).join(", ")})` : "";
  return {
    tone: "open",
    text: asSentence(opening + fault.message + where),
    pointing: { wrong: { cells: cellsNamed(game.puzzle, fault.cells) } },
  };
}

/** A player who marks no empty cells breaks no rule, but may think that the grid is finished. */
function unbrokenAdvice(game: Game): Advice {
  const why = faultAdvice(game, "With every blank left empty, ");
  const next = why && { label: "Why is it not solved?", advice: why };
  return fullAdvice(game) ?? { tone: "good", text: "No rule is broken so far.", next };
}

/** Comes unasked, so it keeps the reason back. */
function fullAdvice(game: Game): Advice | undefined {
  const why = isFull(game) ? faultAdvice(game, "") : undefined;
  const text = `${game.layer("line") ? "The line is complete" : "The grid is full"}, but it is not solved.`;
  return why && { tone: "open", text, next: { label: "Show why", advice: why } };
}

function wrongAdvice({ text, marks }: Hint & { kind: "wrong" }, { puzzle }: Game): Advice {
  const rubbedOut = marks.map((mark) => ({ ...mark, token: UNDECIDED }));
  const next = { label: "Rub out", marks: rubbedOut };
  return {
    tone: "bad",
    text: `No: ${counted(onePerStretch(puzzle, marks).length, "mark")} cannot stand.`,
    next: { label: "Show where", advice: { tone: "bad", text, pointing: { wrong: { marks } }, next } },
  };
}

function reasoning({ text, whatIf }: Deduction): string[] {
  return whatIf ? [whatIf.text, ...whatIf.chain.map((link) => link.text), text] : [text];
}

function hintAdvice(hint: Hint, game: Game): Advice {
  if (hint.kind === "wrong") return { ...wrongAdvice(hint, game), text: "Something in the grid is wrong already." };
  if (hint.kind === "solved" || hint.kind === "unavailable") return { tone: "plain", text: hint.text };
  const target = { marks: hint.marks.filter(({ ruledOut }) => !ruledOut) };
  const move = { label: "Make the move", marks: hint.marks };
  if (hint.kind === "search") return { tone: "plain", text: hint.text, pointing: { target }, next: move };
  const steps = [...hint.groundwork, hint];
  const cells = steps.flatMap((step) => step.cells);
  const look = { cells, clues: steps.flatMap((step) => step.clues), marks: cells.length > 0 ? [] : target.marks };
  const said = steps.flatMap(reasoning);
  const chained = steps.flatMap(({ whatIf }) => whatIf?.chain.flatMap((link) => link.marks) ?? []);
  const why: Advice = {
    tone: "plain",
    ...(said.length === 1 ? { text: said[0] } : { text: "Step by step:", points: said }),
    pointing: { look: { ...look, marks: [...look.marks, ...chained] }, target },
    next: move,
  };
  return {
    tone: "plain",
    text: "Look at the tinted places.",
    pointing: { look },
    next: { label: "Why?", advice: why },
  };
}

function progressAdvice(hint: Hint, game: Game): Advice {
  if (hint.kind === "wrong") return wrongAdvice(hint, game);
  const isKnown = hint.kind !== "unavailable" || hint.status === "multiple";
  return isKnown ? { tone: "good", text: "Yes: every mark so far is right." } : { tone: "plain", text: hint.text };
}

/** `history` is another object after each move. */
export function Coach(props: { grid: PlayGrid; history: SavedHistory; disabled: boolean }): VNode {
  const { grid, history, disabled } = props;
  const { game } = grid;
  const [advice, setAdvice] = useState<Advice | undefined>(undefined);
  const [isLive, setLive] = useState(() => loadStored(LIVE_KEY) === true);
  const task = useTask();
  // Moving the cursor or crossing off a clue leaves the advice standing.
  const marksNow = useMemo(() => JSON.stringify(game.marks()), [history]);
  const sheet = useRef<HTMLDivElement>(null);
  const isAskedFor = useRef(false);

  const give = (given: Advice | undefined, isAsked = true): void => {
    isAskedFor.current = isAsked;
    setAdvice(given);
  };
  const check = (isAsked: boolean): void =>
    task.start(isAsked ? "Checking…" : "", async (signal) => {
      const broken = await run(signal, "brokenRules", dataOf(game.puzzle), game.marks());
      if (broken.length > 0 || isAsked)
        give(broken.length > 0 ? brokenAdvice(game, broken) : unbrokenAdvice(game), isAsked);
    });
  const ask = (toAdvice: (hint: Hint, game: Game) => Advice): void =>
    task.start("Thinking…", async (signal) => {
      const { hint, reordered } = await run(signal, "hint", dataOf(game.puzzle), game.marks());
      const found = toAdvice(hint, game);
      if (reordered === undefined || found.next === undefined) return give(found);
      const text = "The hint numbers the grids in another order than yours.";
      give({ tone: "plain", text, next: { label: "Reorder my grids", marks: everyMark(reordered) } });
    });
  const follow = ({ advice: next, marks }: NonNullable<Advice["next"]>): void => {
    give(next);
    if (marks === undefined) return;
    grid.act(() => put(game, marks));
    grid.focus();
  };

  useLayoutEffect(() => {
    give(fullAdvice(game), false);
    if (isLive) check(false);
    else task.cancel();
  }, [marksNow, isLive]);
  useLayoutEffect(() => {
    const { under, over } = shapesOf(grid.scene.layout, advice?.pointing ?? {});
    grid.highlight(under, over);
    // The button that asked for it may be gone, and the keyboard would be left with nothing.
    if (advice && document.activeElement === document.body) grid.focus();
    // On a narrow screen the advice lies at the foot of the window, and it is the grid that may be out of sight.
    if (advice && isAskedFor.current && sheet.current) {
      const isSheet = getComputedStyle(sheet.current).position === "fixed";
      if (isSheet) grid.element.scrollIntoView({ block: "start" });
      else sheet.current.scrollIntoView({ block: "nearest" });
    }
    return () => grid.highlight([], []);
  }, [advice]);

  const next = advice?.next;
  return (
    <>
      <fieldset class="row" disabled={disabled} aria-label="Help">
        <Button kind="primary" onClick={() => ask(hintAdvice)}>
          Hint
        </Button>
        <Button onClick={() => check(true)}>Check rules</Button>
        <Button onClick={() => ask(progressAdvice)}>Right so far?</Button>
      </fieldset>
      <TaskStatus task={task} />
      <div class="live advice" role="status" ref={sheet}>
        {advice && !disabled && (
          <Note tone={advice.tone}>
            <p>{advice.text}</p>
            {advice.points && (
              <ol>
                {advice.points.map((point) => (
                  <li key={point}>{point}</li>
                ))}
              </ol>
            )}
            {next && <Button onClick={() => follow(next)}>{next.label}</Button>}
            <Button kind="quiet" label="Close this help" onClick={() => give(undefined)}>
              ×
            </Button>
          </Note>
        )}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={isLive}
          onChange={() => {
            store(LIVE_KEY, !isLive);
            setLive(!isLive);
          }}
        />
        Show broken rules as I go
      </label>
    </>
  );
}
