import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { genreNamed } from "../../format/read.js";
import { loadGenres } from "../../genres/load.js";
import type { Genre } from "../../puzzle/genre.js";
import { Chooser } from "./chooser.js";
import { fetched, genreList, ownGenres } from "./genre-list.js";
import { useTask } from "./hooks.js";
import { go, learnLink } from "./links.js";
import { MarkupDrawing, TaskStatus } from "./parts.js";
import { detailsOf, matching, type Tile, type TileDetails } from "./tile.js";

export type Purpose = "play" | "learn" | "set";

let stored: Readonly<Record<string, TileDetails>> | undefined;

/** The names come at once. Pictures and rules follow, and the page does without them if they cannot be had. */
function useTiles(): Tile[] {
  const [details, setDetails] = useState(stored);
  useLayoutEffect(() => {
    if (stored !== undefined) return;
    fetch("gallery.json")
      .then(async (response) => {
        stored = await response.json();
        setDetails(stored);
      })
      .catch(() => undefined);
  }, []);
  const own = useMemo(() => new Map(ownGenres().map((genre) => [genre.id, detailsOf(genre)])), []);
  return useMemo(
    () => genreList().map((entry) => ({ ...entry, ...(own.get(entry.id) ?? details?.[entry.id]) })),
    [details],
  );
}

export function Gallery({ purpose }: { purpose: Purpose }): VNode {
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<Genre | undefined>(undefined);
  const task = useTask();
  const tiles = useTiles();
  const found = matching(tiles, search);
  const open = (tile: Tile): void =>
    purpose === "learn"
      ? go(learnLink(tile))
      : task.start("", async (signal) => {
          await fetched(loadGenres([tile.id]));
          if (!signal.aborted) choose(genreNamed(tile.id));
        });
  return (
    <>
      <input
        type="search"
        class="search"
        aria-label="Search the genres"
        placeholder={`Search ${tiles.length} genres by name or kind`}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {task.error && <TaskStatus task={task} />}
      {found.length === 0 && <p role="status">No genre has that in its name, kind or rules.</p>}
      {[...new Set(found.map(({ family }) => family))].map((family) => (
        <section key={family}>
          <h2>{family}</h2>
          <ul class="gallery">
            {found
              .filter((tile) => tile.family === family)
              .map((tile) => (
                <li key={tile.id}>
                  <button type="button" onClick={() => open(tile)}>
                    <MarkupDrawing viewBox="0 0 1 1" html="" {...tile.picture} />
                    {tile.name}
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {chosen && purpose !== "learn" && <Chooser genre={chosen} purpose={purpose} onClose={() => choose(undefined)} />}
    </>
  );
}
