import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, visit, type YAMLMap } from "yaml";
import type * as z from "zod";
import { didYouMean, quoted } from "../puzzle/puzzle-error.js";
import { type Finding, RoundError } from "./fault.js";
import { type RoundFile, roundJsonSchema, roundSchema } from "./schema.js";
import { doubtsOf, type FieldPath } from "./yaml-doubts.js";

export type { FieldPath };

const LONGEST_ROUND_FILE = 2 << 20;
/** The parser searches the document for each alias. */
const MOST_ALIASES = 2000;
const MOST_LISTED = 200;

const QUOTING_ADVICE = "Put text that holds a colon, a comma or a #, or begins with a sign, in quotes";

const EXPECTED: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  array: "a list",
  object: "a set of fields",
  record: "a set of fields",
};

interface SchemaNode {
  readonly properties?: Record<string, SchemaNode>;
  readonly items?: SchemaNode;
  readonly additionalProperties?: SchemaNode;
  readonly anyOf?: SchemaNode[];
}

function fieldsAt(path: FieldPath): string[] {
  let node: SchemaNode | undefined = roundJsonSchema();
  for (const step of path) {
    node = node?.items ?? node?.properties?.[String(step)] ?? node?.additionalProperties;
    node = node?.anyOf?.at(-1) ?? node;
  }
  return Object.keys(node?.properties ?? {});
}

function complaint(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing";
  const unit = { string: " characters", array: " items" }[String(issue.origin)] ?? "";
  switch (issue.code) {
    case "invalid_type": {
      const found = typeof issue.input === "string" ? `, not ${quoted(issue.input)}` : "";
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}${found}`;
    }
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      return unit === "" ? `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}` : "is empty";
    case "too_big":
      return `is past the limit of ${issue.maximum}${unit}`;
    default:
      return undefined;
  }
}

/** A round file's text, parsed so that a fault can be given its line. */
export class RoundYaml {
  private readonly lines = new LineCounter();
  private readonly text: string;
  private readonly document;
  private readonly pairs = new Map<YAMLMap, Map<unknown, Pair>>();

  constructor(
    text: string,
    private readonly file: string,
  ) {
    if (text.length > LONGEST_ROUND_FILE) {
      throw new RoundError([{ message: `${file}: a round file may have at most ${LONGEST_ROUND_FILE >> 20} MB` }]);
    }
    // Text pasted from a page or a word processor may have such line ends, spaces and code fences.
    this.text = text.replace(/\r\n?/g, "\n").replace(/^( *(?:- +)*[\w-]+:)\u00a0/gm, "$1 ");
    if (/^\s*```/.test(this.text)) this.text = this.text.replace(/^```\w* *$/gm, "");
    // The parser's own search for a repeated key takes quadratic time.
    const options = { schema: "failsafe", lineCounter: this.lines, prettyErrors: false, uniqueKeys: false } as const;
    this.document = parseDocument(this.text, options);
  }

  /** Throws a `RoundError` with all that the schema finds wrong. */
  read(): RoundFile {
    const result = roundSchema.safeParse(this.data(), { error: complaint });
    if (result.success) return result.data;
    const faults = result.error.issues.flatMap((issue) => this.findings(issue));
    // A comment or a comma may be why a field is missing.
    const doubts = new RoundYaml(this.text, this.file).doubts();
    throw new RoundError([...this.firstOf(faults, (fault) => fault()), ...doubts]);
  }

  /** Where YAML may have read less than was typed. It must be asked before `read`, which drops empty fields. */
  doubts(): Finding[] {
    return this.firstOf(doubtsOf(this.document, this.text), ({ path, offset, reason }) =>
      this.finding(path, reason, this.lines.linePos(offset).line),
    );
  }

  /** The line of a field, or of the nearest thing round it that is there. */
  lineOf(path: FieldPath): number {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) ? this.pairsOf(node).get(step) : undefined;
      node = pair?.value ?? (isSeq(node) && typeof step === "number" ? node.items[step] : undefined);
      const start = pair?.key ?? node;
      if (isNode(start) && start.range) offset = start.range[0];
    }
    return this.lines.linePos(offset).line;
  }

  finding(path: FieldPath, reason: string, line = this.lineOf(path)): Finding {
    const entry = path[0] === "puzzles" && typeof path[1] === "number" ? path[1] + 1 : undefined;
    const where = `${this.file}, line ${line}`;
    return entry === undefined
      ? { message: `${where}: ${reason}` }
      : { message: `${where}: puzzle ${entry}: ${reason}`, entry };
  }

  private firstOf<T>(items: readonly T[], word: (item: T) => Finding): Finding[] {
    const more = items.length - MOST_LISTED;
    return [
      ...items.slice(0, MOST_LISTED).map(word),
      ...(more > 0 ? [{ message: `${this.file}: and ${more} more` }] : []),
    ];
  }

  /** The first pair of each key. */
  private pairsOf(map: YAMLMap): Map<unknown, Pair> {
    const pairs =
      this.pairs.get(map) ??
      new Map(map.items.toReversed().map((pair) => [isScalar(pair.key) ? pair.key.value : pair, pair]));
    this.pairs.set(map, pairs);
    return pairs;
  }

  private malformed(offset: number | undefined, reason: string): RoundError {
    const where = `${this.file}, line ${this.lines.linePos(offset ?? 0).line}`;
    return new RoundError([{ message: `${where}: this is not well-formed YAML: ${reason}` }]);
  }

  private data(): unknown {
    const [error] = this.document.errors;
    if (error !== undefined) {
      const mayBeText = !["TAB_AS_INDENT", "MULTIPLE_DOCS", "RESOURCE_EXHAUSTION"].includes(error.code);
      throw this.malformed(error.pos[0], error.message + (mayBeText ? `. Check the indents. ${QUOTING_ADVICE}` : ""));
    }
    let aliases = 0;
    visit(this.document, {
      Alias: (_, { range }) => {
        if (++aliases > MOST_ALIASES) throw this.malformed(range?.[0], `it has more than ${MOST_ALIASES} aliases`);
      },
      Map: (_, map) => {
        for (const pair of map.items) {
          const { key } = pair;
          if (!isScalar(key) || this.pairsOf(map).get(key.value) === pair) continue;
          throw this.malformed(key.range?.[0], `${quoted(String(key.value))} comes twice`);
        }
        // A field with nothing after its colon counts as left out.
        map.items = map.items.filter(({ value }) => value !== null && !(isScalar(value) && !value.value));
      },
    });
    try {
      return this.document.toJS();
    } catch (thrown) {
      throw new RoundError([{ message: `${this.file}: ${(thrown as Error).message}` }]);
    }
  }

  /** Each is worded only if it is listed, since there may be thousands. */
  private findings(issue: z.core.$ZodIssue): (() => Finding)[] {
    const { path } = issue;
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map(
        (key) => () =>
          this.finding([...path, key], `there is no field ${quoted(key)} here.${didYouMean(key, fieldsAt(path))}`),
      );
    }
    const field = path.findLast((step) => typeof step === "string");
    if (field === undefined) return [() => this.finding(path, 'this is no round file: it needs "title" and "puzzles"')];
    const subject = typeof path.at(-1) === "number" ? `each item of "${field}"` : `"${field}"`;
    return [() => this.finding(path, `${subject} ${issue.message}`)];
  }
}
