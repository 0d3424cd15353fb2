import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { asSentence, messageOf } from "../view/words.js";

export interface Task {
  /** What is being done, while it is. */
  readonly busy?: string;
  readonly error?: string;
  /** Cancels the work under way, if any, and starts this. */
  start(busy: string, work: (signal: AbortSignal) => Promise<unknown>): void;
  cancel(): void;
}

/** One piece of slow work at a time, which ends with the component. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy?: string; error?: string }>({});
  const running = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => running.current?.abort(), []);
  const actions = useMemo(
    (): Pick<Task, "start" | "cancel"> => ({
      start(busy, work) {
        running.current?.abort();
        running.current = new AbortController();
        const { signal } = running.current;
        setState({ busy });
        work(signal).then(
          () => signal.aborted || setState({}),
          (error) => signal.aborted || setState({ error: asSentence(messageOf(error)) }),
        );
      },
      cancel() {
        running.current?.abort();
        setState((old) => (old.busy || old.error ? {} : old));
      },
    }),
    [],
  );
  return { ...state, ...actions };
}

/** Listens on the window, always with the latest listener. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type | "visibilitychange",
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call = (event: Event): void => latest.current(event as WindowEventMap[Type]);
    addEventListener(type, call);
    return () => removeEventListener(type, call);
  }, [type]);
}

export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return useMemo(() => () => setCount((count) => count + 1), []);
}

/** Draws the component again a few times a second, for a clock. */
export function useTicking(): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, []);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · gridwright`;
  }, [title]);
}

/** Draws the component again whenever another tab may have saved. A page that was frozen or cached missed the event. */
export function useOtherTabs(follow?: () => void): void {
  const redraw = useRedraw();
  const look = (): void => {
    follow?.();
    redraw();
  };
  useWindowEvent("storage", look);
  useWindowEvent("pageshow", look);
  useWindowEvent("visibilitychange", look);
  useWindowEvent("focus", look);
}

/** Text that is this tab's own, and outlasts a reload where the browser allows. */
export function useTabText(name: string): [string, (text: string) => void] {
  const key = `gridwright ${name}`;
  const [text, setText] = useState(() => {
    try {
      return sessionStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  });
  const keep = (next: string): void => {
    setText(next);
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, next);
    } catch {
      // It is still on the page.
    }
  };
  return [text, keep];
}

/** Takes what is dropped anywhere on the page. */
export function useDrop(onDrop: (dropped: DataTransfer) => void): void {
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) onDrop(event.dataTransfer);
  });
}
