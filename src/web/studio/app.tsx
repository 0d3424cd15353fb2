import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { loadAllGenres, loadGenres } from "../../genres/load.js";
import { drafts } from "../saves/drafts.js";
import { loadStored, store } from "../view/storage.js";
import { asSentence, messageOf } from "../view/words.js";
import { fetched } from "./genre-list.js";
import { Home } from "./home.js";
import { useWindowEvent } from "./hooks.js";
import { openLink } from "./links.js";
import { Notices } from "./notices.js";
import { Button, Note } from "./parts.js";

const THEME_KEY = "gridwright theme";

function ThemeSwitch(): VNode {
  const [theme, setTheme] = useState(() => ["light", "dark"].find((name) => name === loadStored(THEME_KEY)));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? "";
  }, [theme]);
  const toggle = (): void => {
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const other = isDark ? "light" : "dark";
    store(THEME_KEY, other);
    setTheme(other);
  };
  return (
    <Button kind="quiet" label="Switch between light and dark" onClick={toggle}>
      <span class="half-moon" />
    </Button>
  );
}

/** Shows why a screen cannot be shown, such as a bad link. Nothing that is stored is touched. */
function Guard({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary();
  if (error === undefined) return <>{children}</>;
  return (
    <div class="narrow" role="alert">
      <h1>That cannot be opened</h1>
      <Note tone="bad">{asSentence(messageOf(error))}</Note>
      <p>
        Your games and drafts are as you left them. <a href="#/">Go to the first page</a>
      </p>
    </div>
  );
}

/** A screen whose code is fetched when it is first wanted. */
function Later({ load }: { load: () => Promise<VNode> }): VNode {
  const [loaded, setLoaded] = useState<VNode | Error>(<p class="narrow muted">Loading…</p>);
  useLayoutEffect(() => {
    load().then(setLoaded, setLoaded);
  }, []);
  if (loaded instanceof Error) throw loaded;
  return loaded;
}

/** The screens but the first page. Each fetches its own code, and that of its genres. */
async function screenAt(hash: string): Promise<VNode> {
  const [, section = "", id = "", part = ""] = hash.split("/");
  if (section === "play") {
    const [{ Play }, puzzle] = await Promise.all([fetched(import("./play.js")), openLink(hash)]);
    return <Play puzzle={puzzle} />;
  }
  if (section === "learn") {
    const [{ Learn }] = await fetched(Promise.all([import("../learn/learn.js"), loadGenres([id])]));
    return <Learn id={id} technique={part} />;
  }
  if (section === "set") {
    const genre = drafts.at(id).read()?.puzzle.genre;
    const [{ Editor }] = await fetched(Promise.all([import("../set/editor.js"), genre && loadGenres([genre])]));
    return <Editor id={id} />;
  }
  if (section === "practise") {
    const [{ Practise }] = await fetched(Promise.all([import("../practise/practise.js"), loadAllGenres()]));
    return <Practise id={id} />;
  }
  throw new Error("The studio has no page at this address.");
}

function Screen({ hash }: { hash: string }): VNode {
  const [, section = "", id = ""] = hash.split("/");
  if (section === "") return <Home purpose="play" />;
  if ((section === "learn" || section === "set") && id === "") return <Home purpose={section} />;
  return <Later load={() => screenAt(hash)} />;
}

const SECTIONS = [
  { name: "Play", href: "#/", covers: /^(#\/?)?$|^#\/play/ },
  { name: "Learn", href: "#/learn", covers: /^#\/learn/ },
  { name: "Set", href: "#/set", covers: /^#\/set/ },
  { name: "Practise", href: "#/practise", covers: /^#\/practise/ },
];

export function App(): VNode {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent("hashchange", () => {
    setHash(location.hash);
    scrollTo(0, 0);
  });
  return (
    <>
      <header>
        <a class="brand" href="#/" aria-label="gridwright">
          <img src="icon.svg" alt="" />
          <span>gridwright</span>
        </a>
        <nav aria-label="Studio">
          {SECTIONS.map(({ name, href, covers }) => (
            <a key={name} href={href} aria-current={covers.test(hash) ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main>
        <Guard key={hash}>
          <Screen hash={hash} />
        </Guard>
      </main>
      <Notices screen={hash} />
    </>
  );
}
