export * from "./genres/plugins/unstable.js";
