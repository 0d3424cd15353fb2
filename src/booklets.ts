import "./genres/index.js";

export { type BookletName, type BookletOptions, booklets } from "./booklet/booklets.js";
export { makePassword } from "./booklet/password.js";
