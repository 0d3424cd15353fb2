import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { User } from "../accounts/users.js";

/** A form that was sent and turned down. */
export interface Rejected {
  readonly reason: string;
  readonly typed: Readonly<Record<string, string>>;
}

/** What every page knows of its request. */
export interface View {
  readonly user?: User;
  readonly now: number;
  readonly path: string;
  readonly csrf: string;
  /** Names a notice. */
  readonly done?: string;
  readonly rejected?: Rejected;
}

export const ViewContext = createContext<View>({ now: 0, path: "/", csrf: "" });

export function useView(): View {
  return useContext(ViewContext);
}
