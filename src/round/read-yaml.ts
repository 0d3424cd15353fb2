import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { didYouMean, quoted } from "../format/puzzle-error.js";
import { type Finding, RoundError } from "./fault.js";
import { type RoundFile, roundJsonSchema, roundSchema } from "./schema.js";

export type FieldPath = readonly PropertyKey[];

const LONGEST_ROUND_FILE = 2 << 20;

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
  private readonly document;

  constructor(
    text: string,
    private readonly file: string,
  ) {
    if (text.length > LONGEST_ROUND_FILE) {
      throw new RoundError([{ message: `${file}: a round file may have at most ${LONGEST_ROUND_FILE >> 20} MB` }]);
    }
    // Text pasted from a page or a word processor may have such line ends and spaces.
    const plain = text.replace(/\r\n?/g, "\n").replace(/^([ -]*[\w-]+:)\u00a0/gm, "$1 ");
    this.document = parseDocument(plain, { schema: "failsafe", lineCounter: this.lines, prettyErrors: false });
  }

  /** Throws a `RoundError` with all that the schema finds wrong. */
  read(): RoundFile {
    const result = roundSchema.safeParse(this.data(), { error: complaint });
    if (result.success) return result.data;
    throw new RoundError(result.error.issues.flatMap((issue) => this.findings(issue)));
  }

  /** The line of a field, or of the nearest thing round it that is there. */
  lineOf(path: FieldPath): number {
    const parent = this.document.getIn(path.slice(0, -1), true);
    const key = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key;
    const node = key || this.document.getIn(path, true);
    if (isNode(node) && node.range) return this.lines.linePos(node.range[0]).line;
    return path.length === 0 ? 1 : this.lineOf(path.slice(0, -1));
  }

  finding(path: FieldPath, reason: string): Finding {
    const entry = path[0] === "puzzles" && typeof path[1] === "number" ? path[1] + 1 : undefined;
    const where = `${this.file}, line ${this.lineOf(path)}`;
    return entry === undefined
      ? { message: `${where}: ${reason}` }
      : { message: `${where}: puzzle ${entry}: ${reason}`, entry };
  }

  private data(): unknown {
    const [error] = this.document.errors;
    if (error !== undefined) {
      const advice = error.code === "BLOCK_AS_IMPLICIT_KEY" ? ". Put text that holds a colon in quotes" : "";
      const where = `${this.file}, line ${this.lines.linePos(error.pos[0]).line}`;
      throw new RoundError([{ message: `${where}: this is not well-formed YAML: ${error.message}${advice}` }]);
    }
    // A field with nothing after its colon counts as left out.
    visit(this.document, {
      Pair: (_, { value }) => (value === null || (isScalar(value) && !value.value) ? visit.REMOVE : undefined),
    });
    try {
      return this.document.toJS();
    } catch (thrown) {
      throw new RoundError([{ message: `${this.file}: ${(thrown as Error).message}` }]);
    }
  }

  private findings(issue: z.core.$ZodIssue): Finding[] {
    const { path } = issue;
    if (issue.code === "unrecognized_keys") {
      const known = fieldsAt(path);
      return issue.keys.map((key) =>
        this.finding([...path, key], `there is no field ${quoted(key)} here.${didYouMean(key, known)}`),
      );
    }
    const field = path.findLast((step) => typeof step === "string");
    if (field === undefined) return [this.finding(path, 'this is no round file: it needs "title" and "puzzles"')];
    const subject = typeof path.at(-1) === "number" ? `each item of "${field}"` : `"${field}"`;
    return [this.finding(path, `${subject} ${issue.message}`)];
  }
}
