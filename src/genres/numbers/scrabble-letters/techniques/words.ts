// A word needs a place, and a letter needs a word.
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../../../puzzle/rule.js";
import { cellScopes, edgeScopes } from "../../../../rules/scopes.js";
import { type Fact, lacking } from "../../../../techniques/fact.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";
import { givens, letters, listed as timesListed } from "../rules.js";
import { type Place, Survey } from "./places.js";

const MOST_PLACES_NAMED = 4;
const MOST_FAULTS_NAMED = 2;
const COST_OF_LOOKING_BESIDE = 1.2;

/** Something that one of some places must do: hold a word, or cover a letter. */
interface Demand {
  readonly places: readonly Place[];
  readonly cells: readonly number[];
  readonly premises: readonly Fact[];
  /** Such as "the E at r2c3 must be part of a word". */
  says(): string;
  /** One of its places, such as "ROSE across from r1c1". */
  nameOf(place: Place): string;
  /** For when no place is open. */
  fault(): string;
}

function whereItLies({ grid }: Puzzle, { way, cells }: Place): string {
  return `${way} from ${grid.name(cells[0])}`;
}

/** The marks that all the places make. Where their letters differ, the cell at least is not empty. */
function sharedMarks(survey: Survey, [first, ...others]: readonly Place[]): Fact[] {
  return first.marks.flatMap((mark) => {
    const { site, token } = mark;
    if (survey.shows(mark)) return [];
    if (others.every(({ marks }) => marks.some((each) => each.site === site && each.token === token))) return mark;
    const isCovered = token !== NOTHING && others.every(({ cells }) => cells.includes(site));
    return isCovered && !survey.isFilled[site] ? lacking(letters, site, NOTHING) : [];
  });
}

/** Why the demand's other places fail, as sentences. */
function faultsShown(survey: Survey, demand: Demand, looksBeside: boolean): string {
  const { grid } = survey.position;
  const shut = demand.places.flatMap((place) => {
    const obstacle = survey.obstacle(place, looksBeside);
    return obstacle === undefined || obstacle.kind === "used" || demand.cells.includes(obstacle.cell)
      ? []
      : { place, ...obstacle };
  });
  const beside = shut.filter(({ kind }) => kind === "beside");
  const named = shut.length <= MOST_FAULTS_NAMED ? shut : beside;
  if (named.length > MOST_FAULTS_NAMED)
    return " Other tries clash with a mark, or make a non-word with a letter beside them.";
  const faults = named.map(({ place, kind, cell }) => {
    const fault = kind === "beside" ? "make a non-word with" : place.cells.includes(cell) ? "clash with" : "run into";
    return ` ${demand.nameOf(place)} would ${fault} ${grid.name(cell)}.`;
  });
  return faults.join("");
}

function meet(survey: Survey, demand: Demand, isSingle: boolean): Finding | undefined {
  for (const looksBeside of [false, true]) {
    const open = survey.open(demand.places, looksBeside);
    const premises = (): Fact[] => [...demand.premises, ...survey.whyShut(demand.places, looksBeside)];
    if (open.length === 0 && isSingle)
      return broken(() => ({ because: demand.fault(), premises: premises(), picture: { breaks: demand.cells } }));
    if (open.length === 0 || open.length > MOST_PLACES_NAMED || (open.length === 1) !== isSingle) continue;
    const marks = sharedMarks(survey, open);
    if (marks.length === 0) continue;
    const isWritten = marks.every(({ token }) => token === NOTHING);
    return {
      marks,
      extraCost:
        (looksBeside ? COST_OF_LOOKING_BESIDE : 0) +
        (isSingle && isWritten ? 0 : 0.2 * Math.log2(demand.places.length)) +
        0.3 * (open.length - 1),
      argue: () => ({
        because: `${demand.says()}.${faultsShown(survey, demand, looksBeside)} Only ${listed(open.map(demand.nameOf), "or")} fits`,
        so:
          isSingle && !isWritten
            ? `write it there${open[0].marks.length > open[0].cells.length ? " and close its ends" : ""}`
            : undefined,
        premises: premises(),
        cells: [...new Set(open.flatMap(({ cells }) => cells))],
        picture: isSingle ? { groups: [open[0].cells] } : { fillings: open.map((place) => place.marks) },
      }),
    };
  }
  return undefined;
}

interface WordScope extends Scope {
  readonly word: string;
}

function wordDemand({ places, position: { puzzle }, written }: Survey, { word }: WordScope): Demand | undefined {
  if (timesListed(puzzle).get(word) !== 1 || written.has(word)) return undefined;
  const says = (): string => {
    const given = [...new Set(word)].filter((letter) => puzzle.values(givens).includes(letter));
    if (given.length === 0)
      return `the word ${word} needs ${[...word].length} cells in a line, clear of the given letters`;
    return `the word ${word} must have its ${listed(given)} on given letters, and cover no other`;
  };
  return {
    places: places.byWord.get(word) ?? [],
    cells: [],
    premises: [],
    says,
    nameOf: (place) => `${word} ${whereItLies(puzzle, place)}`,
    fault: () => `the word ${word} would fit nowhere`,
  };
}

/** One letter, or two side by side, must be part of a word. */
function letterDemand(survey: Survey, { cells }: Scope): Demand | undefined {
  const { position, isFilled } = survey;
  if (!cells.every((cell) => isFilled[cell])) return undefined;
  const name = (): string =>
    listed(cells.map((cell) => `the ${position.token(letters, cell) || "letter"} at ${position.grid.name(cell)}`));
  return {
    places: cells.length === 1 ? survey.places.byCell[cells[0]] : survey.through(cells[0], cells[1]),
    cells,
    premises: cells.map((cell) => survey.without(cell, NOTHING)),
    says: () => `${name()} must be part of ${cells.length === 1 ? "a" : "one"} word`,
    nameOf: (place) => `${place.word} ${whereItLies(position.puzzle, place)}`,
    fault: () => `no word that is left could run through ${name()}`,
  };
}

export function wordTechniques(needs: readonly Constraint[]): Technique[] {
  const over = <S extends Scope>(
    scopes: (puzzle: Puzzle) => readonly S[],
    demandOf: (survey: Survey, scope: S) => Demand | undefined,
    isSingle: boolean,
    about: Pick<Technique, "id" | "name" | "text" | "cost">,
  ): Technique =>
    defineTechnique<S>({
      ...about,
      needs,
      scopes,
      find(position, scope) {
        if (scope.cells.some((cell) => position.can(letters, cell, NOTHING))) return undefined;
        const survey = Survey.of(position);
        const demand = survey && demandOf(survey, scope);
        return survey && demand && meet(survey, demand, isSingle);
      },
    });
  const words = (puzzle: Puzzle): WordScope[] => [...timesListed(puzzle).keys()].map((word) => ({ cells: [], word }));
  return [
    over(words, wordDemand, true, {
      id: "only-place-for-word",
      name: "The only place for a word",
      text: "Start with long words and words that hold given letters, which must lie on the given cells. Such a word often has one place.",
      cost: 1.5,
    }),
    over(edgeScopes, letterDemand, true, {
      id: "only-word-for-pair",
      name: "Two letters in a row",
      text: "Two letters side by side are part of one word. Look through the list for that pair: often just one word has it and fits.",
      cost: 1.4,
    }),
    over(cellScopes, letterDemand, true, {
      id: "only-word-for-letter",
      name: "The only word for a letter",
      text: "Every letter is part of a word. If just one word can run through it, in one way, that word goes there.",
      cost: 2,
    }),
    over(words, wordDemand, false, {
      id: "places-agree",
      name: "A word's places agree",
      text: "When a word has only a few places, mark what they share: the same letter, a cell that they all fill, or an empty cell at one end.",
      cost: 3,
    }),
    over((puzzle) => [...edgeScopes(puzzle), ...cellScopes(puzzle)], letterDemand, false, {
      id: "words-agree",
      name: "The words through a letter agree",
      text: "List the few words that can run through a letter or a pair of letters, and mark what they all have in common.",
      cost: 3.4,
    }),
  ];
}
