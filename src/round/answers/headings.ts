import type { Mention, PuzzleNames } from "./puzzle-names.js";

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
  | "time"
  | "time-left"
  | "claim"
  | "start"
  /** Either the time since the start, or the time of day. */
  | "end"
  | "date"
  /** Nothing that scoring needs, such as points or a remark. */
  | "aside"
  | "unknown";

export interface Heading {
  readonly text: string;
  /** The index of its column. */
  readonly at: number;
  readonly role: Role;
  readonly mention: Mention;
  /** The one puzzle that its column is about. */
  readonly puzzle?: number;
}

function anyOf(words: string): RegExp {
  return new RegExp(` (?:${words})s? `);
}

const PLAYER = "player|competitor|participant|contestant|solver|entrant|student|spieler|teilnehmer|joueur|jugador";
const TIME = "time|elapsed|duration|minute|min|second|sec|mm ss|hh? mm|zeit|dauer|minuten|sekunden|temps|duree|tiempo";
const RESULT = "point|pt|score|punkte|feedback|comment|remark|note|bemerkung|kommentar|status|verdict|result";
const OTHER = "correct|right|expected|official|tries|attempt|rating|difficulty|author|setter|judge|proctor";

const IS_TIME = anyOf(TIME);
const IS_ASIDE = anyOf(`${RESULT}|${OTHER}`);
const IS_KEY = anyOf("answer|key|answerkey|solution|submission|response|guess|antwort|losung|losungscode|reponse");

/** The first that matches counts, so that "Team name" is no player's name and "Answer time" no key. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["aside", anyOf("time (?:zone|limit|bonus|penalty)|bonus time|timezone|(?:response|submission|row) (?:id|number)")],
  ["last-name", anyOf("second name")],
  ["claim", anyOf("claim|claimed")],
  ["time-left", anyOf(`(?:${TIME})s? (?:left|remaining)|remaining|restzeit`)],
  ["start", anyOf("start (?:time|date)|started|startzeit")],
  ["date", anyOf("timestamp|time stamp|date|datetime|time of day|modified|created|zeitstempel|datum|uhrzeit")],
  ["end", anyOf("(?:end|finish|completion|submission|submit) time|(?:submitted|finished|completed|sent) (?:at|on)")],
  ["time", IS_TIME],
  ["end", /^ (?:end|finish|finished|submitted|completed) $/],
  ["start", /^ start $/],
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
  ["last-name", anyOf("(?:last|family) ?name|surname|nachname|familienname|apellido")],
  ["key", IS_KEY],
  ["name", anyOf(`${PLAYER}|name|playername|user|who|person|nom|nombre|nome|naam|имя|名前|氏名`)],
  ["aside", anyOf("total|sum|rank|place|position|bonus|penalty|round|rang|platz|summe|gesamt")],
  ["puzzle", anyOf("puzzle|question|problem|task|ratsel|aufgabe|grille")],
  ["number", /^ (?:number|num|no|nr|n|nummer|id|#) $/],
  ["key", /^ (?:code|entry) $/],
];

/** The role of a column that is about one puzzle. Its heading may go on with the whole key instruction. */
function roleFor({ words }: Mention): Role {
  const isShort = words.trim().split(" ").length <= 7;
  if (isShort && IS_ASIDE.test(words)) return "aside";
  return isShort && IS_TIME.test(words.replace(/ second (?=row|column|line)/, " ")) ? "time" : "key";
}

export function headingOf(text: string, at: number, names: PuzzleNames): Heading {
  const mention = names.find(text);
  const heading = { text, at, mention };
  const role = ROLES.find(([, pattern]) => pattern.test(mention.words))?.[0] ?? "unknown";
  // A form may number all its questions, as in "1. Your name".
  const isPersonal = ["name", "first-name", "last-name", "alias", "detail"].includes(role);
  const asksForPerson = isPersonal && mention.named.length === 0 && !/ puzzle \d/.test(mention.words);
  if ((mention.puzzle !== undefined || mention.named.length > 0) && !asksForPerson) {
    return { ...heading, role: roleFor(mention), puzzle: mention.puzzle };
  }
  return { ...heading, role, ...(role === "time" && names.has(mention.number) && { puzzle: mention.number }) };
}

/** Whether its column holds the keys of one puzzle, and not those of the puzzle that each row names. */
export function isKeyOfOne({ role, puzzle, mention }: Heading): boolean {
  return role === "key" && (puzzle !== undefined || mention.named.length > 0);
}
