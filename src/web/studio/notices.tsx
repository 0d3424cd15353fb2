import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Notice {
  readonly text: string;
  /** The address of the screen that it is about, if it is about one. */
  readonly screen?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

let notices: readonly Notice[] = [];
let show: ((notices: readonly Notice[]) => void) | undefined;

function keepOnly(stays: (notice: Notice) => boolean, ...added: Notice[]): void {
  notices = [...notices.filter(stays), ...added];
  show?.(notices);
}

function post(notice: Notice): () => void {
  keepOnly(({ text }) => text !== notice.text, notice);
  return () => keepOnly((each) => each !== notice);
}

/** Shows a message until it is dismissed or its screen is left. Gives the function that takes it down sooner. */
export function notify(text: string, action?: Notice["action"]): () => void {
  return post({ text, screen: location.hash, action });
}

/** Shows a message about the whole studio, until it is dismissed. */
export function notifyEverywhere(text: string): void {
  post({ text });
}

export function Notices({ screen }: { screen: string }): VNode {
  const [shown, setShown] = useState(notices);
  useLayoutEffect(() => {
    show = setShown;
    keepOnly((notice) => (notice.screen ?? location.hash) === location.hash);
  }, [screen]);
  return (
    <div class="notices" role="status">
      {shown.map((notice) => (
        <p key={notice.text}>
          <span>{notice.text}</span>
          {notice.action && (
            <button type="button" class="action" onClick={notice.action.run}>
              {notice.action.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => keepOnly((each) => each !== notice)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
