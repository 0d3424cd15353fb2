// A ready-made variant is named by its base and the rules that are added: "sudoku+diagonal", or "sudoku-with-diagonal".
import { defineGenre, type Genre } from "../../puzzle/genre.js";
import { didYouMean, quoted } from "../../puzzle/puzzle-error.js";
import { readyMadeRecipe } from "../../recipes/variant.js";
import { findDeclaredGenre, plainName } from "../find-genre.js";
import type { ExtraRule } from "./extra-rule.js";
import { loopRules } from "./loop-rules.js";
import { numberRules } from "./number-rules.js";
import { shadingRules } from "./shading-rules.js";

const EXTRA_RULES: readonly ExtraRule[] = [...numberRules, ...shadingRules, ...loopRules];

const NAME = /^(.+?)(?:\s*\+|[\s-]with[\s-]|\s*\((?=[^()]*\)\s*$))(.*)$/is;
const BETWEEN_RULES = /[+,]|[\s-]and[\s-]/i;
const LONGEST_NAME = 200;

const made = new WeakMap<Genre, Map<string, Genre>>();

/** The rules that a genre has the marks for, and does not have already. */
export function extraRulesFor(base: Genre): ExtraRule[] {
  return EXTRA_RULES.filter((extra) => {
    const rule = extra.ruleFor(base);
    return rule !== undefined && !base.rules.some(({ id, text }) => id === rule.id || text === rule.text);
  });
}

function variantOf(base: Genre, extras: readonly ExtraRule[]): Genre {
  const id = `${base.id}-with-${extras.map((extra) => extra.id).join("-and-")}`;
  const variants = made.get(base) ?? new Map<string, Genre>();
  made.set(base, variants);
  const variant =
    variants.get(id) ??
    defineGenre({
      ...base,
      id,
      name: `${base.name} (${extras.map(({ name }) => name).join(", ")})`,
      aliases: [],
      base,
      rules: [...base.rules, ...extras.flatMap((extra) => extra.ruleFor(base) ?? [])],
      look: Object.assign({}, base.look, ...extras.map(({ look }) => look)),
      // The base's may allow what a new rule forbids.
      readings: undefined,
      recipe: readyMadeRecipe(base),
      puzzlink: undefined,
      validate: (puzzle) => [base, ...extras].map((each) => each.validate?.(puzzle)).find(Boolean),
      example: "",
    });
  variants.set(id, variant);
  return variant;
}

/** The variant that a name stands for, or why there is none; undefined if the name does not begin with a genre's. */
export function variantNamed(genres: readonly Genre[], name: string): Genre | string | undefined {
  const [, baseName = "", added = ""] = NAME.exec(name.slice(0, LONGEST_NAME)) ?? [];
  const base = findDeclaredGenre(genres, baseName);
  if (base === undefined) return undefined;
  const fitting = extraRulesFor(base);
  const wanted: ExtraRule[] = [];
  for (const word of added.split(BETWEEN_RULES)) {
    const named = EXTRA_RULES.filter((extra) => [extra.id, extra.name].map(plainName).includes(plainName(word)));
    const extra = named.find((each) => fitting.includes(each));
    if (extra === undefined) return refusal(base, word.replace(/\)\s*$/, "").trim(), named, fitting);
    wanted.push(extra);
  }
  return variantOf(
    base,
    fitting.filter((extra) => wanted.includes(extra)),
  );
}

function refusal(base: Genre, word: string, named: readonly ExtraRule[], fitting: readonly ExtraRule[]): string {
  const ids = fitting.map(({ id }) => id);
  const offer = `${base.name} takes ${ids.length > 0 ? `these: ${ids.join(", ")}` : "none"}.`;
  if (named.length === 0) return `there is no ready-made rule ${quoted(word)}.${didYouMean(word, ids)} ${offer}`;
  if (named.some((extra) => extra.ruleFor(base) !== undefined))
    return `${base.name} has the rule ${quoted(word)} already`;
  return `the rule ${quoted(word)} is for genres in which ${named.map(({ needs }) => needs).join(", or ")}. ${offer}`;
}
