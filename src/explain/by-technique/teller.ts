import type { Solver } from "../../sat/solver.js";
import type { Fact } from "../../techniques/fact.js";
import { MOST_DRAWN, type Picture } from "../../techniques/technique.js";
import { sentence, stated } from "../../techniques/wording.js";
import { cellsOf, cluesOf, markOf, marksOf, reasonOf, sortedCells } from "../plain-data.js";
import type { ChainLink, Deduction, StepPicture } from "../types.js";
import { whatIfText } from "../what-if-text.js";
import { argumentOf, groundsOf, groundsOfFacts, premisesOf } from "./grounds.js";
import type { Entry, Knowledge } from "./knowledge.js";
import type { TechniqueOption, Use } from "./option.js";
import { Reasons } from "./reasons.js";
import type { Dilemma, SupposedLink } from "./suppose.js";
import { contradictionText, linkText, stepText } from "./words.js";

/** A what-if that would be longer names its techniques in place of their arguments. */
const MOST_WORDS = 75;

/** A deduction without its pencil notes, which depend on what has been told before it. */
export interface Told {
  readonly deduction: Omit<Deduction, "notes">;
  readonly marks: readonly Fact[];
  readonly restsOn: readonly Entry[];
  /** The notes that its argument reads, to draw as candidates. */
  readonly notesRead: readonly Fact[];
}

function factsOf(entries: readonly Entry[]): Fact[] {
  return entries.map(({ fact }) => fact);
}

/** Turns uses of techniques into plain data and sentences. */
export class Teller {
  private readonly reasons: Reasons;

  constructor(
    private readonly knowledge: Knowledge,
    paring: Solver | undefined,
  ) {
    this.reasons = new Reasons(knowledge, paring);
  }

  step(use: Use<TechniqueOption>, marks: readonly Fact[]): Told {
    const { knowledge } = this;
    const { puzzle } = knowledge;
    const { taught, scope } = use.option;
    const argument = argumentOf(knowledge, use);
    const { entries, silent } = groundsOf(knowledge, use);
    const isCounted = marks.some(
      ({ layer, token, holds }) => holds && !knowledge.stateOf(layer).tokens.includes(token),
    );
    const { instances, givens } = this.reasons.of([use, ...silent], factsOf(entries), marks, !isCounted);
    const reasons = instances.map((instance) => reasonOf(puzzle, instance));
    const premises = [...factsOf(entries), ...givens];
    const picture = this.pictureOf(argument.picture);
    const deduction: Told["deduction"] = {
      method: isCounted ? "counting" : "direct",
      technique: taught.technique.silent ? null : taught.technique.id,
      title: taught.technique.name,
      text: stepText(knowledge, use, marks),
      marks: marksOf(puzzle, marks),
      reasons,
      restsOn: marksOf(puzzle, premises),
      cells: sortedCells([
        ...(argument.cells ?? scope.cells),
        ...reasons.flatMap(({ cells }) => cells),
        ...cellsOf(puzzle, premises),
      ]),
      clues: cluesOf(reasons, [scope, ...(argument.clues ?? [])]),
      ...(picture && { picture }),
    };
    return { deduction, marks, restsOn: entries, notesRead: premisesOf(knowledge, use).filter(({ holds }) => !holds) };
  }

  /** The chain must still be in the knowledge, from `supposedAt` on. */
  whatIf({ supposed, conclusion, notes }: Dilemma, chain: readonly SupposedLink[], supposedAt: number): Told {
    const { knowledge } = this;
    const { puzzle } = knowledge;
    const choice = groundsOfFacts(knowledge, notes, supposedAt);
    const restsOn = [
      ...new Set([choice, ...chain.map(({ grounds }) => grounds)].flatMap(({ entries }) => entries)),
    ].filter(({ moment }) => moment < supposedAt);
    const words = (terse: boolean): string[] =>
      chain.map(({ use, marks }) =>
        marks.length > 0 ? linkText(knowledge, use, marks, terse) : contradictionText(knowledge, use),
      );
    const texts = words(words(false).join(" ").split(" ").length > MOST_WORDS);
    const premises = factsOf(restsOn);
    const links = chain.map(({ use, grounds, marks }, at): ChainLink => {
      const { instances, givens } = this.reasons.of([use, ...grounds.silent], factsOf(grounds.entries), marks);
      premises.push(...givens);
      const { picture, cells = use.option.scope.cells } = argumentOf(knowledge, use);
      const clash = use.option.refused.length > 0 ? cellsOf(puzzle, use.option.refused) : (picture?.breaks ?? cells);
      const drawn = this.pictureOf(marks.length > 0 ? picture : { ...picture, breaks: clash });
      return {
        text: texts[at],
        marks: marksOf(puzzle, marks),
        reasons: instances.map((instance) => reasonOf(puzzle, instance)),
        ...(!use.option.taught.technique.silent && { technique: use.option.taught.technique.id }),
        ...(drawn && { picture: drawn }),
      };
    });
    const uses = [...choice.silent, ...chain.flatMap(({ use, grounds }) => [use, ...grounds.silent])];
    const { instances, givens } = this.reasons.of(uses, premises, [conclusion]);
    const reasons = instances.map((instance) => reasonOf(puzzle, instance));
    const deduction: Told["deduction"] = {
      method: "what-if",
      technique: null,
      title: "What if",
      text: whatIfText(puzzle, conclusion, links),
      marks: marksOf(puzzle, [conclusion]),
      reasons,
      restsOn: marksOf(puzzle, [...new Set([...premises, ...givens])]),
      cells: sortedCells([...reasons.flatMap(({ cells }) => cells), ...cellsOf(puzzle, premises)]),
      clues: cluesOf(reasons),
      whatIf: {
        suppose: markOf(supposed),
        text: sentence(`suppose ${stated(puzzle, [supposed])}${notes.length > 0 ? ", its only other candidate" : ""}`),
        chain: links,
      },
    };
    const notesRead = [...factsOf(restsOn), ...notes].filter(({ holds }) => !holds);
    return { deduction, marks: [conclusion], restsOn, notesRead };
  }

  private pictureOf(picture: Picture | undefined): StepPicture | undefined {
    if (picture === undefined) return undefined;
    const { puzzle } = this.knowledge;
    const { fillings, supposed, ...plain } = picture;
    return {
      ...Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== undefined)),
      ...(fillings && { fillings: fillings.slice(0, MOST_DRAWN).map((facts) => marksOf(puzzle, facts)) }),
      ...(supposed && { supposed: marksOf(puzzle, supposed) }),
    };
  }
}
