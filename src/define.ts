export { addGenre } from "./genres/index.js";
export * from "./genres/plugins/toolkit.js";
