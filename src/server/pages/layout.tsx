import type { ComponentChildren } from "preact";
import { isCaution, noticeText } from "./notices.js";
import { Note } from "./parts.js";
import { TypedText } from "./typed-text.js";
import { useAssetUrl, useView } from "./view.js";

interface LayoutProps {
  readonly title: string;
  /** The heading, where it differs from the title, and what stands beside it. */
  readonly heading?: string;
  readonly aside?: ComponentChildren;
  readonly tabs?: ComponentChildren;
  readonly narrow?: boolean;
  readonly head?: ComponentChildren;
  readonly children: ComponentChildren;
}

const SIGNING_IN = /^\/(sign-|link\/)/;

function AccountLinks() {
  const { user, back = "/" } = useView();
  if (user === undefined) {
    const next = back === "/" || SIGNING_IN.test(back) ? "" : `?next=${encodeURIComponent(back)}`;
    return (
      <>
        <a href={`/sign-in${next}`}>Sign in</a>
        <a href={`/sign-up${next}`}>Sign up</a>
      </>
    );
  }
  return (
    <>
      {user.organiser === 1 && <a href="/organise">Organise</a>}
      <a href="/account" class="account">
        {user.name}
      </a>
    </>
  );
}

/** It must come after the page's forms, which say as they are drawn whether one of them holds what was typed. */
function TextWithoutForm() {
  const { rejected } = useView();
  return rejected === undefined || rejected.isShown ? null : <TypedText typed={rejected.typed} />;
}

export function Layout({ title, heading = title, aside, tabs, narrow, head, children }: LayoutProps) {
  const { done, isRepeat, rejected } = useView();
  const assetUrl = useAssetUrl();
  const notice = noticeText(done);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={assetUrl("icon.svg")} />
        <link rel="stylesheet" href={assetUrl("site.css")} />
        <script defer src={assetUrl("site.js")} />
        {head}
      </head>
      <body>
        <header class="top">
          <nav aria-label="Site">
            <a class="brand" href="/">
              <img src={assetUrl("icon.svg")} alt="" width={26} height={26} />
              Contests
            </a>
            <AccountLinks />
          </nav>
        </header>
        <main class={narrow ? "narrow" : undefined}>
          <div class="heading">
            <h1>{heading}</h1>
            {aside}
          </div>
          {tabs}
          {rejected && <Note tone="bad">{rejected.reason}</Note>}
          {notice && (
            <Note tone={isCaution(done) ? "warn" : "good"}>
              {notice}
              {isRepeat && " The form was sent more than once, and carried out once."}
            </Note>
          )}
          {children}
          <TextWithoutForm />
        </main>
      </body>
    </html>
  );
}

export interface Tab {
  readonly label: string;
  readonly href: string;
}

export function Tabs({ tabs, current }: { tabs: readonly (Tab | false)[]; current: string }) {
  const shown = tabs.filter((tab) => tab !== false);
  if (shown.length < 2) return null;
  return (
    <nav class="tabs" aria-label="Sections">
      {shown.map(({ label, href }) => (
        <a href={href} aria-current={label === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
