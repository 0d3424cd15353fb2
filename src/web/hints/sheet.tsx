import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SheetProps {
  /** The grid that it speaks of. */
  readonly beside: Element;
  /** Both are brought into view whenever this changes, unless it is undefined. */
  readonly shows: unknown;
  readonly children: ComponentChildren;
}

/** Words about a grid. On a narrow screen they lie at the foot of the window, with the grid above them. */
export function Sheet({ beside, shows, children }: SheetProps): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (shows === undefined || sheet.current === null) return;
    sheet.current.scrollTop = 0;
    if (getComputedStyle(sheet.current).position === "fixed") beside.scrollIntoView({ block: "start" });
    else sheet.current.scrollIntoView({ block: "nearest" });
  }, [shows]);
  return (
    <div class={`live advice${shows === undefined ? "" : " asked"}`} role="status" ref={sheet}>
      {children}
    </div>
  );
}
