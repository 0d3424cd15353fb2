import { grouped } from "../../puzzle/grouped.js";
import { listed } from "../../puzzle/listed.js";
import type { Fact } from "../../techniques/fact.js";
import { clueName } from "../../techniques/names.js";
import { anyOf, MUST, sentence, siteName, stated, WOULD } from "../../techniques/wording.js";
import { argumentOf } from "./grounds.js";
import type { Knowledge } from "./knowledge.js";
import { lastCandidate } from "./last-candidate.js";
import { isSilent, type TechniqueOption, type Use } from "./option.js";

const MOST_REASONS_RECALLED = 3;

/** "a 1 or 2 (already in row 4)" for each silent reason that rules something out at a site, and whether notes do the rest. */
function ruledOutAt(
  knowledge: Knowledge,
  { layer, site }: Fact,
  moment: number,
  matters: (token: string) => boolean = () => true,
): { phrases: string[]; byNotes: boolean } {
  const entries = knowledge.asAt(moment, () =>
    knowledge.known(layer, [site]).flatMap((fact) => knowledge.entriesOf(fact)),
  );
  const reasons = entries.flatMap(({ fact, source }) => {
    if (source === "obvious" || !matters(fact.token)) return [];
    return {
      token: fact.token,
      why: source !== undefined && isSilent(source) ? argumentOf(knowledge, source).because : "",
    };
  });
  const groups = grouped(reasons, ({ why }) => why);
  const byNotes = groups.delete("");
  const phrases = [...groups].map(
    ([why, group]) =>
      `${anyOf(
        layer,
        group.map(({ token }) => token),
      )} (${why})`,
  );
  return { phrases, byNotes };
}

function becauseOf(knowledge: Knowledge, use: Use<TechniqueOption>): string {
  if (use.option.taught.technique.id !== lastCandidate.id) return argumentOf(knowledge, use).because;
  const [mark] = use.option.marks;
  const name = siteName(knowledge.puzzle, mark.layer, mark.site);
  const { phrases, byNotes } = ruledOutAt(knowledge, mark, use.moment);
  if (phrases.length === 0)
    return byNotes ? `the pencil notes of ${name} leave one candidate` : argumentOf(knowledge, use).because;
  return `${name} cannot be ${listed(phrases, "or")}${byNotes ? ", and its pencil notes leave one other candidate" : ""}`;
}

/** Why sites that an argument narrows down are left with one candidate. */
function whatIsLeft(knowledge: Knowledge, { option, moment }: Use<TechniqueOption>, left: readonly Fact[]): string {
  const conclusion = stated(knowledge.puzzle, left, MUST);
  if (left.length > 1) return `with no other candidates left, ${conclusion}`;
  const [{ layer, site }] = left;
  const isAllowed = (token: string): boolean =>
    !option.narrowed.some((fact) => fact.layer === layer && fact.site === site && fact.token === token);
  const { phrases, byNotes } = ruledOutAt(knowledge, left[0], moment, isAllowed);
  const name = siteName(knowledge.puzzle, layer, site);
  const mustBe = conclusion.startsWith(name) ? `it${conclusion.slice(name.length)}` : conclusion;
  if (byNotes) return `that leaves ${name} one pencil note, so ${mustBe}`;
  if (phrases.length === 0 || phrases.length > MOST_REASONS_RECALLED) return `with nothing else left, ${conclusion}`;
  return `${name} also cannot be ${listed(phrases, "or")}, so ${mustBe}`;
}

/** A step: the argument, what it shows, and what that leaves where it narrows a site down to one candidate. */
export function stepText(knowledge: Knowledge, use: Use<TechniqueOption>, marks: readonly Fact[]): string {
  const { puzzle } = knowledge;
  const { narrowed, taught } = use.option;
  if (taught.technique.silent)
    return sentence(`${stated(puzzle, marks, MUST)} (${argumentOf(knowledge, use).because})`);
  const isLeft = (mark: Fact): boolean =>
    narrowed.some(({ layer, site }) => layer === mark.layer && site === mark.site);
  const shown =
    argumentOf(knowledge, use).so ?? stated(puzzle, [...marks.filter((mark) => !isLeft(mark)), ...narrowed], MUST);
  const left = marks.filter(isLeft);
  const argument = sentence(`${becauseOf(knowledge, use)}, so ${shown}`);
  return left.length === 0 ? argument : `${argument} ${sentence(whatIsLeft(knowledge, use, left))}`;
}

/** A link of a what-if. A `terse` one names its technique in place of the argument. */
export function linkText(
  knowledge: Knowledge,
  use: Use<TechniqueOption>,
  marks: readonly Fact[],
  terse: boolean,
): string {
  const outcome = stated(knowledge.puzzle, marks, WOULD);
  const { taught, scope } = use.option;
  if (terse) {
    // A sign on an edge or a corner lies beside the link's own marks, and needs no name.
    const isSign = ["edge", "corner"].includes(scope.layer?.place ?? "");
    const clue = isSign ? undefined : clueName(knowledge.puzzle, scope);
    return sentence(`then ${outcome} (${taught.technique.name}${clue === undefined ? "" : `: ${clue}`})`);
  }
  return sentence(`then ${becauseOf(knowledge, use)}, so ${outcome}`);
}

/** The end of a what-if. */
export function contradictionText(knowledge: Knowledge, use: Use<TechniqueOption>): string {
  const { puzzle } = knowledge;
  const { refused, taught } = use.option;
  const { because } = argumentOf(knowledge, use);
  if (refused.length === 0) return sentence(`but then ${because}`);
  const [{ layer, site }] = refused;
  const known = knowledge.asAt(use.moment, () =>
    knowledge.known(layer, [site]).map((fact) => knowledge.usualForm(fact)),
  );
  const claim = stated(puzzle, refused, MUST);
  const argument = taught.technique.silent ? `${claim} (${because})` : `${because}, so ${claim}`;
  const clash = known.length === 0 ? `nothing is left for ${siteName(puzzle, layer, site)}` : stated(puzzle, known);
  return `${sentence(`but then ${argument}`)} ${sentence(`yet ${clash}`)}`;
}
