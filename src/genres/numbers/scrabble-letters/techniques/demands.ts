// A word needs a place, and a letter needs a word.
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Scope } from "../../../../puzzle/rule.js";
import { type Fact, lacking } from "../../../../techniques/fact.js";
import { broken, type Finding } from "../../../../techniques/technique.js";
import { givens, letters, listed as timesListed } from "../rules.js";
import type { Place, Survey } from "./places.js";

const MOST_PLACES_NAMED = 4;
const MOST_FAULTS_NAMED = 2;
const COST_OF_LOOKING_BESIDE = 1.2;

/** Something that one of some places must do: hold a word, or cover a letter. */
export interface Demand {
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

export function meet(survey: Survey, demand: Demand, isSingle: boolean): Finding | undefined {
  for (const looksBeside of [false, true]) {
    const open = survey.open(demand.places, looksBeside);
    const premises = (): Fact[] => [...demand.premises, ...survey.whyShut(demand.places, looksBeside)];
    if (open.length === 0 && isSingle) {
      // What is wrong beside a word that is written shows better at the letters where it happens.
      if (looksBeside && demand.places.some(({ marks }) => marks.every((mark) => survey.shows(mark)))) return undefined;
      return broken(() => ({
        because: `${demand.fault()}.${faultsShown(survey, demand, looksBeside)}`.slice(0, -1),
        premises: premises(),
        picture: { breaks: demand.cells },
      }));
    }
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

function clash(place: Place, other: Place): boolean {
  return place.marks.some(({ site, token }) => other.marks.some((mark) => mark.site === site && mark.token !== token));
}

/** Drops those of a demand's few places that would take every place from another word. */
export function leaveRoom(survey: Survey, demand: Demand): Finding | undefined {
  const open = survey.open(demand.places, true);
  if (open.length < 2 || open.length > MOST_PLACES_NAMED) return undefined;
  const rivals = [...survey.places.byWord].filter(([word]) => !survey.written.has(word));
  const crowding = open.flatMap((place) => {
    const rival = rivals.find(
      ([word, places]) =>
        word !== place.word && places.every((other) => survey.obstacle(other, true) || clash(place, other)),
    );
    return rival === undefined ? [] : { place, word: rival[0], places: rival[1] };
  });
  const left = open.filter((place) => !crowding.some((each) => each.place === place));
  const marks = crowding.length === 0 || left.length === 0 ? [] : sharedMarks(survey, left);
  if (marks.length === 0) return undefined;
  return {
    marks,
    extraCost: 0.5 * open.length,
    argue() {
      const faults = crowding.map(({ place, word }) => `${demand.nameOf(place)} would leave ${word} no place`);
      const places = [...demand.places, ...crowding.flatMap((each) => each.places)];
      return {
        because: `${demand.says()}. Of the ${open.length} ways, ${listed(faults)}. That leaves ${listed(left.map(demand.nameOf), "or")}`,
        so: left.length === 1 ? "write it there" : undefined,
        premises: [...demand.premises, ...survey.whyShut(places, true)],
        cells: [...new Set(left.flatMap(({ cells }) => cells))],
        picture: { fillings: open.map((place) => place.marks) },
      };
    },
  };
}

export interface WordScope extends Scope {
  readonly word: string;
}

export function wordDemand({ places, position: { puzzle }, written }: Survey, { word }: WordScope): Demand | undefined {
  if (timesListed(puzzle).get(word) !== 1 || written.has(word)) return undefined;
  const says = (): string => {
    const given = [...new Set(word)].filter((letter) => puzzle.values(givens).includes(letter));
    if (given.length > 2) return `the word ${word} must put its ${listed(given)} on given letters, and miss the others`;
    if (given.length === 0)
      return `the word ${word} needs ${[...word].length} cells in a line, clear of the given letters`;
    return `the word ${word} must put ${listed(given.map((letter) => `its ${letter} on a given ${letter}`))}, and miss the other given letters`;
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
export function letterDemand(survey: Survey, { cells }: Scope): Demand | undefined {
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
