/** What a page says after a form has succeeded. An address names one, and so can never put words on a page. */
const NOTICES = {
  saved: "Saved.",
  already: "That was so already, so nothing was changed.",
  demoted:
    "Saved. They may have seen solutions, so they are now a test solver of every contest that has not closed. To let them play one for a rank, admit them under its Players.",
  closed: "The contest is closed. Every clock has stopped, and the results and solutions are out.",
  "time-given": "The time is given, and it is in the log.",
  "time-cut":
    "The time is given, but the contest closes before they can use all of it. To give them the rest, move the closing time under Settings.",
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

/** Whether the notice asks for more to be done, or says that less was done than was asked. */
export function isCaution(name: string | undefined): boolean {
  return name === "time-cut" || name === "already";
}
