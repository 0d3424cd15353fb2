import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const BRIEF_MS = 3000;
let notices: readonly string[] = [];
let show: ((notices: readonly string[]) => void) | undefined;

function setNotices(next: readonly string[]): void {
  notices = next;
  show?.(next);
}

function dismiss(text: string): void {
  setNotices(notices.filter((notice) => notice !== text));
}

/** Shows a message on whatever screen, until it is dismissed. */
export function notify(text: string): void {
  if (!notices.includes(text)) setNotices([...notices.slice(-2), text]);
}

export function notifyBriefly(text: string): void {
  notify(text);
  setTimeout(dismiss, BRIEF_MS, text);
}

export function Notices(): VNode {
  const [shown, setShown] = useState(notices);
  useLayoutEffect(() => {
    show = setShown;
    setShown(notices);
  }, []);
  return (
    <div class="notices" role="status">
      {shown.map((text) => (
        <p key={text}>
          {text}
          <button type="button" aria-label="Dismiss" onClick={() => dismiss(text)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
