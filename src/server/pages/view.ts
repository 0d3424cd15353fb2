import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { User } from "../accounts/users.js";
import type { StaleForm } from "../http/stale-forms.js";

/** A form that was sent and turned down. */
export interface Rejected {
  readonly reason: string;
  readonly typed: Readonly<Record<string, string>>;
  /** Set if its page was out of date. */
  readonly stale?: StaleForm;
  /** Set by the form that shows what was typed. That form may be gone from the page. */
  isShown: boolean;
}

/** What every page knows of its request. */
export interface View {
  readonly user?: User;
  readonly now: number;
  readonly path: string;
  /** Where to return to after signing in. */
  readonly back?: string;
  readonly csrf: string;
  readonly assetVersion: string;
  /** Names a notice. */
  readonly done?: string;
  /** The form that the notice tells of had been sent before. */
  readonly isRepeat?: boolean;
  readonly rejected?: Rejected;
}

export const ViewContext = createContext<View>({ now: 0, path: "/", csrf: "", assetVersion: "" });

export function useView(): View {
  return useContext(ViewContext);
}

export function useAssetUrl(): (name: string) => string {
  const { assetVersion } = useView();
  return (name) => `/assets/${name}?v=${assetVersion}`;
}
