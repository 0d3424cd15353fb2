import { inRows } from "../puzzle/board.js";
import { HIDDEN, NOTHING } from "../puzzle/kinds.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { gap, withGaps } from "./fields.js";

/** The part of a link after its size, read from left to right. */
export class Body {
  /** Something was to be read past the end. */
  endedEarly = false;
  /** What was read, but does not come into the puzzle as it stands. */
  readonly remarks: string[] = [];
  private at = 0;

  constructor(private readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Whether only a last slash, or the full stop of a sentence, is left. */
  get isDone(): boolean {
    return /^[./]*$/.test(this.rest);
  }

  /** The next sign, or undefined at the end. */
  sign(): string | undefined {
    if (this.at < this.text.length && this.text[this.at] !== "/") return this.text[this.at++];
    this.endedEarly = true;
    return undefined;
  }

  /** The value of the sign just read, as a digit. */
  digit(sign: string, base: number): number {
    const value = /[\da-z]/.test(sign) ? Number.parseInt(sign, base) : Number.NaN;
    if (Number.isNaN(value)) throw this.unexpected();
    return value;
  }

  number(digits: number, base: number): number {
    let value = 0;
    for (let count = 0; count < digits; count++) {
      const sign = this.sign();
      if (sign === undefined) throw new PuzzleError("the link ends in the middle of a clue. Was it cut short?");
      value = value * base + this.digit(sign, base);
    }
    return value;
  }

  /** The text up to the next slash, which is passed over too. */
  part(): string {
    const [part] = this.rest.split("/", 1);
    this.at += part.length + 1;
    return part;
  }

  unexpected(): PuzzleError {
    return new PuzzleError(`the link is damaged at ${quoted(this.text.slice(this.at - 1))}`);
  }

  /** The tokens of `length` sites. `read` turns a sign, and whatever more it takes, into the next few. */
  sites(length: number, read: (sign: string) => string | readonly string[]): string[] {
    const tokens: string[] = [];
    while (tokens.length < length) {
      const sign = this.sign();
      tokens.push(...(sign === undefined ? gap(1) : [read(sign)].flat()));
    }
    return tokens.slice(0, length);
  }
}

/** One way of packing a run of tokens. `write` leaves out what it cannot hold. */
export interface Packing {
  read(body: Body, length: number): string[];
  write(tokens: readonly string[]): string;
}

/** Clues with codes of their own, and the letters from `first` to `z` for runs of empty sites. */
export function sparse(
  first: string,
  read: (sign: string, body: Body) => string | readonly string[],
  write: (token: string) => string | undefined,
): Packing {
  return {
    read: (body, length) =>
      body.sites(length, (sign) =>
        sign >= first && sign <= "z" ? gap(sign.charCodeAt(0) - first.charCodeAt(0) + 1) : read(sign, body),
      ),
    write: (tokens) =>
      withGaps(
        tokens.map((token) => (token === NOTHING ? undefined : write(token))),
        first,
      ),
  };
}

/** For ever larger numbers: the sign that begins one, its hexadecimal digits, and what is added to them. */
const WIDTHS: readonly (readonly [string, number, number])[] = [
  ["-", 2, 0],
  ["+", 3, 0],
  ["=", 3, 4096],
  ["@", 3, 8192],
  ["*", 4, 12240],
  ["$", 5, 77776],
];

/** Numbers and `?`. `widths` is how many of the longer forms there are, and `signs` adds tokens with a sign each. */
export function numbers(widths = WIDTHS.length, signs: Readonly<Record<string, string>> = {}): Packing {
  const special: Readonly<Record<string, string>> = { ".": HIDDEN, ...signs };
  const forms = WIDTHS.slice(0, widths);
  return sparse(
    "g",
    (sign, body) => {
      const form = forms.find(([start]) => start === sign);
      return special[sign] ?? String(form ? body.number(form[1], 16) + form[2] : body.digit(sign, 16));
    },
    (token) => {
      if (!/^\d+$/.test(token)) return Object.keys(special).find((sign) => special[sign] === token);
      const value = Number(token);
      if (value < 16) return value.toString(16);
      const form = forms.find(([, digits, offset]) => value - offset < 16 ** digits);
      return form && form[0] + (value - form[2]).toString(16).padStart(form[1], "0");
    },
  );
}

/** `count` sites to a sign, each as its index in `tokens`. */
export function dense(tokens: readonly string[], count: number): Packing {
  const base = tokens.length;
  return {
    read: (body, length) =>
      body.sites(length, (sign) =>
        Array.from(
          body
            .digit(sign, base ** count)
            .toString(base)
            .padStart(count, "0"),
          (index) => tokens[Number(index)],
        ),
      ),
    write: (sites) =>
      inRows(sites, count)
        .map((group) =>
          group
            .map((token) => Math.max(0, tokens.indexOf(token)))
            .join("")
            .padEnd(count, "0"),
        )
        .map((digits) => Number.parseInt(digits, base).toString(36))
        .join(""),
  };
}

/** A packing whose tokens go by other names: ours for theirs. Theirs that are not named are refused as they are. */
export function renamed(packing: Packing, names: Readonly<Record<string, string>>): Packing {
  const theirs = new Map(Object.entries(names).map(([their, our]) => [our, their]));
  return {
    read: (body, length) => packing.read(body, length).map((token) => names[token] ?? token),
    write: (tokens) => packing.write(tokens.map((token) => (token === NOTHING ? token : (theirs.get(token) ?? token)))),
  };
}

/** Letters as the numbers from `first` up. */
export function lettersFrom(first: number, alphabet: string): Packing {
  return renamed(numbers(), Object.fromEntries(Array.from(alphabet, (letter, index) => [first + index, letter])));
}
