import { DateTime } from "luxon";
import type { ComponentChildren } from "preact";
import { isoTime, type Phase } from "../contests/time.js";

export type Tone = "good" | "warn" | "bad" | "plain";

interface Toned {
  readonly tone?: Tone;
  readonly children: ComponentChildren;
}

export function Note({ tone = "plain", children }: Toned) {
  return (
    <div class={`note ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      {children}
    </div>
  );
}

export function Badge({ tone = "plain", children }: Toned) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

const PHASE_BADGES: Readonly<Record<Phase, readonly [Tone, string]>> = {
  draft: ["warn", "Draft"],
  announced: ["plain", "Coming up"],
  open: ["good", "Open now"],
  preliminary: ["warn", "Preliminary results"],
  final: ["plain", "Final results"],
};

export function PhaseBadge({ phase }: { phase: Phase }) {
  const [tone, label] = PHASE_BADGES[phase];
  return <Badge tone={tone}>{label}</Badge>;
}

export function Card({ title, children }: { title?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

type Pairs = readonly (readonly [string, ComponentChildren])[];

/** A list of named values. Those with no value are left out. */
export function Facts({ facts }: { facts: Pairs }) {
  return <dl class="facts">{facts.map(([name, value]) => value && [<dt>{name}</dt>, <dd>{value}</dd>])}</dl>;
}

export function Figures({ figures }: { figures: Pairs }) {
  const shown = figures.filter(([, value]) => value !== undefined && value !== false);
  return (
    <dl class="figures">
      {shown.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A time in the contest's zone. An `exact` one has seconds; to any other the script adds the reader's own time. */
export function Time({ at, zone, exact }: { at: number; zone: string; exact?: boolean }) {
  const time = DateTime.fromMillis(at, { zone, locale: "en" });
  const offset = time.offset === 0 ? "UTC" : `UTC${time.toFormat("Z")}`;
  return (
    <time dateTime={isoTime(at)} data-offset={exact ? undefined : time.offset}>
      {time.toFormat(exact ? "d LLL, HH:mm:ss" : "ccc d LLL yyyy, HH:mm")} {offset}
    </time>
  );
}

export interface Column<Item> {
  readonly head: ComponentChildren;
  /** A class for the whole column. */
  readonly look?: string;
  cell(item: Item): ComponentChildren;
}

interface TableProps<Item> {
  readonly label: string;
  readonly columns: readonly (Column<Item> | false)[];
  readonly items: readonly Item[];
  /** Stands in for a table with no rows. */
  readonly empty?: string;
  /** On a phone, a `stacked` table puts the cells of a row below each other. */
  readonly look?: "ranking" | "stacked";
  isOwn?(item: Item): boolean;
}

export function Table<Item>({ label, columns, items, empty, look, isOwn }: TableProps<Item>) {
  if (items.length === 0) return empty === undefined ? null : <p class="soft">{empty}</p>;
  const shown = columns.filter((column) => column !== false);
  const labelOf = ({ head }: Column<Item>) => (look === "stacked" && typeof head === "string" ? head : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it for that.
    <section class="scroll" aria-label={label} tabIndex={0}>
      <table class={look}>
        <thead>
          <tr>
            {shown.map((column) => (
              <th class={column.look}>{column.head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr class={isOwn?.(item) ? "own" : undefined}>
              {shown.map((column) => (
                <td class={column.look} data-label={labelOf(column)}>
                  {column.cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const PAGE_ROWS = 100;

export function pageOf<Item>(items: readonly Item[], page: number): Item[] {
  return items.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
}

interface PagerProps {
  readonly page: number;
  readonly total: number;
  /** Needed where the page may be the answer to a form, whose address shows nothing. */
  readonly path?: string;
  readonly query?: Record<string, string>;
}

export function Pager({ page, total, path = "", query = {} }: PagerProps) {
  const pages = Math.ceil(total / PAGE_ROWS);
  if (pages < 2) return null;
  const link = (to: number, label: string) => (
    <a href={`${path}?${new URLSearchParams({ ...query, page: String(to) })}`}>{label}</a>
  );
  return (
    <nav class="row" aria-label="Pages">
      {page > 1 && link(page - 1, "← Previous")}
      <span>
        Page {page} of {pages}
      </span>
      {page < pages && link(page + 1, "Next →")}
    </nav>
  );
}
