// Small components that several screens use.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SceneOptions } from "../../render/scene.js";
import { type Markup, markupOf } from "../view/drawing.js";
import type { Task } from "./hooks.js";

const LOCAL_LINK = /^https?:\/\/(127\.0\.0\.1|localhost)[:/]/;

interface ButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly kind?: "primary" | "quiet";
  readonly label?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

export function Button({ onClick, children, kind, label, pressed, disabled }: ButtonProps): VNode {
  return (
    <button type="button" class={kind} aria-label={label} aria-pressed={pressed} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

/** A puzzle in the theme's colours. Without a label it is a decoration. */
export function Drawing({ puzzle, label, ...options }: { puzzle: Puzzle; label?: string } & SceneOptions): VNode {
  const drawn = useMemo(() => markupOf(puzzle, options), [puzzle, options.solution, options.board]);
  return <MarkupDrawing {...drawn} label={label} />;
}

export function MarkupDrawing({ viewBox, html, label }: Markup & { label?: string }): VNode {
  return (
    <svg
      class="drawing"
      viewBox={viewBox}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

/** Holds an element that draws itself. */
export function Mount({ element }: { element: HTMLElement }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(element), [element]);
  return <div class="mount" ref={host} />;
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export type Tone = "good" | "bad" | "open" | "plain";
const SIGNS: Readonly<Record<Tone, string>> = { good: "✓", bad: "✕", open: "?", plain: "i" };

/** A finding. Its sign says what its colour does. */
export function Note({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`note ${tone}`}>
      <span class="sign" aria-hidden="true">
        {SIGNS[tone]}
      </span>
      <div>{children}</div>
    </div>
  );
}

/** The answer to a press of a button. On a small screen it may land out of sight, so it scrolls into view when it changes. */
export function Reply({ to, children }: { to: unknown; children: ComponentChildren }): VNode {
  const region = useRef<HTMLDivElement>(null);
  const answered = useRef(to);
  useLayoutEffect(() => {
    if (to !== answered.current && region.current?.hasChildNodes()) region.current.scrollIntoView({ block: "nearest" });
    answered.current = to;
  }, [to]);
  return (
    <div class="live" role="status" ref={region}>
      {children}
    </div>
  );
}

/** What a task is doing, with a way to stop it, or why it failed. */
export function TaskStatus({ task }: { task: Task }): VNode {
  return (
    <Reply to={task.error}>
      {task.busy && (
        <div class="busy">
          <span>{task.busy}</span>
          <Button kind="quiet" onClick={task.cancel}>
            Cancel
          </Button>
        </div>
      )}
      {task.error && <Note tone="bad">{task.error}</Note>}
    </Reply>
  );
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose} {...{ closedby: "any" }}>
      <div class="spread">
        <h2>{props.title}</h2>
        <Button kind="quiet" label="Close" onClick={() => dialog.current?.close()}>
          ×
        </Button>
      </div>
      {props.children}
    </dialog>
  );
}

export function FileButton(props: { label: string; onFile: (file: File) => void }): VNode {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) props.onFile(input.files[0]);
    input.value = "";
  };
  return (
    <label class="button">
      {props.label}
      <input type="file" class="gw-spoken" onChange={chosen} />
    </label>
  );
}

/** Text to take elsewhere. It is shown too, since a page without HTTPS has no clipboard. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  // A notice would lie behind the dialog that this is in.
  const [outcome, setOutcome] = useState<{ text: string; says: string } | undefined>(undefined);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, says: "Copied." });
    } catch {
      setOutcome({ text, says: "This browser does not let the page copy. Select the text and copy it." });
    }
  };
  return (
    <>
      <div class="copyable">
        <label>
          {label}
          <textarea
            readOnly
            rows={text.includes("\n") ? 8 : 3}
            value={text}
            onFocus={(e) => e.currentTarget.select()}
          />
        </label>
        <Button onClick={copy}>Copy</Button>
      </div>
      <Reply to={outcome}>{outcome?.text === text && outcome.says}</Reply>
      {LOCAL_LINK.test(text) && (
        <p class="muted">
          This link opens only on your own computer. For other people, send the puzzle as text or as a Penpa+ link, or
          put the studio on a web host.
        </p>
      )}
    </>
  );
}
