import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sampleOf } from "../../format/read.js";
import { families } from "../../genres/families.js";
import { genres } from "../../genres/index.js";
import { type Genre, rulesText } from "../../puzzle/genre.js";
import { Chooser } from "./chooser.js";
import { useTitle } from "./hooks.js";
import { go, learnLink } from "./links.js";
import { Opener } from "./opener.js";
import { Drawing } from "./parts.js";
import { YourWork } from "./your-work.js";

type Purpose = keyof typeof PITCH;

function GenreTile({ genre, onChoose }: { genre: Genre; onChoose: (genre: Genre) => void }): VNode {
  const example = useMemo(() => sampleOf(genre), [genre]);
  return (
    <li>
      <button type="button" onClick={() => onChoose(genre)}>
        <Drawing puzzle={example} solution={example.details.solution} aids={false} keyMarks={{}} />
        {genre.name}
      </button>
    </li>
  );
}

/** The genres by family. A search goes by names, or where no name fits, by the words of the rules. */
function shelves(search: string): { name: string; genres: readonly Genre[] }[] {
  const words = search.toLowerCase().split(/[\s-]+/);
  const having = (textOf: (genre: Genre) => string): Genre[] =>
    genres.filter((genre) => words.every((word) => textOf(genre).toLowerCase().includes(word)));
  const named = having(({ id, name, aliases = [] }) => [id, name, ...aliases].join(" "));
  const found = named.length > 0 ? named : having(rulesText);
  const own = genres.filter((genre) => !families.some((family) => family.genres.includes(genre)));
  return [{ name: "Your own genres", genres: own }, ...families]
    .map((family) => ({ name: family.name, genres: family.genres.filter((genre) => found.includes(genre)) }))
    .filter((family) => family.genres.length > 0);
}

function Gallery({ purpose }: { purpose: Purpose }): VNode {
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<Genre | undefined>(undefined);
  const found = shelves(search);
  return (
    <>
      <input
        type="search"
        class="search"
        aria-label="Search the genres"
        placeholder={`Search ${genres.length} genres`}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {found.length === 0 && <p role="status">No genre has that in its name or rules.</p>}
      {found.map((family) => (
        <section key={family.name}>
          <h2>{family.name}</h2>
          <ul class="gallery">
            {family.genres.map((genre) => (
              <GenreTile
                key={genre.id}
                genre={genre}
                onChoose={purpose === "learn" ? () => go(learnLink(genre)) : choose}
              />
            ))}
          </ul>
        </section>
      ))}
      {chosen && purpose !== "learn" && <Chooser genre={chosen} purpose={purpose} onClose={() => choose(undefined)} />}
    </>
  );
}

const PITCH = {
  play: ["Choose a puzzle", "Every puzzle is made for you and proved to have one solution. Hints give their reasons."],
  learn: ["Learn a genre", "Each genre has its techniques, from the easiest on, with small examples to try."],
  set: ["Set a puzzle", "Place clues, and see after every edit whether the solution is unique."],
};

export function Home({ purpose }: { purpose: Purpose }): VNode {
  const [title, pitch] = PITCH[purpose];
  useTitle(title);
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>{title}</h1>
          <p class="muted">{pitch}</p>
        </div>
        {purpose !== "learn" && <Opener purpose={purpose} />}
      </div>
      {purpose !== "learn" && <YourWork />}
      <Gallery purpose={purpose} />
    </div>
  );
}
