// What the command line and the studio know of the built-in genres before they load any, worked out from the source.
import { rmSync } from "node:fs";
import { build } from "esbuild";

const BUNDLE = "dist/catalogue-source.js";
const SOURCE = `
export { families } from "./src/genres/families.js";
export { puzzlinkOf } from "./src/puzzle/genre.js";
export { detailsOf } from "./src/web/studio/tile.js";`;

export async function describeGenres() {
  const stdin = { contents: SOURCE, resolveDir: "." };
  await build({ stdin, outfile: BUNDLE, bundle: true, format: "esm", packages: "external" });
  const { families, puzzlinkOf, detailsOf } = await import(`../${BUNDLE}`);
  rmSync(BUNDLE);
  return {
    catalogue: families.flatMap(({ folder, name: family, genres }) =>
      genres.map((genre) => {
        const { id, name, aliases } = genre;
        return { id, name, aliases, links: puzzlinkOf(genre)?.names, folder, family };
      }),
    ),
    gallery: Object.fromEntries(families.flatMap(({ genres }) => genres.map((genre) => [genre.id, detailsOf(genre)]))),
  };
}
