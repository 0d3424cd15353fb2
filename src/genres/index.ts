// Importing this loads every built-in genre, and the rules of the ready-made variants.
import { families } from "./families.js";
import { findVariantsWith } from "./find-genre.js";
import { addBuiltIn } from "./known.js";
import { variantNamed } from "./variants/variant.js";

addBuiltIn(families.flatMap((family) => family.genres));
findVariantsWith(variantNamed);

export { addGenre, genres } from "./known.js";
