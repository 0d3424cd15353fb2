// The looks, figures and aids that a declaration may ask for by name. One that lives with a genre enters itself here.
import type { AidName, FigureName, NamedClueLook, NamedMarkLook } from "../puzzle/look.js";
import type { Aid } from "./aid.js";
import type { ClueLook } from "./clue-look.js";
import type { Figure } from "./figure.js";
import type { MarkLook } from "./mark-look.js";

class Names<T> {
  private readonly byName = new Map<string, T>();

  constructor(private readonly noun: string) {}

  add(name: string, value: T): void {
    this.byName.set(name, value);
  }

  get(name: string): T {
    const value = this.byName.get(name);
    if (value !== undefined) return value;
    const known = [...this.byName.keys()].sort().join(", ");
    throw new RangeError(`there is no ${this.noun} called ${JSON.stringify(name)}. There are: ${known}.`);
  }
}

export const figureNames = new Names<Figure>("figure");
export const aidNames = new Names<Aid>("aid");
export const clueLookNames = new Names<(named: never) => ClueLook>("clue look");
export const markLookNames = new Names<(named: never) => MarkLook>("mark look");

export function namedFigure<Name extends FigureName>(name: Name, figure: Figure): Name {
  figureNames.add(name, figure);
  return name;
}

export function namedAid<Name extends AidName>(name: Name, aid: Omit<Aid, "name">): Name {
  aidNames.add(name, { ...aid, name });
  return name;
}

export function namedClueLook<Name extends NamedClueLook["kind"]>(kind: Name, look: ClueLook): { kind: Name } {
  clueLookNames.add(kind, () => look);
  return { kind };
}

export function namedMarkLook<Name extends NamedMarkLook["kind"]>(kind: Name, look: MarkLook): { kind: Name } {
  markLookNames.add(kind, () => look);
  return { kind };
}
