import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { exampleOf } from "../../format/read.js";
import { families, genres } from "../../genres/index.js";
import { type Genre, rulesText } from "../../puzzle/genre.js";
import { clockText, sizeText } from "../view/words.js";
import { Chooser } from "./chooser.js";
import { useRedraw, useTitle } from "./hooks.js";
import { Opener } from "./opener.js";
import { Button, Drawing } from "./parts.js";
import { forget, latestWork, type Work } from "./saves.js";

const WORK_SHOWN = 4;

function WorkTile({ work: { key, puzzle, link, game }, onGone }: { work: Work; onGone: () => void }): VNode {
  const name = puzzle.details.title ?? puzzle.genre.name;
  const state = game ? `${game.solved ? "Solved in" : "Paused at"} ${clockText(game.seconds)}` : "Draft";
  const remove = (): void => {
    if (!game?.solved && !confirm(`Delete this ${game ? "game" : "draft"} of ${name}?`)) return;
    forget(key);
    onGone();
  };
  return (
    <li>
      <a href={link}>
        <Drawing puzzle={puzzle} aids={false} keyMarks={{}} />
        <span>
          <strong>{name}</strong>
          <small>{`${sizeText(puzzle.grid)} · ${state}`}</small>
        </span>
      </a>
      <Button kind="quiet" label={`Delete ${name}`} onClick={remove}>
        ×
      </Button>
    </li>
  );
}

function YourWork(): VNode | null {
  const [count, setCount] = useState(WORK_SHOWN);
  const redraw = useRedraw();
  const { work, hasMore } = latestWork(count);
  if (work.length === 0 && !hasMore) return null;
  return (
    <section>
      <div class="spread">
        <h2>Carry on</h2>
        {hasMore && (
          <Button kind="quiet" onClick={() => setCount(count * 4)}>
            Show more
          </Button>
        )}
      </div>
      <ul class="work">
        {work.map((each) => (
          <WorkTile key={each.key} work={each} onGone={redraw} />
        ))}
      </ul>
    </section>
  );
}

function GenreTile({ genre, onChoose }: { genre: Genre; onChoose: (genre: Genre) => void }): VNode {
  const example = useMemo(() => exampleOf(genre), [genre]);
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

function Gallery({ purpose }: { purpose: "play" | "set" }): VNode {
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
              <GenreTile key={genre.id} genre={genre} onChoose={choose} />
            ))}
          </ul>
        </section>
      ))}
      {chosen && <Chooser genre={chosen} purpose={purpose} onClose={() => choose(undefined)} />}
    </>
  );
}

const PITCH = {
  play: ["Choose a puzzle", "Every puzzle is made for you and proved to have one solution. Hints give their reasons."],
  set: ["Set a puzzle", "Place clues, and see after every edit whether the solution is unique."],
};

export function Home({ purpose }: { purpose: "play" | "set" }): VNode {
  const [title, pitch] = PITCH[purpose];
  useTitle(title);
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>{title}</h1>
          <p class="muted">{pitch}</p>
        </div>
        <Opener purpose={purpose} />
      </div>
      <YourWork />
      <Gallery purpose={purpose} />
    </div>
  );
}
