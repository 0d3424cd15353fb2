// What the core asks of JavaScript. `sat/core.ts` supplies it.

/** On the clock of `performance.now()`. */
export declare function now(): f64;
/** Throws, since a number that is no literal was given as one. */
export declare function refuseLiteral(lit: i32): void;

export declare function notifyHosted(index: i32, tag: i32): void;
export declare function propagateHosted(index: i32): bool;
export declare function explainHosted(index: i32, lit: i32, note: i32, isDeduced: bool): void;
