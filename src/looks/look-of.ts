import type { MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import type { DeclaredClueLook, DeclaredMarkLook } from "../puzzle/look.js";
import { oncePer } from "../puzzle/memo.js";
import type { Aid } from "./aid.js";
import { arrowLook, arrowNumberLook } from "./arrow-looks.js";
import { figureMarkLook, letterMarkLook, numberMarkLook, shadeLook } from "./cell-mark-looks.js";
import type { ClueLook } from "./clue-look.js";
import { figureLook, letterLook } from "./figure-looks.js";
import { borderLook, lineLook } from "./line-looks.js";
import { digitsLook, totalLook } from "./list-looks.js";
import type { MarkLook, MarkRole } from "./mark-look.js";
import { aidNames, clueLookNames, markLookNames } from "./names.js";
import { cageLook, givenBorderLook, regionLook } from "./outline-looks.js";
import { pathLook } from "./path-look.js";
import { ringListLook } from "./ring-list-look.js";
import { lineListLook, numberLook } from "./text-looks.js";

const STOCK_CLUE_LOOKS = {
  number: numberLook,
  letter: letterLook,
  figure: figureLook,
  "ring-list": () => ringListLook,
  "line-list": () => lineListLook,
  arrow: () => arrowLook,
  "arrow-number": () => arrowNumberLook,
  region: () => regionLook,
  cage: () => cageLook,
  path: pathLook,
  border: givenBorderLook,
  total: totalLook,
  digits: () => digitsLook,
};

const STOCK_MARK_LOOKS = {
  shade: () => shadeLook,
  figure: figureMarkLook,
  number: () => numberMarkLook,
  letter: () => letterMarkLook,
  line: () => lineLook,
  border: () => borderLook,
};

for (const [name, make] of Object.entries(STOCK_CLUE_LOOKS)) clueLookNames.add(name, make);
for (const [name, make] of Object.entries(STOCK_MARK_LOOKS)) markLookNames.add(name, make);

const resolvedClueLook = oncePer(
  (look: DeclaredClueLook): ClueLook =>
    look.kind === undefined ? look : { ...clueLookNames.get(look.kind)(look as never), ...look },
);

const resolvedMarkLook = oncePer(
  (look: DeclaredMarkLook): MarkLook =>
    look.kind === undefined ? look : { ...markLookNames.get(look.kind)(look as never), ...look },
);

export function clueLookOf({ kind }: ClueLayer): ClueLook {
  return resolvedClueLook(kind.look);
}

export function markLookOf({ look }: MarkLayer): MarkLook {
  return resolvedMarkLook(look);
}

export function aidsOf({ look }: Genre): Aid[] {
  return (look?.aids ?? []).map((aid) => (typeof aid === "string" ? aidNames.get(aid) : aid));
}

/** The first mark layer with one of these roles. */
export function layerWithRole({ answer }: Genre, ...roles: MarkRole[]): MarkLayer | undefined {
  return answer.layers.find((layer) => roles.some((role) => role === markLookOf(layer).role));
}
