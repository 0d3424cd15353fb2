// YAML gives a meaning to signs that people type as text. Its reading stands, since a stored round may rely on it.
import { type Document, isAlias, isMap, isScalar, isSeq, type Pair, type Scalar, visit, type YAMLMap } from "yaml";
import { quoted } from "../puzzle/puzzle-error.js";

export type FieldPath = readonly PropertyKey[];

export interface Doubt {
  readonly path: FieldPath;
  /** Where in the text it is. */
  readonly offset: number;
  readonly reason: string;
}

/** The fields, beside those under `words`, whose text may hold a `#` with a space after it. */
const PROSE = new Set(
  "title series host authors author version notes note changes name rules key-text text answer also-accept".split(" "),
);
const AMOUNTS = new Set(["points", "minutes", "bonus", "penalty", "cost"]);
const QUOTE_IT = "To keep it whole, put the text in quotes";

function isPlain(node: unknown): node is Scalar<string> {
  return isScalar(node) && node.type === "PLAIN";
}

class Search {
  readonly doubts: Doubt[] = [];
  private readonly aliased = new Set<string>();

  constructor(
    document: Document,
    private readonly text: string,
  ) {
    visit(document, { Alias: (_, { source }) => void this.aliased.add(source) });
    this.node(document.contents, []);
  }

  private add(path: FieldPath, offset: number | undefined, reason: string): void {
    const field = path.findLast((step) => typeof step === "string") ?? "";
    this.doubts.push({ path, offset: offset ?? 0, reason: `${quoted(field)} ${reason}` });
  }

  private node(node: unknown, path: FieldPath): void {
    if (isMap(node)) {
      if (node.flow) this.strayKeys(node, path);
      for (const pair of node.items) this.pair(pair, path);
    } else if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) {
        this.node(item, [...path, index]);
        const continues = node.flow && index > 0 && isPlain(item) && /^\p{Ll}/u.test(item.value);
        if (continues && path.at(-1) === "changes") this.cutAtComma(path, item);
      }
    } else if (isPlain(node)) this.plain(node, path);
  }

  private pair({ key, value }: Pair, parent: FieldPath): void {
    if (!isScalar(key) || isAlias(value)) return;
    const path = [...parent, String(key.value)];
    if (isPlain(value)) this.comment(path, (key.range?.[1] ?? 0) + 1);
    this.node(value, path);
  }

  private plain({ value, range, anchor, tag }: Scalar<string>, path: FieldPath): void {
    const [start, end] = range ?? [0, 0];
    if (value !== "") this.comment(path, end);
    const lost = anchor !== undefined && !this.aliased.has(anchor) ? `&${anchor}` : tag?.startsWith("!") ? tag : "";
    if (lost !== "")
      this.add(path, start, `loses its first word ${quoted(lost)}, which YAML takes for a label. ${QUOTE_IT}`);
    if (AMOUNTS.has(String(path.at(-1))) && /^[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)$/.test(value)) {
      this.add(path, start, `is read as ${Number(value.replace(",", "."))}. Write thousands without a mark`);
    }
  }

  /** Two spaces before a `#` and one after it are how people set a real comment apart. */
  private comment(path: FieldPath, offset: number): void {
    const pattern = /([ \t]+|\n[ \t]+(?=#\d))(#[^\n]*)/y;
    pattern.lastIndex = offset;
    const [, gap, comment] = pattern.exec(this.text) ?? [];
    if (comment === undefined) return;
    const isProse = path[0] === "words" || PROSE.has(String(path.findLast((step) => typeof step === "string")));
    const isSpaced = /^#+(?:\s|$)/.test(comment);
    const isText = isProse ? !isSpaced || gap.length === 1 : /^#\d/.test(comment) && gap.length === 1;
    if (!isText) return;
    this.add(path, offset + gap.length, `is cut at ${quoted(comment)}, which YAML takes for a comment. ${QUOTE_IT}`);
  }

  /** In `{ answer: 14, 12 }` the 12 is a field with no value, and those count as left out. */
  private strayKeys({ items }: YAMLMap, path: FieldPath): void {
    let field: string | undefined;
    for (const { key, value } of items) {
      if (!isScalar(key)) continue;
      if (value !== null) field = String(key.value);
      else if (field !== undefined) this.cutAtComma([...path, field], key);
      else this.add(path, key.range?.[0], `holds ${quoted(String(key.value))}, which is no field and is not used`);
    }
  }

  private cutAtComma(path: FieldPath, { value, range }: Scalar): void {
    this.add(path, range?.[0], `is cut at the comma before ${quoted(String(value))}. ${QUOTE_IT}`);
  }
}

/** The places where a document may hold less than its writer typed. */
export function doubtsOf(document: Document, text: string): Doubt[] {
  return new Search(document, text).doubts;
}
