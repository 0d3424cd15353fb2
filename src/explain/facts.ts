import { markLookOf } from "../looks/look-of.js";
import type { MarkRole } from "../looks/mark-look.js";
import { type MarkLayer, type Marks, markSiteCount, UNDECIDED } from "../puzzle/board.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { markedWith } from "../puzzle/stretches.js";
import { type Lit, not } from "../sat/literal.js";
import type { Fact as PlainFact } from "../techniques/fact.js";

/** A fact that a literal stands for. Where a site has just two tokens, it always `holds` one. */
export interface Fact extends PlainFact {
  /** A pencil note, which an explanation mentions only where a later step needs it. */
  readonly minor: boolean;
}

/** People do not note all that a line avoids, nor draw borders where numbers already show the regions. */
export function isMinor(layer: MarkLayer, token: string, layers: readonly MarkLayer[]): boolean {
  const hasRole = (other: MarkLayer, role: MarkRole): boolean => markLookOf(other).role === role;
  if (layers.some((other) => hasRole(other, "line") && ["edge", "grid-line"].includes(other.place)))
    return token === NOTHING;
  return hasRole(layer, "border") && layers.some((other) => other.derived && other.look.kind === "number");
}

/** What a token says on a partly solved board. */
export function markLiteral(model: Model, layer: MarkLayer, site: number, token: string): Lit {
  return token === layer.provisional ? not(model.is(layer, site, NOTHING)) : model.is(layer, site, token);
}

export function factLiteral(model: Model, { layer, site, token, holds }: PlainFact): Lit {
  return holds ? markLiteral(model, layer, site, token) : not(model.is(layer, site, token));
}

/** What the literals of a model's mark layers mean. All models of one puzzle number them alike. */
export class Facts {
  /** One literal of each mark variable. */
  readonly variables: Lit[] = [];
  private readonly byLit: (Fact | undefined)[] = [undefined, undefined];

  constructor(private readonly model: Model) {
    const { layers } = model.puzzle.genre.answer;
    for (const layer of layers) {
      const tokens = layer.tokens(model.puzzle);
      const minor = tokens.map((token) => isMinor(layer, token, layers));
      for (let site = 0, sites = markSiteCount(model.puzzle, layer); site < sites; site++) {
        if (markedWith(model.puzzle, layer, site)[0] !== site) continue;
        tokens.forEach((token, index) => {
          const lit = markLiteral(model, layer, site, token);
          if (this.byLit[lit] === undefined) {
            this.variables.push(lit);
            this.byLit[not(lit)] = { layer, site, token, holds: false, minor: true };
          }
          this.byLit[lit] = { layer, site, token, holds: true, minor: minor[index] };
        });
      }
    }
  }

  has(lit: Lit): boolean {
    return lit < this.byLit.length && this.byLit[lit] !== undefined;
  }

  isMajor(lit: Lit): boolean {
    return this.has(lit) && !this.of(lit).minor;
  }

  of(lit: Lit): Fact {
    const fact = this.byLit[lit];
    if (fact === undefined) throw new Error(`The literal ${lit} is not a mark.`);
    return fact;
  }

  /** The literal of the mark at the same site, if `isTrue` knows of one. */
  private markAt(lit: Lit, isTrue: (lit: Lit) => boolean): Lit | undefined {
    const { layer, site } = this.of(lit);
    return this.model.choices(layer, site).find((choice) => this.has(choice) && isTrue(choice));
  }

  /** Whether a note or a provisional mark says nothing beside the final mark of its site. */
  isOutdone(lit: Lit, isTrue: (lit: Lit) => boolean): boolean {
    const { layer, token, holds } = this.of(lit);
    return (!holds || token === layer.provisional) && this.markAt(lit, isTrue) !== undefined;
  }

  /** The literals of a partly solved board. A token that the model has no literal for is passed over. */
  litsOf(marks: Marks): Lit[] {
    const lits = this.model.puzzle.genre.answer.layers.flatMap((layer) =>
      (marks[layer.name] ?? []).flatMap((token, site) => {
        if (token === UNDECIDED || site >= markSiteCount(this.model.puzzle, layer)) return [];
        const lit = markLiteral(this.model, layer, site, token);
        return this.has(lit) ? [lit] : [];
      }),
    );
    // The sites of a stretch share their literals.
    return [...new Set(lits)];
  }
}
