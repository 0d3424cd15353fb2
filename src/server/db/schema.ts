import type { Generated, Kysely, Selectable } from "kysely";

/** Milliseconds since 1970, by the server's clock. */
type Time = number;
/** 0 or 1, since SQLite has no booleans. */
type Flag = number;
type Json = string;

export const ADMISSIONS = ["open", "approval", "invitation"] as const;
export const MEMBERSHIPS = ["requested", "admitted", "refused", "tester"] as const;
export type Membership = (typeof MEMBERSHIPS)[number];
export type AttemptKind = "ranked" | "test" | "replay";

export interface Tables {
  users: {
    id: Generated<number>;
    name: string;
    /** The name as it is compared. It is null once the account is deleted. */
    name_key: string | null;
    country: string;
    password_hash: string;
    organiser: Flag;
    /** Counts the changes to the name and country, so that rankings know when they are out of date. */
    edits: number;
  };
  sessions: { token_hash: string; user_id: number; expires_at: Time };
  /** One-time links. One with no user makes the first organiser; the others set a user's password. */
  links: { token_hash: string; user_id: number | null; expires_at: Time };
  seasons: { id: Generated<number>; title: string; best: number };
  contests: {
    id: Generated<number>;
    slug: string;
    title: string;
    /** A new token whenever the round changes. It keys caches and catches two changes at once. */
    revision: string;
    password: string;
    invitation: string;
    admission: (typeof ADMISSIONS)[number];
    on_screen: Flag;
    /** Country codes with spaces between; empty if every country qualifies. */
    qualifying: string;
    season_id: number | null;
    time_zone: string;
    booklet_at: Time;
    opens_at: Time;
    closes_at: Time;
    published_at: Time | null;
    final_at: Time | null;
    /** Work on the round is under way, and will have ended by this time. */
    busy_until: Time | null;
    /** Why the last work on the round failed. */
    failure: string | null;
  };
  rounds: { contest_id: number; spec: Json; findings: Json | null; paper: Json | null; upload_warnings: Json | null };
  /** A round's own files are sources; booklets and pictures are printed from them. */
  files: { contest_id: number; kind: "source" | "printed"; name: string; bytes: Buffer };
  members: { contest_id: number; user_id: number; status: Membership };
  attempts: {
    id: Generated<number>;
    contest_id: number;
    user_id: number;
    kind: AttemptKind;
    /** Counts a player's replays. It is 1 for the other kinds. */
    number: number;
    started_at: Time;
    /** It follows the user's own until the contest closes, since it may decide who qualifies. */
    country: string;
  };
  submissions: {
    id: Generated<number>;
    contest_id: number;
    attempt_id: number;
    at: Time;
    kind: "keys" | "claim" | "finish";
    /** What was typed, by the puzzle's id. */
    keys: Json;
    /** The same for the two requests of a double click, of which the database keeps one. */
    fingerprint: string | null;
  };
  repairs: {
    id: Generated<number>;
    contest_id: number | null;
    organiser_id: number;
    at: Time;
    action: Json;
    reason: string;
  };
  protests: {
    id: Generated<number>;
    contest_id: number;
    user_id: number;
    puzzle: string;
    key: string;
    at: Time;
    text: string;
    /** The last ruling, to which the reply belongs. Whether it stands follows from the repairs. */
    ruling: "upheld" | "rejected" | null;
    reply: string | null;
  };
  announcements: { id: Generated<number>; contest_id: number; at: Time; text: string };
  /** Forms that are being carried out, or have been. The outcome is null until then. */
  sent_forms: { id: string; at: Time; outcome: Json | null };
  /** Written and emptied by the health check. */
  probes: { filler: string };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type Contest = Row<"contests">;
export type Attempt = Row<"attempts">;
