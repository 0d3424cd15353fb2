// Importing this loads every built-in genre.
import { families } from "./families.js";
import { addBuiltIn } from "./known.js";

addBuiltIn(families.flatMap((family) => family.genres));

export { addGenre, genres } from "./known.js";
