export { addGenre } from "./genres/index.js";
export * from "./genres/toolkit.js";
