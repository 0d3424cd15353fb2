import { anyOf, type Mention, onlyOf, type PuzzleNames, wordsOf } from "./puzzle-names.js";
import { isPlainTime, type TimeRole, timeRoleOf } from "./time-headings.js";

/** What a heading says that its column holds. */
export type Role =
  | "name"
  | "first-name"
  | "last-name"
  /** It can stand for a player, such as a nickname or an e-mail address. */
  | "alias"
  /** It tells players of one name apart, such as a country. */
  | "detail"
  /** It counts something: puzzles, players or only rows. */
  | "number"
  | "puzzle"
  | "puzzle-name"
  | "key"
  | TimeRole
  | "start"
  | "date"
  /** Nothing that scoring needs, such as points or a remark. */
  | "aside"
  | "unknown";

/** How clearly a heading says it. The lower, the clearer. */
export const Fit = {
  /** The very word that the manual uses, such as "player". */
  main: 0,
  /** One that is as usual, but may mean something else beside the main one, such as "name". */
  exact: 1,
  /** It has only words that are known, such as "Your name". */
  plain: 2,
  loose: 3,
} as const;

export const PARTS_OF_A_NAME: readonly Role[] = ["name", "first-name", "last-name"];

export interface Heading {
  readonly text: string;
  /** The index of its column. */
  readonly at: number;
  readonly role: Role;
  readonly fit: number;
  readonly mention: Mention;
  /** The one puzzle that its column is about. */
  readonly puzzle?: number;
}

const PLAYER = "player|competitor|participant|contestant|solver|entrant|student|spieler|teilnehmer|joueur|jugador";
const NAME = `${PLAYER}|name|playername|user|who|person|nom|nombre|nome|naam|имя|名前|氏名`;
export const KEY_WORDS = "answer|key|answerkey|solution|submission|response|guess|antwort|losung|losungscode|reponse";
const RESULT = "point|pt|score|punkte|feedback|comment|remark|note|bemerkung|kommentar|status|verdict|result";
const OTHER = "correct|right|expected|official|tries|attempt|rating|difficulty|author|setter|judge|proctor";

const IS_ASIDE = anyOf(`${RESULT}|${OTHER}`);
const IS_MAIN = /^ (?:player|competitor|puzzle|answer|time|elapsed) $/;
const IS_EXACT = /^ (?:name|number|no|nr|#|key|answer ?key|claim) $/;
const IS_PUZZLE_NUMBER = /^(?:puzzle\s*|#)?\d+(?:\.0*)?$/i;
const IS_PLAIN = onlyOf(`${NAME}|${KEY_WORDS}|your|my|full|what|is|the|of|s|please|enter|submitted|given|#|\\d+`);

/** These come before a heading's words of time, which mean something else in them. */
const NO_TIMES: readonly (readonly [Role, RegExp])[] = [
  ["aside", anyOf("time ?zone|(?:response|submission|row) (?:id|number)")],
  ["last-name", anyOf("second name")],
  ["start", /^ start $| (?:start (?:time|date)|started|startzeit) /],
  ["date", anyOf("timestamp|time stamp|date|datetime|time of day|modified|created|zeitstempel|datum|uhrzeit")],
];

/** The first that matches counts, so that "Team name" is no player's name. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["aside", IS_ASIDE],
  ["alias", anyOf(`e mail|email|mail|nickname|nick|user ?name|handle|alias|login|bib|startnummer|start (?:number|no)`)],
  ["alias", anyOf(`(?:${PLAYER}|user) (?:id|number|no|nr|#|code)`)],
  [
    "detail",
    anyOf("country|nation|nationality|federation|club|school|university|city|town|canton|land|verein|pays|class|age"),
  ],
  ["alias", anyOf("team")],
  ["puzzle-name", anyOf("(?:puzzle|genre) (?:name|title|type)|name of (?:the )?puzzle|genre|title")],
  ["name", anyOf("(?:first|given) (?:name )?(?:and )?(?:last|family|surname)|full ?name")],
  ["first-name", anyOf("(?:first|given) ?name|forename|vorname|prenom")],
  ["last-name", anyOf("(?:last|family) ?name|surname|nachname|familienname|apellido|cognome")],
  ["key", anyOf(KEY_WORDS)],
  ["name", anyOf(NAME)],
  ["aside", anyOf("total|sum|rank|place|position|bonus|penalty|round|rang|platz|summe|gesamt")],
  ["puzzle", anyOf("puzzle|question|problem|task|ratsel|aufgabe|grille")],
  ["number", /^ (?:number|num|no|nr|n|nummer|id|#) $/],
  ["key", /^ (?:code|entry) $/],
];

/** The role of a column that is about one puzzle. Its heading may go on with the whole key instruction. */
function roleFor(mention: Mention): Role {
  if (mention.words.trim().split(" ").length > 7) return "key";
  return IS_ASIDE.test(mention.words) ? "aside" : (timeRoleOf(mention, true) ?? "key");
}

function roleAndPuzzle(mention: Mention, names: PuzzleNames): Pick<Heading, "role" | "puzzle"> {
  const among = (roles: typeof ROLES): Role | undefined => roles.find(([, words]) => words.test(mention.words))?.[0];
  const role = among(NO_TIMES) ?? timeRoleOf(mention, false) ?? among(ROLES) ?? "unknown";
  // A form may number all its questions, as in "1. Your name".
  const isPersonal = [...PARTS_OF_A_NAME, "alias", "detail"].includes(role);
  const asksForPerson = isPersonal && mention.named.length === 0 && !/ puzzle \d/.test(mention.words);
  if ((mention.puzzle !== undefined || mention.named.length > 0) && !asksForPerson) {
    return { role: roleFor(mention), puzzle: mention.puzzle };
  }
  if (role !== "other-time" || !names.has(mention.number)) return { role };
  return { role: roleFor(mention) === "time" ? "time" : role, puzzle: mention.number };
}

function fitOf({ text, mention, role, puzzle }: Omit<Heading, "fit">): number {
  if (IS_MAIN.test(mention.words) && mention.named.length === 0) return Fit.main;
  if (IS_EXACT.test(mention.words) && mention.named.length === 0) return Fit.exact;
  if (role === "key" && puzzle !== undefined) {
    return IS_PUZZLE_NUMBER.test(text) ? Fit.exact : mention.isBare ? Fit.plain : Fit.loose;
  }
  const isPlain =
    role === "time" || role === "claim"
      ? isPlainTime(mention, puzzle !== undefined)
      : IS_PLAIN.test(wordsOf(text.split("(")[0]));
  return isPlain ? Fit.plain : Fit.loose;
}

export function headingOf(text: string, at: number, names: PuzzleNames): Heading {
  const mention = names.find(text);
  const heading = { text, at, mention, ...roleAndPuzzle(mention, names) };
  return { ...heading, fit: fitOf(heading) };
}

/** Whether its column holds the keys of one puzzle, and not those of the puzzle that each row names. */
export function isKeyOfOne({ role, puzzle, mention }: Heading): boolean {
  return role === "key" && (puzzle !== undefined || mention.named.length > 0);
}
