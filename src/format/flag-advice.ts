/** Advice that names a flag of the command line, and what to say in its place where there is a form. */
const ADVICE = {
  genreField: ["or use --genre.", "or choose the genre in the list."],
  genreOfLink: ["name its genre with --genre", "choose its genre in the list"],
  likelyGenre: ["Give it, as in --genre", "Choose it in the list. It may be"],
  plugin: ["needs its --plugin.", "needs its plug-in to be loaded."],
} as const;

export function flagAdvice(topic: keyof typeof ADVICE): string {
  return ADVICE[topic][0];
}

/** A reader's message for somebody who works in a browser. It goes by the text, which is all that leaves a thread. */
export function withoutFlags(message: string): string {
  return Object.values(ADVICE).reduce((text, [flag, form]) => text.replaceAll(flag, form), message);
}
