// Two digits in quick succession are one number, or the second puts the first right. Play and the editor tell them apart alike.

/** Up to this they are one number. Above it, only if the puzzle has numbers so large. */
export const ALWAYS_JOINED = 19;
/** Between two digits, it joins them in any case. */
export const JOIN_KEY = "+";
export const JOIN_HELP = `For a large number, put ${JOIN_KEY} between its digits.`;
