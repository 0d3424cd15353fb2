/** What a page says after a form has succeeded. An address names one, and so can never put words on a page. */
const NOTICES = {
  saved: "Saved.",
  deleted: "Deleted.",
  "password-changed": "Your password is changed, and you are signed out everywhere else.",
  "account-deleted": "Your account is deleted.",
  published: "The contest is published.",
  announced: "Your announcement is posted.",
  repaired: "Done. The scores follow from it at once, and it is in the log.",
  replaced: "The puzzle is replaced, and an announcement tells the players.",
  protested: "Your protest is with the organisers. Their ruling will appear here.",
} as const;

/** The answer page words the last two itself. */
export type Notice = keyof typeof NOTICES | "stored" | "unchanged";

export function noticeText(name: string | undefined): string | undefined {
  return name !== undefined && Object.hasOwn(NOTICES, name) ? NOTICES[name as keyof typeof NOTICES] : undefined;
}
