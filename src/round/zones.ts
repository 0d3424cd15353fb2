import { DateTime, Info } from "luxon";
import { quoted } from "../puzzle/puzzle-error.js";

/** What people mean by an abbreviation. Where the platform knows one at all, it may take it for another place. */
const MEANT: Readonly<Record<string, string>> = {
  "BST GMT/BST UK": "Europe/London",
  IST: "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem",
  "CST CDT CT": "America/Chicago or Asia/Shanghai",
  "EST EDT ET": "America/New_York",
  "MST MDT MT": "America/Denver or America/Phoenix",
  "PST PDT PT": "America/Los_Angeles",
  AST: "America/Halifax or Asia/Riyadh",
  "NST NDT": "America/St_Johns",
  SST: "Asia/Singapore or Pacific/Pago_Pago",
  "CEST MEZ MESZ": "Europe/Zurich",
  EEST: "Europe/Athens",
  "AEST AEDT": "Australia/Sydney",
  KST: "Asia/Seoul",
};
/** The names of three letters that mean one thing, both to people and to the platform. */
const CLEAR = /^(?:UTC|UCT|GMT|CET|MET|EET|WET|JST|HST|EAT|CAT|PRC|ROC|ROK)$/i;
const OFFSETS = { least: -12 * 60, most: 14 * 60 };

function suggestion(zone: string): string | undefined {
  const offset = /^(?:GMT|UTC)? ?([+-]) ?(\d\d?):?(\d\d)?$/i.exec(zone);
  if (offset !== null) return `UTC${offset[1]}${Number(offset[2])}${Number(offset[3]) > 0 ? `:${offset[3]}` : ""}`;
  const city = `/${zone.replaceAll(" ", "_")}`.toLowerCase();
  const meant = Object.entries(MEANT).find(([names]) => names.split(" ").includes(zone.toUpperCase()));
  return meant?.[1] ?? Intl.supportedValuesOf("timeZone").find((name) => name.toLowerCase().endsWith(city));
}

/** Why no time can be read in a zone, if none can. */
export function zoneFault(zone: string): string | undefined {
  if (!/^(local|system|default)$/i.test(zone) && Info.normalizeZone(zone).isValid) return undefined;
  const meant = suggestion(zone);
  return `must be a time zone such as Europe/Zurich or UTC, not ${quoted(zone)}${meant ? `. Write ${meant}` : ""}`;
}

/** Why a zone that the platform knows may be another than its writer means, if it may. */
export function zoneDoubt(zone: string): string | undefined {
  const [, sign, hours] = /^Etc\/GMT([+-])([1-9]\d?)$/i.exec(zone) ?? [];
  if (sign !== undefined) {
    const real = `UTC${sign === "+" ? "-" : "+"}${hours}`;
    return `${quoted(zone)} has its sign reversed, and means ${real}. Write UTC${sign}${hours} or ${real}`;
  }
  const { offset } = DateTime.fromMillis(0, { zone });
  if (/^UTC[+-]/i.test(zone) && (offset < OFFSETS.least || offset > OFFSETS.most || /:[6-9]/.test(zone))) {
    return `${quoted(zone)} is no place's time. Write an offset from UTC-12 to UTC+14`;
  }
  if (!/^[a-z]{3}$/i.test(zone) || CLEAR.test(zone)) return undefined;
  const meant = suggestion(zone) ?? "a place, such as Europe/Zurich";
  return `${quoted(zone)} is an abbreviation that can mean several times. Write ${meant}`;
}
