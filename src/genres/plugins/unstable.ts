// All else that the built-in genres are made of. It is there for plug-ins too, but any release may change it.

export * as drawing from "./unstable/drawing.js";
export * as looks from "./unstable/looks.js";
export * as penpa from "./unstable/penpa.js";
export * as propagators from "./unstable/propagators.js";
export * as puzzle from "./unstable/puzzle.js";
export * as puzzlink from "./unstable/puzzlink.js";
export * as recipes from "./unstable/recipes.js";
export * as rules from "./unstable/rules.js";
export * as techniques from "./unstable/techniques.js";
