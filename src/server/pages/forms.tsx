import { randomUUID } from "node:crypto";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { ONCE_FIELD } from "../http/sent-forms.js";
import { CSRF_FIELD } from "../http/session-cookie.js";
import { packShown, SHOWN_FIELD, type Shown } from "../http/stale-forms.js";
import { type Rejected, useView } from "./view.js";

type Hidden = Readonly<Record<string, string | number | undefined>>;

/** The enclosing form, if it is the one that was turned down. */
const TurnedDown = createContext<Rejected | undefined>(undefined);

function useRejected(action: string, hidden: Hidden): Rejected | undefined {
  const { rejected, path } = useView();
  const same = Object.entries(hidden).every(([name, value]) => rejected?.typed[name] === value?.toString());
  return path === action && same ? rejected : undefined;
}

/** What was typed into the enclosing form. A field that was not touched shows what stands now instead. */
function useTyped(name: string): Rejected["typed"] | undefined {
  const rejected = useContext(TurnedDown);
  return rejected?.stale?.untouched.includes(name) ? undefined : rejected?.typed;
}

interface FormProps {
  readonly action: string;
  /** The button's label. A form without one brings its own buttons. */
  readonly submit?: string;
  readonly look?: "quiet" | "danger";
  readonly hidden?: Hidden;
  /** What the form rests on. Its route refuses it if that has changed. */
  readonly shown?: Shown;
  readonly upload?: boolean;
  /** Puts the fields and the button side by side. */
  readonly row?: boolean;
  readonly id?: string;
  readonly children?: ComponentChildren;
}

export function Form({ action, submit, look, hidden = {}, shown, upload, row, id, children }: FormProps) {
  const rejected = useRejected(action, hidden);
  if (rejected) rejected.isShown = true;
  // A form that was turned down for another reason still holds the values of the page that it came from.
  const packed = shown && ((!rejected?.stale && rejected?.typed[SHOWN_FIELD]) || packShown(shown));
  const fields = Object.entries({
    [CSRF_FIELD]: useView().csrf,
    [ONCE_FIELD]: randomUUID(),
    [SHOWN_FIELD]: packed,
    ...hidden,
  });
  const enctype = upload ? "multipart/form-data" : undefined;
  return (
    <form id={id} method="post" action={action} enctype={enctype} class={row ? "row" : undefined}>
      {fields.map(([name, value]) => value !== undefined && <input type="hidden" name={name} value={value} />)}
      <TurnedDown.Provider value={rejected}>{children}</TurnedDown.Provider>
      {submit && (
        <button type="submit" class={look}>
          {submit}
        </button>
      )}
    </form>
  );
}

/** A form that is folded away until it is asked for, or has been turned down. */
export function FoldedForm({ summary, ...form }: FormProps & { summary: string }) {
  return (
    <details open={useRejected(form.action, form.hidden ?? {}) !== undefined}>
      <summary>{summary}</summary>
      <Form {...form} />
    </details>
  );
}

interface FieldProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly value?: string | number;
  readonly optional?: boolean;
}

function useValue({ name, value }: FieldProps): string {
  return useTyped(name)?.[name] ?? String(value ?? "");
}

function ChangedMeanwhile({ name, to }: { name: string; to: string }) {
  if (!useContext(TurnedDown)?.stale?.changed.includes(name)) return null;
  return <small class="changed">Changed meanwhile to {to}.</small>;
}

function Labelled({ name, label, hint, optional, children, value = "" }: FieldProps & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="field">
      <span>
        {label} {optional && <i class="soft">optional</i>}
      </span>
      {children}
      <ChangedMeanwhile
        name={name}
        to={value === "" ? "nothing" : `“${String(value).replace(/(?<=^\d{4}-\d\d-\d\d)T/, " ")}”`}
      />
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface InputProps extends FieldProps {
  readonly type?: "text" | "password" | "number" | "datetime-local" | "file";
  readonly autocomplete?: string;
  readonly accept?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
}

export function Input(props: InputProps) {
  const { label, hint, value: _, optional, type = "text", autocomplete = "off", ...attributes } = props;
  const value = useValue(props);
  const own = { type, autocomplete, required: !optional, step: type === "number" ? "any" : undefined } as object;
  return (
    <Labelled {...props}>
      <input {...attributes} {...own} value={type === "password" || type === "file" ? undefined : value} />
    </Labelled>
  );
}

export function TextArea(props: FieldProps & { rows?: number; grid?: boolean }) {
  const { name, optional, rows = 3, grid } = props;
  return (
    <Labelled {...props}>
      <textarea name={name} rows={rows} required={!optional} class={grid ? "grid" : undefined} spellcheck={!grid}>
        {useValue(props)}
      </textarea>
    </Labelled>
  );
}

export type Choices = Iterable<readonly [value: string | number, label: string]>;

/** `blank` labels a first choice that stands for none. */
export function Select(props: FieldProps & { choices: Choices; blank?: string }) {
  const { name, choices, blank } = props;
  const chosen = useValue(props);
  const all = [...choices];
  return (
    <Labelled {...props} value={all.find(([value]) => value === props.value)?.[1]}>
      <select name={name}>
        {blank !== undefined && <option value="">{blank}</option>}
        {all.map(([value, label]) => (
          <option value={value} selected={String(value) === chosen}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Checkbox({ name, label, checked = false }: { name: string; label: string; checked?: boolean }) {
  const typed = useTyped(name);
  return (
    <label class="check">
      <input type="checkbox" name={name} checked={typed === undefined ? checked : name in typed} />
      <span>{label}</span>
      <ChangedMeanwhile name={name} to={checked ? "yes" : "no"} />
    </label>
  );
}
